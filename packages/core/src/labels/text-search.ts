import { firstAtLeast, isSqueezedOut, squeeze } from "@wrapsmith/html";

/** The texts of parts of a page, squeezed and joined, to search in one go. */
export class Haystack<Part extends { readonly layout: string }> {
  readonly parts: readonly Part[];
  readonly #text: string;
  readonly #starts: number[] = [];
  readonly #offsets = new Map<Part, Int32Array>();

  constructor(parts: readonly Part[]) {
    this.parts = parts;
    const texts = parts.map((part) => squeeze(part.layout));
    let start = 0;
    for (const text of texts) {
      this.#starts.push(start);
      start += text.length + 1;
    }
    this.#text = texts.join("\n");
  }

  /** Each place where a text starts with `from` and ends with `to`, or is `from`. Both are squeezed. */
  *find(from: string, to?: string): Generator<{ within: Part; start: number; end: number }> {
    let close = -1;
    for (let at = this.#text.indexOf(from); at >= 0; at = this.#text.indexOf(from, at + 1)) {
      const index = firstAtLeast(this.#starts, at + 1) - 1;
      let end = at + from.length;
      if (to !== undefined) {
        const earliest = Math.max(at, end - to.length);
        if (close < earliest) close = this.#text.indexOf(to, earliest);
        if (close < 0) return;
        end = close + to.length;
        if (end >= (this.#starts[index + 1] ?? Infinity)) continue;
      }
      const within = this.parts[index] as Part;
      const [offsets, base] = [this.#offsetsIn(within), this.#starts[index] as number];
      yield { within, start: offsets[at - base] as number, end: (offsets[end - base - 1] as number) + 1 };
    }
  }

  /** For each character of the squeezed text, its offset in the part's own. */
  #offsetsIn(part: Part): Int32Array {
    let offsets = this.#offsets.get(part);
    if (!offsets) {
      const { layout } = part;
      offsets = new Int32Array(layout.length);
      for (let offset = 0, kept = 0; offset < layout.length; offset++) {
        if (!isSqueezedOut(layout.charCodeAt(offset))) offsets[kept++] = offset;
      }
      this.#offsets.set(part, offsets);
    }
    return offsets;
  }
}
