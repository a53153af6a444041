// What only a learner needs of expectations, apart so that a runner's bundle goes without it.

import { quote } from "@wrapsmith/values";
import * as keywords from "../run/expectation-keywords.ts";
import { breachOf, type Expectation, KEYWORDS, type Subject, unfitKeyword } from "../run/expectation-keywords.ts";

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
 * The rules of `pool` that slip least, if `best` breaks the expectation and they slip less. `findsOf` gives what a rule finds
 * in each place, and `dataAt` the value of a find, if it has one.
 */
export function slippingLess<Rule, Find extends { contains(other: Find): boolean }>(
  expectation: Expectation,
  best: Rule,
  pool: readonly Rule[],
  findsOf: (rule: Rule) => readonly (readonly Find[])[],
  dataAt: (find: Find) => unknown,
): Rule[] | undefined {
  const dataOf = (finds: readonly Find[]): unknown[] => finds.flatMap((find) => dataAt(find) ?? []);
  const bestFinds = findsOf(best);
  const bestData = bestFinds.map(dataOf);
  if (!bestData.some((items) => breachOf(expectation, items))) return undefined;
  // Only a pattern says where a value ends. A piece of a value that breaks any other keyword counts as the whole of it.
  const { pattern, ...bounds } = ofSomeItems(expectation);
  const pastBounds = bestFinds.map((finds) => finds.filter((find) => breachOf(bounds, dataOf([find]))));
  const uncut = (finds: readonly Find[], at: number): Find[] =>
    finds.map((find) => pastBounds[at]?.find((whole) => whole.contains(find)) ?? find);
  const slipsIn = slipCounter(expectation, bestData);
  const slips = pool.map((rule) => slipsIn(findsOf(rule).map(uncut).map(dataOf)));
  const fewest = Math.min(...slips);
  return fewest < slipsIn(bestData) ? pool.filter((_, at) => slips[at] === fewest) : undefined;
}

/**
 * Counts the places in which a reading of a field slips, given the `best` reading's items in each. A slip is a breach, the
 * loss of good items, or finding nothing where `best` finds something. A rule that is merely too narrow to read a bad value
 * would otherwise win, and hide the breach.
 */
function slipCounter(
  expectation: Expectation,
  best: readonly (readonly unknown[])[],
): (reading: typeof best) => number {
  const ofPart = ofSomeItems(expectation);
  const good = best.map((items) => items.filter((item) => !breachOf(ofPart, [item])));
  const findsTooMany = good.some((items) => breachOf(ofPart, items));
  const needed = good.map(({ length }, at) => Math.max(findsTooMany ? 0 : length, best[at]?.length ? 1 : 0));
  return (reading) =>
    reading.filter((items, at) => items.length < (needed[at] as number) || breachOf(expectation, items)).length;
}
