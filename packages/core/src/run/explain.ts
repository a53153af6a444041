import type { Predicate, Rule } from "../language/predicate.ts";
import { buildersOf } from "../language/read-rule.ts";
import { rounded } from "../linear-model.ts";
import type { Field } from "./field.ts";
import { fieldPath } from "./field.ts";

export interface Explanation {
  /** The field's dotted name. */
  readonly field: string;
  /** Its rule in plain words. */
  readonly description: string;
  readonly builders: readonly string[];
  readonly rule?: Rule;
  /** How likely the rule is to be right, from 0 to 1. In a list of records, the list's rule has to be right too. */
  readonly confidence?: number;
  /** The rule's score, term by term. */
  readonly terms?: Readonly<Record<string, number>>;
}

export function explainRule(field: string, predicate: Predicate | undefined): Explanation {
  if (!predicate) return { field, description: "nothing: it has no rule", builders: [] };
  const rule = predicate.toJSON();
  return { field, description: predicate.describe(), builders: buildersOf(rule), rule };
}

export function describeField({ rule, conversion }: Pick<Field, "rule" | "conversion">): string | undefined {
  return rule && rule.describe() + (conversion ? `, as ${conversion.describe()}` : "");
}

export function explainFields(fields: readonly Field[], parent = "", outer = 1): Explanation[] {
  return fields.flatMap(({ name, kind, rule, conversion, fields, terms, ...field }) => {
    const path = fieldPath(parent, name);
    const own = explainRule(path, rule);
    const confidence = outer * (field.confidence ?? 1);
    const known = {
      ...(field.confidence !== undefined && { confidence: rounded(confidence) }),
      ...(terms && { terms }),
    };
    const description = describeField({ rule, conversion }) ?? own.description;
    return [
      ...(kind === "record" ? [] : [{ ...own, description, ...known }]),
      ...explainFields(fields, path, confidence),
    ];
  });
}
