import { MAX_PATTERN_LENGTH } from "./rule.ts";

const DIGITS = String.raw`(?<!\p{Nd}[.,]?)\p{Nd}+(?:[.,]\p{Nd}+)*(?![.,]?\p{Nd})`;
const NUMBER = String.raw`(?:(?<![\p{L}\p{Nd}])[-+−])?${DIGITS}`;
const LETTER = String.raw`[\p{L}\p{M}]`;

/** Each atom takes a whole run of its own kind of character, so matching never backtracks far. */
export function shapeSource(shape: string, right?: string): string {
  // A capital may stand between a number and what ends it, as in "12A".
  if (shape === "number") return right && /^\P{L}/u.test(right) ? `${NUMBER}(?:[A-Z](?!${LETTER}))?` : NUMBER;
  return Array.from(shape, (atom) => {
    if (atom === "9") return DIGITS;
    if (atom === "a") return `(?<!${LETTER})${LETTER}+(?!${LETTER})`;
    return `\\u{${atom.codePointAt(0)?.toString(16)}}`;
  }).join("");
}

const WHOLE_NUMBER = new RegExp(`^${NUMBER}$`, "u");
const RUNS = new RegExp(`(${DIGITS})|${LETTER}+`, "gu");

/** The shape that all the texts have, if it has digits. Words alone are too alike to find a value by. */
export function sharedShape(texts: readonly string[]): string | undefined {
  if (texts.every((text) => WHOLE_NUMBER.test(text))) return "number";
  const [pattern, ...others] = new Set(
    texts.map((text) => text.slice(0, 200).replace(RUNS, (_, digits) => (digits ? "9" : "a"))),
  );
  return pattern?.includes("9") && others.length === 0 && pattern.length <= MAX_PATTERN_LENGTH ? pattern : undefined;
}
