// The few words before a value that name it. Rules, the ranking and the warnings all find them here.
import { closest, isCaptionTag } from "@wrapsmith/html";
import { COLONS, endsInColon, unitIn } from "@wrapsmith/values";
import type { Span } from "./span.ts";

/** A caption where it stands. */
export interface Caption {
  /** In lower case, without the signs around it. */
  readonly caption: string;
  /** Its text node. */
  readonly node: number;
  /** The offset in that node's text at which it ends. */
  readonly end: number;
}

/** How long a caption may be in characters, and how many nodes before its value. A rule is tested, and so may go further. */
const NAMING = { length: 40, reach: 24 };
const IN_RULES = { length: 48, reach: 60 };
const COLON_BEFORE_TEXT = new RegExp(String.raw`[${COLONS}](?=\s*\S)(?!//)`, "g");
const CLAUSE_END = new RegExp(`[${COLONS}\n\t,;|，•·]`);

/** The captions in a text: the whole of a short one, and the words before each colon that starts a line or a clause. */
export function captionsIn(text: string): Omit<Caption, "node">[] {
  const found = text.length <= IN_RULES.length ? [{ caption: normalize(text), end: text.length }] : [];
  if (text.search(COLON_BEFORE_TEXT) < 0) return found;
  for (const { index } of text.matchAll(COLON_BEFORE_TEXT)) {
    const lead = text.slice(Math.max(0, index - IN_RULES.length), index);
    const clause = lead.split(CLAUSE_END).at(-1) ?? "";
    if (clause.length < IN_RULES.length && /\D$/.test(clause))
      found.push({ caption: normalize(clause), end: index + 1 });
  }
  return found;
}

/** The caption in the scope that is the last words before a value, for a rule to go by. */
export function captionBefore(value: Span, scope: Span): Caption | undefined {
  const { node, text } = wordsBefore(value, Math.max(scope.first, value.first - IN_RULES.reach), Infinity);
  if (!/\p{L}/u.test(text) || /[,;]\s*$/.test(text)) return undefined;
  const found = captionsIn(value.page.text(node)).find(
    ({ end }) => end <= text.length && text.slice(end).trim() === "",
  );
  return found && /\p{L}/u.test(found.caption) ? { ...found, node } : undefined;
}

/** The last three words before a value, or in its link, if the markup pairs them with it, and otherwise "". */
export function captionOf(value: Span): string {
  const { trimmed } = value;
  const { page, inset, first } = trimmed;
  if (inset?.kind === "attribute") {
    const words = page.name(first) === "a" ? page.span(first).text : "";
    return /^[^\p{L}\p{N}]{1,3}$/u.test(words) ? words : lastWords(words);
  }
  if (inset || !page.isText(first)) return "";
  const { node, text } = wordsBefore(trimmed, Math.max(1, first - NAMING.reach), NAMING.length);
  // A caption with no value is followed by the next caption, which it does not name.
  const tag = page.name(page.parent(node));
  const isCaptionToo = /^(?:th|dt)$/.test(tag) ? page.name(page.parent(first)) === tag : endsInColon(page.text(first));
  if (node !== first && isCaptionToo) return "";
  if (endsInColon(text) || isCaptionTag(tag)) return lastWords(text);
  // The item before in a list or a menu names nothing.
  const pair = page.commonAncestor(node, first);
  // The headline names the page, and not what comes after it.
  if (closest(page, node, "h1") > pair) return "";
  return page.last(pair) - pair <= NAMING.reach && !/^(?:[ou]l|select|optgroup)$/.test(page.name(pair))
    ? lastWords(text)
    : "";
}

/** The start of the word that follows a value's number, as "beds" does in "3 beds", or "". */
export function unitOf(value: Span): string {
  const { page, inset, last, end, layout } = value.trimmed;
  if (inset || layout.length > NAMING.length || !page.isText(last)) return "";
  const rest = page.text(last).slice(end, end + 4);
  const isContinued = rest === "" && page.isText(last + 1) && !page.isBlock(page.parent(last));
  return unitIn(layout + (isContinued ? page.text(last + 1).slice(0, 4) : rest));
}

/** The nearest shown text with a letter before a value: the `lead` characters in its own node, or a node from `least` on. */
function wordsBefore({ page, first, start, inset }: Span, least: number, lead: number): { node: number; text: string } {
  let node = first;
  let text = inset || !page.isText(first) ? "" : page.text(first).slice(Math.max(0, start - lead), start);
  while (!/\p{L}/u.test(text) && node > least) {
    const parent = page.parent(--node);
    text = page.isText(node) && (!page.hides(parent) || page.holds(parent, first)) ? page.text(node) : "";
  }
  return { node, text };
}

/** The form in which rules compare captions. An arrow on its own is a caption too. */
function normalize(text: string): string {
  return /[\p{L}\p{N}](?:.*[\p{L}\p{M}\p{N}])?/su.exec(text)?.[0].toLowerCase() ?? text.trim();
}

/** Text that starts or ends with a number is data, such as a date, and text that ends in a comma belongs to the value before. */
function lastWords(text: string): string {
  const words = text.length <= NAMING.length && !/^\s*\d[^:]*$|[\d,;]\s*$/.test(text) ? text.match(/\p{L}+/gu) : null;
  return words?.slice(-3).join(" ").toLowerCase() ?? "";
}
