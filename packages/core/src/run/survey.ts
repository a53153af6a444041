// One pass over a column, which the signs of doubt share.

import { concatMap, sampleEvenly } from "@wrapsmith/values";
import type { Span } from "../span/span.ts";
import type { Column } from "./column.ts";
import { hasValue } from "./column.ts";
import { noveltyFor } from "./looks.ts";

/** Other rules are run in this many of a list's records, and in as many again that have a new look or a gap. */
const RECORDS_ASKED = 4;

export interface Survey extends Column {
  readonly inner: readonly Survey[];
  readonly isOfPage: boolean;
  /** The values or records that are in the data. */
  readonly spans: readonly Span[];
  /** Those that have a look which no confirmed one had, with the aspects that it is in. */
  readonly novel: ReadonlyMap<Span, string>;
  /** The indexes of the scopes that have such a span. */
  readonly suspects: readonly number[];
  /** Of those that lack the field, though no example does. */
  readonly gaps: readonly number[];
  /** And of those that other rules are run in. */
  readonly asked: readonly number[];
}

/** The survey of a column and of those under it. A survey stands for its column, so none is made twice. */
export function surveyOf(column: Column | Survey): Survey {
  if ("asked" in column) return column;
  const { field, path, scopes, finds, counts, verdict, odd, misplaced } = column;
  const [counted, gaps, suspects]: [number[], number[], number[]] = [[], [], []];
  const [noveltyOf, novel, spans] = [noveltyFor(field), new Map<Span, string>(), [] as Span[]];
  let next = 0;
  finds.forEach((found, at) => {
    const kept = field.kind === "records" ? found.filter(() => hasValue(column.inner, next++)) : found;
    if (!counts(at)) return;
    counted.push(at);
    if (kept.length === 0 && !field.profile?.optional) gaps.push(at);
    for (const span of kept) {
      spans.push(span);
      const aspects = noveltyOf(span);
      if (aspects && novel.set(span, aspects) && suspects.at(-1) !== at) suspects.push(at);
    }
  });
  const [inner, isOfPage] = [column.inner.map(surveyOf), scopes[0]?.isPage === true];
  const asked = counted.length <= RECORDS_ASKED ? counted : fewOf(suspects, gaps, counted);
  // To spread the column would take longer than all the rest does on a small page.
  return {
    field,
    path,
    scopes,
    finds,
    counts,
    verdict,
    odd,
    misplaced,
    inner,
    isOfPage,
    spans,
    novel,
    suspects,
    gaps,
    asked,
  };
}

function fewOf(suspects: readonly number[], gaps: readonly number[], all: readonly number[]): number[] {
  return [
    ...new Set([...concatMap([suspects, gaps, all], (own) => sampleEvenly(own, RECORDS_ASKED)), ...all.slice(-1)]),
  ];
}
