// What kind of thing a value is, by its looks, and which parts are worth cutting out of a longer text.
import type { Span } from "@wrapsmith/core";

export type Kind = "url" | "image" | "price" | "date" | "number" | "code" | "prose" | "text";

const DATE =
  /\b(?:\d{4}[-/.年] ?\d\d?[-/.月] ?\d\d?日?(?!\d)|\d\d?(?:[-/.]\d\d?[-/.](?:\d\d){1,2}|\. \d\d?\. \d{4})\b|(?:\p{L}{3,9}\.? \d\d?(?:\p{L}\p{L})?,? |\d\d?\p{L}{0,2}\.?[ -](?:de )?\p{L}{3,9}\.?,?[ -](?:de )?)[12]\d{3}(?!\d))/u;
const CODE = /(?<![\p{L}\p{N}./-])(?=[\p{L}\p{N}-]{0,8}\d)[\p{Lu}\d]{1,8}(?:-[\p{L}\d]{1,12}){1,4}(?![\p{L}\p{N}/-])/u;
/** A volume, the short name of a series, and a page. */
const REFERENCE = /\b\d{1,4} (?:\p{Lu}[\p{L}.&]{0,8} ){1,3}\d{1,6}\b/u;
const PRICE = /^\D{0,12}(?:\p{Sc} ?\d[\d.,\s]*|\d[\d.,\s]*(?:\p{Sc}|kr|zł|Kč|USD|EUR|GBP|CHF|円|원))\D{0,12}$/u;
const SHAPES: readonly (readonly [Kind, RegExp])[] = [
  // One of schema.org's fixed answers, such as InStock.
  ["text", /^https?:\/\/schema\.org\/\w+$/],
  ["image", /^(?:https?:)?\/\S+\.(?:jpe?g|png|webp|gif|avif)\b\S*$/i],
  ["url", /^(?:https?:)?\/\/\S+$|^\/\S+$/],
  ["price", PRICE],
  ["date", new RegExp(`^\\D{0,16}${DATE.source}.{0,22}$`, "u")],
  ["number", /^[-+(]?\d[\d.,]*[)%]?$/],
  ["code", new RegExp(`^(?=.*\\d)[\\w./:-]{4,24}$|^${REFERENCE.source}$`, "u")],
];
const LONGEST_TEXT = 80;

export function kindOf({ text, inset }: Span): Kind {
  if (inset?.role === "href") return "url";
  if (inset?.role === "src") return "image";
  return SHAPES.find(([, shape]) => shape.test(text))?.[0] ?? (text.length > LONGEST_TEXT ? "prose" : "text");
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

const CAPTIONED = /(?<=^\p{L}[\p{L} .#]{1,24}(?:: ?|\b[Nn][or]\. ))[^\s/].*/u;
/** The comma in "May 3, 2024" parts nothing. */
const SEGMENT = /(?:[^|•·(),;\s–—-]|(?<=\S)[–—-]|[,;](?=\S)|(?<=\p{L}\.? \d\d?),(?= \d{4})|\s(?=[^|•·(),;–—-]))+/gu;
const PERIOD = new RegExp(`^${DATE.source} ?[–—-] ?${DATE.source}$`, "u");
const MOST_SEGMENTS = 5;

export function piecesOf(value: Span, inRecord: boolean): Piece[] {
  const { text } = value;
  if (PERIOD.test(text)) return [];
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
