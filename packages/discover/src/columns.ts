// Lines up the parts of several records, or of several pages, into columns. No one way of lining up suits all markup,
// so each part goes into a column for each way, and columns that come out the same are merged.
import { type Page, Span } from "@wrapsmith/core";
import { isStruck, sourceAttribute } from "@wrapsmith/core/builder";
import { captionWords } from "@wrapsmith/core/tools";
import { factAt, isInTable } from "./facts.ts";
import { addTo, countIn, outlineOf, pathNumbers, styleOf } from "./outline.ts";
import { type Cut, isPrice, piecesOf } from "./shapes.ts";
import { headingOf } from "./subject.ts";
import { knownName, meaningOf } from "./vocabulary.ts";

/** A possible field. */
export interface Column {
  /** Its values in each record or page. */
  readonly cells: readonly (readonly Span[])[];
  /** All of those in one list. */
  readonly values: readonly Span[];
  /** Whether a cell is a list. */
  readonly many: boolean;
  /** How its values were cut out of longer texts, if they were. */
  readonly cut: Cut | undefined;
}

/** A scope's parts, by keys that are the same for parallel parts of other scopes. */
export type Parts = Map<string, Span[]>;

/** How the keys of lists, of cut values and of captioned ones start. */
export const MANY = "*";
const CUT = "~";
const CAPTIONED = ":";
const LIMITS = { nodes: 20_000, text: 1500, cutText: 200, price: 30, items: 300 };
/** A text that has separators in fewer of the records has them by chance. */
const SEGMENT_PRESENCE = 0.8;

export function columnsOf(scopes: readonly Parts[], leastPresence: number): Column[] {
  const counts = new Map<string, number>();
  for (const parts of scopes) for (const key of parts.keys()) counts.set(key, (counts.get(key) ?? 0) + 1);
  const columns = new Map<string, Column>();
  for (const [key, count] of counts) {
    const cut = key.startsWith(CUT) ? (key.slice(1, key.indexOf(" ")) as Cut) : undefined;
    if (count < (cut === "segment" ? SEGMENT_PRESENCE : leastPresence) * scopes.length) continue;
    // Words before a value in one scope of several are data, and no caption.
    if (key.startsWith(CAPTIONED) && count === 1 && scopes.length > 2) continue;
    const many = key.startsWith(MANY);
    const cells = scopes.map((parts) => parts.get(key)?.slice(0, many ? LIMITS.items : 1) ?? []);
    if (many && (cells.every(({ length }) => length < 2) || areCaptionedValues(cells))) continue;
    const identity = cells.map((cell) => cell.map((span) => span.trimmed.key)).join(";");
    // What an element holds by itself is not cut, though a cut of a longer text gives it too.
    if (!columns.has(identity) || (!cut && columns.get(identity)?.cut))
      columns.set(identity, { cells, values: cells.flat(), many, cut });
  }
  return withoutPartial([...columns.values()]);
}

/** Two like elements of which only the second changes, as in "Serves" and "4", are no list. */
function areCaptionedValues(cells: readonly (readonly Span[])[]): boolean {
  return cells.length > 1 && cells.every((cell) => cell.length === 2 && cell[0]?.text === cells[0]?.[0]?.text);
}

/** A path breaks where some records have a badge or a wrapper more. Its column then lacks values that another has. */
function withoutPartial(columns: readonly Column[]): Column[] {
  const byFirst = new Map<string, Column[]>();
  const keyOf = ({ key }: Span, at: number): string => `${at} ${key}`;
  for (const column of columns)
    if (!column.many)
      for (const [at, [value]] of column.cells.entries()) if (value) addTo(byFirst, keyOf(value, at), column);
  const lookOf = ({ page, holder }: Span): string => `${page.name(holder)}.${styleOf(page, holder)}`;
  return columns.filter(({ cells, values, many }) => {
    const first = values[0] as Span;
    if (many || values.length === cells.length || !styleOf(first.page, first.holder)) return true;
    const fuller =
      byFirst.get(
        keyOf(
          first,
          cells.findIndex(({ length }) => length > 0),
        ),
      ) ?? [];
    return !fuller.some(
      (other) =>
        other.values.length > values.length &&
        other.values.every((own) => lookOf(own) === lookOf(first) && twinsBeside(own) === 0) &&
        cells.every(([own], at) => !own || own.key === other.cells[at]?.[0]?.key),
    );
  });
}

function twinsBeside({ page, holder }: Span): number {
  const beside = [page.previous(holder), page.next(holder)];
  return beside.filter((node) => node > 0 && styleOf(page, node) === styleOf(page, holder)).length;
}

