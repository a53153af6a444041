// A rule can go on finding likely values after their meaning has changed: in another part of the page, or one cell along.

import { columnsIn, containerAt, digest, digestsIn, isRowOfCells, joinDigests, tagsAround } from "@wrapsmith/html";
import { shareOf } from "@wrapsmith/values";
import type { Span } from "../span/span.ts";

const MAX_CONTAINERS = 3;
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

function containerOf({ page, holder, element, inset }: Span): string | undefined {
  if (inset && inset.kind !== "attribute") return undefined;
  const container = containerAt(page, element === undefined && !inset ? holder : page.parent(holder));
  return container && digest(container);
}

/** How many cells the labelled records and most of the confirmed ones have, if only their order tells some of those apart. */
export function steadyCells(labelled: readonly Span[], confirmed: readonly Span[]): number | undefined {
  const [first] = labelled;
  if (first?.element === undefined || confirmed.length < ENOUGH_RECORDS) return undefined;
  const isEven = (record: Span): boolean => cellsIn(record) === cellsIn(first);
  const isSteady = labelled.every(isEven) && (labelled.length >= ENOUGH_RECORDS || 2 * shareOf(confirmed, isEven) > 1);
  return isSteady && isRowOfCells(first.page, first.element) ? cellsIn(first) : undefined;
}

export function cellsIn({ page, element }: Span): number | undefined {
  return element === undefined ? undefined : columnsIn(page, element);
}

/** A digest of the tags around a value. */
export const routeOf = ({ page, trimmed }: Span): string => digest(tagsAround(page, trimmed.holder));
