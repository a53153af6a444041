// Whether a text says a marker, denies it or leaves that open.

import { COLONS, type Excerpt } from "./excerpt.ts";

const NEGATION =
  /(?:^| )(?:not|no|non|never|none|false|without|out of|isn t|nicht|kein\p{L}*|nein|pas|hors|sans|sin|não|sem|niet|geen|nie|inte|ikke|не|нет)(?: |$)/u;
const AFFIRMATION = /^(?:true|yes|y|1|ja|oui|sí|si|sim|да|[✓✔☑✅]\ufe0f?)$/u;
/** As in "In stock (0 left)". */
const NONE_LEFT = /\(0(?![\d.,%])/;
const FILLER = /^(?:is|has|can|are|was|in|on|of)$/;
const STEM = 6;
/** With this many words besides the name's, a text is half as surely about it. */
const OTHER_WORDS = 3;

/** "InStock" is "In Stock", and "USBPort" is "USB Port". */
const spacedAtCapitals = (text: string): string =>
  text.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " ");

/** The text as a marker that allows any count but 0, as "Only # left" does. */
export const withAnyCount = (text: string): string => text.replace(/(?<!\d)[1-9]\d*/g, "#");

/** In lower case, with only single spaces between the words. Signs stay if there is nothing else. */
export function wordsOf(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join(" ") ?? text.trim();
}

const isNegation = (text: string): boolean => NEGATION.test(wordsOf(spacedAtCapitals(text)));
export const isAffirmation = (text: string): boolean => AFFIRMATION.test(wordsOf(text));

/** Whether a text has words, and is neither a plain denial nor a count of 0. */
export const mayAffirm = (text: string): boolean =>
  /\p{L}/u.test(text) && !isNegation(text) && !/(?:^| )0(?: |$)/.test(wordsOf(text));

/** The parts of a text that may be markers. Counts and remarks vary, as in "In stock (3 left)". */
export function clausesOf(text: string): { clauses: string[]; isWhole: boolean } {
  const clauses = text.split(/[,;:|•·()[\]!]|[.–—-] |\d+/).filter((clause) => /\p{L}/u.test(clause));
  const isWhole = text === "1" || (clauses.length < 2 && !/\d/.test(text));
  return { clauses: isWhole ? [text] : clauses.map((clause) => clause.trim()), isWhole };
}

/** Compares texts with a name such as `inStock`. */
export interface NameTest {
  /** The share of the name's words that the text has. "Unavailable" does not have "available". */
  share(text: string): number;
  /** Whether it says what the name does: "Available" does, and "Availability" is only about it. Other words lessen that. */
  likeness(text: string): number;
  /** Whether the text is a denial, and the name is none. */
  isDeniedBy(text: string): boolean;
}

export function nameTest(name: string): NameTest {
  const split = (text: string): string[] =>
    wordsOf(spacedAtCapitals(text))
      .split(" ")
      .filter((word) => !FILLER.test(word));
  const words = split(name);
  const stems = words.map((word) => word.slice(0, STEM));
  const roots = words.map((word) => word.replace(/(?<=...)(?:ed|[es])$/, ""));
  const isNameDenial = /^(?:no|not|non|out|un\p{L}{5,})$/u.test(words[0] ?? "");
  const shareOf = (parts: readonly string[], text: string): number => {
    const letters = wordsOf(text).replaceAll(" ", "");
    return parts.filter((part) => letters.replaceAll(`un${part}`, "").includes(part)).length / (parts.length || 1);
  };
  return {
    share: (text) => shareOf(stems, text),
    likeness(text) {
      const own = text.replace(/^https?:.*\/(?=.)/, "");
      // Class names such as "product-badge--vegan" are wordy by habit.
      const others = Math.max(0, split(own).length - words.length) / (/^(?=.*[-_])\S+$/.test(own) ? 2 : 1);
      return shareOf(roots, own) / (1 + others / OTHER_WORDS);
    },
    isDeniedBy: (text) => !isNameDenial && (isNegation(text) || /^un\p{L}{5}/iu.test(text)),
  };
}

/** Whether the text has the marker and does not deny it. Undefined if other words may change its sense. */
export function says({ text, before, after }: Excerpt, marker: string): boolean | undefined {
  if (withAnyCount(text) === marker) return true;
  const wanted = wordsOf(marker);
  if (wordsOf(before + text + after) === wanted) return true;
  const edge = /[\n\t,;|•·()[\]!]|[.–—-] /;
  const whole = (before.split(edge).at(-1) as string) + text + (after.split(edge)[0] as string);
  let verdict: boolean | undefined = false;
  for (const clause of edge.test(marker) ? [whole] : whole.split(edge)) {
    const words = ` ${wordsOf(clause)} `;
    if (!words.includes(` ${wanted} `)) continue;
    const others = words.replace(` ${wanted} `, " ");
    if (NEGATION.test(others)) continue;
    // A caption, a count or a "yes" leaves its sense as it is.
    const parts = clause.split(new RegExp(`[${COLONS}]`));
    const rest = parts.map((part) => ` ${wordsOf(part)} `.replace(` ${wanted} `, " ").trim());
    const own = parts.findIndex((part) => ` ${wordsOf(part)} `.includes(` ${wanted} `));
    const beside = rest.slice(Math.max(0, own));
    if (beside.includes("0")) continue;
    if (beside.every((part) => !/\p{L}/u.test(part) || AFFIRMATION.test(part)))
      return NONE_LEFT.test(text + after) ? undefined : true;
    verdict = undefined;
  }
  return verdict;
}
