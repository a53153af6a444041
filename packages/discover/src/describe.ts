import type { Span } from "@wrapsmith/core";
import { sampleEvenly } from "@wrapsmith/core/builder";
import { groupBy, mean, minBy } from "@wrapsmith/core/tools";
import { type Clues, cluesAt, wordsOf } from "./clues.ts";
import type { Column } from "./columns.ts";
import { shareOf } from "./odds.ts";
import { liesIn, REGION } from "./outline.ts";
import { NAME_OF_PROPERTY } from "./vocabulary.ts";

export type Kind = "url" | "image" | "price" | "date" | "number" | "code" | "prose" | "text";

/** A column, with what its values are and what the page calls them. */
export interface Described extends Column {
  readonly texts: readonly string[];
  readonly kind: Kind;
  readonly clues: Clues;
  /** The mean length of its values. */
  readonly length: number;
  /** The shares of its values that stand in a link, and in a heading. */
  readonly linked: number;
  readonly headed: number;
  /** Its names, the best first. */
  readonly names: readonly string[];
}

const SAMPLED = 20;
const LENGTH = { prose: 80, title: 12, name: 3 };
const SHAPES: readonly (readonly [Kind, RegExp])[] = [
  ["image", /^(?:https?:)?\/\S+\.(?:jpe?g|png|webp|gif|avif)\b\S*$/i],
  ["url", /^(?:https?:)?\/\/\S+$|^\/\S+$/],
  ["price", /^\D{0,12}(?:\p{Sc} ?\d[\d.,\s]*|\d[\d.,\s]*(?:\p{Sc}|kr|zł|Kč|USD|EUR|GBP|CHF|円|원))\D{0,12}$/u],
  [
    "date",
    /^\D{0,16}(?:\d{4}[-/.年] ?\d\d?[-/.月] ?\d\d?(?!\d)|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2}\b|\p{L}{3,9}\.? \d\d?(?:\p{L}\p{L})?,? \d{4}|\d\d?\p{L}{0,2}\.?[ -]\p{L}{3,9}\.?,?[ -]\d{4}).{0,22}$/u,
  ],
  ["number", /^[-+(]?\d[\d.,]*[)%]?$/],
  ["code", /^(?=.*\d)[\w./:-]{4,24}$/],
];

export function describe(column: Column): Described {
  const values = sampleEvenly(column.values, SAMPLED);
  const texts = values.map(({ text }) => text);
  const within = (region: number): number => shareOf(values, ({ page, first }) => liesIn(page, first, region));
  const own = {
    ...column,
    texts,
    kind: commonest(values.map(kindOf)),
    clues: steadyClues(values, column.many),
    length: mean(texts.map(({ length }) => length)),
    linked: within(REGION.link),
    headed: within(REGION.heading),
  };
  return { ...own, names: namesOf(own) };
}

export function kindOf({ text, inset }: Span): Kind {
  if (inset?.role === "href") return "url";
  if (inset?.role === "src") return "image";
  return SHAPES.find(([, shape]) => shape.test(text))?.[0] ?? (text.length > LENGTH.prose ? "prose" : "text");
}

export function commonest<T>(items: readonly T[]): T {
  return minBy([...groupBy(items, (item) => item).values()], ({ length }) => -length)?.[0] as T;
}

/** Words that change from one value to the next are data, and name nothing. */
function steadyClues(values: readonly Span[], many: boolean): Clues {
  const [first, last] = [cluesAt(values[0] as Span), values.length > 1 ? cluesAt(values.at(-1) as Span) : undefined];
  if (!last) return first;
  const isSteady = many || first.caption === last.caption;
  const classes = new Set(last.classes.map(String));
  return {
    ...first,
    caption: isSteady ? first.caption : "",
    isCaptioned: isSteady && first.isCaptioned,
    classes: first.classes.filter((words) => classes.has(String(words))),
  };
}

function namesOf({ clues, kind, many, linked, headed, length, texts }: Omit<Described, "names">): string[] {
  const isAddress = kind === "url" || kind === "image";
  const known = clues.classes.slice(0, 3).flatMap((words) => NAME_OF_PROPERTY.get(words.at(-1) as string) ?? []);
  const stated = [clues.heading, clues.isCaptioned ? clues.caption : "", clues.property, sharedWords(texts)];
  const styled = clues.classes.slice(0, 1).map((words) => words.slice(-2).join(" "));
  const isTitle = !many && (kind === "text" || kind === "prose") && (headed > 0.5 || (linked > 0.5 && length > LENGTH.title));
  const plain = { prose: many ? "body" : "description", text: many ? "tags" : "detail" }[kind as string] ?? kind;
  const names = isAddress
    ? [clues.property, kind, ...[...stated, ...known, ...styled].map((name) => name && (name.includes(kind) ? name : `${name} ${kind}`))]
    : kind === "price" || kind === "date"
      ? [...stated.slice(0, 3), kind, ...styled]
      : [...stated, isTitle && headed > 0.5 ? "title" : "", ...known, isTitle ? "title" : "", ...(kind === "prose" ? [plain] : []), ...styled, plain];
  return [...new Set(names.map(identifier).filter(Boolean))];
}

/** The caption or unit that all the values have, as in "Size: 4" or "12 replies". */
function sharedWords(texts: readonly string[]): string {
  const found = texts.map((text) => /^([\p{L} ]{3,24}):|^[\d.,]+k? (\p{L}{3,14})$/u.exec(text)?.slice(1).join("") ?? "");
  const words = commonest(found);
  return texts.length > 1 && shareOf(found, (own) => own === words) > 0.6 ? words : "";
}

function identifier(text: string): string {
  const words = wordsOf(text.replace("#", " number ")).slice(0, LENGTH.name + 1);
  return words.join("_").replace(/^[^\p{L}]+/u, "");
}
