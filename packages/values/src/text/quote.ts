/** `text` in quotes for a message, cut short if it is long. */
export function quote(text: string, limit = 60): string {
  return JSON.stringify(text.length > limit ? `${text.slice(0, limit - 1)}…` : text);
}

/** So many of the characters that are quoted come before the first that differs. */
const BEFORE = 30;

/** Quotes a text from near where it parts from another, if the start of the two would look the same. */
export function quoteApart(text: string, other = text, limit = 120): string {
  let same = 0;
  if (other !== text) while (text[same] === other[same]) same++;
  return quote(same + BEFORE > limit ? `…${text.slice(same - BEFORE)}` : text, limit);
}