/** Makes the function that takes scopes apart. Keys are comparable between the scopes that one such function has read. */
export function partReader(): (scope: Span) => Parts {
  const numberOf = pathNumbers();
  return (scope) => {
    const { page, isPage } = scope;
    const { text } = page.cached(outlineOf);
    const parts: Parts = new Map();
    const counts = new Map<number, number>();
    const paths = new Map<number, Paths>();
    /** The path one step on, told apart from its like siblings by its position among them. */
    const counted = (parent: number, step: string): number => {
      const path = numberOf(parent, step);
      counts.set(path, (counts.get(path) ?? 0) + 1);
      return numberOf(path, `${counts.get(path)}`);
    };
    // A price above a page's heading is the basket's.
    const start = isPage ? page.cached(headingOf) : 0;
    const end = Math.min(scope.last, scope.first + LIMITS.nodes);
    for (let node = Math.max(1, scope.first); node <= end; node++) {
      const isText = page.isText(node);
      if (isText ? page.isBlank(node) : page.hides(node) || /^(?:nav|select)$/.test(page.name(node))) {
        node = page.last(node);
        continue;
      }
      const [name, parent] = [page.name(node), page.parent(node)];
      const above = paths.get(parent) ?? TOP;
      const isPlain = isText || node === scope.first || name === "body" || name === "html";
      const style = isPlain ? "" : (page.attribute(node, "itemprop") ?? styleOf(page, node));
      const own = {
        tags: counted(above.tags, name),
        styles: counted(above.styles, `${name}.${style}`),
        loose: numberOf(above.loose, `${name}.${/^(?:li|p)$/.test(name) ? "" : style}`),
        anchor: style ? numberOf(0, `${name}.${page.classes(node)}.${style}`) : numberOf(above.anchor, name),
      };
      if (!isText) paths.set(node, own);
      const id = isPage && !isText ? page.attribute(node, "id") : undefined;
      const role = isPage || isText ? undefined : roleOf(page, node);
      const length = countIn(text, node, page.last(node));
      const price = node > start && length > 0 && length <= LIMITS.price && priceRoleOf(page.span(node), isPage);
      const keys = [own.styles, `a${own.anchor}`, !isPage && own.tags, id && `#${id}`, role, price].filter(Boolean);
      const add = (kind: string, span: Span | undefined, prefix = ""): void => {
        if (span) for (const key of keys) addTo(parts, `${prefix}${key}${kind}`, span);
      };

      const attribute = isText ? undefined : valueAttribute(page, node);
      const carried = attribute && page.attributeSpan(node, attribute);
      if (carried && !/^(?:#|javascript:|data:|undefined$)/i.test(carried.text) && !(isPage && name === "a"))
        add("@", carried);
      if (length === 0 || length > LIMITS.text) continue;
      const value = page.span(node).trimmed;
      if (!value.text) continue;
      add("", value);
      if (!isText && (style || /^(?:li|p|a|h[2-4])$/.test(name))) addTo(parts, `${MANY}${own.loose}`, value);
      const caption = captionWords(value).join(" ");
      if (caption) addTo(parts, `${CAPTIONED}${name} ${caption}`, value);
      const fact = isText ? factAt(value) : undefined;
      if (fact?.caption.first === node) {
        const words = fact.caption.text.toLowerCase();
        for (const key of new Set([words, meaningOf(words)])) addTo(parts, `${CAPTIONED}=${key}`, fact.value);
      }
      // One page says "Brand" where another says "Manufacturer".
      const meaning = isPage && isText && knownName(caption);
      if (meaning) addTo(parts, `${CAPTIONED}${meaning}`, value);
      for (const { cut, key, span } of (isText || role) && length <= LIMITS.cutText ? piecesOf(value, !isPage) : []) {
        add(` ${key}`, span, `${CUT}${cut} `);
        if (cut === "captioned") addTo(parts, `${CUT}${cut} :${captionWords(span)}`, span);
      }
      const line = lineFrom(page, node, scope.last);
      if (line) addTo(parts, `${counted(above.styles, "line")}`, line);
    }
    return parts;
  };
}

interface Paths {
  /** By tags and positions, and by tags, classes and positions. */
  readonly tags: number;
  readonly styles: number;
  /** Without positions, which the items of a list share. */
  readonly loose: number;
  /** From the nearest element that has a class. */
  readonly anchor: number;
}

const TOP: Paths = { tags: -1, styles: -2, loose: -3, anchor: -4 };

/** What an element is to its record, wherever it stands. Records of one list may be built in several ways. */
function roleOf(page: Page, node: number): string | undefined {
  const name = page.name(node);
  if (/^h\d$/.test(name)) return "heading";
  if (name !== "a") return /^(?:p|time|cite)$/.test(name) ? name : undefined;
  return countIn(page.cached(outlineOf).headingText, node, page.last(node)) > 0 ? "headline" : undefined;
}

/** A reduced record has its price in other markup than the rest, after the old one. */
function priceRoleOf(span: Span, isOfPage: boolean): string | undefined {
  const { page, text, layout, textNodes } = span;
  if (!isPrice(text) || layout.includes("\n")) return undefined;
  // Where the price is "on request", the first amount on the page may be a deposit or a charge.
  const fact = isOfPage ? factAt(span) : undefined;
  if (fact && isInTable(fact) && knownName(fact.caption.text) !== "price") return undefined;
  return textNodes.some((node) => isStruck(page, node, true)) ? "old price" : "price";
}

function valueAttribute(page: Page, node: number): string | undefined {
  const name = page.name(node);
  if (name === "a") return "href";
  if (name === "img") return sourceAttribute(page, node);
  return name === "time" ? "datetime" : undefined;
}

/** The line that starts at `node`, if it is made of several siblings and no element holds just that. */
function lineFrom(page: Page, node: number, limit: number): Span | undefined {
  const parent = page.parent(node);
  const endsLine = (own: number): boolean =>
    !page.isText(own) && (/^(?:br|button)$/.test(page.name(own)) || page.isBlock(own));
  let before = node - 1;
  if (before > parent && page.isText(before) && page.isBlank(before)) before--;
  while (before > parent && page.parent(before) !== parent) before = page.parent(before);
  if (endsLine(node) || (before !== parent && !endsLine(before))) return undefined;
  const end = Math.min(limit, page.last(parent));
  let last = page.last(node);
  while (last < end && !endsLine(last + 1)) last = page.last(last + 1);
  const length = countIn(page.cached(outlineOf).text, node, last);
  const isWhole = before === parent && last === page.last(parent);
  return isWhole || last === page.last(node) || length > LIMITS.text ? undefined : new Span(page, node, last).trimmed;
}
