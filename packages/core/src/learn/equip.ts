import { sampleEvenly } from "@wrapsmith/values";
import type { Predicate } from "../language/predicate.ts";
import type { RankedPool } from "../learn/lesson.ts";
import { type Column, hasValue, readColumns } from "../run/column.ts";
import type { Field } from "../run/field.ts";
import { skippedRecords } from "../run/skipped.ts";
import type { Page } from "../span/page.ts";
import type { Span } from "../span/span.ts";
import { chooseBackups } from "./backups.ts";
import { chooseRivals } from "./confidence.ts";
import { profileOf, settledBy } from "./profile.ts";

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

  /** `columns` has the field's column on each page. */
  function equipField(columns: readonly Column[]): Field {
    const { field, path } = columns[0] as Column;
    const inner = field.fields.map((_, index) => equipField(columns.map((column) => column.inner[index] as Column)));
    const pool = poolOf.get(path);
    if (!field.rule || !pool) return { ...field, fields: inner };

    const sightings = columns.flatMap((column) =>
      keptFinds(column).flatMap((found, at) => (column.counts(at) ? { scope: column.scopes[at] as Span, found } : [])),
    );
    const backups = chooseBackups(field, { scopes: sightings.map(({ scope }) => scope), pool, data, quotesData });
    const equipped = { ...field, fields: inner, backups, rivals: chooseRivals(pool, (rule) => !quotesData(rule)) };
    const selective =
      field.kind === "records" && columns.some((column) => skipsByDesign({ ...column, field: equipped }, pool));
    const profile = { ...profileOf(equipped, sightings, pool, data), ...(selective && { selective }) };
    const profiled = columns.map((column) => ({
      ...column,
      field: { ...equipped, profile },
      inner: column.inner.map((own, index) => ({ ...own, field: inner[index] as Field })),
    }));
    return { ...equipped, profile: { ...profile, ...settledBy(pool, profiled) } };
  }

  const read = pages.map((page) => readColumns(fields, [page.root], "sample"));
  return fields.map((_, index) => equipField(read.map((columns) => columns[index] as Column)));
}

function keptFinds({ field, finds, inner }: Column): Column["finds"] {
  let next = 0;
  return field.kind === "records" ? finds.map((found) => found.filter(() => hasValue(inner, next++))) : finds;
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
