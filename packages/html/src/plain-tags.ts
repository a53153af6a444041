// Nearly every tag is written in the plain way, and reading it whole is quicker than a tokenizer's step for each character.

import type { Attributes } from "./attributes.ts";
import { codeOf } from "./codes.ts";
import { isSpace, skipSpace } from "./raw-text.ts";

export const [SLASH, CLOSE] = [0x2f, 0x3e];
const [EQUALS, DOUBLE_QUOTE, SINGLE_QUOTE] = [0x3d, 0x22, 0x27];

/** Each is the bit of the characters that end such a part of a tag. */
const [TAG_NAME, ATTRIBUTE_NAME, BARE_VALUE] = [1, 2, 4];
const ENDS = Uint8Array.from({ length: CLOSE + 1 }, (_, code) => {
  if ("\t\n\f\r >".includes(String.fromCharCode(code))) return TAG_NAME | ATTRIBUTE_NAME | BARE_VALUE;
  return code === SLASH ? TAG_NAME | ATTRIBUTE_NAME : code === EQUALS ? ATTRIBUTE_NAME : 0;
});

function endOf(part: number, source: string, start: number): number {
  let at = start;
  for (const { length } = source; at < length; at++) {
    const code = codeOf(source, at);
    if (code <= CLOSE && (ENDS[code] as number) & part) break;
  }
  return at;
}

/** The character's code, or 0 after the end. To read past the end even once slows compiled code for good. */
export const codeAt = (source: string, at: number): number => (at < source.length ? codeOf(source, at) : 0);

/** Where a tag's name ends, or -1 if none starts here. */
export function endOfTagName(source: string, start: number): number {
  const letter = codeAt(source, start) | 0x20;
  return letter >= 0x61 && letter <= 0x7a ? endOf(TAG_NAME, source, start + 1) : -1;
}

/** Adds the attributes that follow a tag's name. Returns the offset of the next `>` or `/` after them, or else -1. */
export function readAttributes(source: string, start: number, attributes: Attributes): number {
  const { length } = source;
  for (let at = start; at < length; ) {
    const first = codeOf(source, at);
    if (first === CLOSE || first === SLASH) return at;
    if (isSpace(first)) {
      at++;
      continue;
    }
    const nameEnd = endOf(ATTRIBUTE_NAME, source, at + 1);
    attributes.add(at, nameEnd);
    // Reading a character is most of the cost, and most attributes have no space around their `=`.
    at = nameEnd;
    if (codeAt(source, at) !== EQUALS) {
      at = skipSpace(source, at, length);
      if (codeAt(source, at) !== EQUALS) continue;
    }
    let quote = codeAt(source, ++at);
    while (isSpace(quote)) quote = codeAt(source, ++at);
    const value = at;
    if (quote === DOUBLE_QUOTE || quote === SINGLE_QUOTE) {
      at = source.indexOf(quote === DOUBLE_QUOTE ? '"' : "'", value + 1);
      if (at < 0) break;
      attributes.setLastValue(value + 1, at++);
    } else {
      at = endOf(BARE_VALUE, source, value);
      attributes.setLastValue(value, at);
    }
  }
  return -1;
}
