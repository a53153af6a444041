import { closingQuote, unescapeString } from "./tokens.ts";

// A framework that streams its data cuts it anywhere, and hands each piece over as a string from a script.

/** What stands before a piece of React's rows: in Next.js, and in the frameworks that use rsc-html-stream. */
export const ROWS_PIECE = /__next_f\.push\(\[1,\s*(?=["'])|__FLIGHT_DATA\s*\|\|=\s*\[\]\)\.push\((?=["'])/g;
/** What stands before a piece of a turbo-stream, in Remix and React Router. */
export const TURBO_PIECE = /Context\.streamController\.enqueue\(\s*(?=["'])/g;

export function hasPieces(script: string, opening: RegExp): boolean {
  return script.search(opening) >= 0;
}

/** The part of a stream that a script hands over. */
export function piecesIn(script: string, opening: RegExp): string {
  let joined = "";
  opening.lastIndex = 0;
  while (opening.test(script)) {
    const start = opening.lastIndex;
    opening.lastIndex = closingQuote(script, start);
    joined += unescapeString(script.slice(start + 1, opening.lastIndex));
  }
  return joined;
}
