import type { Reading } from "@wrapsmith/html";
import { firstAtLeast, isGap, onOneLine, readElement, readingFrom, readStretch, soleText } from "@wrapsmith/html";
import type { Page } from "./page.ts";
import { pulse } from "./pulse.ts";

/** A value that a node carries outside the page's text: an attribute, or what a builder decoded, such as JSON. */
export interface Inset {
  /** "attribute", or the name of the builder that decoded it. */
  readonly kind: string;
  /** Tells apart the things that one node carries. For an attribute, its name. */
  readonly source: string;
  /** Its place in a tree of such values, as child numbers. An inset holds those whose paths extend its own. */
  readonly path: readonly number[];
  /** What parallel values have in common, such as a JSON path without its indexes. */
  readonly role: string;
  /** Collapsed and trimmed. */
  readonly text: string;
  /** It is a number in its own syntax, as in JSON, so no language's marks apply to it. */
  readonly isNumber?: boolean;
  /** For the builder that made it. */
  readonly data?: unknown;
}

/** A span has few cached values, so they are kept in a chain. */
interface Cached {
  readonly compute: unknown;
  readonly value: unknown;
  readonly next: Cached | undefined;
}

const WHOLE = 0x3fffffff;
/** On a larger page, the keys would take nearly as much memory as the spans. */
const NODES_WITH_KEPT_KEYS = 100_000;
const SMALL = { nodes: 16, characters: 1000 };
const NO_HOLES: readonly number[] = [];

/**
 * A part of a page: the nodes `first` to `last` in pre-order. Where those are text nodes, `start` and
 * `end` cut into their text. With an inset, both nodes are its carrier and the offsets cut into its text.
 */
export class Span {
  readonly page: Page;
  readonly first: number;
  readonly last: number;
  readonly start: number;
  readonly end: number;
  readonly inset: Inset | undefined;
  /** The nodes that it leaves out, with all that is in them, in page order. */
  readonly holes: readonly number[];
  #layout: string | undefined;
  #text: string | undefined;
  #trimmed: Span | undefined;
  #key: string | undefined;
  #cache: Cached | undefined;

  constructor(page: Page, first: number, last: number, start = 0, end = WHOLE, inset?: Inset, holes = NO_HOLES) {
    this.page = page;
    this.first = first;
    this.last = last;
    this.start = start;
    this.end = end;
    this.inset = inset;
    this.holes = holes;
    pulse();
  }

  /** The same span with more holes. Nodes outside it are ignored. */
  without(nodes: readonly number[]): Span {
    if (nodes.length === 0) return this;
    const { page, first, last } = this;
    const holes = [...new Set([...this.holes, ...nodes])].filter((node) => first <= node && node <= last);
    holes.sort((a, b) => a - b);
    return holes.length > this.holes.length
      ? new Span(page, first, last, this.start, this.end, this.inset, holes)
      : this;
  }

  /** The same span with no holes. */
  get filled(): Span {
    return this.holes.length > 0 ? new Span(this.page, this.first, this.last, this.start, this.end, this.inset) : this;
  }

  /** The value: the text that a reader sees, on one line. */
  get text(): string {
    this.#text ??= onOneLine(this.layout);
    return this.#text;
  }

  /** `text`, offset for offset, with "\n" where a line ends and "\t" at a wide gap in preformatted text. */
  get layout(): string {
    this.#layout ??=
      this.inset?.text.slice(this.start, this.end) ??
      (this.element === undefined ? undefined : soleText(this.page, this.first)) ??
      readingOf(this).text;
    return this.#layout;
  }

