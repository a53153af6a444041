// Text that stands among the words of a sentence or a program, and is no part of them.
import type { PageTree } from "./page-tree.ts";

/** The names of the elements that `isSkipped` may be true of. */
export const SKIPPABLE: ReadonlySet<string> = new Set(
  "a annotation annotation-xml metadata meter mphantom progress rt rtc sup".split(" "),
);

/** One or more marks: numbers, daggers, or a letter or "note 2" in brackets. */
const NOTE_MARKS = /^(?:[\s,–()[\]]|\d|[*†‡§]|(?<=\[)\p{L}+(?=\]|\s\d))+$/u;
const WAY_BACK = /^(?:[↩↑^][\ufe0e\ufe0f]?)\s?\d*$/;
const STARTS_A_WORD = /^[^\d[(*†‡§↩↑^&]/;
const NOTE_NAME = /footnote|noteref|fnref/i;
/** `^` is also an operator and `↑` a key, so their link must say that it leads back. */
const BACK_NAME = /back|note|fnref|(?<![a-z])(?:fn|ref|top)(?![a-z])/i;
/** The most that a mark has, or a run of them: nodes, and characters as they are written in one node. */
const MARK = { nodes: 16, length: 24 };
const LINE_NUMBER = /line[-_]?n(?:o|r|um|umber)s?(?![a-z])|(?:^|\s)(?:lnt?|gutter|hljs-ln-numbers)(?:\s|$)/i;
const UNSELECTABLE = /user-select\s*:\s*none/i;
/** How far from a line's number its code may be, in levels above it and in nodes after it. */
const CODE_REACH = 6;

/** Whether the element is a ruby reading, a footnote's mark, the fallback of a gauge, or a note for machines. */
export function isSkipped(page: PageTree, node: number): boolean {
  const name = page.name(node);
  if (name === "a") return isNoteLink(page, node);
  if (name === "sup") return isRaisedNote(page, node);
  if (name.startsWith("annotation")) return page.name(page.parent(node)) === "semantics";
  return name !== "metadata" || /^(?:svg|g|defs|symbol)$/.test(page.name(page.parent(node)));
}

/** The text of an element that is small enough to be a mark, or "". */
function markIn(page: PageTree, element: number): string {
  const last = page.last(element);
  let text = "";
  for (let node = element + 1; node <= last && last - element <= MARK.nodes; node++) {
    if (!page.isText(node)) continue;
    const written = page.rawText(node).trim();
    // Most links start with a word, which no mark does.
    if (written.length > MARK.length || (text === "" && STARTS_A_WORD.test(written))) return "";
    if (written === "") continue;
    text += page.text(node);
  }
  return text.trim();
}

/** A saved page may have its own address before the `#`. */
const leadsToFragment = (page: PageTree, link: number): boolean => /#./.test(page.attribute(link, "href") ?? "");

function isRaisedNote(page: PageTree, sup: number): boolean {
  if (!NOTE_MARKS.test(markIn(page, sup))) return false;
  for (let node = sup + 1; node <= page.last(sup); node++)
    if (page.name(node) === "a") return leadsToFragment(page, node);
  return false;
}

function isNoteLink(page: PageTree, link: number): boolean {
  const mark = markIn(page, link);
  if (mark === "") return false;
  const isWayBack = WAY_BACK.test(mark);
  if (!(isWayBack || NOTE_MARKS.test(mark)) || !leadsToFragment(page, link)) return false;
  const names = ["class", "role", "rel", "href"].map((name) => page.attribute(link, name)?.replace(/.*#/, ""));
  if (isWayBack) return mark.startsWith("↩") || BACK_NAME.test(names.join(" "));
  return page.name(link + 1) === "sup" || NOTE_NAME.test(names.join(" "));
}

/** Whether the element numbers lines of code. `classes` and `style` are its attributes. */
export function isLineNumber(
  page: PageTree,
  element: number,
  classes: string | undefined,
  style: string | undefined,
): boolean {
  if (!(classes && LINE_NUMBER.test(classes)) && !(style && UNSELECTABLE.test(style))) return false;
  const isCode = (node: number): boolean => page.name(node) === "pre" || page.name(node) === "code";
  const last = page.last(element);
  let isByCode = false;
  for (let step = 1, above = element; step <= CODE_REACH; step++) {
    above = page.parent(above);
    // A gutter may be a cell or a box beside the code.
    isByCode ||= isCode(above) || (isCode(last + step) && page.holds(page.parent(element), last + step));
  }
  if (!isByCode || isCode(element)) return false;
  for (let node = element + 1; node <= last; node++)
    if (page.isText(node) && /[^\d\s.:|]/.test(page.text(node))) return false;
  return true;
}
