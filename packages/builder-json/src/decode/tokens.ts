const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(\r\n|[\s\S]))/gi;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: " ", f: " ", v: " " };
const WORD = /[\w$@.\u00c0-\u1fff\u3040-\ud7ff]+(?:(?<=\de)[+-]\d+)?/iy;
const MAX_PATTERN_LENGTH = 300;

/** The offset of the quote that closes the string at `start`, or the end of the text. */
export function closingQuote(text: string, start: number): number {
  const quote = text.charAt(start);
  for (let at = text.indexOf(quote, start + 1); at >= 0; at = text.indexOf(quote, at + 1)) {
    let before = at - 1;
    while (text[before] === "\\") before--;
    if ((at - before) % 2 === 1) return at;
  }
  return text.length;
}

/** The value of a JavaScript string, given without its quotes. */
export function unescapeString(body: string): string {
  if (!body.includes("\\")) return body;
  try {
    return JSON.parse(`"${body}"`);
  } catch {
    return body.replace(ESCAPE, (_, point, unit, byte, sign: string | undefined) => {
      if (sign === undefined) return String.fromCodePoint(Number.parseInt(point ?? unit ?? byte, 16));
      return /[\r\n]/.test(sign) ? "" : (ESCAPED[sign] ?? sign);
    });
  }
}

/** The offset of the next token: past white space and comments. */
export function skipBlanks(text: string, start: number): number {
  const after = (end: string, from: number): number => text.indexOf(end, from) + 1 || text.length;
  let at = start;
  for (;;) {
    const code = text.charCodeAt(at);
    if (code <= 32 || code === 0xa0 || code === 0xfeff) at++;
    else if (code !== 47) return at;
    else if (text[at + 1] === "/") at = after("\n", at);
    else if (text[at + 1] === "*") at = after("*/", at + 2) + 1;
    else return at;
  }
}

/** The end of the number or dotted name at `start`, which is `start` if there is none. */
export function wordEnd(text: string, start: number): number {
  WORD.lastIndex = start;
  return WORD.test(text) ? WORD.lastIndex : start;
}

/** The end of the regular expression at `start`, or of its slash if it turns out to be none. */
export function patternEnd(text: string, start: number): number {
  let inClass = false;
  for (let at = start + 1; at < start + MAX_PATTERN_LENGTH && at < text.length && text[at] !== "\n"; at++) {
    const sign = text[at];
    if (sign === "\\") at++;
    else if (sign === "[" || sign === "]") inClass = sign === "[";
    else if (sign === "/" && !inClass) return at + 1;
  }
  return start + 1;
}

/** The end of the JSON object or array at `start`, going by its brackets alone, or the end of the text. */
export function bracketsEnd(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 34) at = closingQuote(text, at);
    else if (code === 91 || code === 123) depth++;
    else if ((code === 93 || code === 125) && --depth === 0) return at + 1;
  }
  return text.length;
}
