// The entries of a map are labelled with one click, so the studio has to find the keys and values around it.

import { type Page, Span, WrapsmithError } from "@wrapsmith/core";
import { COLONS, endsInColon, isCaptionTag } from "@wrapsmith/core/builder";

export type Entry = readonly [key: Span, value: Span];

/** A value, its row and its table, and one more for a value in several parts. */
const MAX_LEVELS = 4;
/** A value with fewer may only have a part or two with a caption. */
const ENTRIES_OF_A_SECTION = 3;
const LONGEST_KEY = 80;

/** The entries of the nearest table or list around `span` that has two or more. */
export function entriesAround(span: Span): Entry[] {
  const { page } = span;
  for (let node = span.holder, level = 0; node > 0 && level < MAX_LEVELS; node = page.parent(node)) {
    if (shownIn(page, node).length < 2) continue;
    const entries = withoutSections(node, span);
    if (entries.length > 1) return entries;
    level++;
  }
  throw new WrapsmithError("There are no keys with values here. Click one in a table or list of them.");
}

function entriesIn(page: Page, node: number): Entry[] {
  const parts = partsOf(page, node);
  return [inRows(parts), inTurns(parts)].find(({ length }) => length > 1) ?? [];
}

/**
 * Tables under headings look like the entries of one large map. A click on such a heading means its own table. A click
 * beside them means none of them, except one whose rows the clicked row continues.
 */
function withoutSections(list: number, clicked: Span): Entry[] {
  const entries = entriesIn(clicked.page, list);
  const tables = entries.map((entry) => tableIn(entry, list));
  const own = entries.findIndex(([key, value]) => key.first <= clicked.first && clicked.last <= value.last);
  if (tables[own]) return tables[own];
  if (2 * tables.filter(Boolean).length < entries.length) return entries;
  const above = tables.findLastIndex((table, at) => table && at < own);
  const [lastRow, row] = [tables[above]?.at(-1), entries[own]];
  const isContinued = lastRow && row && markupOf(lastRow) === markupOf(row);
  return entries.flatMap((entry, at) => (at === above && isContinued ? (tables[at] ?? []) : tables[at] ? [] : [entry]));
}

/** The entries that an entry holds: in its value, or in its own element if its heading has no colon to end the key. */
function tableIn(entry: Entry, list: number): Entry[] | undefined {
  const [{ page, first }, { last }] = entry;
  const row = rowOf(entry);
  const inside = Array.from({ length: last - first }, (_, at) => first + at + 1);
  // Where keys and values take turns, that element is the whole list's.
  if (row !== list) inside.push(row);
  const holders = inside.filter((node) => !page.isText(node) && page.children(node).length > 1);
  return holders.map((node) => entriesIn(page, node)).find(({ length }) => length >= ENTRIES_OF_A_SECTION);
}

const rowOf = ([key, value]: Entry): number => key.page.commonAncestor(key.first, value.last);

function markupOf(entry: Entry): string {
  const [{ page, holder }] = entry;
  return `${page.name(rowOf(entry))} ${page.name(holder)}`;
}

function shownIn(page: Page, node: number): number[] {
  const children: number[] = [];
  for (let child = node + 1; child <= page.last(node); child = page.last(child) + 1) children.push(child);
  return children.filter((child) => !page.hides(child) && page.span(child).hasText);
}

/** What an element's text is divided into, looking through elements that only wrap it. */
function partsOf(page: Page, node: number): Span[] {
  let children = shownIn(page, node);
  while (children.length === 1 && !page.isText(children[0] as number)) children = shownIn(page, children[0] as number);
  return children.map((child) => page.span(child));
}

/** Each entry has an element, and most parts are such rows. */
function inRows(rows: readonly Span[]): Entry[] {
  const entries = rows.flatMap((row) => {
    const { page, first, layout } = row;
    const [key, ...rest] = page.isText(first) ? [] : partsOf(page, first);
    if (key && (rest.length === 1 || (rest.length > 1 && isCaption(key)))) return entryOf(key, across(rest));
    const colon = layout.search(new RegExp(`[${COLONS}](?![\\d/])`));
    return colon > 0 ? entryOf(row.slice(0, colon), row.slice(colon + 1, layout.length)) : [];
  });
  return entries.length > rows.length / 2 ? entries : [];
}

/** Keys and values take turns, as in a `dl`. */
function inTurns(parts: readonly Span[]): Entry[] {
  return parts.flatMap((key, at) => {
    const value = parts[at + 1];
    return value && isCaption(key) && !isCaption(value) ? entryOf(key, value) : [];
  });
}

function entryOf(key: Span | undefined, value: Span | undefined): Entry[] {
  const bare = key && endsInColon(key.text) ? key.slice(0, key.layout.trimEnd().length - 1) : key;
  return bare && value && bare.text.length <= LONGEST_KEY ? [[bare.trimmed, value.trimmed]] : [];
}

const isCaption = ({ page, first, text }: Span): boolean => isCaptionTag(page.name(first)) || endsInColon(text);

function across(parts: readonly Span[]): Span {
  const [{ page, first }, { last }] = [parts[0] as Span, parts.at(-1) as Span];
  return new Span(page, first, last);
}
