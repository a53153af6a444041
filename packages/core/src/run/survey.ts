// One pass over a column, which the signs share.

import { areMarkedUpAlike } from "@wrapsmith/html";
import { concatMap, sampleEvenly } from "../collections.ts";
import type { Span } from "../span/span.ts";
import { isOdd } from "./alternatives.ts";
import { type Column, keptFinds } from "./column.ts";
import type { Alternative } from "./field.ts";
import { noveltyFor } from "./looks.ts";

/** Other rules are run in this many of a list's records, and in as many again that are suspect or have a gap. */
const RECORDS_ASKED = 3;
/** New looks alone do not bring a rule this sure to a warning, so only so many of its values in records are looked at. */
const LOOKED_AT = { confidence: 0.9, values: 8 };

/** How a column came to be read. */
export interface Circumstances {
  /** The page's markup is not that of the pages learned from. */
  readonly isChanged: boolean;
  /** Rivals are run and looks are compared even where they could bring no warning, as a fit of the weights needs. */
  readonly isThorough?: boolean | undefined;
  /** The columns of the record that the field is in. */
  readonly siblings: readonly Column[];
  /** The backup whose finds these are. */
  readonly standIn?: Alternative | undefined;
}

export interface Survey extends Column, Circumstances {
  readonly inner: readonly Survey[];
  readonly isOfPage: boolean;
  /** The values or records that are in the data. */
  readonly spans: readonly Span[];
  /** Those that do not convert, or are shaped unlike the confirmed ones. */
  readonly odd: readonly Span[];
  /** Those that have a look which no confirmed one had, with the aspects that it is in. */
  readonly novel: ReadonlyMap<Span, string>;
  /** The indexes of the scopes that are in the data. */
  readonly counted: readonly number[];
  /** Of those that have an odd or novel span. */
  readonly suspects: readonly number[];
  /** Of those that lack the field. */
  readonly empty: readonly number[];
  /** The same, unless an example lacks it too. */
  readonly gaps: readonly number[];
  /** And of those that other rules are run in. */
  readonly asked: readonly number[];
}

export function surveyOf(
  column: Column,
  { isChanged, isThorough, siblings, standIn }: Circumstances,
  inner: readonly Survey[] = column.inner.map((own) => surveyOf(own, { isChanged, siblings: column.inner })),
): Survey {
  const { field, path, scopes, finds, counts } = column;
  const [counted, empty, suspects]: [number[], number[], number[]] = [[], [], []];
  const [noveltyOf, novel, spans, odd] = [noveltyFor(field), new Map<Span, string>(), [] as Span[], [] as Span[]];
  const isSure =
    field.kind === "text" && (field.confidence ?? 0) >= LOOKED_AT.confidence && !field.rule?.traits.byWords;
  const step = isSure && !isChanged && !isThorough ? Math.ceil(scopes.length / LOOKED_AT.values) : 1;
  keptFinds({ field, path, scopes, finds, counts, inner }).forEach((kept, at) => {
    if (!counts(at)) return;
    counted.push(at);
    if (kept.length === 0) empty.push(at);
    const known = novel.size + odd.length;
    for (const span of kept) {
      // A backup may read another occurrence, which has other looks.
      const isLookedAt = !standIn && at % step === 0;
      const twin = isLookedAt && field.kind === "records" ? twinBefore(span, spans) : undefined;
      const aspects = twin ? novel.get(twin) : isLookedAt && noveltyOf(span);
      if (aspects) novel.set(span, aspects);
      spans.push(span);
      if (isOdd(field, span)) odd.push(span);
    }
    if (novel.size + odd.length > known) suspects.push(at);
  });
  const gaps = field.profile?.optional ? [] : empty;
  const asked = counted.length <= RECORDS_ASKED ? counted : fewOf(suspects, gaps, counted);
  // To spread the column would take longer than all the rest does on a small page.
  return {
    field,
    path,
    scopes,
    finds,
    counts,
    inner,
    isChanged,
    isThorough,
    siblings,
    standIn,
    isOfPage: scopes[0]?.isPage === true,
    spans,
    odd,
    novel,
    counted,
    suspects,
    empty,
    gaps,
    asked,
  };
}

/** The last record so far, if it is marked up as this one is. That is much quicker to see than a record's looks are. */
function twinBefore({ page, first, inset }: Span, earlier: readonly Span[]): Span | undefined {
  const last = earlier.at(-1);
  return last?.page === page && !inset && !last.inset && areMarkedUpAlike(page, last.first, first) ? last : undefined;
}

function fewOf(suspects: readonly number[], gaps: readonly number[], all: readonly number[]): number[] {
  const few = concatMap([suspects, gaps, all], (own) => sampleEvenly(own, RECORDS_ASKED));
  few.push(all.at(-1) as number);
  return few.filter((scope, index) => few.indexOf(scope) === index);
}
