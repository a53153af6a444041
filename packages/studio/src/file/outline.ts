// Where the values and comments of a JSON or YAML text are. Offsets count in that text.

export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A value. One in brackets is "flow", one laid out by indentation is "block", and "whole" is only ever replaced. */
export interface Part extends Range {
  readonly form: "whole" | "flow" | "block";
  readonly entries: readonly Entry[];
}

/** A field or an item, from its key or dash to the end of its value. */
export interface Entry extends Range {
  readonly key?: Range & { readonly name: string };
  /** Just after its colon or dash. */
  readonly mark: number;
  readonly value: Part;
}

export interface Splice extends Range {
  readonly text: string;
}

export const insertion = (at: number, text: string): Splice => ({ start: at, end: at, text });

/** A text with its comments. Its last line has a line end like any other. */
export class Source {
  readonly text: string;
  /** The line end that new lines get. */
  readonly newline: string;
  readonly #comments: readonly Range[];
  readonly #commentEnds: ReadonlyMap<number, number>;

  constructor(text: string, comments: readonly Range[]) {
    this.text = text;
    this.newline = newlineOf(text);
    this.#comments = comments;
    this.#commentEnds = new Map(comments.map(({ start, end }) => [start, end]));
  }

  slice({ start, end }: Range): string {
    return this.text.slice(start, end);
  }

  commentsIn({ start, end }: Range): Range[] {
    return this.#comments.filter((comment) => comment.start >= start && comment.start < end);
  }

  /** The first offset from `at` that is in no comment and is no `blank`. */
  skip(at: number, blank = /\s/): number {
    let offset = at;
    while (this.#commentEnds.has(offset) || blank.test(this.text.charAt(offset)))
      offset = this.#commentEnds.get(offset) ?? offset + 1;
    return offset;
  }

  lineStart(at: number): number {
    let offset = at;
    while (/[^\r\n]/.test(this.text.charAt(offset - 1))) offset--;
    return offset;
  }

  startsLine(at: number): boolean {
    return /^[\r\n]?$/.test(this.text.charAt(this.spacesBefore(at) - 1));
  }

  /** Where the spaces and tabs before `at` start. */
  spacesBefore(at: number): number {
    let offset = at;
    while (/[ \t]/.test(this.text.charAt(offset - 1))) offset--;
    return offset;
  }

  /** The start of the next line, if only comments come before it. */
  lineAfter(at: number): number | undefined {
    const end = this.skip(at, /[ \t]/);
    const ending = /^(?:\r\n?|\n)/.exec(this.text.slice(end, end + 2));
    return ending ? end + ending[0].length : undefined;
  }

  /** The white space that puts a new line's text under `at`. */
  indentTo(at: number): string {
    return this.text.slice(this.lineStart(at), at).replace(/\S/g, " ");
  }

  lines(lines: readonly string[]): string {
    return lines.map((line) => line + this.newline).join("");
  }

  /** The comments in a range as whole lines. */
  commentLines(range: Range, indent: string): string {
    return this.lines(this.commentsIn(range).map((comment) => indent + this.slice(comment)));
  }

  /** The comments in a range as text to put at `at`, after which the text goes on in the same column. */
  commentsBefore(at: number, range: Range): string {
    const comments = this.commentsIn(range).map((comment) => this.slice(comment) + this.newline + this.indentTo(at));
    // YAML takes a # for a comment only after white space.
    return (comments.length > 0 && /\S/.test(this.text.charAt(at - 1)) ? " " : "") + comments.join("");
  }

  /** Splices at one offset are made in the order given. Cuts may overlap. */
  spliced(splices: readonly Splice[]): string {
    let [result, done] = ["", 0];
    for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      result += this.text.slice(done, start) + text;
      done = Math.max(done, end);
    }
    return result + this.text.slice(done);
  }
}

export function newlineOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}

export interface FileOutline {
  readonly source: Source;
  /** Undefined if there are only comments. */
  readonly root: Part | undefined;
}

/** How new text is written, so that it looks like the rest of its file. */
export interface Style {
  key(name: string): string;
  /** What follows a comma or a colon inside a line. */
  readonly space: string;
  /** The lines of a value. Those after the first are indented as from its key. */
  lines(value: unknown, place: "root" | "field" | "item"): string[];
}

export interface Syntax {
  /** Whether values outside brackets are laid out by indentation. */
  readonly hasBlocks: boolean;
  parse(text: string): unknown;
  /** Throws if the text is not valid, or could not be edited. */
  outline(text: string): FileOutline;
  styleOf(outline: FileOutline): Style;
}
