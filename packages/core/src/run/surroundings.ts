// A rule can go on finding likely values after their meaning has changed: in another part of the page, or one cell along.

import { columnsIn, containerAt, headingBefore, isRowOfCells, kindsWithin, tagsAround, twinsOf } from "@wrapsmith/html";
import { shareOf } from "../collections.ts";
import { secondListIn } from "../span/second-list.ts";
import type { Span } from "../span/span.ts";
import { digest, digestsIn, joinDigests } from "./digest.ts";
import type { Field } from "./field.ts";

type Finds = readonly (readonly Span[])[];

const MAX_CONTAINERS = 3;
const ENOUGH_RECORDS = 3;
/** The share of a site's pages on which a steady fact may fail to hold. */
const EXCEPTIONS = 0.1;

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

/** A value may lie deeper in its line than those learned from, as a sale's price does in an `ins`. */
export function standsIn(item: Span, containers: string): boolean {
  const { page, inset } = item;
  const isKnown = (span: Span): boolean => digestsIn(containers).includes(containerOf(span) ?? "");
  if (isKnown(item) || (!inset && isKnown(page.span(item.holder)))) return true;
  for (let node = item.holder; !inset && node > 0 && !page.isBlock(node); ) {
    node = page.parent(node);
    if (isKnown(page.span(node))) return true;
  }
  return false;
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

/** Facts about what a field finds on a page, which tend to be the same on all of a site's pages. */
const SETTINGS = {
  /** Where only their order tells a value from its siblings, one more or fewer shifts it. */
  twins({ kind, rule }, [value]) {
    const isPlaced =
      kind === "text" &&
      value &&
      !value.inset &&
      !rule?.traits.byWords &&
      !rule?.traits.byLooks &&
      !rule?.traits.words.length;
    return isPlaced ? String(twinsOf(value.page, value.holder)) : undefined;
  },
  heading({ kind }, [first]) {
    const text = kind === "records" && first && !first.inset && headingBefore(first.page, first.first);
    return text ? digest(text.replace(/\d+/g, "")) : undefined;
  },
  /** Whether the first and the last record are in one element. */
  parents({ kind }, found) {
    const [first, last] = [found[0], found.at(-1)].map((own) => own?.page.parent(own.first));
    return kind === "records" && found.length > 1 ? (first === last ? "one" : "more") : undefined;
  },
  /** Whether the items run on into a list with a heading of its own. */
  lists: ({ kind }, found) => (kind === "text" || found.length < 2 ? undefined : secondListIn(found) ? "more" : "one"),
} satisfies Record<string, (field: Field, found: readonly Span[]) => string | undefined>;

/** Whether a fact about what a field finds on a page is not the steady one. */
export function isUnsettled(name: keyof typeof SETTINGS, field: Field, found: readonly Span[]): boolean {
  const usual = field.profile?.settings?.[name];
  return usual !== undefined && (SETTINGS[name](field, found) ?? usual) !== usual;
}

/** The facts that hold on the labelled pages, and on nearly all. Where the labels have the field in several places, `layouts` has those. */
export function steadySettings(field: Field, labelled: Finds, all: Finds): Record<string, string> | undefined {
  const steady = Object.entries(SETTINGS).flatMap(([name, factOf]) => {
    const [fact, other] = new Set(labelled.map((found) => factOf(field, found)));
    const { length } = all.filter((found) => factOf(field, found) === fact);
    // A heading is words, which vary where markup does not: one page does not show that it stays, and one other refutes it.
    const exceptions = Math.max(name === "heading" ? 0 : 1, EXCEPTIONS * all.length);
    const isSteady = length > 1 ? all.length - length <= exceptions : all.length === 1 && name !== "heading";
    // That the rule runs on into a second list on other pages does not confirm that it should.
    return fact && !other && (isSteady || name === "lists") && !["1", "more"].includes(fact) ? [[name, fact]] : [];
  });
  const layouts = joinDigests(...labelled.map(([first]) => (first ? layoutOf(first) : "")));
  if (digestsIn(layouts).length > 1) steady.push(["layouts", layouts]);
  return steady.length > 0 ? Object.fromEntries(steady) : undefined;
}

/** A digest of the tags around a value. */
export const routeOf = ({ page, trimmed }: Span): string => digest(tagsAround(page, trimmed.holder));

/** A digest of where a value stands: its tags and their nearest classes, or its place in declared data. */
export const layoutOf = ({ page, holder, inset }: Span): string =>
  digest(inset?.role ?? `${kindsWithin(page, holder, 0).replace(/\d+/g, "")} ${tagsAround(page, holder)}`);
