// The parts of markup that HTML and XML write alike. Each is read whole, which is quicker than a step for each character.
import type { Attributes } from "./attributes.ts";
import { skipSpace } from "./raw-text.ts";

export const [OPEN, SLASH, CLOSE] = [0x3c, 0x2f, 0x3e];
const [EQUALS, DOUBLE_QUOTE, SINGLE_QUOTE] = [0x3d, 0x22, 0x27];

export const COMMENT_START = "<!--";
export const CDATA_START = "<![CDATA[";
export const CDATA_END = "]]>";
const COMMENT_END = /--!?>/g;

/** Each is the bit of the characters that end such a part of a tag. */
const [TAG_NAME, ATTRIBUTE_NAME, BARE_VALUE] = [1, 2, 4];
const ENDS = Uint8Array.from({ length: CLOSE + 1 }, (_, code) => {
  if ("\t\n\f\r >".includes(String.fromCharCode(code))) return TAG_NAME | ATTRIBUTE_NAME | BARE_VALUE;
  return code === SLASH ? TAG_NAME | ATTRIBUTE_NAME : code === EQUALS ? ATTRIBUTE_NAME : 0;
});

function endOf(part: number, source: string, start: number): number {
  let at = start;
  for (const { length } = source; at < length; at++) {
    const code = source.charCodeAt(at);
    if (code <= CLOSE && (ENDS[code] as number) & part) break;
  }
  return at;
}

/** The character's code, or 0 after the end. To read past the end even once slows compiled code for good. */
export const codeAt = (source: string, at: number): number => (at < source.length ? source.charCodeAt(at) : 0);

export const endOfTagName = (source: string, start: number): number => endOf(TAG_NAME, source, start);

/** Where the next `mark` starts, or the length of the source if there is none. */
export function before(mark: string, source: string, start: number): number {
  const at = source.indexOf(mark, start);
  return at < 0 ? source.length : at;
}

/** The offset after the next `mark`, or the length of the source if there is none. */
export function after(mark: string, source: string, start: number): number {
  return Math.min(source.length, before(mark, source, start) + mark.length);
}

/** Where the text of a comment ends. */
export function endOfComment(source: string, start: number): number {
  COMMENT_END.lastIndex = start;
  return COMMENT_END.exec(source)?.index ?? source.length;
}

/**
 * Adds the attributes that follow a tag's name. Returns the offset of the tag's `>`, or of the `/` before that if the
 * tag closes itself, or -1 if the source ends first.
 */
export function readAttributes(source: string, start: number, attributes: Attributes): number {
  const { length } = source;
  for (let at = skipSpace(source, start, length); at < length; at = skipSpace(source, at, length)) {
    const first = source.charCodeAt(at);
    if (first === CLOSE) return at;
    if (first === SLASH) {
      if (codeAt(source, skipSpace(source, at + 1, length)) === CLOSE) return at;
      at++;
      continue;
    }
    const nameEnd = endOf(ATTRIBUTE_NAME, source, at + 1);
    attributes.add(at, nameEnd);
    at = skipSpace(source, nameEnd, length);
    if (codeAt(source, at) !== EQUALS) continue;
    const value = skipSpace(source, at + 1, length);
    const quote = codeAt(source, value);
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
