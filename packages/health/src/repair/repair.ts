import { type Answer, KnownValues } from "@wrapsmith/answers";
import type { Field, LearnOptions, Page } from "@wrapsmith/core";
import { type PageInput, Wrapper, WrapsmithError, weighEvidence } from "@wrapsmith/core";
import {
  allColumns,
  fieldPath,
  heeding,
  type Inspection,
  inspector,
  isUnsure,
  lengthOf,
  mergePageProfiles,
  profilePages,
  readColumns,
  readLabellingFor,
  SAMPLE_SIZE,
  sampleWithin,
  toPage,
  type Verdict,
  widenContainers,
} from "@wrapsmith/core/tools";
import { Matcher } from "@wrapsmith/discover";
import { nameOf } from "../check.ts";

import { type FieldOnPage, type Labeller, mend } from "./mend.ts";
import { faultOf, isLost, labelsFromProfile, labelsFromRecords, labelsFromRules } from "./relabel.ts";
import { type FieldRepair, reportOn } from "./report.ts";
import { guessedField, surenessOf } from "./sureness.ts";

export interface RepairOptions<Data = unknown> extends Pick<LearnOptions, "bias" | "ranking"> {
  readonly wrapper: Wrapper<Data>;
  /** Pages of the site as it is now. */
  readonly pages: readonly PageInput[];
  /** Values already known, such as the examples that the wrapper was learned from. Their pages are not needed. */
  readonly examples?: readonly Answer[];
  /** The same from an earlier run, each with its page's `name` or `url`. Unlike labels, they are not checked. */
  readonly answers?: readonly Answer[];
}

export interface Repaired<Data = unknown> {
  readonly wrapper: Wrapper<Data>;
  readonly fields: readonly FieldRepair[];
  /** How many of the pages that were read could be paired with known values. */
  readonly knownPages: number;
}

/** An even sample within `learn`'s limits, or the first page if all are too large for that. */
function samplePages(inputs: readonly PageInput[]): { page: Page; name: string | undefined }[] {
  const orFirst = <T>(sample: T[], all: readonly T[]): T[] => (sample.length > 0 ? sample : all.slice(0, 1));
  const pages = orFirst(sampleWithin(inputs, SAMPLE_SIZE.characters, lengthOf), inputs).map((input) => ({
    page: toPage(input),
    name: nameOf(input),
  }));
  return orFirst(
    sampleWithin(pages, SAMPLE_SIZE.pieces, ({ page }) => page.pieces),
    pages,
  );
}

