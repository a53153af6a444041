const NEEDS_COLLAPSING = /[^ -~]| {2}/;
/** Text of lower characters alone is in normal form C already. */
const MAY_COMPOSE = /[\u0300-\uffff]/;

/**
 * Text as a reader sees it: in normal form C, with each run of white space as one character.
 * That is a space, except in preformatted text, where "\n" keeps a line break and "\t" a wide gap.
 */
export function collapse(raw: string, preformatted = false): string {
  if (!NEEDS_COLLAPSING.test(raw)) return raw;
  const text = composed(raw);
  return preformatted ? text.replace(/\s+/g, gapFor) : text.replace(/\s{2,}|[^\S ]/g, " ");
}

function gapFor(run: string): string {
  if (run.includes("\n") || run.includes("\r")) return "\n";
  return run.length > 1 || run === "\t" ? "\t" : " ";
}

/** In normal form C. */
export function composed(text: string): string {
  return MAY_COMPOSE.test(text) ? text.normalize("NFC") : text;
}
