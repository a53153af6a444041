// A predicted record runs only from its first labelled value to its last. A new field may lie anywhere in its row.

import type { Match, Page, Span } from "@wrapsmith/core";
import { groupBy, isMap } from "@wrapsmith/core/tools";
import type { Path, Reach } from "../protocol.ts";
import { kindsOf } from "./parallel.ts";
import { predictedIn } from "./records.ts";

/** A record or a list of records, with the values and records around it that are not its own. */
interface Instance {
  readonly path: Path;
  readonly isList: boolean;
  readonly extents: readonly Span[];
  readonly others: readonly Span[];
}

/** Where a new field most likely belongs to each record or list of records, and a new item to each list of values. */
export function reachesOn(page: Page, matches: readonly Match[]): Reach[] {
  return [...reachesOfRecords(page, matches), ...reachesOfLists(page, matches, [])];
}

function reachesOfLists(page: Page, matches: readonly Match[], parent: Path): Reach[] {
  return matches.flatMap(({ field, spans, records }) => {
    const path = [...parent, field.name];
    const items = field.kind === "list" ? spans.filter((span) => span.page === page) : [];
    if (items.length > 0) return { path, ...reachOfItems(items) };
    return records.flatMap((record) => reachesOfLists(page, record, path));
  });
}

/** The element that holds the items. If that is the whole page, only what follows them in the same way. */
function reachOfItems(items: readonly Span[]): Omit<Reach, "path"> {
  const [head, tail] = [items[0], items.at(-1)] as [Span, Span];
  const { page } = head;
  const holder =
    items.length > 1 ? page.commonAncestor(head.first, tail.first) : page.parent(head.wrappers.at(-1) ?? head.first);
  if (holder > 0 && page.name(holder) !== "body") return { first: holder, last: page.last(holder) };
  const stride = Math.ceil((tail.last - head.first + 1) / items.length) + 1;
  return { first: head.first - stride, last: tail.last + stride };
}

/** Outer ones come first. */
function reachesOfRecords(page: Page, matches: readonly Match[]): Reach[] {
  const byField = groupBy(instancesIn(page, matches, [], []), ({ path }) => JSON.stringify(path));
  return [...byField.values()].flatMap((instances) => {
    const rowKinds = new Set(instances.flatMap((own) => (own.isList ? rowKindOf(own.extents) : [])));
    return instances.map((instance) => {
      const isSeveral = instance.isList && instance.extents.length > 1;
      return { path: instance.path, ...(isSeveral ? reachOfRows(instance.extents) : reachOfOne(instance, rowKinds)) };
    });
  });
}

function instancesIn(page: Page, matches: readonly Match[], parent: Path, around: readonly Span[]): Instance[] {
  return matches.flatMap((match): Instance[] => {
    const { field, spans, records } = match;
    if (records.length === 0 || isMap(field)) return [];
    const [path, isList] = [[...parent, field.name], field.kind === "records"];
    const isOnPage = (span: Span | undefined): span is Span => span?.page === page;
    const extents = (isList ? spans : predictedIn([match])).filter(isOnPage);
    const others = [...around, ...predictedIn(matches.filter((other) => other !== match)).filter(isOnPage)];
    const inner = records.flatMap((record, index) =>
      instancesIn(page, record, path, isList ? [spans[index - 1], spans[index + 1]].filter(isOnPage) : others),
    );
    return extents.length > 0 ? [{ path, isList, extents, others }, ...inner] : [];
  });
}

/** From the first row to the last. What stands between two records is taken in where it repeats at either end. */
function reachOfRows(extents: readonly Span[]): Omit<Reach, "path"> {
  const [[first, second], [lastButOne, last]] = [extents.slice(0, 2), extents.slice(-2)] as [
    [Span, Span],
    [Span, Span],
  ];
  const { page } = first;
  const firstUnlike = (outside: readonly number[], between: readonly number[]): number | undefined =>
    outside.find((node, index) => index >= between.length || page.name(node) !== page.name(between[index] as number));
  const [head, tail] = [siblingsOf(first, second), siblingsOf(lastButOne, last)];
  const before = firstUnlike(head.before.toReversed(), head.between.toReversed());
  const after = firstUnlike(tail.after, tail.between);
  return {
    first: before === undefined ? head.fork : page.last(before) + 1,
    last: after === undefined ? page.last(tail.fork) : after - 1,
  };
}

/** The elements beside two neighbouring records, under the lowest one that holds both. */
function siblingsOf(a: Span, b: Span): { fork: number } & Record<"before" | "between" | "after", number[]> {
  const { page } = a;
  const fork = page.commonAncestor(a.first, b.first);
  const children = page.children(fork);
  return {
    fork,
    before: children.filter((node) => page.last(node) < a.first),
    between: children.filter((node) => node > a.last && page.last(node) < b.first),
    after: children.filter((node) => node > b.last),
  };
}

function rowKindOf([first, second]: readonly Span[]): string[] {
  if (!first || !second) return [];
  const { page } = first;
  const row = page
    .children(page.commonAncestor(first.first, second.first))
    .find((node) => page.holds(node, first.first));
  return row === undefined ? [] : [kindOf(page, row)];
}

/** With no neighbour to go by: an element like the list's rows elsewhere, or a row, or the nearest block. */
function reachOfOne({ isList, extents, others }: Instance, rowKinds: ReadonlySet<string>): Omit<Reach, "path"> {
  const { page } = extents[0] as Span;
  const first = extents.reduce((least, span) => Math.min(least, span.first), page.size);
  const last = extents.reduce((most, span) => Math.max(most, span.last), 0);
  const isOwn = (node: number): boolean =>
    node > 0 && page.name(node) !== "body" && !others.some((other) => page.holds(node, other.first));
  const around: number[] = [];
  for (let node = page.commonAncestor(first, last); isOwn(node); node = page.parent(node))
    if (!page.isText(node)) around.push(node);
  const row =
    around.find((node) => rowKinds.has(kindOf(page, node))) ??
    around.find((node) => isList && ["tr", "li"].includes(page.name(node))) ??
    around.find((node) => page.isBlock(node));
  if (row !== undefined) return { first: row, last: page.last(row) };
  // The values of a single record may lie anywhere, with other fields between them.
  return { first, last: isList ? last : first };
}

function kindOf(page: Page, node: number): string {
  return [page.name(node), ...kindsOf(page, node)].join(".");
}
