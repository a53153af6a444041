// Finds what a page states as captions with values: in a `dl`, in a table of two columns, or as "Weight: 2 kg".
import { type Page, Span } from "@wrapsmith/core";
import { COLONS, endsInColon, isCaptionTag } from "@wrapsmith/core/builder";
import { countIn, liesIn, outlineOf, REGION, styleOf } from "./outline.ts";

export interface Fact {
  /** Without its colon. */
  readonly caption: Span;
  readonly value: Span;
  /** Whether a colon, a tag or a class makes it a caption. Otherwise it is only the first of two things in an element. */
  readonly isMarked: boolean;
  /** The same for the facts of one table or list, on any page of the site. */
  readonly list: string;
}

/** In characters, and in nodes from the start of the page. */
const LIMITS = { caption: 48, value: 400, nodes: 30_000 };
const CAPTION_CLASS = /label|(?:^|[-_ ])(?:key|term)(?:$|[-_ ])/i;
const CAPTION_IN_TEXT = new RegExp(`^[^${COLONS}.,!?]{2,30}\\.?(?=[${COLONS}](?![/\\d]\\S*[/:]|$))`);
const COLON_FIRST = new RegExp(`^\\s*[${COLONS}]\\s*`);
const COLON_LAST = new RegExp(`\\s*[${COLONS}]\\s*$`);
const DIVIDER_LAST = /\s+[|·•/]$|[,;]$/;

/** In page order. */
export function factsOf(page: Page): Fact[] {
  const facts: Fact[] = [];
  for (const parent of page.cached(outlineOf).elements) {
    if (parent > LIMITS.nodes) break;
    if (!liesIn(page, parent, REGION.landmark | REGION.hidden) && page.name(parent) !== "select")
      for (const fact of factsAmongChildren(page, parent)) facts.push(fact);
  }
  return facts.sort((a, b) => a.caption.first - b.caption.first);
}

/** The innermost fact that a shown value is in, or whose caption it starts with. */
export function factAt({ page, first, inset }: Span): Fact | undefined {
  return inset ? undefined : page.cached(factsByNode).get(first);
}

/** Whether its caption is a table's cell or a term of a `dl`. */
export const isInTable = ({ caption }: Fact): boolean =>
  caption.wrappers.some((node) => /^(?:dt|th|td)$/.test(caption.page.name(node)));

function factsByNode(page: Page): Map<number, Fact> {
  const byNode = new Map<number, Fact>();
  for (const fact of page.cached(factsOf))
    for (let node = fact.caption.first; node <= fact.value.last; node++) byNode.set(node, fact);
  return byNode;
}

function factsAmongChildren(page: Page, parent: number): Fact[] {
  const { text } = page.cached(outlineOf);
  const children: number[] = [];
  for (let node = parent + 1; node <= Math.min(page.last(parent), LIMITS.nodes); node = page.last(node) + 1)
    if (countIn(text, node, page.last(node)) > 0 || page.name(node) === "br") children.push(node);
  const found: Omit<Fact, "list">[] = [];
  for (let [at, isFree] = [0, true]; at < children.length; at++) {
    const head = children[at] as number;
    const inText: string | undefined = page.isText(head) ? CAPTION_IN_TEXT.exec(page.span(head).text)?.[0] : undefined;
    const isMarked: boolean = inText !== undefined || isCaption(page, head, children[at + 1]);
    const isPair = at === 0 && children.length === 2 && !page.isText(head);
    const mayStart: boolean = (isFree || page.isBlock(head)) && (isMarked || isPair);
    const end: number = mayStart ? endOfValue(page, children, at, inText !== undefined) : -1;
    const fact: Omit<Fact, "list" | "isMarked"> | undefined =
      end < 0 ? undefined : factFrom(page, head, children[end] as number, inText);
    if (fact) found.push({ ...fact, isMarked });
    if (fact) at = end;
    // A caption starts a line, or follows the fact before it.
    isFree = fact !== undefined || page.name(head) === "br" || page.isBlock(head);
  }
  if (found.length === 0) return [];
  const list = listKey(page, found.length > 1 && page.name(parent) !== "tr" ? parent : aroundOthers(page, parent));
  return found.map((fact) => ({ ...fact, list }));
}

function isCaption(page: Page, node: number, next: number | undefined): boolean {
  const length = countIn(page.cached(outlineOf).text, node, page.last(node));
  if (length === 0 || length > LIMITS.caption || next === undefined) return false;
  const span = page.span(node);
  if (endsInColon(span.text) || (page.isText(next) && COLON_FIRST.test(page.text(next)))) return true;
  return span.wrappers.some(
    (own) => isCaptionTag(page.name(own)) || CAPTION_CLASS.test(page.attribute(own, "class") ?? ""),
  );
}

/** The last of the children that is part of the value after the one at `at`, or -1 if that has none. */
function endOfValue(page: Page, children: readonly number[], at: number, hasValue: boolean): number {
  const head = children[at] as number;
  const [isTerm, isCell] = [page.name(head) === "dt", /^t[hd]$/.test(page.name(head))];
  let end = hasValue ? at : -1;
  for (let next = at + 1; next < children.length; next++) {
    const node = children[next] as number;
    const name = page.name(node);
    if (end >= 0 && name === "br") break;
    if (name === "br") continue;
    const isNextCaption = isCaptionTag(name) || (!page.isText(node) && endsInColon(page.span(node).text));
    if (isNextCaption || (end >= 0 && name !== "dd" && isCaption(page, node, children[next + 1]))) break;
    // A row with several values is a record, whose first cell is its name.
    if (end >= 0 && isCell) return -1;
    if (end >= 0 && !isTerm && (page.isBlock(node) || page.isBlock(children[end] as number))) break;
    end = next;
  }
  return end;
}

function factFrom(page: Page, head: number, end: number, inText: string | undefined) {
  const { text } = page.cached(outlineOf);
  const length = countIn(text, head, page.last(head));
  if ((!inText && length > LIMITS.caption) || countIn(text, head, page.last(end)) > LIMITS.value) return undefined;
  const whole = new Span(page, head, page.last(end));
  const words = inText ?? page.span(head).text.replace(COLON_LAST, "");
  const start = words.length + (COLON_FIRST.exec(whole.text.slice(words.length))?.[0].length ?? 0);
  const [caption, value] = [
    whole.slice(0, words.length),
    whole.slice(start, whole.text.replace(DIVIDER_LAST, "").length),
  ];
  return caption && value && /^\P{N}*\p{L}/u.test(words) ? { caption, value } : undefined;
}

/** The nearest element that has more text than this one. */
function aroundOthers(page: Page, node: number): number {
  const { text } = page.cached(outlineOf);
  const length = countIn(text, node, page.last(node));
  let around = page.parent(node);
  while (around > 0 && countIn(text, around, page.last(around)) === length) around = page.parent(around);
  return around;
}

function listKey(page: Page, holder: number): string {
  const nodes = [holder, page.parent(holder)].filter((node) => node > 0);
  const styled = nodes.findIndex((node) => styleOf(page, node));
  return nodes
    .slice(0, styled < 0 ? undefined : styled + 1)
    .map((node) => `${page.name(node)}.${styleOf(page, node)}`)
    .join(" ");
}
