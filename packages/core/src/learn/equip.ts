import { sampleEvenly } from "../collections.ts";
import type { Predicate } from "../language/predicate.ts";
import type { RankedPool } from "../learn/lesson.ts";
import { isAmbiguous } from "../rank/trial.ts";
import { steadyCaption } from "../run/caption-profile.ts";
import { type Column, hasValue, readColumns } from "../run/column.ts";
import type { Field, Profile } from "../run/field.ts";
import { misfitAmong } from "../run/misfit.ts";
import { skippedRecords } from "../run/skipped.ts";
import { steadyCells, steadyContainers } from "../run/surroundings.ts";
import { profileValues, rangeOf } from "../run/value-profile.ts";
import type { Page } from "../span/page.ts";
import type { Span } from "../span/span.ts";
import { chooseBackups, chooseRivals, type Training } from "./alternatives.ts";

const FIRSTS_READ = 60;
const SCOPES_TRIED = 1000;
const QUOTED = { shortest: 6, ofEachField: 20 };

/** Gives learned fields their backups, rivals and profiles, from their pools and the pages that they were learned on. */
export function equip(fields: readonly Field[], pools: readonly RankedPool[], pages: readonly Page[]): Field[] {
  const poolOf = new Map(pools.map((pool) => [pool.path, pool]));
  const labelledValues = pools
    .filter(({ evidence }) => evidence.kind !== "records")
    .flatMap(({ ranked }) =>
      sampleEvenly(ranked[0]?.alignment.examples ?? [], QUOTED.ofEachField).map(({ value }) => value.text),
    );
  const headings =
    pages.length > 1
      ? []
      : pages.flatMap((page) =>
          page
            .named("h1")
            .slice(0, 1)
            .map((node) => page.span(node).text),
        );
  const data = [...labelledValues, ...headings];
  const quotesData = (rule: Predicate): boolean => {
    const written = `${JSON.stringify(rule)} ${rule.describe()}`;
    return labelledValues.some((value) => value.length >= QUOTED.shortest && written.includes(value));
  };

  /** `columns` has the field's column on each page, and `counts` says which of a page's scopes are in its data. */
  function equipField(columns: readonly Column[], counts: (page: number, scope: number) => boolean): Field {
    const { field, path } = columns[0] as Column;
    const hasInner = (page: number, scope: number): boolean => hasValue(columns[page]?.inner ?? [], scope);
    const innerCounts = (page: number, scope: number): boolean =>
      field.kind === "record"
        ? counts(page, scope) && (!field.nullable || hasInner(page, scope))
        : hasInner(page, scope);
    const inner = field.fields.map((_, index) =>
      equipField(
        columns.map((column) => column.inner[index] as Column),
        innerCounts,
      ),
    );
    const pool = poolOf.get(path);
    if (!field.rule || !pool) return { ...field, fields: inner };

    const scopes = columns.flatMap((column, page) => column.scopes.filter((_, scope) => counts(page, scope)));
    const finds = columns.flatMap((column, page) => keptFinds(column).filter((_, scope) => counts(page, scope)));
    const training = { scopes, pool, data, quotesData };
    const equipped = { ...field, fields: inner };
    const selective =
      field.kind === "records" && columns.some((column) => skipsByDesign({ ...column, field: equipped }, pool));
    return {
      ...equipped,
      backups: chooseBackups(field, training),
      rivals: chooseRivals(field, training),
      profile: { ...profileOf(field, finds, training), ...(selective && { selective }) },
    };
  }

  const read = pages.map((page) => readColumns(fields, [page.root], "none"));
  return fields.map((_, index) =>
    equipField(
      read.map((columns) => columns[index] as Column),
      () => true,
    ),
  );
}

function keptFinds({ field, finds, inner }: Column): Column["finds"] {
  let next = 0;
  return field.kind === "records" ? finds.map((found) => found.filter(() => hasValue(inner, next++))) : finds;
}

function profileOf(
  { kind, rule, conversion }: Field,
  finds: Column["finds"],
  { pool: { evidence }, data, scopes }: Training,
): Profile {
  const present = finds.filter(({ length }) => length > 0);
  const optional =
    conversion?.plugIn.absent !== undefined || evidence.labelled.some((scope) => rule?.execute(scope).length === 0);
  const presence = { scopes: finds.length, present: present.length, ...(optional && { optional }) };
  if (present.length === 0) return presence;
  const count = kind === "text" ? undefined : rangeOf(present.map(({ length }) => length));
  const firsts = sampleEvenly(present, FIRSTS_READ).map(([first]) => first as Span);
  const containers =
    scopes[0]?.isPage && !rule?.traits.declared && !rule?.traits.byWords ? steadyContainers(firsts) : undefined;
  if (kind === "records") return { ...presence, count, containers, cells: steadyCells(present.flat()) };
  const caption = steadyCaption(firsts, data);
  const uniform = (kind === "list" && !present.some(misfitAmong)) || undefined;
  // Looking for a second value costs time on every page. It is a sale that adds one just like the first.
  const isPrice = /\p{Sc}/u.test(present[0]?.[0]?.layout ?? "") && !/\p{L}{4}/u.test(present[0]?.[0]?.layout ?? "");
  const isCrowded = (scope: Span): boolean => isAmbiguous(rule?.execute(scope) ?? []);
  const single =
    (kind === "text" && isPrice && !rule?.traits.declared && !sampleEvenly(scopes, SCOPES_TRIED).some(isCrowded)) ||
    undefined;
  return {
    ...presence,
    count,
    single,
    uniform,
    caption,
    containers,
    values: profileValues(present.flat().map(({ text }) => text)),
  };
}

/** Whether a look-alike was skipped where the labels say that it is no record. */
function skipsByDesign(column: Column, { ranked: [best], evidence }: RankedPool): boolean {
  const labelled = evidence.labelled.filter((scope) => scope.page === column.scopes[0]?.page);
  if (labelled.length === 0) return false;
  const isRuledOut = (span: Span, scope: Span): boolean =>
    scope.contains(span) &&
    (!evidence.partlyLabelled.includes(scope) ||
      (best?.alignment.examples ?? []).some((example) => example.scope === scope && span.precedes(example.value)));
  return skippedRecords(column).some((span) => labelled.some((scope) => isRuledOut(span, scope)));
}
