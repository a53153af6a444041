/** Elements whose end tag may be left out, or that have none. */
const NEEDS_NO_END =
  /^(?:area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr|caption|colgroup|dd|dt|li|optgroup|option|p|rp|rt|tbody|td|tfoot|th|thead|tr)$/;
const TAG = /<(\/?)([a-z][^\s/<>]*)(?:[\s/][^<>]*)?>/gi;

/** The source without the marks of those comments that hold markup. `comments` has the start and end of each one's text. */
export function withoutCommentMarks(source: string, comments: readonly number[]): string {
  let [opened, from] = ["", 0];
  for (let at = 0; at < comments.length; at += 2) {
    const [start, end] = [comments[at] as number, comments[at + 1] as number];
    const text = source.slice(start, end);
    if (!isWholeMarkup(text)) continue;
    opened += source.slice(from, start - "<!--".length) + text;
    from = source.indexOf(">", end) + 1 || source.length;
  }
  return opened + source.slice(from);
}

/** Whether the text has elements and closes just those that it opens, so that it cannot change the rest of the page. */
function isWholeMarkup(text: string): boolean {
  if (text.startsWith("[if") || text.includes("<!--")) return false;
  const unclosed = new Map<string, number>();
  for (const [tag, slash, written = ""] of text.matchAll(TAG)) {
    const name = written.toLowerCase();
    const count = (unclosed.get(name) ?? 0) + (slash ? -1 : Number(!tag.endsWith("/>")));
    if (count < 0 && !NEEDS_NO_END.test(name)) return false;
    unclosed.set(name, count);
  }
  return unclosed.size > 0 && [...unclosed].every(([name, count]) => count === 0 || NEEDS_NO_END.test(name));
}
