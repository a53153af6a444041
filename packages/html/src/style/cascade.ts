import type { PageTree } from "../page-tree.ts";
import { readBlocks } from "./blocks.ts";
import { type Effect, effectsOf, type Means, SIGNS_OF_HIDING } from "./declarations.ts";
import { mediaHolds } from "./media.ts";
import type { Elements } from "./selector.ts";
import { add, Sheet, UNLAYERED } from "./sheet.ts";

/** The usual names of text for screen readers, whose rule is most often in a sheet that the page only links to. */
const FOR_SCREEN_READERS =
  /(?:^|[\s_-])(?:sr-?only|visually[_-]?hidden|screen-?reader-?(?:text|only)|show-for-sr)(?:-focusable)?(?:\s|$)/i;
/** As in `md:not-sr-only`. */
const FOR_ALL_AFTER_ALL = /not-sr-only(?<!focus:not-sr-only)/;
const STEPS = { base: 100_000, perNode: 200 };
const NONE: readonly never[] = [];

interface Linked {
  readonly sheet: Sheet;
  /** Whether its `media` attribute is known to hold. */
  readonly isCertain: boolean;
}

/** Which elements a page's own styles hide. */
export class Cascade implements Elements {
  readonly page: PageTree;
  /** By shadow root, with 0 for the document. */
  readonly #sheets = new Map<number, Linked[]>();
  readonly #suspecting = new Map<number, Sheet[]>();
  #budget: number;

  constructor(page: PageTree) {
    this.page = page;
    this.#budget = STEPS.base + STEPS.perNode * page.size;
    if (page.named("style").length === 0) return;
    const inert = new Uint8Array(page.size);
    for (const node of [...page.named("noscript"), ...page.named("template")])
      if (!inert[node] && page.shadowRootOf(node) !== node) inert.fill(1, node, page.last(node) + 1);
    for (const node of page.named("style")) {
      const holds = mediaHolds(page.attribute(node, "media") ?? "");
      if (inert[node] || holds === false || !/^(?:text\/css)?$/i.test(page.attribute(node, "type") ?? "")) continue;
      const [sheet, root] = [Sheet.of(page.rawText(node)), page.shadowRootOf(node)];
      add(this.#sheets, root, { sheet, isCertain: holds === true });
      if (sheet.suspects.size > 0) add(this.#suspecting, root, sheet);
    }
  }

  parent(node: number): number {
    const { page } = this;
    let parent = page.parent(node);
    while (parent > 0 && page.shadowRootOf(parent) !== page.shadowRootOf(node)) parent = page.parent(parent);
    return parent;
  }

  afford(): boolean {
    return this.#budget-- > 0;
  }

  /** `classes` and `style` are the element's attributes. */
  hides(node: number, classes: string | undefined, style: string | undefined): boolean {
    const { page } = this;
    if (classes && FOR_SCREEN_READERS.test(classes) && !FOR_ALL_AFTER_ALL.test(classes)) return true;
    if (style && SIGNS_OF_HIDING.test(style) && effectsOf(readBlocks(style)).some(({ hides }) => hides)) return true;
    const sheets = this.#suspecting.size > 0 && this.#suspecting.get(page.shadowRootOf(node));
    if (!sheets) return false;
    const id = page.attribute(node, "id");
    const keys = ["*", page.name(node)];
    if (id) keys.push(`#${id}`);
    if (classes) for (const name of page.classes(node)) keys.push(`.${name}`);
    return this.#isSuspect(node, keys, sheets) && this.#resolve(node, keys, style);
  }

  #isSuspect(node: number, keys: readonly string[], sheets: readonly Sheet[]): boolean {
    for (const { suspects } of sheets) {
      if (!this.afford()) return false;
      for (const key of keys) {
        for (const { matches } of suspects.get(key) ?? NONE) {
          if (!this.afford()) return false;
          // Under `.part *` the outermost element does the hiding, so that it has its whole text if it is labelled.
          if (matches(node, this) && !(key === "*" && matches(this.parent(node), this))) return true;
        }
      }
    }
    return false;
  }

  /** For each means of hiding, the declaration of the highest rank wins. */
  #resolve(node: number, keys: readonly string[], style: string | undefined): boolean {
    const winners = new Map<Means, { hides: boolean; rank: number[] }>();
    const offer = ({ means, hides, isImportant }: Effect, ...precedence: number[]): void => {
      const rank = [Number(isImportant), ...precedence];
      const best = winners.get(means)?.rank ?? [];
      const fork = rank.findIndex((value, at) => value !== best[at]);
      if ((rank[fork] ?? 0) > (best[fork] ?? -1)) winners.set(means, { hides, rank });
    };
    this.#sheets.get(this.page.shadowRootOf(node))?.forEach(({ sheet, isCertain }, place) => {
      for (const { selector, effect, layer, order } of keys.flatMap(
        (key) => (this.afford() && sheet.rules.get(key)) || [],
      )) {
        if ((isCertain || !effect.hides) && this.afford() && selector.matches(node, this))
          offer(effect, layer, selector.specificity, place, order);
      }
    });
    for (const effect of style ? effectsOf(readBlocks(style)) : []) offer(effect, UNLAYERED + 1);
    // A search that was cut short may have missed the rule that shows the element.
    return this.afford() && [...winners.values()].some(({ hides }) => hides);
  }
}
