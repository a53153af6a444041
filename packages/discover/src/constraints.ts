// Turns a schema's constraints into the expectations of an examples file.
import type { FieldMessage } from "@wrapsmith/core";
import { AND_SO_ON, breachOf, type SavedExpectation, unfitKeyword, type ValueType } from "@wrapsmith/core/tools";
import { type Flat, listIn } from "./json-schema.ts";

const KEYWORDS: Readonly<Record<ValueType | "list", readonly string[]>> = {
  list: ["minItems", "maxItems", "uniqueItems"],
  number: ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "enum"],
  string: ["minLength", "maxLength", "pattern", "enum"],
  boolean: [],
};

/** The keywords of a schema that an expectation of such a subject can have. */
export function constraintsOf(
  { keywords, types }: Flat,
  subject: ValueType | "list",
  onUnfit: (message: string) => void,
): SavedExpectation {
  const written: Record<string, unknown> = { ...(String(types) === "integer" && { multipleOf: 1 }), ...keywords };
  if (written.enum) written.enum = listIn(written.enum).filter((value) => typeof value === subject);
  // A conversion writes dates in its own way, which need not be the one that a generator spells out.
  if (/^date(?:-time)?$/.test(String(written.format))) written.pattern = undefined;
  // In draft 4 and OpenAPI 3.0, a flag makes a limit exclusive.
  for (const [flag, limit] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const)
    if (typeof written[flag] === "boolean") written[flag] = written[flag] ? written[limit] : undefined;

  const entries = KEYWORDS[subject].flatMap((name) => {
    const argument = written[name];
    // zod gives every integer these limits.
    if (argument === undefined || Math.abs(argument as number) === Number.MAX_SAFE_INTEGER) return [];
    const fault = faultOf({ [name]: argument }, subject);
    if (fault) onUnfit(`"${name}" is not among the expectations, since ${fault}.`);
    return fault ? [] : [[name, argument]];
  });
  return Object.fromEntries(entries);
}

function faultOf(expectation: SavedExpectation, subject: ValueType | "list"): string | undefined {
  try {
    return unfitKeyword(expectation, [subject, "value"]) && "its value does not suit it";
  } catch (error) {
    return `it cannot be used: ${(error as Error).message}`;
  }
}

/**
 * The keywords that a field's labels keep to, and a notice for each other one. `learn` refuses labels that break an
 * expectation, and to drop the label instead would drive it to a rule that reads something else.
 * `scopes` has the label in each page or record, and `valuesOf` gives what an item may stand for.
 */
export function borneOut(
  field: string,
  expect: SavedExpectation,
  scopes: readonly unknown[],
  valuesOf: (label: unknown) => readonly unknown[] = () => [],
): { expect: SavedExpectation; notices: FieldMessage[] } {
  const breachIn = (name: string, argument: unknown, label: unknown): string | undefined => {
    const items = [label ?? []].flat();
    const shown = items.filter((item) => item !== AND_SO_ON);
    const breach = (values: readonly unknown[]): string | undefined => breachOf({ [name]: argument }, values);
    if (name === "minItems" && shown.length < items.length) return undefined;
    if (name === "required" || KEYWORDS.list.includes(name)) return breach(shown);
    const broken = shown.map(valuesOf).find((values) => values.length > 0 && values.every((own) => breach([own])));
    return broken && breach(broken);
  };
  const notices: FieldMessage[] = [];
  const kept = Object.entries(expect).filter(([name, argument]) => {
    const breach = scopes.map((label) => breachIn(name, argument, label)).find(Boolean);
    if (breach)
      notices.push({ field, message: `${breach}. The page shows that, so it is not among the expectations.` });
    return !breach;
  });
  return { expect: Object.fromEntries(kept), notices };
}
