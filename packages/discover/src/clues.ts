// The words that a page puts at a value, which name a column and tie it to a field of another site.
import type { Page, Span } from "@wrapsmith/core";
import { cellAt, endsInColon } from "@wrapsmith/core/builder";
import { captionWords, cellOf } from "@wrapsmith/core/tools";
import { factAt } from "./facts.ts";
import { countIn, outlineOf } from "./outline.ts";
import { HOLDERS, knownName, NAME_OF_PROPERTY, PLURAL, PRESENTATION } from "./vocabulary.ts";

export interface Clues {
  /** A JSON path, a meta tag's name or an `itemprop`, as the page has it. */
  readonly key: string;
  /** What that key holds, such as "author" for `Recipe.author.name`. */
  readonly property: string;
  /** The heading of its column in a table. */
  readonly heading: string;
  /** The words just before it, and whether a colon or their markup makes them a caption. */
  readonly caption: string;
  readonly isCaptioned: boolean;
  /** The whole caption of the fact that it is in. */
  readonly fact: string;
  /** The heading that it is the first thing under. */
  readonly section: string;
  /** The meaningful words of its own element's only class. Markup with several is more often about looks. */
  readonly ownClass: string;
  /** The meaningful words of each class and id around it, the nearest first. */
  readonly classes: readonly (readonly string[])[];
  /** Those of them that speak of the value, and not of a larger thing that it is a small part of. */
  readonly nearClasses: readonly (readonly string[])[];
}

