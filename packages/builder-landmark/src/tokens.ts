import { firstAtLeast, isGap, partitionPoint, pulse, Span, splitWords, VOID_TAGS } from "@wrapsmith/core/builder";

/** "open" and "close" are start and end tags, and "break" ends a line of preformatted or plain text. */
export type TokenKind = "word" | "number" | "sign" | "open" | "close" | "break";

/** How much of a long text is split at a time, in characters. */
const CHUNK = 4096;
const AFTER_ALL_TEXT = 0x3fffffff;

/** Where one text has been found among the first `scanned` tokens. */
interface Occurrences {
  readonly at: number[];
  scanned: number;
}

/**
 * The tokens of a span, numbered from 0 and made only as far as they are asked for. Token i starts at
 * `offsets[i]` in the text of `nodes[i]`, or of the inset. An end tag stands after all the text of
 * its element's last node, so that (node, offset) never falls.
 */
export class Tokens {
  readonly scope: Span;
  readonly #texts: string[] = [];
  readonly #kinds: TokenKind[] = [];
  readonly #nodes: number[] = [];
  readonly #offsets: number[] = [];
  readonly #lineEdges = new Set<string>(["\n"]);
  readonly #tagTexts = new Map<string, readonly [open: string, close: string]>();
  readonly #occurrences = new Map<string, Occurrences>();
  readonly #walk: Iterator<void>;

  constructor(scope: Span) {
    this.scope = scope;
    this.#walk = scope.inset ? this.#addText(scope.first, scope.inset.text) : this.#addNodes();
  }

  /** Asking for this makes every token. */
  get length(): number {
    this.has(Number.POSITIVE_INFINITY);
    return this.#texts.length;
  }

  has(index: number): boolean {
    do pulse();
    while (index >= this.#texts.length && !this.#walk.next().done);
    return index >= 0 && index < this.#texts.length;
  }

  /** As it is shown, or "<b>", "</b>" or "\n". Tags have no attributes. */
  text(index: number): string | undefined {
    return this.has(index) ? this.#texts[index] : undefined;
  }

  kind(index: number): TokenKind | undefined {
    return this.has(index) ? this.#kinds[index] : undefined;
  }

  /** Whether the token is a word, a number or a sign. */
  isShown(index: number): boolean {
    const kind = this.kind(index);
    return kind === "word" || kind === "number" || kind === "sign";
  }

  /** Whether the token is a line break or a block's tag. */
  endsLine(index: number): boolean {
    return this.#lineEdges.has(this.text(index) ?? "");
  }

  /** The first token at or after `from` that has this text, or -1. No token is compared with one text twice. */
  indexOf(text: string, from = 0): number {
    let known = this.#occurrences.get(text);
    if (!known) {
      known = { at: [], scanned: 0 };
      this.#occurrences.set(text, known);
    }
    while ((known.at.at(-1) ?? -1) < from) {
      if (!this.has(known.scanned)) return -1;
      const found = this.#texts.indexOf(text, known.scanned);
      if (found >= 0) known.at.push(found);
      known.scanned = found < 0 ? this.#texts.length : found + 1;
    }
    return known.at[firstAtLeast(known.at, from)] ?? -1;
  }

  /** The token span of the text from token `from` up to token `to`, unless there is no text there. */
  span(from: number, to: number): Span | undefined {
    let [head, tail] = [Math.max(0, from), (this.has(to - 1) ? to : this.length) - 1];
    while (head <= tail && !this.isShown(head)) head++;
    while (head <= tail && !this.isShown(tail)) tail--;
    if (head > tail) return undefined;
    const { page, inset } = this.scope;
    const [first, last] = [this.#nodes[head] as number, this.#nodes[tail] as number];
    return new Span(page, first, last, this.#offsets[head], this.#endOf(tail), inset);
  }

  /** The inverse of `span`. Text that is hidden, lies elsewhere or cuts a token in two has no range. */
  rangeOf(span: Span): [from: number, to: number] | undefined {
    const { scope } = this;
    if (span.inset?.path.length !== scope.inset?.path.length) return undefined;
    const part = span.trimmed;
    if (!scope.contains(part)) return undefined;
    const [from, to] = [this.#firstFrom(part.first, part.start), this.#firstFrom(part.last, part.end)];
    const startsThere = this.isShown(from) && this.#nodes[from] === part.first && this.#offsets[from] === part.start;
    return startsThere && this.#nodes[to - 1] === part.last && this.#endOf(to - 1) === part.end
      ? [from, to]
      : undefined;
  }

  #endOf(index: number): number {
    return (this.#offsets[index] as number) + (this.#texts[index] as string).length;
  }

  #firstFrom(node: number, offset: number): number {
    const isBefore = (index: number): boolean =>
      ((this.#nodes[index] as number) - node || (this.#offsets[index] as number) - offset) < 0;
    while (this.#texts.length === 0 || isBefore(this.#texts.length - 1)) if (!this.has(this.#texts.length)) break;
    return partitionPoint(this.#texts, (_, index) => isBefore(index));
  }

  *#addNodes(): Generator<void> {
    const { page, first, last, end } = this.scope;
    let open = page.parent(first);
    for (let node = first; node <= last; node++) {
      for (const parent = page.parent(node); open !== parent; open = page.parent(open)) this.#addTag(open, "close");
      if (page.isText(node)) {
        const text = page.text(node);
        if (text !== " ") yield* this.#addText(node, text);
      } else if (node !== first && page.hides(node)) node = page.last(node);
      else {
        this.#addTag(node, "open");
        open = node;
      }
    }
    if (page.isText(last) && end < page.text(last).length) return;
    for (; open >= first && page.last(open) <= last; open = page.parent(open)) this.#addTag(open, "close");
  }

  *#addText(node: number, text: string): Generator<void> {
    const { first, last, start, end } = this.scope;
    const stop = node === last ? Math.min(end, text.length) : text.length;
    for (let from = node === first ? start : 0; from < stop; ) {
      let to = Math.min(from + CHUNK, stop);
      while (to < stop && !isGap(text.charCodeAt(to))) to++;
      if (text[from] === "\n") this.#add("\n", "break", node, from);
      for (const word of splitWords(text.slice(from, to))) {
        this.#add(word.text, word.kind, node, from + word.start);
        const after = from + word.end;
        if (after < to && text[after] === "\n") this.#add("\n", "break", node, after);
      }
      from = to;
      yield;
    }
  }

  #addTag(node: number, kind: "open" | "close"): void {
    if (node === 0) return;
    const { page } = this.scope;
    const name = page.name(node);
    let texts = this.#tagTexts.get(name);
    if (!texts) {
      texts = [`<${name}>`, `</${name}>`];
      this.#tagTexts.set(name, texts);
      if (page.isBlock(node)) for (const text of texts) this.#lineEdges.add(text);
    }
    if (kind === "open") this.#add(texts[0], kind, node, 0);
    else if (!VOID_TAGS.has(name)) this.#add(texts[1], kind, page.last(node), AFTER_ALL_TEXT);
  }

  #add(text: string, kind: TokenKind, node: number, offset: number): void {
    this.#texts.push(text);
    this.#kinds.push(kind);
    this.#nodes.push(node);
    this.#offsets.push(offset);
  }
}

const newTokens = (span: Span): Tokens => new Tokens(span);

/** The words, numbers, signs, tags and line breaks of a span, without those of its hidden children. */
export function tokensOf(span: Span): Tokens {
  return span.cached(newTokens);
}
