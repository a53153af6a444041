// A template puts a field in like places on every page, and a wrong answer stands anywhere.
// So an answer is trusted as far as the field's other answers stand where it does.
import type { Page, Span } from "@wrapsmith/core";
import { sampleEvenly } from "@wrapsmith/core/builder";
import { groupBy, type Label, type Locator } from "@wrapsmith/core/tools";
import { isStruck } from "@wrapsmith/html";
import type { Cell, Shape } from "./shape.ts";

/** A field's places are counted on about this many of its answers, and on this many occurrences of each. */
const SURVEYED = { answers: 160, occurrences: 24 };
const ANCESTORS = 4;
const MOST_SIBLINGS = 40;
const LONG_TEXT = { characters: 200, endWords: 6 };

/** A place's markup, and the same with each thing that may narrow it down. */
type Place = readonly [markup: string, ...narrower: string[]];

export interface Located {
  /** How to write it as a label. */
  readonly label: unknown;
  readonly spans: readonly Span[];
}

/** Where an answer's value is on its page. */
export function locate(cell: Cell, { conversion }: Shape, page: Page, locator: Locator): Located {
  const spansOf = (label: Omit<Label, "kind">): Span[] =>
    locator.find({ kind: "text", ...label }, page).map(({ span }) => span);
  const { value, ends } = cell;
  const text = String(value);
  if (ends) return { label: ends.written, spans: spansOf({ text, to: ends.to }) };
  if (conversion?.locate && typeof value !== "string") return { label: value, spans: [page.root] };
  if (conversion?.parseLabel(value) !== undefined) return { label: value, spans: spansOf({ text, value, conversion }) };
  const spans = spansOf({ text });
  if (spans.length > 0 || text.length < LONG_TEXT.characters) return { label: text, spans };
  const words = text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word));
  const [$from, $to] = [words.slice(0, LONG_TEXT.endWords).join(" "), words.slice(-LONG_TEXT.endWords).join(" ")];
  return { label: { $from, $to }, spans: spansOf({ text: $from, to: $to }) };
}

/** A value that the page has struck out, or marks as a former one, no longer holds. */
export function isCurrent({ page, inset, trimmed }: Span): boolean {
  return inset !== undefined || !isStruck(page, trimmed.first, true);
}

/** The places of one field's answers. */
export class Places {
  /** The share of its answers that are on their pages. */
  readonly onPage: number;
  readonly #counts: Map<string, number>;
  readonly #most: number;

  constructor(cellsByPage: readonly (readonly Cell[])[], spansOf: (cell: Cell, page: number) => readonly Span[]) {
    const each = Math.ceil(SURVEYED.answers / Math.max(1, cellsByPage.filter(({ length }) => length > 0).length));
    const surveyed = cellsByPage.flatMap((cells, page) =>
      sampleEvenly(cells, each).map((cell) => placesOf(spansOf(cell, page))),
    );
    const all = surveyed.flatMap((places) => [...new Set(places.flat())]);
    this.#counts = new Map([...groupBy(all, (mark) => mark)].map(([mark, { length }]) => [mark, length]));
    this.#most = Math.max(1, ...surveyed.map((places) => this.#support(places)));
    this.onPage = surveyed.filter(({ length }) => length > 0).length / Math.max(1, surveyed.length);
  }

  /** From 0, for a value that is nowhere, to 1 for one in the field's most usual place. */
  trustIn(spans: readonly Span[]): number {
    return Math.min(1, this.#support(placesOf(spans)) / this.#most);
  }

  #support(places: readonly Place[]): number {
    const count = (mark: string): number => this.#counts.get(mark) ?? 0;
    return Math.max(
      0,
      ...places.map(([markup, ...narrower]) => Math.sqrt(count(markup) * Math.max(...narrower.map(count)))),
    );
  }
}

/** The kinds of markup that these spans stand in. */
export function markupOf(spans: readonly Span[]): string[] {
  return placesOf(spans).map(([markup]) => markup);
}

function placesOf(spans: readonly Span[]): Place[] {
  return sampleEvenly(spans, SURVEYED.occurrences).map(({ trimmed }) => placeOf(trimmed));
}

function placeOf({ page, holder, inset, first, last, start, end }: Span): Place {
  const nodes: number[] = [];
  for (let node = holder; node > 0 && nodes.length < ANCESTORS; node = page.parent(node)) nodes.push(node);
  const textOf = (node: number): string => inset?.text ?? (page.isText(node) ? page.text(node) : "");
  const kindOf = (sign = ""): string => sign.replace(/[\p{L}\p{N}]/u, "a");
  const edges = [kindOf(textOf(first).slice(0, start).trim().at(-1)), kindOf(textOf(last).slice(end).trim()[0])];
  const tags = nodes.map((node, level) => `${page.name(node)}.${level < 2 ? (page.classes(node)[0] ?? "") : ""}`);
  const markup = [...tags, inset?.role, ...edges].join(" ").replace(/\d+/g, "");

  let before = first - 1;
  while (before > 0 && (!page.isText(before) || page.isBlank(before))) before--;
  const caption = textOf(first).slice(0, start).trim() || (before > 0 ? page.text(before) : "");
  const positions = nodes.map((node) => {
    let position = 0;
    for (let own = page.previous(node); own > 0 && position < MOST_SIBLINGS; own = page.previous(own)) position++;
    return position;
  });
  // The position among siblings counts up to the first level that has any, so that a table's column is one place.
  const level = positions.findIndex((position, at) => position > 0 || page.next(nodes[at] as number) > 0);
  return [markup, `${markup} after ${caption.slice(-30)}`, `${markup} at ${level} ${positions[level]}`];
}
