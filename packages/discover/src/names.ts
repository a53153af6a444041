// What a person would call a column.

import { shareOf } from "@wrapsmith/core/tools";
import { wordsOf } from "./clues.ts";
import { commonest } from "./counting.ts";
import type { Described } from "./describe.ts";
import { factAt } from "./facts.ts";
import { titleOf } from "./outline.ts";
import { isAddress } from "./shapes.ts";
import { DATA_NOUNS, knownName, NAME_OF_PROPERTY, QUALIFIERS } from "./vocabulary.ts";

const MOST_WORDS = 4;
const LEVELS = 3;
/** In characters. */
const TAG_LENGTH = 12;
/** The share of its values that must have some words or a form for those to name a column. */
const MOST = 0.6;
const NAME_OF_FORM: readonly (readonly [string, RegExp])[] = [
  ["time", /\bago$|^(?:today|yesterday|just now)$|^\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?$/i],
  ["date", /^(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.? \d\d?\b.{0,20}$/],
  ["rating", /^\d(?:[.,]\d+)? ?(?:out of|\/) ?(?:5|10)\b|^[0-5]\.\d+ \(\d[\d.,k]*\)$/],
  ["duration", /^PT\d+[HMS]|^\d+[ -]?(?:min(?:ute)?s?|h(?:ou)?rs?)(?: read)?$/i],
  ["gtin", /^\d{3}-?\d{10}$/],
  ["email", /^[\w.+-]+@[\w-]+\.[\w.-]+$/],
  ["phone", /^\+?\(?\d{2,4}\)?[ ./-]\d{3}[ .-]\d{4}$/],
  ["site", /^(?:https?:\/\/)?(?:[a-z\d-]+\.)+[a-z]{2,6}(?:$|\/| ›)/],
  ["salary", /\p{Sc} ?\d[\d.,]*(?:k\b|.* (?:per|a|\/) ?(?:year|annum|yr)\b)/iu],
  ["area", /^[\d.,]+ ?(?:m²|m2|sq\.? ?(?:ft|m)|sqft)\.?$/i],
  ["weight", /^[\d.,]+ ?(?:k?g|lbs?)$/],
  ["percent", /^[-+(]?[\d.,]+ ?%\)?$/],
  ["count", /^\(\d[\d.,]*k?\)$/i],
  ["tags", /^#\p{L}/u],
  ["author", /^by \S/i],
];
/** Names that a class may suggest, and that only values of that kind or role deserve. */
const RESERVED = /^(?:t(?:itle|it|tl)|price|date|image|url)$/;

/** Names that say only what kind of value it is. */
export const isPlain = (name: string): boolean => /^(?:detail|number|code|heading|list)$/.test(name);

/** The best first. `role` is what the column is to its records or pages, as the comparison with the others shows. */
export function namesOf(column: Described, role: "title" | "description" | undefined): string[] {
  const isTitle = role === "title";
  const { clues, kind, many, traits, texts, cut } = column;
  const isPart = cut === "shape" || cut === "segment";
  const property = /^(?:url|image)$/.test(clues.property) ? "" : clues.property;
  const isFact = clues.fact !== "" && column.values.some((value) => factAt(value)?.value.coincides(value));
  const isMarked = clues.isCaptioned || column.values.some((value) => factAt(value)?.isMarked);
  const caption = isFact && isMarked ? clues.fact : clues.isCaptioned ? clues.caption : "";
  // A heading or a class speaks of the whole text, and a piece of that may be something else.
  const stated = isPart ? [] : [property, spelledOut(clues.heading), caption];
  // Words before it that nothing marks as a caption name it only if they stay while it changes.
  const paired = isFact && new Set(texts).size > 1 && !/\d/.test(clues.fact) && clues.fact;
  const said = sharedWords(texts);
  const styled = clues.nearClasses.slice(0, LEVELS).map(nounIn);
  const form = NAME_OF_FORM.find(([, shape]) => shareOf(texts, (text) => shape.test(text)) > MOST)?.[0];
  const inOrder = (): (string | false | undefined)[] => {
    if (isAddress(kind)) {
      const shared = clues.key.startsWith("og:") && "share";
      const owners = [shared, clues.property, clues.heading, clues.caption, ...(kind === "image" ? styled : [])];
      return [kind, ...owners.map((name) => name && (name.toLowerCase().includes(kind) ? name : `${name} ${kind}`))];
    }
    if (kind === "price" || kind === "date" || cut === "amount") {
      const plain = kind === "date" ? "date" : "price";
      const qualified = clues.classes.slice(0, LEVELS).flatMap((words) => words.filter((word) => QUALIFIERS.has(word)));
      const old = traits.struck > MOST && `old ${plain}`;
      const pay = plain === "price" && styled.find((name) => /^(?:salary|fee|shipping|discount)$/.test(name));
      return [...stated, old, pay, plain, ...qualified.map((word) => `${word} ${plain}`), said];
    }
    if (kind === "number" || kind === "code")
      return [...stated, form, ...(isPart ? [] : [...styled, paired, clues.ownClass]), kind];
    if (isPart) return [form, said, "detail"];
    if (column.values[0]?.inset && property) return [property];
    const prose = (kind === "prose" || role === "description") && (many ? "body" : "description");
    return [
      isTitle && traits.topHeading > MOST && "title",
      ...stated,
      isTitle && "title",
      many && knownName(clues.section),
      form,
      said,
      many && prose,
      ...styled.map((name) => NAME_OF_PROPERTY.get(name)).filter((name) => !RESERVED.test(name ?? "")),
      prose,
      ...styled.filter((name) => !RESERVED.test(name)),
      paired,
      clues.caption === "by" && "author",
      !RESERVED.test(clues.ownClass) && clues.ownClass,
      clues.section.split(" ").length < MOST_WORDS && isGeneral(clues.section, column) && clues.section,
      texts.every((text) => /^\p{Sc}.* ?[–—-] ?\p{Sc}/u.test(text)) && "price",
      many && column.length < TAG_LENGTH && "tags",
      traits.headed > MOST ? "heading" : many ? "list" : "detail",
    ];
  };
  return [...new Set(inOrder().flatMap((name) => (name && identifier(/^by$/i.test(name) ? "author" : name)) || []))];
}

/** A heading that is in the page's title names its subject, and no kind of data. */
const isGeneral = (heading: string, { values: [value] }: Described): boolean =>
  !value?.page.cached(titleOf).includes(heading);

/** A name starts with a letter and has no signs, but columns such as "2025" and "2026" differ in nothing else. */
const spelledOut = (heading: string): string => heading.replace("%", " percent ").replace(/^(?=\d)/, "column ");

/** The last word of a class that names data, with one before it that says which, as in "old price". */
function nounIn(words: readonly string[]): string {
  const at = words.findLastIndex((word) => DATA_NOUNS.has(word) || NAME_OF_PROPERTY.has(word));
  const before = words[at - 1] ?? "";
  const isCompound = QUALIFIERS.has(before) || DATA_NOUNS.has(before) || NAME_OF_PROPERTY.has(before);
  return at < 0 ? "" : words.slice(isCompound ? at - 1 : at, at + 1).join(" ");
}

/** The caption or unit that most of the values have, as in "Size: 4", "Case No. 7" or "12 replies". */
function sharedWords(texts: readonly string[]): string {
  const around = /^([\p{L} ]{2,24})(?::\s|(?<=[Nn][or])\.? \d| #\d)|^[\d.,]+[k+]?\s(\p{L}{3,14}(?: \p{L}{3,14})?)$/u;
  const found = texts.map((text) => around.exec(text)?.slice(1).join("") ?? "");
  const words = commonest(found);
  return texts.length > 1 && shareOf(found, (own) => own === words) > MOST ? words : "";
}

export function identifier(text: string): string {
  // What a heading has in brackets is a hint to the reader, unless it is as short as a unit.
  const plain = text.replace(/(?<=\S\s*)\([^)]{6,}\)/, "").replace(/['’]s\b/, "");
  const words = wordsOf(plain.replace("#", " number ")).slice(0, MOST_WORDS);
  return words.join("_").replace(/^[^\p{L}]+/u, "");
}
