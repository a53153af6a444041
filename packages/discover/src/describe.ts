import type { Span } from "@wrapsmith/core";
import { sampleEvenly } from "@wrapsmith/core/builder";
import { groupBy, mean, minBy } from "@wrapsmith/core/tools";
import { type Clues, cluesAt, wordsOf } from "./clues.ts";
import { type Column, DATE } from "./columns.ts";
import { shareOf } from "./odds.ts";
import { liesIn, REGION } from "./outline.ts";
import { NAME_OF_PROPERTY } from "./vocabulary.ts";

export type Kind = "url" | "image" | "price" | "date" | "number" | "code" | "prose" | "text";

/** A column, with what its values are and what the page calls them. */
export interface Described extends Column {
  readonly texts: readonly string[];
  readonly kind: Kind;
  /** The share of its values that are of that kind. */
  readonly purity: number;
  readonly clues: Clues;
  /** The mean length of its values. */
  readonly length: number;
  /** The shares of its values that stand in a link, in a heading, and in the page's own heading. */
  readonly linked: number;
  readonly headed: number;
  readonly topHeading: number;
  /** Its names, the best first. */
  readonly names: readonly string[];
}

const SAMPLED = 20;
const LENGTH = { prose: 80, title: 12, name: 4 };
const WORDS: ReadonlySet<Kind> = new Set(["text", "prose"]);
const SHAPES: readonly (readonly [Kind, RegExp])[] = [
  ["image", /^(?:https?:)?\/\S+\.(?:jpe?g|png|webp|gif|avif)\b\S*$/i],
  ["url", /^(?:https?:)?\/\/\S+$|^\/\S+$/],
  ["price", /^\D{0,12}(?:\p{Sc} ?\d[\d.,\s]*|\d[\d.,\s]*(?:\p{Sc}|kr|zł|Kč|USD|EUR|GBP|CHF|円|원))\D{0,12}$/u],
  ["date", new RegExp(`^\\D{0,16}${DATE.source}.{0,22}$`, "u")],
  ["number", /^[-+(]?\d[\d.,]*[)%]?$/],
  ["code", /^(?=.*\d)[\w./:-]{4,24}$/],
];

export function describe(column: Column, inRecords: boolean, skipped: number): Described {
  const values = sampleEvenly(column.values, SAMPLED);
  const texts = values.map(({ text }) => text);
  const within = (region: number): number => shareOf(values, ({ page, first }) => liesIn(page, first, region));
  const kinds = values.map(kindOf);
  const kind = commonest(kinds);
  const own = {
    ...column,
    texts,
    kind,
    purity: shareOf(kinds, (own) => own === kind || (WORDS.has(own) && WORDS.has(kind))),
    clues: steadyClues(values, column.many, skipped),
    length: mean(texts.map(({ length }) => length)),
    linked: within(REGION.link),
    headed: within(REGION.heading),
    topHeading: shareOf(values, isTopHeading),
  };
  return { ...own, names: namesOf(own, inRecords) };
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
function steadyClues(values: readonly Span[], many: boolean, skipped: number): Clues {
  const [first, last] = [
    cluesAt(values[0] as Span, skipped),
    values.length > 1 ? cluesAt(values.at(-1) as Span, skipped) : undefined,
  ];
  if (!last) return first;
  const isSteady = many || first.caption === last.caption;
  const classes = new Set(last.classes.map(String));
  return {
    ...first,
    heading: first.heading === last.heading ? first.heading : "",
    caption: isSteady ? first.caption : "",
    isCaptioned: isSteady && first.isCaptioned,
    classes: first.classes.filter((words) => classes.has(String(words))),
  };
}

export function isTopHeading({ page, first, last, inset }: Span): boolean {
  return (
    !inset &&
    page
      .named("h1")
      .slice(0, SAMPLED)
      .some((node) => page.holds(node, first) && page.holds(node, last))
  );
}

function namesOf(column: Omit<Described, "names">, inRecords: boolean): string[] {
  const { clues, kind, many, linked, headed, topHeading, length, texts } = column;
  const stated = [clues.property, clues.heading, clues.isCaptioned ? clues.caption : "", sharedWords(texts)];
  const known = clues.classes.slice(0, 3).flatMap((words) => NAME_OF_PROPERTY.get(words.at(-1) as string) ?? []);
  const styled = clues.classes.slice(0, 1).map((words) => words.slice(-2).join(" "));
  const isHeading = !many && (inRecords ? headed : topHeading) > 0.5;
  const isLinkText = inRecords && !many && linked > 0.5 && length > LENGTH.title;
  const inOrder = (): (string | false)[] => {
    if (kind === "url" || kind === "image") {
      const qualified = [...stated, ...known, ...styled].map(
        (name) => name && (name.includes(kind) ? name : `${name} ${kind}`),
      );
      return [clues.property, kind, ...qualified];
    }
    if (kind === "price" || kind === "date") return [...stated, kind, ...styled];
    if (kind === "number" || kind === "code") return [...stated, ...known, ...styled, kind];
    const prose = kind === "prose" && (many ? "body" : "description");
    const plain = headed > 0.5 ? "heading" : many ? "tags" : "detail";
    return [
      !inRecords && isHeading && "title",
      ...stated,
      isHeading && "title",
      ...known,
      isLinkText && "title",
      prose,
      ...styled,
      plain,
    ];
  };
  return [...new Set(inOrder().flatMap((name) => (name && identifier(name)) || []))];
}

/** The caption or unit that all the values have, as in "Size: 4" or "12 replies". */
function sharedWords(texts: readonly string[]): string {
  const found = texts.map(
    (text) => /^([\p{L} ]{3,24}):\s|^[\d.,]+k? (\p{L}{3,14})$/u.exec(text)?.slice(1).join("") ?? "",
  );
  const words = commonest(found);
  return texts.length > 1 && shareOf(found, (own) => own === words) > 0.6 ? words : "";
}

function identifier(text: string): string {
  const words = wordsOf(text.replace("#", " number ")).slice(0, LENGTH.name);
  return words.join("_").replace(/^[^\p{L}]+/u, "");
}
