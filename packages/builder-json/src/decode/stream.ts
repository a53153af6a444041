import { type Literal, parseStrictly } from "./literals.ts";
import { closingQuote, unescapeString } from "./tokens.ts";

// React Server Components stream their data as rows, `id:JSON` on a line or `id:Tlength,text`.
// Next.js cuts that stream anywhere, and pushes each piece as a string from a script.

const PIECE = '__next_f.push([1,"';
const ROW = /([\da-f]*):(?:T([\da-f]+),)?/y;
const ROW_REFERENCE = /^\$[L@]?([\da-f]+)$/;

export function pushesPieces(script: string): boolean {
  return script.includes(PIECE);
}

/** The part of the stream that a script pushes. */
export function piecesIn(script: string): string {
  let joined = "";
  for (let at = script.indexOf(PIECE); at >= 0; at = script.indexOf(PIECE, at)) {
    const start = at + PIECE.length;
    at = closingQuote(script, start - 1);
    joined += unescapeString(script.slice(start, at));
  }
  return joined;
}

/** The rows that hold data or text, named by their ids. */
export function readRows(stream: string): Literal[] {
  const rows: Literal[] = [];
  for (let at = 0; at < stream.length; ) {
    ROW.lastIndex = at;
    const [head = "", name = "", bytes] = ROW.exec(stream) ?? [];
    const start = at + head.length;
    if (bytes) {
      at = afterBytes(stream, start, Number.parseInt(bytes, 16));
      const text = stream.slice(start, at);
      // Escaped as the strings in other rows are, so that all are read alike.
      rows.push({ name, value: text.startsWith("$") ? `$${text}` : text });
    } else {
      at = stream.indexOf("\n", start) + 1 || stream.length;
      const value = /["[{]/.test(stream.charAt(start)) ? parseStrictly(stream.slice(start, at)) : undefined;
      if (value !== undefined) rows.push({ name, value });
    }
  }
  return rows;
}

/** The id of the row that a string stands for, if any. */
export function rowReferredTo(value: string): string | undefined {
  return ROW_REFERENCE.exec(value)?.[1];
}

/** What a string in a row says. A leading "$" marks a date, a big integer, a real "$", or something that is no text. */
export function streamedString(value: string): string {
  if (!value.startsWith("$")) return value;
  if (value[1] === "$") return value.slice(1);
  return value[1] === "D" || value[1] === "n" ? value.slice(2) : "";
}

/** The offset that lies `bytes` bytes of UTF-8 after `start`. */
function afterBytes(text: string, start: number, bytes: number): number {
  let at = start;
  for (let left = bytes; left > 0 && at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isSurrogate = code >= 0xd800 && code < 0xe000;
    if (code < 0x80) left -= 1;
    else left -= code < 0x800 || isSurrogate ? 2 : 3;
  }
  return at;
}