/** A utility class with a variant or a value, or the size of a font or a button. */
const ABOUT_LOOKS = /[:[/]|(?:font|text|btn|button|icon|^a|^is)[-_]?size|size[-_]/i;
const LEVELS = 4;
const ITEM_LEVELS = 5;
/** The least share of an element's text that a value must be for the element's class to name it. */
const NAMED_SHARE = 1 / 3;
const LONGEST_HEADING = 50;
const STEM = 5;
/** In nodes, and in characters of text between the two. */
const SECTION_REACH = { nodes: 120, text: 60 };
const NO_CLUES = {
  heading: "",
  caption: "",
  isCaptioned: false,
  fact: "",
  section: "",
  ownClass: "",
  classes: [],
  nearClasses: [],
};

/** `skipped` is how many steps of a JSON path lead to the record, and so say nothing of its fields. */
export function cluesAt(value: Span, skipped = 0): Clues {
  const { page, inset } = value;
  if (inset && (inset.kind !== "attribute" || isForMachines(value))) {
    const key = keyOf(value, skipped);
    return { ...NO_CLUES, key, property: propertyOf(key) };
  }
  const [classes, nearClasses]: [string[][], string[][]] = [[], []];
  const { text } = page.cached(outlineOf);
  const carrier = (inset ? [value.first] : value.wrappers).find((node) => page.attribute(node, "itemprop"));
  const key = carrier === undefined ? "" : metaKeyOf(page, carrier);
  for (let [node, level] = [value.holder, 0]; node > 0 && level < LEVELS; node = page.parent(node), level++) {
    const names = [...page.classes(node), page.attribute(node, "id"), page.attribute(node, "data-testid")];
    for (const name of names) {
      const words = name && !ABOUT_LOOKS.test(name) ? wordsOf(name).filter(isMeaningful) : [];
      if (words.length === 0) continue;
      classes.push(words);
      if (level < 2 || value.text.length >= NAMED_SHARE * countIn(text, node, page.last(node))) nearClasses.push(words);
    }
  }
  const caption = captionWords(value).join(" ");
  const styles = page.classes(value.wrappers.find((node) => page.classes(node).length > 0) ?? value.holder);
  const ownWords = styles.length === 1 && !/\d|[a-z][A-Z]{2}/.test(`${styles}`) ? wordsOf(`${styles}`).slice(-2) : [];
  return {
    key,
    property: propertyOf(key),
    heading: headingOf(value),
    caption,
    isCaptioned: !inset && caption !== "" && followsCaption(value),
    fact: factAt(value)?.caption.text ?? "",
    section: sectionOf(value),
    ownClass: ownWords.filter((word) => isMeaningful(word) && isWord(page, word)).join(" "),
    classes,
    nearClasses,
  };
}

/** Whether an attribute is one that declares a value, and no link or picture that a reader is shown. */
const isForMachines = ({ page, first, inset }: Span): boolean =>
  !/^(?:a|img|time)$/.test(page.name(first)) ||
  /^data-(?!.*(?:src|lazy|original|im(?:g|age)))/.test(`${inset?.source}`);

/** What a page calls a value that it does not show: a JSON path, the name of a meta tag or an input, or an attribute's own. */
export function keyOf({ page, first, inset }: Span, skipped = 0): string {
  if (inset?.kind !== "attribute") return inset?.role.split(".").slice(skipped).join(".") ?? "";
  return inset.source.startsWith("data-") ? inset.source : metaKeyOf(page, first);
}

/** A meta tag's name, or an element's `itemprop` after that of the item which it is in, as in "author.name". */
function metaKeyOf(page: Page, node: number): string {
  const own = page.attribute(node, "itemprop")?.split(" ")[0];
  if (!own) return page.attribute(node, "property") ?? page.attribute(node, "name") ?? "";
  for (let [up, level] = [page.parent(node), 0]; up > 0 && level < ITEM_LEVELS; up = page.parent(up), level++) {
    const outer = page.attribute(up, "itemprop");
    if (outer && !outer.startsWith("mainEntity")) return `${outer}.${own}`;
  }
  return own;
}

/** Classes abbreviate and run words together. The page's own text is the dictionary that tells. */
const isWord = (page: Page, word: string): boolean => word.length > 3 && page.cached(wordsShown).has(word);
const wordsShown = (page: Page): Set<string> => new Set(page.root.text.toLowerCase().match(/[a-z]{4,}/g));

/** The heading just before it. "For the sauce" gives way to an "Ingredients" of higher rank just before that. */
function sectionOf({ page, first }: Span): string {
  const { text, headingText } = page.cached(outlineOf);
  const headings: number[] = [];
  for (let node = first - 1; node > Math.max(0, first - SECTION_REACH.nodes); node--) {
    if (countIn(text, node + 1, first - 1) > SECTION_REACH.text) break;
    if (countIn(headingText, node, node) > 0) headings.push(node);
  }
  const [nearest] = headings;
  if (nearest === undefined) return "";
  const isOver = (node: number): boolean => node === nearest || headingTag(page, node) < headingTag(page, nearest);
  const heading = headings.find((node) => isOver(node) && PLURAL.test(knownName(page.text(node)) ?? "")) ?? nearest;
  return countIn(headingText, heading, heading) <= LONGEST_HEADING ? page.text(heading).trim() : "";
}

function headingTag(page: Page, inner: number): string {
  let node = inner;
  while (node > 0 && !/^h\d$/.test(page.name(node))) node = page.parent(node);
  return page.name(node);
}

/** Generated class names have digits, or no vowels. */
const isMeaningful = (word: string): boolean =>
  /^[a-z]{3,14}$/.test(word) && /[aeiouy]/.test(word) && !/[^aeiouy]{5}/.test(word) && !PRESENTATION.has(word);

export function propertyOf(key: string): string {
  const steps = key.split(/[.:]/).map((step) => wordsOf(step).join("_"));
  // The first step of a longer key is a type or a prefix, such as "og".
  const own = steps.length > 1 && /^[A-Z]|:/.test(key) ? steps.slice(1) : steps;
  if (key === "Person.name") return "author";
  const property = own.findLast((step) => step && !HOLDERS.has(step)) ?? own.at(-1) ?? "";
  // "data-product-brand" is a brand, and the "id" of a product is its code.
  const inFull = property === "id" ? `${own.at(-2)?.replace(/s$/, "")}_id` : property.replace(/^data_/, "");
  const known = [property, inFull, inFull.replace(/^(?:product|item|page|article)_/, "")];
  return known.map((name) => NAME_OF_PROPERTY.get(name)).find(Boolean) ?? property;
}

function followsCaption({ page, first, start }: Span): boolean {
  if (start > 1) return /(?::|\bn[or]\.)\s*$/i.test(page.text(first).slice(0, start));
  let node = first - 1;
  while (node > 0 && !(page.isText(node) && !page.isBlank(node))) node--;
  const parent = page.parent(node);
  const isMarked = [parent, page.parent(parent)].some(
    (own) =>
      own > 0 && !page.holds(own, first) && /^(?:th|dt|label) |label/i.test(`${page.name(own)} ${page.classes(own)}`),
  );
  if (node === 0) return false;
  const [cell, own] = [node, first].map((text) => cellOf(page.span(text)));
  const isRowHeading = cell && cell.row === own?.row && cell.column === 0 && own.column === 1;
  return isMarked || isRowHeading || endsInColon(page.text(node));
}

function headingOf(value: Span): string {
  const { page } = value;
  const place = cellOf(value);
  if (!place) return "";
  const { grid, row, column } = place;
  const top = grid.rows.slice(0, 3).find(({ cells }) => cells.length > 1);
  const cell = top && top !== row ? cellAt(top, column) : undefined;
  if (!top || !cell || top.cells.every(({ node }) => node > value.first)) return "";
  const { text } = page.span(cell.node);
  // A row of plain cells heads the table only if it is like the others, and does not start with a caption of its own.
  const isPlain = top.cells.length === row.cells.length && top.cells.every(({ node }) => page.name(node) === "td");
  const isHeading = page.name(cell.node) === "th" || (isPlain && !/\d/.test(page.span(top.node).text));
  return isHeading && text.length <= LONGEST_HEADING ? text : "";
}

/** In lower case, with "datePublished" cut in two. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase();
  return spaced.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export function stemsOf(text: string): string[] {
  return wordsOf(text).flatMap((word) => (word.length < 2 ? [] : word.replace(/s$/, "").slice(0, STEM)));
}
