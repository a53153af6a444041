import { codeOf } from "./codes.ts";

export const isSpace = (code: number): boolean =>
  code <= 0x20 && (code === 0x20 || code === 0x0a || code === 0x09 || code === 0x0d || code === 0x0c);

export function skipSpace(source: string, start: number, end: number): number {
  let at = start;
  while (at < end && isSpace(codeOf(source, at))) at++;
  return at;
}

export function skipNewline(source: string, start: number): number {
  const at = source[start] === "\r" ? start + 1 : start;
  return source[at] === "\n" ? at + 1 : at;
}

const endTags = new Map<string, RegExp>();
const SCRIPT_MARKS = /<!(?=--)|<\/script[\t\n\f\r />]/gi;
const ESCAPED_SCRIPT_MARKS = /-->|<\/?script[\t\n\f\r />]/gi;

/** Where the end tag of a raw-text element starts, or the length of the source if it has none. */
export function endOfRawText(source: string, start: number, name: string): number {
  if (name === "script") return endOfScript(source, start);
  if (name === "plaintext") return source.length;
  const endTag = endTags.get(name) ?? new RegExp(`</${name}[\\t\\n\\f\\r />]`, "gi");
  endTags.set(name, endTag);
  endTag.lastIndex = start;
  return endTag.exec(source)?.index ?? source.length;
}

/** Between `<!--` and `-->`, a script may write out a whole `<script></script>` without ending. */
function endOfScript(source: string, start: number): number {
  let marks = SCRIPT_MARKS;
  let inWrittenScript = false;
  for (let at = start; ; ) {
    marks.lastIndex = at;
    const match = marks.exec(source);
    if (match === null) return source.length;
    at = marks.lastIndex;
    const kind = match[0][1];
    if (kind === "/" && !inWrittenScript) return match.index;
    if (kind === "!") marks = ESCAPED_SCRIPT_MARKS;
    else if (kind === "-") marks = SCRIPT_MARKS;
    inWrittenScript = kind === "s" || kind === "S";
  }
}
