import { sampleEvenly } from "../collections.ts";
import type { Predicate } from "../language/predicate.ts";
import type { RankedPool } from "../learn/lesson.ts";
import { type Column, keptFinds, readColumns } from "../run/column.ts";
import type { Field } from "../run/field.ts";
import { skippedRecords } from "../run/skipped.ts";
import type { Page } from "../span/page.ts";
import type { Span } from "../span/span.ts";
import { chooseBackups } from "./backups.ts";
import { chooseRivals, poolOf } from "./confidence.ts";
import { isRuledOut, profileOf, SAMPLE, settledBy } from "./profile.ts";

const QUOTED = { shortest: 6, ofEachField: 20 };

/** Gives learned fields their alternatives and profiles, from their pools and the pages that they were learned on. */
export function withSafeguards(
  fields: readonly Field[],
  pools: readonly RankedPool[],
  pages: readonly Page[],
): Field[] {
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
  function guard(columns: readonly Column[]): Field {
    const { field, path } = columns[0] as Column;
    const inner = field.fields.map((_, index) => guard(columns.map((column) => column.inner[index] as Column)));
    const pool = poolOf(field, path, pools);
    if (!field.rule || !pool) return { ...field, fields: inner };

    const findings = columns.flatMap((column) =>
      keptFinds(column).flatMap((found, at) => (column.counts(at) ? { scope: column.scopes[at] as Span, found } : [])),
    );
    const backups = chooseBackups(field, { scopes: findings.map(({ scope }) => scope), pool, data, quotesData });
    const alternatives = [...backups, ...chooseRivals(pool, (rule) => !quotesData(rule))];
    const guarded = { ...field, fields: inner, alternatives };
    const selective =
      field.kind === "records" &&
      columns.some(
        (column) =>
          pool.evidence.labelled.some(({ page }) => page === column.scopes[0]?.page) &&
          skippedRecords({ ...column, field: guarded }).among.some((span) => isRuledOut(span, pool)),
      );
    const profile = { ...profileOf(guarded, findings, pool, data), ...(selective && { selective }) };
    const profiled = columns.map((column) => ({
      ...column,
      field: { ...guarded, profile },
      inner: column.inner.map((own, index) => ({ ...own, field: inner[index] as Field })),
    }));
    return { ...guarded, profile: { ...profile, ...settledBy(pool, profiled) } };
  }

  const read = pages.map((page) => readColumns(fields, [page.root], SAMPLE));
  return fields.map((_, index) => guard(read.map((columns) => columns[index] as Column)));
}
