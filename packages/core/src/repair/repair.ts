import { sampleEvenly } from "../collections.ts";
import { WrapsmithError } from "../errors.ts";
import { type Inspection, inspector, isStandIn } from "../health/inspect.ts";
import { mergePageProfiles, profilePages } from "../health/page-profile.ts";
import { fieldPath, readLabelling } from "../labels/labelling.ts";
import { Locator } from "../labels/locate.ts";
import { MAX_UNLABELLED_PAGES } from "../learn/examples.ts";
import type { LearnOptions } from "../learn/learn.ts";
import { type PageInput, toPage } from "../page/input.ts";
import type { Page } from "../page/page.ts";
import { allColumns, type Column, readColumns } from "../wrapper/column.ts";
import type { Field } from "../wrapper/field.ts";
import { Wrapper } from "../wrapper/wrapper.ts";
import { KnownValues } from "./known.ts";
import { faultOf, labelsFromProfile, labelsFromRecords, labelsFromRules, openEnded } from "./relabel.ts";
import { type Relearned, type Relearning, relearn } from "./relearn.ts";

export interface RepairOptions<Data = unknown> extends Pick<LearnOptions, "bias" | "ranking"> {
  readonly wrapper: Wrapper<Data>;
  /** Pages of the site as it is now. */
  readonly pages: readonly PageInput[];
  /** Values already known, such as the examples that the wrapper was learned from. Their pages are not needed. */
  readonly examples?: readonly { readonly data: unknown; readonly name?: string }[];
}

/** What the changed pages were labelled from. */
export type RepairSource = "backups" | "examples" | "profile";

export interface FieldRepair {
  readonly field: string;
  readonly status: "healthy" | "repaired" | "lost";
  /** The old rule in plain words. */
  readonly before?: string;
  /** For a field that was repaired: the new rule, what it was learned from, and some of what it finds. */
  readonly after?: string;
  readonly source?: RepairSource;
  readonly samples?: readonly string[];
}

export interface Repaired<Data = unknown> {
  readonly wrapper: Wrapper<Data>;
  readonly fields: readonly FieldRepair[];
}

/** A field of the page as it was read on one page. */
interface Sighting {
  readonly page: Page;
  readonly isChanged: boolean;
  readonly column: Column;
}

const RELABELLED_PAGES = 3;
const SAMPLES = 3;
/** What labels from a less sure source must add to the share of likely values. */
const CLEARLY_BETTER = 0.04;

/** Relabels changed pages and learns the broken fields again. The wrapper that it is given stays as it is. */
export function repair<Data>({
  wrapper,
  bias,
  ranking,
  examples = [],
  ...options
}: RepairOptions<Data>): Repaired<Data> {
  const inspect = inspector(wrapper.fields, wrapper.pages);
  const read = sampleEvenly(options.pages, MAX_UNLABELLED_PAGES)
    .map(toPage)
    .map((page) => ({ page, ...inspect(page) }))
    .filter((inspection) => !isStandIn(inspection));
  if (read.length === 0)
    throw new WrapsmithError(
      "There is no page to repair from. Login pages, error pages and empty shells do not count.",
    );
  const pages = read.map(({ page }) => page);
  const labellings = examples.map(({ data, name }, index) => readLabelling(data, name ?? `example ${index + 1}`));
  const known = new KnownValues(labellings, pages, new Locator(bias));
  const reports: FieldRepair[] = [];

  const mendAll = (fields: readonly Field[], names: string[], on: (page: Inspection) => readonly Column[]): Field[] =>
    fields.map((field, index) => {
      const own = [...names, field.name];
      if (field.kind === "record")
        return { ...field, fields: mendAll(field.fields, own, (page) => on(page)[index]?.inner ?? []) };
      const sightings = read.map((page) => ({ ...page, column: on(page)[index] as Column }));
      const parent = names.reduce(fieldPath, "");
      const broken = brokenPaths(sightings, parent);
      const labellers: [RepairSource, Labeller][] = [
        ["backups", ({ column, isChanged }) => labelsFromRules(column, isChanged)],
        ["examples", ({ page }) => known.labelsFor(own, page)],
        ["profile", ({ column, isChanged }) => labelsFromRecords(column, isChanged)],
        ["profile", ({ column }) => labelsFromProfile(column, wrapper.fields)],
      ];
      const troubled = sightings.filter((sighting) => faultyPaths(sighting, parent).some((path) => broken.has(path)));
      const task = { field, broken, troubled: troubled.map(({ page }) => page), pages, bias, ranking };
      const mended = broken.size > 0 ? mend(task, sightings, labellers) : undefined;
      reports.push(...reportOn(task, mended, parent));
      return mended?.field ?? field;
    });
  const fields = mendAll(wrapper.fields, [], ({ columns }) => columns);

  // Until the new markup is known, every page of it would be taken for a changed one.
  const isAdopted =
    reports.some(({ status }) => status === "repaired") ||
    (reports.every(({ status }) => status === "healthy") && read.some(({ isChanged }) => isChanged));
  const profile = isAdopted ? mergePageProfiles(profilePages(pages), wrapper.pages) : wrapper.pages;
  return { wrapper: new Wrapper(fields, profile, wrapper.loadWarnings), fields: reports };
}

