// After a list is read, the rest of the page is accounted for: what looks like its records, and is not in the data.

import { isAdvert, isInRelatedBlock, kindsWithin, namedAmong } from "@wrapsmith/html";
import { concatMap, sampleEvenly } from "../collections.ts";
import { overlap } from "../span/markup-place.ts";
import type { Page } from "../span/page.ts";
import { skeletonOf } from "../span/place.ts";
import type { Span } from "../span/span.ts";
import { isOdd } from "./alternatives.ts";
import { type Column, keptFinds } from "./column.ts";
import { type Field, findsOf, isUsual, ownFields, rulesOf } from "./field.ts";

const [MODELS, EXAMINED] = [3, 12];
/** How alike in markup a span must be to a record: when it has the fields too, and when it has none. */
const ALIKE = { withFields: 0.7, withoutFields: 0.85 };

export interface Skipped {
  /** Siblings of the records, and records with no value. */
  readonly among: readonly Span[];
  readonly elsewhere: readonly Span[];
}

/** Some of what has the parts of a column's records, and values of the same shapes. Adverts and related blocks do not count. */
export function skippedRecords(column: Column): Skipped {
  const { field, scopes, finds, inner } = column;
  const records = concatMap(finds, (spans) => spans);
  const models = sampleEvenly(
    concatMap(keptFinds(column), (spans) => spans),
    MODELS,
  );
  const alike = (spans: readonly Span[], least: number): Span[] =>
    sampleEvenly(spans, EXAMINED).filter(
      (span) =>
        models.some((model) => overlap(skeletonOf(model), skeletonOf(span)) >= least) &&
        span.hasText &&
        !isAdvert(span.page, span.first, span.textNodes),
    );
  const hollow = alike(
    records.filter((_, at) => !inner[0]?.counts(at)),
    ALIKE.withoutFields,
  );
  const page = records[0]?.page;
  const unread = concatMap(finds, (own, at) => unreadBeside(own, scopes[at] as Span));
  if (!page || unread.length === 0) return { among: hollow, elsewhere: [] };
  const parents = new Set(records.map(({ first }) => page.parent(first)));
  const kinds = models.map(({ first }) => markOf(page, first));
  const whole = (isSibling: boolean): Span[] => {
    const nodes = unread.filter((node) =>
      parents.has(page.parent(node)) ? isSibling : !isSibling && kinds.includes(markOf(page, node)),
    );
    const spans = sampleEvenly(nodes, EXAMINED).flatMap((node) =>
      page.hiderOf(node) || isInRelatedBlock(page, node) ? [] : page.span(node),
    );
    return alike(spans, ALIKE.withFields).filter((span) => hasEveryField(field, span));
  };
  return { among: [...whole(true), ...hollow], elsewhere: whole(false) };
}

/** Away from the list, a link or a row is of the records' kind only by its class, or else by its parent's. */
const markOf = (page: Page, node: number): string => page.classes(node)[0] ?? kindsWithin(page, node, 0);

/** The elements in a scope that have its records' tag and about their size, and that are neither in nor around one. */
function unreadBeside(records: readonly Span[], { page, first, last }: Span): number[] {
  if (!records[0] || records.some(({ element }) => element === undefined)) return [];
  const tagged = namedAmong(page, page.name(records[0].first), first, last);
  if (tagged.length === records.length) return [];
  let [least, most, next] = [Infinity, 0, 0];
  for (const record of records) {
    least = Math.min(least, record.last - record.first);
    most = Math.max(most, record.last - record.first);
  }
  return tagged.filter((node) => {
    while (next < records.length && (records[next] as Span).last < node) next++;
    const size = page.last(node) - node;
    return page.last(node) < (records[next]?.first ?? Infinity) && 2 * size >= least && size <= 2 * most;
  });
}

/** Whether a rule or a backup finds a likely value for each of the usual fields or, if none is usual, for any. */
function hasEveryField(field: Field, record: Span): boolean {
  const inner = ownFields(field.fields).filter(({ rule }) => rule);
  const has = (own: Field): boolean =>
    rulesOf(own).some((rule) => findsOf(own, rule, record).some((value) => !isOdd(own, value)));
  const usual = inner.filter(isUsual);
  return usual.length > 0 ? usual.every(has) : inner.some(has);
}