/** Relabels changed pages and learns the broken fields again. The wrapper that it is given stays as it is. */
export function repair<Data>({
  wrapper,
  bias,
  ranking,
  examples = [],
  answers = [],
  ...options
}: RepairOptions<Data>): Repaired<Data> {
  const inspect = inspector(wrapper.fields, wrapper.pages);
  const read = samplePages(options.pages)
    .map((own) => ({ ...own, ...inspect(own.page) }))
    .filter((inspection) => !inspection.blocked || inspection.other);
  if (read.length === 0)
    throw new WrapsmithError(
      "There is no page to repair from. Login pages, error pages and empty shells do not count.",
    );
  const pages = read.map(({ page }) => page);
  for (const [index, { data, name }] of examples.entries())
    readLabellingFor(wrapper.fields, data, name ?? `example ${index + 1}`);
  const knownValues = new KnownValues(wrapper.fields, [...answers, ...examples], read, { bias });
  const redesigned = read.flatMap(({ page, isChanged, columns }) =>
    isChanged || allColumns(columns).some(faultOf) ? page : [],
  );
  const reports: FieldRepair[] = [];
  // A page is compared with one more of the same layout. A matcher does no work until it is asked.
  const matchers = new Map(
    read.map(({ page, isChanged }) => {
      const other = read.find((own) => own.page !== page && own.isChanged === isChanged);
      return [page, new Matcher(page, other ? [other.page] : [], bias)];
    }),
  );
  const matcherOn = (page: Page): Matcher => matchers.get(page) as Matcher;

  const mendAll = (fields: readonly Field[], names: string[], on: (page: Inspection) => readonly Verdict[]): Field[] =>
    fields.map((field, index) => {
      const own = [...names, field.name];
      if (field.kind === "record")
        return { ...field, fields: mendAll(field.fields, own, (page) => on(page)[index]?.inner ?? []) };
      const onPages = read.map((page) => ({ ...page, column: on(page)[index] as Verdict }));
      const parent = names.reduce(fieldPath, "");
      const broken = brokenPaths(onPages, parent);
      const faulty = onPages.filter((onPage) => faultyPaths(onPage, parent).some((path) => broken.has(path)));
      const suspect = [...new Set([...faulty.map(({ page }) => page), ...redesigned])];
      const known = knownValues.about(field, names, suspect, {
        bias,
        ranking: heeding([field], ranking ?? weighEvidence),
      });
      // In new markup, a rule may go on finding values that look right and are not.
      const belied = known?.contradictedIn(field).filter((path) => !broken.has(path)) ?? [];
      for (const path of belied) broken.add(path);
      const labellers: Labeller[] = [
        {
          source: "backups",
          label: ({ column }) => labelsFromRules(column),
          searches: () => false,
        },
        { source: "examples", label: ({ page }) => known?.labelsOn(page) },
        {
          source: "profile",
          label: ({ page, column }) => labelsFromRecords(column, matcherOn(page), bias),
          searches: isLost,
        },
        {
          source: "profile",
          label: ({ page, column }) => labelsFromProfile(column, wrapper.fields, matcherOn(page), bias),
          searches: () => true,
        },
      ];
      const troubled = belied.length > 0 ? suspect : faulty.map(({ page }) => page);
      const task = { field, broken, troubled, pages, bias, ranking, known };
      const mended = broken.size > 0 ? mend(task, onPages, labellers) : undefined;
      reports.push(...reportOn(task, mended, parent));
      return withContainersOn(mended?.field ?? field, onPages);
    });
  const fields = mendAll(wrapper.fields, [], ({ columns }) => columns);

  // Until the new markup is known, every page of it would be taken for a changed one.
  const isAdopted =
    reports.some(({ status }) => status === "repaired") ||
    (reports.every(({ status }) => status === "healthy") && read.some(({ isChanged }) => isChanged));
  const profile = isAdopted ? mergePageProfiles(profilePages(pages), wrapper.pages) : wrapper.pages;
  const changed = isAdopted ? read.filter(({ isChanged }) => isChanged).map(({ columns }) => columns) : [];
  const { loadWarnings, schema, learnedFrom } = wrapper;
  const repaired = new Wrapper<Data>(stillInDoubt(fields, changed), profile, loadWarnings, schema, learnedFrom);
  const confidences = new Map(repaired.explain().map(({ field, confidence }) => [field, confidence]));
  const unsure = new Set(
    allColumns(readColumns(repaired.fields, [])).flatMap(({ path, field }) =>
      isUnsure(field.profile?.guessed ?? 1) ? path : [],
    ),
  );
  const warnings = pages.flatMap((page) => repaired.extract(page).warnings);
  const judged = (own: FieldRepair): FieldRepair => {
    if (own.status === "lost") return own;
    const report = { ...own, confidence: confidences.get(own.field), unsure: unsure.has(own.field) };
    const raised = warnings.filter(({ field }) => field === own.field);
    if (report.unsure || 2 * raised.length <= pages.length) return report;
    // A kept rule's confidence was earned on other pages, and says nothing of these.
    const confidence = own.status === "healthy" ? undefined : report.confidence;
    return { ...report, confidence, unsure: true, warning: raised[0]?.message };
  };
  return { wrapper: repaired, fields: reports.map(judged), knownPages: knownValues.size };
}

/**
 * Once the new markup counts as known, nothing asks the backups about a rule that was kept. One that they did not bear
 * out on most of the `changed` pages, which has the fields' old columns on each, must not fall silent for that.
 */
function stillInDoubt(fields: readonly Field[], changed: readonly (readonly Verdict[])[]): Field[] {
  return fields.map((field, index) => {
    const columns = changed.map((own) => own[index] as Verdict);
    const kept = {
      ...field,
      fields: stillInDoubt(
        field.fields,
        columns.map(({ inner }) => inner),
      ),
    };
    if (!field.rule || field.rule !== columns[0]?.field.rule) return kept;
    const unsure = columns.map(surenessOf).filter(isUnsure);
    return 2 * unsure.length > columns.length ? guessedField(kept, field, Math.min(...unsure)) : kept;
  });
}

/** A rule that has come through a change of markup must not warn of its container's new name. */
function withContainersOn(field: Field, onPages: readonly FieldOnPage[]): Field {
  const { profile, rule } = field;
  if (!profile?.containers) return field;
  const firsts = onPages.flatMap(({ page, isChanged }) => (isChanged && rule?.execute(page.root)[0]) || []);
  if (firsts.length === 0) return field;
  return { ...field, profile: { ...profile, containers: widenContainers(profile.containers, firsts) } };
}

const below = (parent: string, path: string): string => (parent ? path.slice(parent.length + 1) : path);

function faultyPaths({ column }: FieldOnPage, parent: string): string[] {
  return allColumns([column]).flatMap((own) => (faultOf(own) ? below(parent, own.path) : []));
}

/** A value that one page lacks is no fault. It is one if a backup had to stand in, or if most changed pages lack it. */
function brokenPaths(onPages: readonly FieldOnPage[], parent: string): Set<string> {
  const changed = onPages.filter(({ isChanged }) => isChanged);
  const judged = changed.length > 0 ? changed : onPages;
  const faults = judged.flatMap((onPage) => faultyPaths(onPage, parent));
  const carried = onPages
    .flatMap(({ column }) => allColumns([column]))
    .flatMap(({ standIn, path }) => (standIn ? below(parent, path) : []));
  const common = faults.filter((path) => 2 * faults.filter((other) => other === path).length > judged.length);
  return new Set([...carried, ...common]);
}
