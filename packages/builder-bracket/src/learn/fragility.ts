import { endsInColon, splitWords } from "@wrapsmith/core/builder";
import type { Bracket } from "../rule.ts";

const DELIMITER = {
  lineEdge: 0.15,
  sign: 0.3,
  wideGap: 0.3,
  space: 0.75,
  caption: 0.2,
  word: 0.5,
  untestedWord: 1.4,
  perToken: 0.1,
  digits: 1.2,
  acrossLines: 0.9,
};
const OPTION = {
  missingSide: 0.35,
  pattern: 0.15,
  optional: 0.08,
  optionalWord: 0.8,
  last: 0.06,
  nth: 0.6,
  multiline: 0.1,
};
/** In a long text, a bracket with no word in it is likely to match by accident. */
const PER_DOUBLED_SCOPE = { wordless: 0.3, worded: 0.06, from: 120 };

/** What is known of the text that a bracket must find its value in. */
export interface Setting {
  readonly scopeLength: number;
  /** Whether there is a second scope to show that the words of a delimiter are not data. */
  readonly isTested: boolean;
}

export function fragilityOf(bracket: Bracket, { scopeLength, isTested }: Setting): number {
  const { left, right, shape, nth } = bracket;
  const isWorded = /\p{L}{2}/u.test(`${bracket.from ?? ""} ${left ?? ""} ${right ?? ""}`);
  const doublings = Math.max(0, Math.log2(scopeLength / PER_DOUBLED_SCOPE.from));
  const count = (...flags: (boolean | undefined)[]): number => flags.filter(Boolean).length;
  return (
    (left === undefined ? OPTION.missingSide : costOf(left, true, isTested)) +
    (right === undefined ? (shape ? OPTION.missingSide / 2 : DELIMITER.lineEdge) : costOf(right, false, isTested)) +
    (shape && shape !== "number" ? OPTION.pattern + 0.03 * shape.length : 0) +
    OPTION.optional * count(bracket.leftOptional, bracket.rightOptional) +
    // A word that need not be there may be data, and nothing would show it.
    OPTION.optionalWord *
      count(bracket.leftOptional && /\p{L}/u.test(left ?? ""), bracket.rightOptional && /\p{L}/u.test(right ?? "")) +
    // Of two opening brackets, the one that belongs to a value is the nearer.
    OPTION.last * count(/[([]$/.test(left ?? "") !== Boolean(bracket.lastLeft), bracket.lastRight) +
    OPTION.multiline * count(bracket.multiline) +
    (nth === undefined ? 0 : OPTION.nth + 0.25 * Math.max(0, nth - 2)) +
    doublings * (isWorded ? PER_DOUBLED_SCOPE.worded : PER_DOUBLED_SCOPE.wordless)
  );
}

function costOf(delimiter: string, isLeft: boolean, isTested: boolean): number {
  const tokens = splitWords(delimiter);
  if (tokens.length === 0)
    return delimiter === "\n" ? DELIMITER.lineEdge : delimiter === "\t" ? DELIMITER.wideGap : DELIMITER.space;
  const words = tokens.filter(({ kind }) => kind === "word").length;
  // One sign, such as a currency's, may stand between the caption and the value.
  const isCaption = isLeft && words > 0 && [delimiter, delimiter.slice(0, -1)].some(endsInColon);
  // A sign with spaces around it separates; one without may be part of a value.
  const isBare = words === 0 && !/[\s()[\]]/.test(delimiter) && /[-.,/]/.test(delimiter);
  return (
    (words === 0
      ? DELIMITER.sign
      : isCaption
        ? DELIMITER.caption
        : isTested
          ? DELIMITER.word
          : DELIMITER.untestedWord) +
    DELIMITER.perToken * (tokens.length - 1 + Number(isBare)) +
    DELIMITER.digits * Number(tokens.some(({ kind }) => kind === "number")) +
    DELIMITER.acrossLines * Number((isLeft ? /.\n/ : /\n./).test(delimiter))
  );
}
