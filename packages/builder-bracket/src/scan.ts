import { isGap, isWordEdge, type Span } from "@wrapsmith/core/builder";
import type { Bracket } from "./rule.ts";
import { shapeSource } from "./shapes.ts";

export type Range = readonly [start: number, end: number];

const pad = ({ layout }: Span): string => `\n${layout}\n`;

/** The scope's text with a line break at each end. Ranges count in this. */
export function padded(scope: Span): string {
  return scope.cached(pad);
}

/** Finds a string again and again at rising offsets, in one pass over the text. It never matches inside a word. */
function finder(text: string, wanted: string): (from: number) => number {
  let at = -1;
  return (from) => {
    if (at >= from) return at;
    at = text.indexOf(wanted, from);
    while (at >= 0 && !(isWordEdge(text, at) && isWordEdge(text, at + wanted.length)))
      at = text.indexOf(wanted, at + 1);
    if (at < 0) at = Infinity;
    return at;
  };
}

/** Compiles a bracket into a function that gives the first `limit` matches in a padded text. */
export function compileBracket(bracket: Bracket): (text: string, limit?: number) => Range[] {
  const { from, left, shape, nth } = bracket;
  const pattern =
    shape === undefined ? undefined : new RegExp(shapeSource(shape, bracket.right), left === undefined ? "gu" : "uy");
  const scanAll = (text: string, limit: number): Range[] =>
    left === undefined
      ? scanShapes(text, pattern as RegExp, bracket, limit)
      : scanDelimited(text, left, pattern, bracket, limit);
  const scan = (text: string, limit: number): Range[] => {
    if (from === undefined) return scanAll(text, limit);
    const start = finder(text, from)(0) + from.length;
    const line = start < text.length ? `\n${text.slice(start, text.indexOf("\n", start) + 1)}` : "";
    return scanAll(line, limit).map(([first, end]) => [start + first - 1, start + end - 1]);
  };
  if (nth === undefined) return (text, limit = Infinity) => scan(text, limit);
  return (text) => (nth < 0 ? scan(text, Infinity).slice(-1) : scan(text, nth).slice(nth - 1));
}

function scanShapes(text: string, pattern: RegExp, { right = "" }: Bracket, limit: number): Range[] {
  const ranges: Range[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match && ranges.length < limit; match = pattern.exec(text)) {
    if (text.startsWith(right, pattern.lastIndex)) ranges.push([match.index, pattern.lastIndex]);
  }
  return ranges;
}

function scanDelimited(
  text: string,
  left: string,
  pattern: RegExp | undefined,
  bracket: Bracket,
  limit: number,
): Range[] {
  const { right, multiline } = bracket;
  const nextLeft = finder(text, left);
  const nextLine = finder(text, "\n");
  const nextLineEnd = finder(text, "\n");
  const nextRight = finder(text, right ?? "\n");

  const endOf = (start: number): number | undefined => {
    if (pattern) {
      pattern.lastIndex = start;
      return pattern.test(text) && text.startsWith(right ?? "", pattern.lastIndex) ? pattern.lastIndex : undefined;
    }
    const bound = multiline || right === undefined ? text.length - 1 : nextLineEnd(start);
    if (right === undefined) return bound;
    let end = nextRight(start + 1);
    if (end > bound) return bracket.rightOptional ? bound : undefined;
    while (bracket.lastRight && nextRight(end + 1) <= bound) end = nextRight(end + 1);
    return end;
  };

  const ranges: Range[] = [];
  for (let from = 1; ranges.length < limit; ) {
    let start = Math.min(
      nextLeft(Math.max(0, from - left.length)) + left.length,
      bracket.leftOptional ? nextLine(from - 1) + 1 : Infinity,
    );
    if (start >= text.length - 1) break;
    while (text[start] === " " || text[start] === "\t") start++;
    let end = text[start] === "\n" ? undefined : endOf(start);
    from = (end ?? start) + 1;
    if (end === undefined) continue;
    while (bracket.lastLeft && nextLeft(start) + left.length < end) {
      const later = nextLeft(start) + left.length;
      // A bracket that closes within the value is a part of it, unless the first closed before it.
      if (left.endsWith("(") && !text.slice(start, later).includes(")") && text.slice(later, end).includes(")")) break;
      start = later;
    }
    while (isGap(text.charCodeAt(start))) start++;
    while (isGap(text.charCodeAt(end - 1))) end--;
    if (start < end) ranges.push([start, end]);
  }
  return ranges;
}
