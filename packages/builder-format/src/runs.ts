import { firstAtLeast, type Span } from "@wrapsmith/core/builder";
import { lookOf } from "./cascade.ts";
import { aspectsOf, type Look, type Pattern } from "./look.ts";

/** Offsets in a scope's text. */
export interface Run {
  readonly start: number;
  end: number;
}

/** Text of one look on one line. */
export interface Piece extends Run {
  readonly look: Look;
  readonly startsLine: boolean;
  /** Many rules find the same piece, and share its span with all that has been worked out for it. */
  span: Span | undefined;
}

/** A run, with its first piece. */
interface FoundRun extends Run {
  readonly head: Piece;
}

const startsOfPieces = (scope: Span): number[] => piecesOf(scope).map((piece) => piece.start);

export function piecesOf(scope: Span): readonly Piece[] {
  return scope.cached(cutIntoPieces);
}

/** A scope's text is that of its text nodes, trimmed, with at most one white space between two. */
function cutIntoPieces(scope: Span): Piece[] {
  const { page, layout } = scope;
  const pieces: Piece[] = [];
  let end = 0;
  for (const node of scope.textNodes) {
    const own = page
      .text(node)
      .slice(node === scope.first ? scope.start : 0, node === scope.last ? scope.end : undefined);
    const look = lookOf(page, page.parent(node));
    for (const line of own.trim().split("\n")) {
      const start = layout[end] === line[0] ? end : end + 1;
      pieces.push({ start, end: start + line.length, look, startsLine: layout[end] === "\n", span: undefined });
      end = start + line.length;
    }
  }
  return pieces;
}

/** The longest runs of text that have the pattern's aspects. Unless `multiline`, a run ends with its line. */
export function findRuns(scope: Span, pattern: Pattern, multiline: boolean): Span[] {
  return runsAmong(piecesOf(scope), pattern, multiline)
    .map(({ start, end, head }) => {
      if (end !== head.end) return scope.slice(start, end);
      head.span ??= scope.slice(start, end);
      return head.span;
    })
    .filter((span) => span !== undefined);
}

/** Whether `findRuns` would find this run. Only its own pieces and the one on each side can decide that. */
export function isRun(scope: Span, { start, end }: Run, pattern: Pattern, multiline: boolean): boolean {
  const pieces = piecesOf(scope);
  const starts = scope.cached(startsOfPieces);
  const near = pieces.slice(Math.max(0, firstAtLeast(starts, start) - 1), firstAtLeast(starts, end) + 1);
  return runsAmong(near, pattern, multiline).some((run) => run.start === start && run.end === end);
}

function runsAmong(pieces: readonly Piece[], pattern: Pattern, multiline: boolean): FoundRun[] {
  const aspects = aspectsOf(pattern);
  const runs: FoundRun[] = [];
  let run: FoundRun | undefined;
  for (const piece of pieces) {
    const { start, end, look, startsLine } = piece;
    if (!aspects.every((aspect) => look[aspect] === pattern[aspect])) run = undefined;
    else if (run && (multiline || !startsLine)) run.end = end;
    else {
      run = { start, end, head: piece };
      runs.push(run);
    }
  }
  return runs;
}
