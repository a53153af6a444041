import type { Conversion, Field, Page, Span } from "@wrapsmith/core";
import { compareSpans, minBy, sampleEvenly } from "@wrapsmith/core/builder";
import type { Locator } from "@wrapsmith/core/tools";
import { foundBy, type Pair, pairsOf } from "./compare.ts";
import { isCurrent, type Located, locate, Places } from "./places.ts";
import { allShapes, type Cell, cellsAt, type Fields, type Item, itemsOf, mapValues, type Shape } from "./shape.ts";

/** A page, and what its answer says of one field. */
export interface Said {
  readonly page: Page;
  readonly name: string;
  readonly value: unknown;
}

/** Answers that try a conversion. */
const TYPED_SAMPLE = 12;
/** Each stale value is looked for on its page, so only the start of a long list is. */
const STALE_ITEMS = 60;

/** All that the answers say of one field of the page, with those under it, and how far each value can be trusted. */
export class Testimony {
  readonly shape: Shape;
  readonly said: readonly Said[];
  /** The answers were given for the pages as they once were. */
  readonly isStale: boolean;
  readonly #items: readonly (readonly Item[])[];
  readonly #locator: Locator;
  readonly #places = new Map<string, Places>();
  readonly #located = new Map<Cell, Located>();

  constructor(shape: Shape, said: readonly Said[], locator: Locator, isStale = false) {
    [this.shape, this.said, this.#locator, this.isStale] = [shape, said, locator, isStale];
    for (const { value } of said) locator.expect(value);
    this.#items = said.map(({ value }, at) => this.#current(itemsOf(value, shape), shape, at));
  }

  /** With a conversion for each value whose answers are normalised: more are on their pages as that type than as text. */
  typed(conversions: readonly Conversion[]): Testimony {
    const shape = mapValues(this.shape, (own) => {
      if (own.conversion) return own;
      const all = this.cellsByPage(own).flatMap((cells, at) => cells.map((cell) => ({ text: String(cell.value), at })));
      const sample = sampleEvenly(all, TYPED_SAMPLE);
      const { jsonType } = own;
      const countAs = (conversion?: Conversion, asText = 0): number =>
        sample.filter(({ text, at }) => {
          const value = conversion ? conversion.parseLabel(text) : text;
          // Digits with a spreadsheet's separators count only where hardly any is on its page as typed.
          const isGrouped = asText <= sample.length / 4 && /^[-+\d\s.,]+$/.test(text);
          const isNormal =
            typeof value === "number" ? value === Number(text) || isGrouped : String(value) === text.trim();
          if (value === undefined || (conversion && !isNormal)) return false;
          return (
            locate({ value }, { ...own, conversion }, (this.said[at] as Said).page, this.#locator).spans.length > 0
          );
        }).length;
      const asText = jsonType ? 0 : countAs();
      if (asText === sample.length) return own;
      const tried = conversions.filter(({ long, type }) => !long && (!jsonType || type === jsonType));
      const counts = tried.map((conversion) => countAs(conversion, asText));
      const most = Math.max(0, ...counts);
      return most > asText || jsonType ? { ...own, conversion: tried[counts.indexOf(most)] } : own;
    });
    return new Testimony(shape ?? this.shape, this.said, this.#locator);
  }

  /** The same, of only some of the fields. */
  narrowed(isKept: (shape: Shape) => boolean): Testimony | undefined {
    if (this.valueShapes.every(isKept)) return this;
    const shape = mapValues(this.shape, (own) => (isKept(own) ? own : undefined));
    return shape && new Testimony(shape, this.said, this.#locator, this.isStale);
  }

  get valueShapes(): Shape[] {
    return allShapes(this.shape).filter(({ fields }) => !fields);
  }

  /** For each page, its answer beside what `field` finds. */
  beside(field: Field | undefined): Pair[][] {
    return this.said.map(({ page }, at) => pairsOf(this.shape, this.#items[at] ?? [], foundBy(field, page)));
  }

  /** Where the answer of a pair of values is on the page `at`. */
  located({ given, shape }: Pick<Pair, "given" | "shape">, at: number): Located {
    const cell = given as Cell;
    let known = this.#located.get(cell);
    if (!known) {
      const { label, spans } = locate(cell, shape, (this.said[at] as Said).page, this.#locator);
      known = { label, spans: this.isStale ? spans.filter(isCurrent) : spans };
      this.#located.set(cell, known);
    }
    return known;
  }

  trustIn(shape: Shape, spans: readonly Span[]): number {
    return this.placesOf(shape).trustIn(spans);
  }

  placesOf(shape: Shape): Places {
    const places =
      this.#places.get(shape.path) ??
      new Places(this.cellsByPage(shape), (given, at) => this.located({ given, shape }, at).spans);
    this.#places.set(shape.path, places);
    return places;
  }

  hasAnswers(shape: Shape): boolean {
    return this.cellsByPage(shape).some(({ length }) => length > 0);
  }

  /** Of stale answers, what the page still shows. A value that has changed is as if it had not been answered. */
  #current(items: readonly Item[], shape: Shape, at: number): readonly Item[] {
    if (!this.isStale) return items;
    const spansOf = (item: Item, own: Shape): (readonly Span[])[] =>
      own.fields?.flatMap((inner) =>
        ((item as Fields).get(inner.name) ?? []).flatMap((one) => spansOf(one, inner)),
      ) ?? [this.located({ given: item, shape: own }, at).spans];
    // Items may have come, gone and moved. Each is placed by its rarest value.
    const placed = items.slice(0, STALE_ITEMS).flatMap((item) => {
      const all = spansOf(item, shape);
      const shown = all.filter(({ length }) => length > 0);
      const rarest = minBy(shown, ({ length }) => length);
      return !rarest?.[0] || (shape.many && 2 * shown.length < all.length) ? [] : { item, rarest };
    });
    if (placed.every(({ rarest }) => rarest.length === 1))
      placed.sort((a, b) => compareSpans(a.rarest[0] as Span, b.rarest[0] as Span));
    return placed.map(({ item }) => {
      const inner = shape.fields?.map(
        (own) => [own.name, this.#current((item as Fields).get(own.name) ?? [], own, at)] as const,
      );
      return inner ? new Map(inner) : item;
    });
  }

  cellsByPage({ path }: Shape): Cell[][] {
    return this.#items.map((items) => cellsAt(path, items, this.shape));
  }
}
