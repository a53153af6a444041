import { int32s, uint8s } from "./buffers.ts";
import { FALLBACK_HOLDERS, HIDING_STYLE, NEVER_SHOWN } from "./display.ts";
import { isFolded, isNamedAsNoData } from "./folded.ts";
import { formulaCopies, isUndrawnFormula } from "./formulas.ts";
import type { PageTree } from "./page-tree.ts";
import { isLineNumber, isSkipped, SKIPPABLE } from "./skipped.ts";
import { Cascade } from "./style/cascade.ts";

const SHOWINGS = ["shown", "folded", "skipped", "hidden", "barred"] as const;
/**
 * The first two are part of the page's text, and the others are not.
 *
 * - folded: not drawn just now, but the page says that a click or a scroll would show it.
 * - skipped: a reader passes over it, as over a footnote's mark.
 * - hidden: not drawn, and the page does not say why.
 * - barred: not drawn, and the page says that it is no data, such as a script, a template or an error message.
 */
export type Showing = (typeof SHOWINGS)[number];

/** A verdict is one more than its place in `SHOWINGS`. */
const [SHOWN, FOLDED, SKIPPED, HIDDEN, BARRED] = [1, 2, 3, 4, 5];
const TELLING_NAMES = new Set([...NEVER_SHOWN, ...FALLBACK_HOLDERS, ...SKIPPABLE, "body", "dialog", "html"]);
/** React sends the late parts of a page in hidden elements with these ids, and then moves them into place. */
const STREAMED_PART = /^S:[\da-f]+$/;

/** What a page keeps from its reader. Each element is judged when it is first asked about. */
export class Hiding {
  readonly #page: PageTree;
  readonly #verdicts: Uint8Array;
  /** For each node, one more than its hider or its cover, or 0 while that is not known. */
  #hiders: Int32Array | undefined;
  #covers: Int32Array | undefined;
  #cascade: Cascade | undefined;
  readonly #hasCode: boolean;

  constructor(page: PageTree) {
    this.#page = page;
    this.#verdicts = uint8s(page.size);
    this.#hasCode = page.named("pre").length + page.named("code").length > 0;
    for (const [formula, copy] of page.isXml || page.isFirstReading ? [] : formulaCopies(page)) {
      this.#verdicts[formula] = SHOWN;
      this.#verdicts[copy] = SKIPPED;
    }
  }

  hides(node: number): boolean {
    return this.#verdictOf(node) > FOLDED;
  }

  showingOf(node: number): Showing {
    const verdict = this.#verdictOf(node);
    return verdict === HIDDEN && isNamedAsNoData(this.#page, node) ? "barred" : (SHOWINGS[verdict - 1] as Showing);
  }

  hiderOf(node: number): number {
    this.#hiders ??= int32s(this.#page.size);
    return this.#nearest(node, FOLDED, this.#hiders);
  }

  coverOf(node: number): number {
    this.#covers ??= int32s(this.#page.size);
    return this.#nearest(node, SHOWN, this.#covers);
  }

  /** The nearest element that is or holds the node and has a verdict above `limit`. */
  #nearest(node: number, limit: number, known: Int32Array): number {
    const page = this.#page;
    let top = node;
    while (top > 0 && known[top] === 0 && this.#verdictOf(top) <= limit) top = page.parent(top);
    const found = known[top] || top + 1;
    for (let below = node; below !== top; below = page.parent(below)) known[below] = found;
    return found - 1;
  }

  #verdictOf(node: number): number {
    if (node <= 0) return SHOWN;
    this.#verdicts[node] ||= this.#judge(node);
    return this.#verdicts[node] as number;
  }

  #judge(node: number): number {
    const page = this.#page;
    if (page.isText(node) || page.isXml || (page.isFirstReading && !isMarkedHidden(page, node))) return SHOWN;
    const name = page.name(node);
    let isClosed = false;
    if (TELLING_NAMES.has(name)) {
      // A page that hides all of itself is waiting for a script.
      if (name === "html" || name === "body") return SHOWN;
      if (name === "script" && isUndrawnFormula(page, node)) return SHOWN;
      if (name === "dialog") isClosed = page.attribute(node, "open") === undefined;
      else if (!SKIPPABLE.has(name)) return page.shadowRootOf(node) === node ? SHOWN : BARRED;
      else if (isSkipped(page, node)) return SKIPPED;
    }
    this.#cascade ??= new Cascade(page);
    const isBare = !page.hasAttributes(node);
    const classes = isBare ? undefined : page.attribute(node, "class");
    const style = isBare ? undefined : page.attribute(node, "style");
    const isMarked = !isBare && page.attribute(node, "hidden") !== undefined;
    if (isMarked && STREAMED_PART.test(page.attribute(node, "id") ?? "")) return SHOWN;
    isClosed ||= !isBare && page.attribute(node, "popover") !== undefined;
    if (this.#hasCode && !isBare && isLineNumber(page, node, classes, style)) return SKIPPED;
    const means = this.#cascade.meansOf(node, classes, style, isMarked || isClosed);
    if (!means) return SHOWN;
    if (isClosed || means === "clip") return BARRED;
    return isFolded(page, node, means) ? FOLDED : HIDDEN;
  }
}

/** Whether the element is never shown, or is not drawn and has `hidden` or an inline `display: none` or `visibility: hidden`. */
export function hidesOutright(page: PageTree, node: number): boolean {
  return isMarkedHidden(page, node) && page.showingOf(node) !== "shown";
}

function isMarkedHidden(page: PageTree, node: number): boolean {
  if (NEVER_SHOWN.has(page.name(node))) return true;
  if (!page.hasAttributes(node)) return false;
  return page.attribute(node, "hidden") !== undefined || HIDING_STYLE.test(page.attribute(node, "style") ?? "");
}