  /** Whether `text` is not empty. Quicker than reading it. */
  get hasText(): boolean {
    const { page, first, last } = this;
    if (this.#layout !== undefined || this.element === undefined) return this.layout !== "";
    for (let node = first + 1; node <= last; node++) {
      if (page.isText(node)) {
        if (!page.isBlank(node)) return true;
      } else if (page.hides(node)) node = page.last(node);
    }
    return false;
  }

  /** The text nodes that give `text`, in order. */
  get textNodes(): readonly number[] {
    if (this.inset) return [];
    const { nodes, firstPiece, endPiece } = readingOf(this);
    return endPiece - firstPiece === nodes.length ? nodes : nodes.slice(firstPiece, endPiece);
  }

  /** Whether it is the whole page, as the scope of a field that is in no record is. */
  get isPage(): boolean {
    return this.first === 0 && !this.inset;
  }

  /** The node, if the span is exactly one element or the document. */
  get element(): number | undefined {
    const { page, first } = this;
    const isWhole = !this.inset && this.end === WHOLE && !page.isText(first) && page.last(first) === this.last;
    return isWhole && this.holes.length === 0 ? first : undefined;
  }

  /** The lowest element that holds the span, which may be the span itself. */
  get holder(): number {
    const node = this.page.commonAncestor(this.first, this.last);
    return this.page.isText(node) ? this.page.parent(node) : node;
  }

  /** The elements that show this text and no other, innermost first. */
  get wrappers(): number[] {
    if (this.inset || this.layout === "") return [];
    const { page, layout } = this;
    const found: number[] = [];
    for (let node = this.trimmed.holder; node > 0; node = page.parent(node)) {
      const isOnlyChild = page.last(node) === page.last(node + 1) && found.at(-1) === node + 1;
      if (!isOnlyChild && page.span(node).layout.length !== layout.length) break;
      found.push(node);
      if (page.hides(node)) break;
    }
    return found;
  }

  /** The same text without the markup around it. A span with no text stays as it is. */
  get trimmed(): Span {
    this.#trimmed ??= this.slice(0, WHOLE) ?? this;
    return this.#trimmed;
  }

  /** The span of `text.slice(start, end)` without white space at its ends, unless that is empty. */
  slice(start: number, end: number): Span | undefined {
    const { text, nodes, starts, skips, origin } = readingOf(this);
    let from = Math.max(0, start);
    let to = Math.min(end, text.length);
    while (from < to && isGap(text.charCodeAt(from))) from++;
    while (from < to && isGap(text.charCodeAt(to - 1))) to--;
    if (from >= to) return undefined;
    const head = firstAtLeast(starts, origin + from + 1) - 1;
    const tail = firstAtLeast(starts, origin + to) - 1;
    const within = (piece: number, offset: number): number =>
      (skips[piece] as number) + origin + offset - (starts[piece] as number);
    const { page, inset } = this;
    const span = new Span(
      page,
      nodes[head] as number,
      nodes[tail] as number,
      within(head, from),
      within(tail, to),
      inset,
    ).without(this.holes);
    span.#trimmed = span;
    if (from === 0 && to === text.length) span.#layout = text;
    return span;
  }

  /** Where the text of `inner` starts and ends in this span's, unless it is no part of that. */
  offsetsOf(inner: Span): [start: number, end: number] | undefined {
    const part = inner.trimmed;
    if (part.layout === "" || !this.contains(part) || part.inset?.path.length !== this.inset?.path.length)
      return undefined;
    const { nodes, starts, skips, origin } = readingOf(this);
    const piece = firstAtLeast(nodes, part.first);
    if (nodes[piece] !== part.first) return undefined;
    const start = (starts[piece] as number) - origin + part.start - (skips[piece] as number);
    return [start, start + part.layout.length];
  }

  /**
   * `compute(span)`, worked out once for this span. The function is the key, so define it once.
   * Unlike a long-lived WeakMap, this lets the garbage collector drop a page as soon as it is done with.
   */
  cached<T>(compute: (span: Span) => T): T {
    pulse();
    for (let known = this.#cache; known; known = known.next) if (known.compute === compute) return known.value as T;
    const value = compute(this);
    this.#cache = { compute, value, next: this.#cache };
    return value;
  }

  /** Tells the spans of one page apart. */
  get key(): string {
    const { inset } = this;
    if (this.#key !== undefined) return this.#key;
    const key = `${this.first}.${this.start}-${this.last}.${this.end}${inset ? `@${inset.kind}:${inset.source}/${inset.path}` : ""}${this.holes.length > 0 ? `!${this.holes}` : ""}`;
    if (this.page.size < NODES_WITH_KEPT_KEYS) this.#key = key;
    return key;
  }

  /** Whether both texts start and end in the same places, whatever markup they take in and whatever holes they have. */
  coincides(other: Span): boolean {
    if (this.page !== other.page || this.first > other.last || other.first > this.last) return false;
    if (this === other) return true;
    const a = this.trimmed;
    const b = other.trimmed;
    if (a.first !== b.first || a.start !== b.start || a.last !== b.last || a.end !== b.end) return false;
    return a.inset === b.inset || a.key === b.key;
  }

  contains(other: Span): boolean {
    if (this.page !== other.page || other.first < this.first || other.last > this.last) return false;
    if (this.inset) {
      if (!other.inset || !leadsTo(this.inset, other.inset)) return false;
      if (this.inset.path.length < other.inset.path.length) return true;
    } else if (other.inset) return true;
    return (other.first > this.first || other.start >= this.start) && (other.last < this.last || other.end <= this.end);
  }

  /** Whether this span ends before `other` starts. An element's insets come before its content. */
  precedes(other: Span): boolean {
    if (this.last !== other.first) return this.last < other.first;
    if (!this.inset && !other.inset) return this.end <= other.start;
    if (!this.inset || !other.inset) return false;
    if (leadsTo(this.inset, other.inset) && leadsTo(other.inset, this.inset)) return this.end <= other.start;
    return !leadsTo(this.inset, other.inset) && compareInsets(this.inset, other.inset) < 0;
  }
}

function read(span: Span): Reading {
  const { page, first, inset, element } = span;
  if (inset) return readingFrom(inset.text.slice(span.start, span.end), [first], [0], [span.start]);
  return element === undefined ? readStretch(span) : readElement(page, element);
}

/** A reading takes twice the memory of its span. That of a small span, of which there may be millions, is not kept. */
function readingOf(span: Span): Reading {
  const { page, first, last } = span;
  let size = last - first < SMALL.nodes ? 0 : Infinity;
  // One text node is never joined to anything, so it is quick to read however long it is.
  for (let node = first; node <= last && first < last && size < SMALL.characters; node++)
    if (page.isText(node)) size += page.text(node).length;
  return size < SMALL.characters ? read(span) : span.cached(read);
}

/** Whether nothing but white space comes before the span in its text node or inset. */
export function startsItsNode({ page, first, start, inset }: Span): boolean {
  return start === 0 || (!inset && start === 1 && /^\s/.test(page.text(first)));
}

export function endsItsNode({ page, last, end, inset }: Span): boolean {
  return (inset?.text ?? page.text(last)).slice(end, end + 2).trim() === "";
}

/** Whether the span is what a builder decoded, and so no part of the markup. */
export function isDecoded({ inset }: Span): boolean {
  return inset !== undefined && inset.kind !== "attribute";
}

/** Page order, by where spans start. Of two that start together, the longer is first. */
export function compareSpans(a: Span, b: Span): number {
  if (a.first !== b.first) return a.first - b.first;
  if (!a.inset !== !b.inset) return a.inset ? 1 : -1;
  return (
    (a.inset && b.inset && compareInsets(a.inset, b.inset)) || a.start - b.start || b.last - a.last || b.end - a.end
  );
}

function compareInsets(a: Inset, b: Inset): number {
  if (a.kind !== b.kind) return a.kind < b.kind ? -1 : 1;
  if (a.source !== b.source) return a.source < b.source ? -1 : 1;
  const fork = a.path.findIndex((step, depth) => step !== b.path[depth]);
  return fork < 0 ? a.path.length - b.path.length : (a.path[fork] as number) - (b.path[fork] ?? -1);
}

function leadsTo(outer: Inset, inner: Inset): boolean {
  const isSameTree = outer.kind === inner.kind && outer.source === inner.source;
  return isSameTree && outer.path.every((step, depth) => step === inner.path[depth]);
}

/** Whether a rule for one value finds several different ones. */
export function isAmbiguous(found: readonly Span[]): boolean {
  return found.slice(1, 4).some((span) => span.text !== found[0]?.text);
}

/** Whether the span is only a part of a text. */
export const isCut = (span: Span): boolean => !startsItsNode(span) || !endsItsNode(span);
