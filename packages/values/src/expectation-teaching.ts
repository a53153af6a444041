// What only a learner needs of expectations, apart so that a runner's bundle goes without it.

import * as keywords from "./expectation.ts";
import { breachOf, type Expectation, KEYWORDS, type Subject, unfitKeyword } from "./expectation.ts";
import { quote } from "./text/quote.ts";

type Scalar = NonNullable<Expectation["const"]>;

/** Why what a user wrote is no expectation of something that is all of `subjects`, if it is none. */
export function faultInExpectation(written: unknown, subjects: readonly Subject[]): string | undefined {
  if (Object(written) !== written || Array.isArray(written))
    return 'it must be an object, such as { "required": true }';
  let name: string | undefined;
  try {
    name = unfitKeyword(written as Expectation, subjects);
  } catch (error) {
    return `"pattern" cannot be used: ${(error as Error).message}`;
  }
  if (name === undefined) return undefined;
  const fitting = Object.entries(KEYWORDS).flatMap(([own, [subject]]) => (subjects.includes(subject) ? own : []));
  const choice = `This field can have ${fitting.join(", ")}`;
  if (!Object.hasOwn(KEYWORDS, name)) return `${quote(name)} is not known. ${choice}`;
  const [subject, isArgument] = KEYWORDS[name as keyof Expectation];
  if (!fitting.includes(name))
    return `"${name}" is for a ${subject}${subject === "number" ? ', whose key ends in ":number"' : ""}. ${choice}`;
  const wanted = new Map<unknown, string>([
    [keywords.isFlag, "true or false"],
    [keywords.isCount, "a whole number"],
    [keywords.isNumber, "a number"],
    [keywords.isStep, "a number above 0"],
    [keywords.isText, "text"],
    [keywords.isScalar, "a value"],
    [keywords.isChoice, "a list of values, without null: a value may be absent unless it is required"],
  ]);
  return `"${name}" must be ${wanted.get(isArgument)}`;
}

/** The expectation with each of its allowed values replaced. */
export function mapAllowed(expectation: Expectation, read: (value: Scalar) => Scalar): Expectation {
  return {
    ...expectation,
    ...(expectation.enum && { enum: expectation.enum.map(read) }),
    ...(expectation.const !== undefined && { const: read(expectation.const) }),
  };
}

/** What must hold of a part of a list. */
export function ofSomeItems({ required, minItems, minProperties, ...rest }: Expectation): Expectation {
  return rest;
}

/**
 * Counts the places in which a reading of a field slips, given the `best` reading's items in each. A slip is a breach, or the
 * loss of good items, without which a reading that finds nothing would always do best.
 */
export function slipCounter(
  expectation: Expectation,
  best: readonly (readonly unknown[])[],
): (reading: typeof best) => number {
  const ofPart = ofSomeItems(expectation);
  const good = best.map((items) => items.filter((item) => !breachOf(ofPart, [item])));
  const findsTooMany = good.some((items) => breachOf(ofPart, items));
  const needed = good.map(({ length }) => (findsTooMany ? Math.min(length, 1) : length));
  return (reading) =>
    reading.filter((items, at) => items.length < (needed[at] as number) || breachOf(expectation, items)).length;
}
