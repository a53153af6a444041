// A rule can go on finding likely values after their meaning has changed: in another part of the page, or one cell along.
import { columnsIn } from "@wrapsmith/html";
import type { Span } from "../span/span.ts";
import { digest, digestsIn, joinDigests } from "./digest.ts";

const MAX_CONTAINERS = 3;
const LEVELS_SEARCHED = 3;
const ENOUGH_RECORDS = 3;

/** The digests of the containers that a field's first value on each page stands in, if those are few. */
export function steadyContainers(firstItems: readonly Span[]): string | undefined {
  const containers = [...new Set(firstItems.map(containerOf))];
  const isSteady = containers.length <= Math.min(MAX_CONTAINERS, Math.ceil(firstItems.length / 2));
  return isSteady && !containers.includes(undefined) ? containers.join(" ") : undefined;
}

/** Nothing, if the items have no steady container. */
export function widenContainers(containers: string, firstItems: readonly Span[]): string | undefined {
  const more = steadyContainers(firstItems);
  return more === undefined ? undefined : joinDigests(containers, more);
}

export function standsIn(item: Span, containers: string): boolean {
  return digestsIn(containers).includes(containerOf(item) ?? "");
}

/** The nearest element around an item that has a class, by its first class. The later ones often tell a state. */
function containerOf({ page, holder, element, inset }: Span): string | undefined {
  if (inset && inset.kind !== "attribute") return undefined;
  let node = element === undefined && !inset ? holder : page.parent(holder);
  for (let level = 0; node > 0 && level < LEVELS_SEARCHED; level++, node = page.parent(node)) {
    const [name] = page.classes(node);
    if (name && page.name(node) !== "body") return digest(`${page.name(node)} ${name.replace(/\d+/g, "")}`);
  }
  return undefined;
}

/** How many cells every record has, if only their order tells some of those apart. */
export function steadyCells(records: readonly Span[]): number | undefined {
  const [first] = records;
  if (first?.element === undefined || records.length < ENOUGH_RECORDS) return undefined;
  const { page } = first;
  const looks = page.children(first.element).map((cell) => `${page.name(cell)} ${page.attribute(cell, "class")}`);
  const count = cellsIn(first);
  const isRow = looks.length > 1 && new Set(looks).size <= looks.length / 2 && !looks.some((own) => /^br /.test(own));
  return isRow && records.every((record) => cellsIn(record) === count) ? count : undefined;
}

export function cellsIn({ page, element }: Span): number | undefined {
  return element === undefined ? undefined : columnsIn(page, element);
}

const ROUTE_LENGTH = 4;

/** A digest of the tags around a value, which renaming classes does not change. */
export function routeOf({ page, trimmed }: Span): string {
  const tags: string[] = [];
  for (let node = trimmed.holder; node > 0 && tags.length < ROUTE_LENGTH; node = page.parent(node))
    tags.push(page.name(node));
  return digest(tags.join(" "));
}
