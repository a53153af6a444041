import type { Page } from "@wrapsmith/core";
import type { Locator } from "@wrapsmith/core/tools";
import { AND_SO_ON, type Label, type Labelling, mean, minBy } from "@wrapsmith/core/tools";

/** The share of an example's values that a page must have to be about the same thing. */
const SAME_SUBJECT = 0.5;

function labelsIn(labelling: Labelling): Label[] {
  if (labelling.kind === "text") return labelling.conversion?.locate ? [] : [labelling];
  if (labelling.kind === "record") return [...labelling.fields.values()].flatMap(labelsIn);
  return labelling.kind === "list" ? labelling.items.flatMap(labelsIn) : [];
}

/** Carries the values of earlier examples over to the changed pages that still show them. */
export class KnownValues {
  readonly #locator: Locator;
  readonly #exampleOn = new Map<Page, Labelling>();

  constructor(examples: readonly Labelling[], pages: readonly Page[], locator: Locator) {
    this.#locator = locator;
    for (const example of examples) {
      const labels = labelsIn(example);
      const shares = pages.map((page) => mean(labels.map((label) => Number(this.#places(label, page).length > 0))));
      const most = Math.max(...shares);
      const best = pages.filter((_, index) => shares[index] === most);
      if (most >= SAME_SUBJECT && best.length === 1) this.#exampleOn.set(best[0] as Page, example);
    }
  }

  /** What the example that the page is about says of the field at `names`, as far as the page still has it. */
  labelsFor(names: readonly string[], page: Page): unknown {
    let labelling = this.#exampleOn.get(page);
    for (const name of names) labelling = labelling?.kind === "record" ? labelling.fields.get(name) : undefined;
    return labelling && this.#surviving(labelling, page);
  }

  #places(label: Label, page: Page): number[] {
    return this.#locator.find({ ...label, nth: undefined }, page).map(({ span }) => span.first);
  }

  #surviving(labelling: Labelling, page: Page): unknown {
    if (labelling.kind === "text") {
      if (this.#places(labelling, page).length === 0) return undefined;
      const $not = labelling.without?.flatMap((part) => this.#surviving(part, page) ?? []);
      if (labelling.conversion) {
        // The field keeps its conversion, so only the text is learned again.
        const likeliest = minBy(this.#locator.find({ ...labelling, nth: undefined }, page), ({ cost }) => cost);
        return { $text: likeliest?.span.text };
      }
      const $keep = labelling.kept?.filter((text) => this.#places({ kind: "text", text }, page).length > 0);
      return labelling.to === undefined
        ? { $text: labelling.text }
        : { $from: labelling.text, $to: labelling.to, $not, $keep };
    }
    if (labelling.kind === "record") {
      const entries = [...labelling.fields].map(([name, inner]) => [name, this.#surviving(inner, page)]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    if (labelling.kind !== "list") return undefined;
    // Items may have come, gone and moved. Each is placed by its rarest value.
    const placed = labelling.items.flatMap((item) => {
      const places = labelsIn(item).map((label) => this.#places(label, page));
      const found = places.filter(({ length }) => length > 0);
      const place = minBy(found, ({ length }) => length)?.[0];
      return place === undefined || 2 * found.length <= places.length ? [] : { item, place };
    });
    const items = placed.sort((a, b) => a.place - b.place).map(({ item }) => this.#surviving(item, page));
    return items.length > 0 ? [AND_SO_ON, ...items.flatMap((item) => [item, AND_SO_ON])] : undefined;
  }
}
