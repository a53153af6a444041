// What a number counts. "2 hours" is not 2 in a field that was learned on "45 mins".

import type { Excerpt } from "./excerpt.ts";
import { inAscii } from "./excerpt.ts";
import type { Numeral } from "./numerals.ts";

/** The signs and words right beside a number, in lower case. */
export interface Beside {
  /** The one that says most: a sign, a currency's code, the next word, or else the word before. */
  readonly unit: string | undefined;
  readonly wordBefore: string | undefined;
}

const REACH = 30;
const SIGN = /[\p{Sc}%]/u;
const SIGN_BEFORE = /(\p{Sc})[ \u200e\u200f]{0,2}$/u;
const SIGN_AFTER = /^(?:[.,]-)?[ \u200e\u200f]{0,2}([\p{Sc}%‰]|°[CF]?)/u;
const CODE_BEFORE = /(?<!\p{L})([A-Z]{3}) ?$/u;
/** Only a word that opens the text. The last of several is more likely part of a title. */
const WORD_BEFORE = /(?:^|[:\n\t(])\s?([\p{L}\p{M}]+)\.? ?$/u;
const WORD_AFTER = /^ ?(\p{sc=Han}|[\p{L}\p{M}]+)/u;
/** As in "2019 Toyota Camry" or "3rd". */
const NO_UNIT = /^ \p{Lu}\p{Ll}+ \p{Lu}|^(?:st|nd|rd|th)\b/u;
const MEASURE =
  /^(?:[%\p{Sc}]|[mk]?g|lbs?|oz|[mc]?l|[mck]?m|mi|miles?|ft|[kmgt]b|(?:sec|second|min|minute|hr|hour|day|week|month|year)s?)\.?$/iu;
const SINGULARS = new Map([
  ["people", "person"],
  ["feet", "foot"],
]);
const SHORTEST_STEM = 3;
/** With this many units, of which none is usual, the word beside the number is data, as in "3 eggs". */
const MANY_UNITS = 4;

export function beside(excerpt: Excerpt, numeral: Numeral): Beside {
  const text = inAscii(excerpt.before + excerpt.text + (excerpt.after || (excerpt.following?.() ?? "")));
  const [start, end] = [excerpt.before.length + numeral.start, excerpt.before.length + numeral.end];
  const [before, after] = [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)];
  const wordBefore = WORD_BEFORE.exec(before)?.[1]?.toLowerCase();
  const sign = SIGN.exec(text.slice(start, end))?.[0] ?? SIGN_BEFORE.exec(before)?.[1] ?? SIGN_AFTER.exec(after)?.[1];
  if (sign) return { unit: sign.toLowerCase(), wordBefore: undefined };
  const word = CODE_BEFORE.exec(before)?.[1] ?? (NO_UNIT.test(after) ? undefined : WORD_AFTER.exec(after)?.[1]);
  return { unit: word?.toLowerCase() ?? wordBefore, wordBefore };
}

/** Whether they differ only by their endings, as a plural or an abbreviation does. */
function isSameUnit(one: string, other: string): boolean {
  const [a = "", b = ""] = [one, other].map((word) => SINGULARS.get(word) ?? word).sort((x, y) => x.length - y.length);
  if (a === b || (a.length > 1 && b === `${a}s`)) return true;
  return a.length >= SHORTEST_STEM && b.startsWith(a.slice(0, Math.max(SHORTEST_STEM, a.length - 1)));
}

/** The examples' units, and any that most unlabelled values have. Undefined if any will do. */
export function learnUnits(labelled: readonly Beside[], unlabelled: readonly Beside[]): string[] | undefined {
  const kinds: string[] = [];
  const kindOf = (unit: string): string => {
    const kind = kinds.find((own) => isSameUnit(own, unit));
    if (kind === undefined) kinds.push(unit);
    return kind ?? unit;
  };
  const [given = [], others = []] = [labelled, unlabelled].map((all) =>
    all.flatMap(({ unit }) => (unit ? kindOf(unit) : [])),
  );
  const usualIn = (units: readonly string[], least: number): string[] =>
    kinds.filter((kind) => units.filter((unit) => unit === kind).length > Math.max(1, least));
  const all = [...given, ...others];
  if (labelled.length === 0 || (kinds.length >= MANY_UNITS && usualIn(all, all.length / 3).length === 0))
    return undefined;
  return [...new Set([...given, ...usualIn(others, unlabelled.length / 2)])].sort();
}

/** The number's unit, if it is none of `units`. */
export function strangeUnit({ unit, wordBefore }: Beside, units: readonly string[]): string | undefined {
  // Where numbers are bare, some may yet name the currency, as the first row of a table does.
  if (!unit || (units.length === 0 && /(?!¢)\p{Sc}/u.test(unit))) return undefined;
  return units.some((own) => isSameUnit(own, unit) || own === wordBefore) ? undefined : unit;
}

/** Whether a word is a well-known unit, and so no value of its own. */
export const isMeasure = (word: string): boolean => MEASURE.test(word);
