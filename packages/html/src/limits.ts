/** In characters. */
const MAX_LENGTH = 64 * 2 ** 20;
/** Memory goes by the number of things on a page more than by its length. */
export const MAX_PIECES = 5_000_000;
/** A JSON value takes about as much memory as this many nodes. */
const PIECES_OF_VALUE = 3;

/** A page is past a limit. */
export class TooLarge extends RangeError {}

export function tooManyPieces(): TooLarge {
  return new TooLarge(
    `The page has too many pieces (nodes, lines, attributes and values): the limit is ${MAX_PIECES}.`,
  );
}

/** The pieces besides nodes: lines, attributes, entries and JSON members. */
export function piecesInSource(source: string): number {
  return count(source, "\n") + count(source, "=") + count(source, ",") + PIECES_OF_VALUE * count(source, '":');
}

/** Refuses a page that is past a limit with this many nodes. */
export function checkLimits(source: string, nodes: number): void {
  if (source.length > MAX_LENGTH)
    throw new TooLarge(`The page has ${source.length} characters, and the limit is ${MAX_LENGTH}.`);
  if (nodes + (PIECES_OF_VALUE + 1) * source.length <= MAX_PIECES) return;
  // A comma or bracket that no member accounts for may start an item of an array.
  const items = Math.max(0, count(source, ",") + count(source, "[") - count(source, '":'));
  if (nodes + piecesInSource(source) + PIECES_OF_VALUE * items > MAX_PIECES) throw tooManyPieces();
}

function count(source: string, sign: string): number {
  let found = 0;
  for (let at = source.indexOf(sign); at >= 0; at = source.indexOf(sign, at + 1)) found++;
  return found;
}
