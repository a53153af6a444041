import { closingQuote, unescapeString } from "./tokens.ts";

// A framework that streams its data cuts it anywhere, and hands each piece over as a string from a script.

// Browsers and Node both have them, but this package is compiled without the types of either.
declare const atob: (base64: string) => string;
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** What stands before a piece of React's rows: in Next.js, and in the frameworks that use rsc-html-stream. The groups mark base64. */
export const ROWS_PIECE =
  /(?:__next_f\.push\(\[(?:1|(3)),\s*|__FLIGHT_DATA\s*\|\|=\s*\[\]\)\.push\((Uint8Array\.from\(atob\()?)(?=["'])/g;
/** What stands before a piece of a turbo-stream, in Remix and React Router. */
export const TURBO_PIECE = /Context\.streamController\.enqueue\(\s*(?=["'])/g;

export function hasPieces(script: string, opening: RegExp): boolean {
  return script.search(opening) >= 0;
}

/** The part of a stream that a script hands over. */
export function piecesIn(script: string, opening: RegExp): string {
  let joined = "";
  opening.lastIndex = 0;
  for (let found = opening.exec(script); found; found = opening.exec(script)) {
    const start = opening.lastIndex;
    opening.lastIndex = closingQuote(script, start);
    const piece = unescapeString(script.slice(start + 1, opening.lastIndex));
    joined += (found[1] ?? found[2]) ? bytesOf(piece) : piece;
  }
  return joined;
}

/** A piece that is no UTF-8 comes as base64. Each byte past ASCII is kept as a lone surrogate, so that bytes can still be counted. */
function bytesOf(base64: string): string {
  try {
    return atob(base64).replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(0xdc00 + byte.charCodeAt(0)));
  } catch {
    return "";
  }
}

/** A part of a stream, with the bytes that came as base64 read as UTF-8. */
export function withBytesDecoded(text: string): string {
  return text.replace(/[\udc80-\udcff]+/gu, (bytes) =>
    new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))),
  );
}

/** The offset that lies `bytes` bytes after `start` in a stream. */
export function afterBytes(stream: string, start: number, bytes: number): number {
  let at = start;
  for (let left = bytes; left > 0 && at < stream.length; at++) {
    const code = stream.codePointAt(at) as number;
    if (code > 0xffff) at++;
    left -= code < 0x80 || (code >= 0xdc80 && code <= 0xdcff) ? 1 : code < 0x800 ? 2 : code > 0xffff ? 4 : 3;
  }
  return at;
}
