// JSON Schema's keywords for one value or a list of them. Unlike there, a value's keyword holds of each item of a list.

import { linearPattern, quote } from "@wrapsmith/values";
import { memoised } from "../collections.ts";

type Scalar = string | number | boolean;

/** What must hold of a field. A value that is absent can break only `required`. */
export interface Expectation {
  /** It has a value, or at least one item. */
  readonly required?: boolean;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly uniqueItems?: boolean;
  readonly minProperties?: number;
  readonly maxProperties?: number;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: number;
  readonly exclusiveMaximum?: number;
  readonly multipleOf?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly pattern?: string;
  readonly enum?: readonly Scalar[];
  readonly const?: Scalar;
}

/** What a keyword can be about. */
export type Subject = "field" | "list" | "map" | "value" | "number" | "string" | "boolean";
type Keyword = readonly [
  Subject,
  isArgument: (argument: never) => boolean,
  holds: (value: never, argument: never, all: Expectation) => boolean,
];

export const isFlag = (own: unknown): boolean => own === !!own;
export const isCount = (own: number): boolean => Number.isInteger(own) && own >= 0;
export const isNumber = (own: unknown): boolean => Number.isFinite(own);
export const isStep = (own: number): boolean => isNumber(own) && own > 0;
export const isText = (own: unknown): boolean => typeof own === "string";
export const isScalar = (own: unknown): boolean => isFlag(own) || isNumber(own) || isText(own);
export const isChoice = (own: unknown): boolean => Array.isArray(own) && own.length > 0 && own.every(isScalar);
const atLeast = (items: Iterable<unknown>, least: number): boolean => [...items].length >= least;
const atMost = (items: Iterable<unknown>, most: number): boolean => [...items].length <= most;
const patternOf = memoised(({ pattern }: Expectation) => linearPattern(pattern as string));

export const KEYWORDS: Readonly<Record<keyof Expectation, Keyword>> = {
  required: ["field", isFlag, (items, isOn) => !isOn || atLeast(items, 1)],
  minItems: ["list", isCount, atLeast],
  maxItems: ["list", isCount, atMost],
  uniqueItems: [
    "list",
    isFlag,
    (items: unknown[], isOn) => !isOn || atLeast(new Set(items.map((item) => JSON.stringify(item))), items.length),
  ],
  minProperties: ["map", isCount, atLeast],
  maxProperties: ["map", isCount, atMost],
  minimum: ["number", isNumber, (value, limit) => value >= limit],
  maximum: ["number", isNumber, (value, limit) => value <= limit],
  exclusiveMinimum: ["number", isNumber, (value, limit) => value > limit],
  exclusiveMaximum: ["number", isNumber, (value, limit) => value < limit],
  // In binary, 19.99 / 0.01 is not quite whole.
  multipleOf: ["number", isStep, (value, step) => Number((value / step).toPrecision(15)) % 1 === 0],
  minLength: ["string", isCount, atLeast],
  maxLength: ["string", isCount, atMost],
  pattern: ["string", isText, (value, _, all) => patternOf(all)(value)],
  enum: ["value", isChoice, (value, allowed: unknown[]) => allowed.includes(value)],
  const: ["value", isScalar, (value, only) => value === only],
};

/** The first keyword that cannot be expected of something that is all of `subjects`. A bad pattern throws a SyntaxError. */
export function unfitKeyword(expectation: Expectation, subjects: readonly Subject[]): string | undefined {
  return Object.entries(expectation).find(([name, argument]) => {
    const { 0: subject, 1: isArgument } = KEYWORDS[name as keyof Expectation] ?? [];
    return !(
      subjects.includes(subject) &&
      isArgument(argument as never) &&
      (name !== "pattern" || patternOf(expectation))
    );
  })?.[0];
}

/** The first keyword that a field's items break, in a sentence with no full stop. A single value is one item, or none. */
export function breachOf(expectation: Expectation, items: readonly unknown[]): string | undefined {
  for (const [name, argument] of Object.entries(expectation)) {
    const [subject, , holds] = KEYWORDS[name as keyof Expectation];
    const isOfAll = /field|list|map/.test(subject);
    const culprit = (isOfAll ? [items] : items).find((own) => !holds(own as never, argument as never, expectation));
    if (culprit === undefined) continue;
    const { length } = items;
    const count = length ? `Having ${length} item${length > 1 ? "s" : ""}` : "Having no value";
    const shown = isOfAll ? count : isText(culprit) ? quote(culprit as string) : culprit;
    return `${shown} breaks the expectation "${name}": ${JSON.stringify(argument)}`;
  }
  return undefined;
}
