import { uint8s } from "../buffers.ts";
import type { PageTree } from "../page-tree.ts";
import { readBlocks } from "./blocks.ts";
import {
  BIT,
  type Declaration,
  declarationsIn,
  isClipped,
  isMadeVisible,
  type Means,
  meansSignedIn,
  type Property,
  SIGNS_OF_HIDING,
  type Style,
} from "./declarations.ts";
import { mediaHolds } from "./media.ts";
import { add, rankLayers } from "./rules.ts";
import type { Elements } from "./selector.ts";
import { Sheet } from "./sheet.ts";

/** The usual names of text for screen readers, whose rule is most often in a sheet that the page only links to. */
const FOR_SCREEN_READERS =
  /(?:^|[\s_-])(?:sr-?only|visually[_-]?hidden|screen-?reader-?(?:text|only)|show-for-sr)(?:-focusable)?(?:\s|$)/i;
/** A prefix that makes such a name hold on some screens only, or not at all. */
const QUALIFIED =
  /(?:^|[_-])(?:x*[sl]|sm|md|lg|small|medium|large|narrow|wide|compact|mobile|phone|tablet|desktop|touch|print|max|min|no[nt]?|un|has|with)[_-]/i;
/** As in `md:not-sr-only`. */
const FOR_ALL_AFTER_ALL = /not-sr-only(?<!focus:not-sr-only)/;
/** What a linked sheet is taken to say of such a name. */
const CLIPPED: Style = Object.fromEntries(
  declarationsIn(["position:absolute", "clip:rect(0,0,0,0)"]).map((own) => [own.property, own]),
);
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
  readonly #layerRanks = new Map<number, Map<string, number>>();
  /** Nothing between these nodes is made visible, so nested elements need not search there again. */
  #searched = { from: 0, to: 0 };
  #budget: number;

  constructor(page: PageTree) {
    this.page = page;
    this.#budget = STEPS.base + STEPS.perNode * page.size;
    if (page.named("style").length === 0) return;
    const inert = uint8s(page.size);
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

  /** `classes` and `inline` are the element's attributes. `isMarked` says that its markup hides it, as `hidden` does. */
  meansOf(node: number, classes: string | undefined, inline: string | undefined, isMarked: boolean): Means | undefined {
    const sheets = (this.#suspecting.size > 0 && this.#suspecting.get(this.page.shadowRootOf(node))) || NONE;
    const name = classes && FOR_SCREEN_READERS.test(classes) ? nameForScreenReaders(classes) : undefined;
    let suspected = sheets === NONE ? 0 : this.#suspected(node, classes, sheets);
    if (isMarked) suspected |= BIT.display;
    if (name !== undefined) suspected |= BIT.clip;
    if (inline && SIGNS_OF_HIDING.test(inline)) suspected |= meansSignedIn(inline);
    if (suspected === 0) return undefined;
    let means: Means | undefined;
    if (suspected & BIT.display && (this.#resolve(node, "display").display?.hides ?? isMarked)) means = "display";
    else if (suspected & BIT.clip && this.#isClipped(node, name, sheets)) means = "clip";
    else if (suspected & BIT.visibility && this.#isInvisible(node)) means = "visibility";
    // A search that was cut short may have missed the rule that shows the element.
    return this.afford() ? means : undefined;
  }

  #isClipped(node: number, name: string | undefined, sheets: readonly Sheet[]): boolean {
    const style = this.#resolve(node, "clip");
    // Where the page's own sheets hide by this name, but not here, the name alone counts for nothing.
    const isElsewhere =
      sheets.some(({ suspects }) => suspects.has(`.${name}`)) && !Object.values(style).some(({ hides }) => hides);
    return isClipped(name === undefined || isElsewhere ? style : { ...CLIPPED, ...style });
  }

  /** An element is hidden with all that is in it or not at all, so one visible descendant shows an invisible one. */
  #isInvisible(node: number): boolean {
    const { visibility, animation } = this.#resolve(node, "visibility");
    if (!visibility?.hides || animation?.hides === false) return false;
    const { page } = this;
    if (node < this.#searched.from || node >= this.#searched.to) this.#searched = { from: node, to: node + 1 };
    const searched = this.#searched;
    for (; searched.to <= page.last(node) && this.afford(); searched.to++)
      if (!page.isText(searched.to) && isMadeVisible(this.#resolve(searched.to, "visibility"))) return false;
    return true;
  }

  #keysOf(node: number, hasClasses: boolean): string[] {
    const { page } = this;
    const id = page.attribute(node, "id");
    const keys = ["*", page.name(node)];
    if (id) keys.push(`#${id}`);
    if (hasClasses) for (const name of page.classes(node)) keys.push(`.${name}`);
    return keys;
  }

  /** The set of means by which a rule may hide the element. */
  #suspected(node: number, classes: string | undefined, sheets: readonly Sheet[]): number {
    const keys = this.#keysOf(node, !!classes);
    let suspected = 0;
    for (const { suspects } of sheets) {
      if (!this.afford()) return 0;
      for (const key of keys) {
        for (const { matches, means } of suspects.get(key) ?? NONE) {
          if (!this.afford()) return 0;
          if ((suspected & means) === means || !matches(node, this)) continue;
          // Under `.part *` the outermost element does the hiding, so that it has its whole text if it is labelled.
          const parent = this.parent(node);
          if (key !== "*" || !matches(parent, this) || !this.#isHiddenByStyle(parent)) suspected |= means;
        }
      }
    }
    return suspected;
  }

  #isHiddenByStyle(node: number): boolean {
    return !!(this.#resolve(node, "display").display ?? this.#resolve(node, "visibility").visibility)?.hides;
  }

  /** For each property, the declaration of the highest rank wins. */
  #resolve(node: number, means: Means): Style {
    const style: Style = {};
    const ranks: Partial<Record<Property, number[]>> = {};
    const offer = (declaration: Declaration, isInline: boolean, layer = 0, ...rest: number[]): void => {
      const { property, isImportant } = declaration;
      // Among important declarations, the earlier layer wins.
      const rank = [Number(isImportant), Number(isInline), isImportant ? -layer : layer, ...rest];
      const best = ranks[property];
      const fork = best ? rank.findIndex((value, at) => value !== best[at]) : -1;
      if (fork < 0 || (rank[fork] as number) > (best?.[fork] as number))
        [style[property], ranks[property]] = [declaration, rank];
    };
    const root = this.page.shadowRootOf(node);
    const keys = this.#keysOf(node, true);
    this.#sheets.get(root)?.forEach(({ sheet, isCertain }, place) => {
      for (const key of this.afford() ? keys : NONE) {
        for (const { selector, declarations, layer, order } of sheet.rulesFor(means).get(key) ?? NONE) {
          if (!this.afford()) return;
          for (const declaration of selector.matches(node, this) ? declarations : NONE)
            if (isCertain || !declaration.hides)
              offer(declaration, false, this.#rankOf(root, layer), selector.specificity, place, order);
        }
      }
    });
    const inline = this.page.attribute(node, "style");
    for (const declaration of inline ? declarationsIn(readBlocks(inline).statements) : NONE) offer(declaration, true);
    return style;
  }

  #rankOf(root: number, layer: string): number {
    const ranks =
      this.#layerRanks.get(root) ?? rankLayers(this.#sheets.get(root)?.map(({ sheet }) => sheet.content) ?? NONE);
    this.#layerRanks.set(root, ranks);
    return ranks.get(layer) as number;
  }
}

function nameForScreenReaders(classes: string): string | undefined {
  if (FOR_ALL_AFTER_ALL.test(classes)) return undefined;
  return classes.split(/\s+/).find((name) => FOR_SCREEN_READERS.test(name) && !QUALIFIED.test(name));
}
