// What kind of thing a value is, by its looks, and which parts are worth cutting out of a longer text.
import type { Span } from "@wrapsmith/core";

export type Kind = "url" | "image" | "price" | "date" | "number" | "code" | "prose" | "text";

/** The letters of most scripts. Each use of Unicode's own class takes milliseconds to compile, which a run on one page feels. */
const LETTERS = String.raw`A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\u3040-\ud7ff`;
const DATE = new RegExp(
  String.raw`\b(?:\d{4}[-/.年] ?\d\d?[-/.月] ?\d\d?日?(?!\d)|\d\d?(?:[-/.]\d\d?[-/.](?:\d\d){1,2}|\. \d\d?\. \d{4})\b|(?:[${LETTERS}]{3,9}\.? \d\d?(?:[${LETTERS}][${LETTERS}])?,? |\d\d?[${LETTERS}]{0,2}\.?[ -](?:de )?[${LETTERS}]{3,9}\.?,?[ -](?:de )?)[12]\d{3}(?!\d))`,
);
const CODE = new RegExp(
  String.raw`(?<![${LETTERS}\d./-])(?=[${LETTERS}\d-]{0,8}\d)[A-Z\d]{1,8}(?:-[${LETTERS}\d]{1,12}){1,4}(?![${LETTERS}\d/-])`,
);
/** A volume, the short name of a series, and a page. */
const REFERENCE = new RegExp(String.raw`\b\d{1,4} (?:[A-Z][${LETTERS}.&]{0,8} ){1,3}\d{1,6}\b`);
const CURRENCY = String.raw`(?:\p{Sc}|\b(?:kr|Rs|Ft|lei|TL|USD|EUR|GBP|CHF|SEK|NOK|DKK|PLN|CZK|AUD|CAD|INR|AED)\b\.?|zł|Kč|руб|грн|лв|円|元|원)`;
const AMOUNT = String.raw`(?:${CURRENCY} ?\d[\d.,'\s]*|\d[\d.,'\s]*(?:-\s?)?${CURRENCY.replace("\\b", "")}|\d[\d.\s]*[,:]-)`;
const PRICE = new RegExp(String.raw`^\D{0,12}${AMOUNT}\D{0,12}$`, "u");
const SHAPES: readonly (readonly [Kind, RegExp])[] = [
  // One of schema.org's fixed answers, such as InStock.
  ["text", /^https?:\/\/schema\.org\/\w+$/],
  ["image", /^(?:https?:)?\/\S+\.(?:jpe?g|png|webp|gif|avif)\b\S*$/i],
  ["url", /^(?:https?:)?\/\/\S+$|^\/\S+$/],
  ["price", PRICE],
  ["date", new RegExp(`^\\D{0,16}${DATE.source}.{0,22}$`)],
  ["number", /^[-+(]?\d[\d.,]*[)%]?$/],
  ["code", new RegExp(`^(?=.*\\d)[\\w./:-]{4,24}$|^${REFERENCE.source}$`)],
];
const LONGEST_TEXT = 80;

export function kindOf({ text, inset }: Span): Kind {
  if (inset?.role === "href") return "url";
  if (inset?.role === "src") return "image";
  return SHAPES.find(([, shape]) => shape.test(text))?.[0] ?? (text.length > LONGEST_TEXT ? "prose" : "text");
}

export const isPrice = (text: string): boolean => PRICE.test(text);
/** Whether it is a date with no words or time around it. */
export const isBareDate = (text: string): boolean => DATE.exec(text)?.[0] === text;

const GROUPED =
  /^\D*[$£¥₹] ?(\d{1,3}(?:,\d{3})+)\D*$|^\D*?(\d{1,3}(?:\.\d{3})+) ?(?:€|kr|Kč|zł)\D*$|^\D*€ ?(\d{2,3}(?:[.,]\d{3})+|\d(?:[.,]\d{3}){2})\D*$/;

/** The amount of a price such as "£210,000". Alone, its separator could be a decimal mark, but not with that currency. */
export function groupedAmount(text: string): number | undefined {
  const digits = GROUPED.exec(text)?.slice(1).join("");
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ""));
}

export const isAddress = (kind: Kind): boolean => kind === "url" || kind === "image";

/** A value of a known shape, the number in a price, what follows a caption, or what lies between two separators. */
export type Cut = "shape" | "amount" | "captioned" | "segment";

export interface Piece {
  readonly cut: Cut;
  /** Tells it from the other pieces of its text. */
  readonly key: string;
  readonly span: Span;
}

const CAPTIONED = new RegExp(
  String.raw`(?<=^[${LETTERS}][${LETTERS} .#]{1,24}(?:: ?|\b[Nn][or]\. ))[^\s/].*|(?<=^[${LETTERS}][${LETTERS} .-]{1,20} #?)(?=\S*\d{4})[A-Z\d][\w./-]{4,}$`,
);
/** The comma in "May 3, 2024" parts nothing. */
const SEGMENT = new RegExp(
  String.raw`(?:[^|•·(),;\s–—-]|(?<=\S)[–—-]|[,;](?=\S)|(?<=[${LETTERS}]\.? \d\d?),(?= \d{4})|\s(?=[^|•·(),;–—-]))+`,
  "g",
);
const RANGE = new RegExp(
  `^${DATE.source} ?[–—-] ?${DATE.source}$|^[^\\d\\s]{1,3}\\d[\\d.,]*[kK]? ?[–—-] ?[^\\d\\s]{1,3}\\d[\\d.,]*[kK]?$`,
);
const MOST_SEGMENTS = 5;

export function piecesOf(value: Span, inRecord: boolean): Piece[] {
  const { text } = value;
  if (RANGE.test(text)) return [];
  const piece = (cut: Cut, key: string, match: RegExpExecArray | null): Piece[] => {
    const span = match && match[0] !== text && value.slice(match.index, match.index + match[0].length);
    return span ? [{ cut, key, span }] : [];
  };
  const shapes = /\d/.test(text) ? (inRecord ? [DATE, CODE, REFERENCE] : [DATE]) : [];
  const segments = inRecord ? [...text.matchAll(SEGMENT)].filter(([own]) => /[\p{L}\p{N}]/u.test(own)) : [];
  return [
    ...shapes.flatMap((shape, at) => piece("shape", `${at}`, shape.exec(text))),
    ...piece("amount", "", PRICE.test(text) ? /\d(?:[\d.,\s]*\d)?/.exec(text) : null),
    ...piece("captioned", "", CAPTIONED.exec(text)),
    ...(segments.length > MOST_SEGMENTS ? [] : segments.flatMap((match, at) => piece("segment", `${at}`, match))),
  ];
}
