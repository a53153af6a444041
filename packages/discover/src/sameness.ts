// Whether one column says anything that others do not.
import type { Span } from "@wrapsmith/core";
import { squeeze } from "@wrapsmith/core/builder";
import { shareOf } from "@wrapsmith/core/tools";
import { commonest, overlapOf } from "./counting.ts";
import type { Described } from "./describe.ts";
import { isAddress } from "./shapes.ts";
import { meaningOf } from "./vocabulary.ts";

/** The share of cells in which two columns must agree to say the same. */
const SAME = 0.7;
/** The least share of a text that another must repeat, and the length from which a common start is enough. */
const RESTATED = { share: 0.5, start: 50, words: 0.6 };
const COMPARED_ITEMS = 30;

export const cellText = (cell: readonly Span[]): string => cell.map(({ text }) => squeeze(text)).join("\n");

const isPartOf = (part: Span, cell: readonly Span[]): boolean =>
  !part.inset && cell.some((whole) => whole.contains(part));

/** The share of the cells that `column` fills in which `test` holds of it and the cell of `other`. */
function agreement(
  column: Described,
  other: Described,
  test: (cell: readonly Span[], theirs: readonly Span[]) => boolean,
): number {
  const results = column.cells.flatMap((cell, at) => (cell.length > 0 ? test(cell, other.cells[at] ?? []) : []));
  return shareOf(results, Boolean);
}

export function liesWithin(column: Described, other: Described): boolean {
  return agreement(column, other, ([first], theirs) => isPartOf(first as Span, theirs)) > 1 - SAME;
}

/** Whether `column` has the values of `other`, or some of its items, wherever it has any. */
export function saysTheSame(column: Described, other: Described): boolean {
  const agrees = (cell: readonly Span[], theirs: readonly Span[]): boolean => {
    if (!other.many) return cellText(cell) === cellText(theirs);
    const items = new Set(theirs.map(({ text }) => squeeze(text)));
    return shareOf(cell, ({ text }) => items.has(squeeze(text))) >= SAME;
  };
  return agreement(column, other, agrees) >= SAME;
}

/** Whether they stand under two captions, and so are two things however alike their values are. */
export function areOtherFacts({ clues: a }: Described, { clues: b }: Described): boolean {
  return a.fact !== "" && b.fact !== "" && meaningOf(a.fact) !== meaningOf(b.fact);
}

/** Whether it is another reading of `other`: a title with the site's name, another size of an image, a date as ISO has it. */
export function restates(column: Described, other: Described): boolean {
  if (isAddress(column.kind) !== isAddress(other.kind)) return false;
  const [mine, its] = [column, other].map(({ clues }) => clues.heading || (clues.isCaptioned && clues.caption));
  // The page itself says that they are two things.
  if ((mine && its && mine !== its) || areOtherFacts(column, other)) return false;
  const areBoth = (...kinds: string[]): boolean => kinds.includes(column.kind) && kinds.includes(other.kind);
  const isAlike = (cell: readonly Span[], theirs: readonly Span[]): boolean => {
    const [a, b] = [cell[0], theirs[0]];
    if (!a || !b) return false;
    if (isAddress(column.kind)) return areOneAddress(a.text, b.text);
    if (column.many || other.many) return overlapOf(wordsIn(cell), wordsIn(theirs)) >= RESTATED.words;
    if (areBoth("date"))
      return (!!(a.inset || b.inset) || a.contains(b) || b.contains(a)) && haveSameNumbers(a.text, b.text);
    if (areBoth("price", "number") && !areBoth("number")) return amountIn(a.text) === amountIn(b.text);
    const [short = "", long = ""] = [a.cached(lettersOf), b.cached(lettersOf)].sort((x, y) => x.length - y.length);
    if (short.length >= RESTATED.start && long.includes(short.slice(0, RESTATED.start))) return true;
    return areBoth("number") ? short === long : short.length >= RESTATED.share * long.length && long.includes(short);
  };
  return agreement(column, other, isAlike) >= SAME;
}

const lettersOf = ({ text }: Span): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const wordsOfValue = ({ text }: Span): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const amountIn = (text: string): string => text.replace(/([.,]\d??)0{1,2}(?![\d.,])/, "$1").replace(/\D/g, "");

export const wordsIn = (cell: readonly Span[]): Set<string> =>
  new Set(cell.slice(0, COMPARED_ITEMS).flatMap((item) => item.cached(wordsOfValue)));

/** The day and the year of the shorter are in the longer, whether or not it spells out its month. */
function haveSameNumbers(a: string, b: string): boolean {
  const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map((own) => Number(own) % 2000);
  const [few = [], more = []] = [a, b].map(numbersIn).sort((x, y) => x.length - y.length);
  return few.slice(0, 3).every((number) => more.includes(number));
}

/** One leads into the other, or they are sizes of one image. */
function areOneAddress(a: string, b: string): boolean {
  const [short = "", long = ""] = [a, b].sort((x, y) => x.length - y.length);
  if (long.startsWith(short) && /^(?:[/#?]|$)/.test(long.slice(short.replace(/\/$/, "").length))) return true;
  const fileOf = (text: string): string | undefined =>
    /([^/]{6,}?)(?:[-_](?:\d+x\d+|scaled))?\.(?:jpe?g|png|webp|avif)\b/i.exec(text.slice(text.lastIndexOf("/")))?.[1];
  return fileOf(a) !== undefined && fileOf(a) === fileOf(b);
}

/** Whether its values only put together those of other columns, with words that are always the same. */
export function isMadeOf(column: Described, others: readonly Described[]): boolean {
  const rests = column.cells.flatMap((cell, at) => {
    if (cell.length === 0) return [];
    const parts = others.flatMap(({ cells }) => cells[at] ?? []).filter((part) => isPartOf(part, cell));
    const rest = parts.reduce((text, part) => text.replace(squeeze(part.text), ""), cellText(cell));
    return parts.length > 0 ? rest.replace(/[^\p{L}\p{N}]/gu, "") : undefined;
  });
  const usual = commonest(rests);
  return shareOf(rests, (rest) => rest === "" || (rest !== undefined && rest === usual)) >= SAME;
}
