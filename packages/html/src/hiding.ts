import { FALLBACK_HOLDERS, HIDING_STYLE, NEVER_SHOWN } from "./display.ts";
import type { PageTree } from "./page-tree.ts";
import { Cascade } from "./style/cascade.ts";

const [SHOWS, HIDES] = [1, 2];
const TELLING_NAMES = new Set([...NEVER_SHOWN, ...FALLBACK_HOLDERS, "body", "dialog", "html"]);
/** React sends the late parts of a page in hidden elements with these ids, and then moves them into place. */
const STREAMED_PART = /^S:[\da-f]+$/;

/** What a page keeps from its reader. Each element is judged when it is first asked about. */
export class Hiding {
  readonly #page: PageTree;
  readonly #verdicts: Uint8Array;
  /** For each node, one more than its hider, or 0 while that is not known. */
  #hiders: Int32Array | undefined;
  #cascade: Cascade | undefined;

  constructor(page: PageTree) {
    this.#page = page;
    this.#verdicts = new Uint8Array(page.size);
  }

  hides(node: number): boolean {
    if (node <= 0) return false;
    this.#verdicts[node] ||= this.#judge(node) ? HIDES : SHOWS;
    return this.#verdicts[node] === HIDES;
  }

  hiderOf(node: number): number {
    const page = this.#page;
    this.#hiders ??= new Int32Array(page.size);
    const hiders = this.#hiders;
    let top = node;
    while (top > 0 && hiders[top] === 0 && !this.hides(top)) top = page.parent(top);
    const found = hiders[top] || top + 1;
    for (let below = node; below !== top; below = page.parent(below)) hiders[below] = found;
    return found - 1;
  }

  #judge(node: number): boolean {
    const page = this.#page;
    if (page.isText(node) || page.isXml) return false;
    if (page.isFirstReading) return hidesOutright(page, node);
    const name = page.name(node);
    if (TELLING_NAMES.has(name)) {
      // A page that hides all of itself is waiting for a script.
      if (name === "html" || name === "body") return false;
      if (name !== "dialog") return page.shadowRootOf(node) !== node;
      if (page.attribute(node, "open") === undefined) return true;
    }
    this.#cascade ??= new Cascade(page);
    if (!page.hasAttributes(node)) return this.#cascade.hides(node, undefined, undefined);
    if (page.attribute(node, "hidden") !== undefined) return !isStreamed(page, node);
    const style = page.attribute(node, "style");
    if (page.attribute(node, "popover") !== undefined || (style && HIDING_STYLE.test(style))) return true;
    return this.#cascade.hides(node, page.attribute(node, "class"), style);
  }
}

/** Whether the element is never shown, or has `hidden`, or an inline `display: none` or `visibility: hidden`. */
export function hidesOutright(page: PageTree, node: number): boolean {
  if (page.isXml) return false;
  if (NEVER_SHOWN.has(page.name(node))) return page.shadowRootOf(node) !== node;
  if (!page.hasAttributes(node)) return false;
  if (page.attribute(node, "hidden") !== undefined) return page.isFirstReading || !isStreamed(page, node);
  const style = page.attribute(node, "style");
  return style !== undefined && HIDING_STYLE.test(style);
}

function isStreamed(page: PageTree, node: number): boolean {
  return STREAMED_PART.test(page.attribute(node, "id") ?? "");
}
