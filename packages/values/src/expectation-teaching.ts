// What only a learner needs of expectations, apart so that a runner's bundle goes without it.

import * as keywords from "./expectation.ts";
import { breachOf, type Expectation, KEYWORDS, type Subject, unfitKeyword } from "./expectation.ts";
import { quote } from "./text/quote.ts";

type Scalar = NonNullable<Expectation["const"]>;

/** An expectation as a user may write it, with more of JSON Schema's ways to say the same. */
export interface WrittenExpectation extends Omit<Expectation, "enum"> {
  readonly enum?: readonly (Scalar | null)[];
  /** For a list of values: keywords that might as well stand beside this one. */
  readonly items?: WrittenExpectation;
  /** It must name the type that the field has. */
  readonly type?: string | readonly string[];
  readonly title?: string;
  readonly description?: string;
  readonly $comment?: string;
}

/** Reads the expectation of something that is all of `subjects`. `readAllowed` types each allowed value. */
export function readExpectation(
  written: unknown,
  subjects: readonly Subject[],
  readAllowed: (value: Scalar) => Scalar,
  fail: (fault: string) => never,
): Expectation {
  if (Object(written) !== written || Array.isArray(written)) fail('it must be an object, such as { "required": true }');
  const { items, type, title, description, $comment, ...rest } = written as WrittenExpectation;
  const types = [type ?? []].flat();
  const ownType = subjects.includes("list") ? "array" : subjects.includes("value") ? subjects.at(-1) : "object";
  const isWhole = ownType === "number" && types.includes("integer") && !types.includes("number");
  if (type !== undefined && !isWhole && !types.includes(ownType as string))
    fail(`"type" is ${JSON.stringify(type)}, but the labels make it "${ownType}"`);
  if (items !== undefined && !(subjects.includes("list") && subjects.includes("value")))
    fail('"items" is for a list of values. Name the fields of records with a dot');
  const ofItem = subjects.filter((subject) => subject !== "list" && subject !== "field");
  // A value may be absent unless it is required, so null adds nothing.
  const choice = Array.isArray(rest.enum) && { enum: rest.enum.filter((value) => value !== null) };
  const own = { ...(isWhole && { multipleOf: 1 }), ...rest, ...choice } as Expectation;
  const fault = faultIn(own, subjects);
  if (fault) fail(fault);
  return {
    ...own,
    ...(own.enum && { enum: [...new Set(own.enum.map(readAllowed))] }),
    ...(own.const !== undefined && { const: readAllowed(own.const) }),
    ...(items !== undefined && readExpectation(items, ofItem, readAllowed, fail)),
  };
}

function faultIn(written: Expectation, subjects: readonly Subject[]): string | undefined {
  let name: string | undefined;
  try {
    name = unfitKeyword(written, subjects);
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
    [keywords.isChoice, "a list of values"],
  ]);
  return `"${name}" must be ${wanted.get(isArgument)}`;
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