type Labeller = (sighting: Sighting) => unknown;
type Mended = Relearned & { readonly source: RepairSource };

const below = (parent: string, path: string): string => (parent ? path.slice(parent.length + 1) : path);

function faultyPaths({ column, isChanged }: Sighting, parent: string): string[] {
  return allColumns([column]).flatMap((own) => (faultOf(own, isChanged) ? below(parent, own.path) : []));
}

/** A value that one page lacks is no fault. It is one if a backup had to stand in, or if most changed pages lack it. */
function brokenPaths(sightings: readonly Sighting[], parent: string): Set<string> {
  const changed = sightings.filter(({ isChanged }) => isChanged);
  const judged = changed.length > 0 ? changed : sightings;
  const faults = judged.flatMap((sighting) => faultyPaths(sighting, parent));
  const carried = sightings
    .flatMap(({ column }) => allColumns([column]))
    .flatMap(({ verdict, path }) => ("backup" in verdict ? below(parent, path) : []));
  const common = faults.filter((path) => 2 * faults.filter((other) => other === path).length > judged.length);
  return new Set([...carried, ...common]);
}

/** Tries each source of labels, surest first, until one leaves nothing lost. */
function mend(
  task: Relearning,
  sightings: readonly Sighting[],
  labellers: [RepairSource, Labeller][],
): Mended | undefined {
  const healthy = sightings.find(({ page }) => !task.troubled.includes(page));
  const troubled = sightings.filter(({ page }) => task.troubled.includes(page));
  const tried = new Set<string>();
  let best: Mended | undefined;
  const losses = (mended: Relearned | undefined): number =>
    reportOn(task, mended, "").filter(({ status }) => status === "lost").length;

  for (const [source, labeller] of labellers) {
    const labels: [Page, unknown][] = [];
    for (const sighting of troubled) {
      const value = labeller(sighting);
      if (value !== undefined && labels.push([sighting.page, value]) === RELABELLED_PAGES) break;
    }
    if (!labels[0]) continue;
    // Where the site still serves the old pages too, a rule that suits both is the one to have.
    const old = healthy && labelsFromRules(healthy.column, healthy.isChanged);
    const trials: [Page, unknown][][] = [
      ...(healthy && old !== undefined ? [[...labels, [healthy.page, old] as [Page, unknown]]] : []),
      labels,
      [[labels[0][0], openEnded(labels[0][1])]],
    ];
    const isListIntact = task.field.kind === "records" && !task.broken.has(task.field.name);
    const mayPin = isListIntact || source === "backups";
    attempts: for (const trial of trials) {
      for (const keepsHealthy of task.field.kind === "records" && mayPin ? [true, false] : [mayPin]) {
        const key = JSON.stringify([keepsHealthy, trial.map(([page, value]) => [task.pages.indexOf(page), value])]);
        if (tried.has(key)) continue;
        tried.add(key);
        const mended = relearn(task, new Map(trial), { keepsHealthy, areSure: source === "examples" });
        const gain = losses(best) - losses(mended);
        if (gain > 0 || (gain === 0 && best && mended.fit > best.fit + CLEARLY_BETTER)) best = { ...mended, source };
        if (losses(mended) === 0) break attempts;
      }
    }
    if (best && losses(best) === 0 && best.fit > 1 - CLEARLY_BETTER) break;
  }
  return best;
}

function reportOn(
  { field, broken, troubled }: Relearning,
  mended: (Relearned & { source?: RepairSource }) | undefined,
  parent: string,
): FieldRepair[] {
  const columns = troubled.flatMap((page) => allColumns(readColumns([mended?.field ?? field], [page.root], "none")));
  const report = (old: Field, now: Field, path: string, isListLost: boolean): FieldRepair[] => {
    const isRepaired = mended?.repaired.has(path) ?? false;
    const isLost = !isRepaired && (broken.has(path) || now.failed === true || isListLost);
    const inner = old.fields.flatMap((child, index) =>
      report(child, now.fields[index] ?? child, fieldPath(path, child.name), isLost || isListLost),
    );
    if (old.kind === "record") return inner;
    const own = { field: fieldPath(parent, path), before: old.rule?.describe() };
    if (!isRepaired) return [{ ...own, status: isLost ? "lost" : "healthy" }, ...inner];
    const values = columns.flatMap((column) => (column.path === path ? column.finds.flat() : []));
    const samples = values.slice(0, SAMPLES).map(({ text }) => text);
    return [{ ...own, status: "repaired", after: now.rule?.describe(), source: mended?.source, samples }, ...inner];
  };
  return report(field, mended?.field ?? field, field.name, false);
}
