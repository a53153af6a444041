import type { Predicate, Rule } from "../language/predicate.ts";
import { buildersOf } from "../language/read-rule.ts";
import type { Field } from "./field.ts";
import { fieldPath } from "./field.ts";

export interface Explanation {
  /** The field's dotted name. */
  readonly field: string;
  /** Its rule in plain words. */
  readonly description: string;
  readonly builders: readonly string[];
  readonly rule?: Rule;
}

export function explainRule(field: string, predicate: Predicate | undefined): Explanation {
  if (!predicate) return { field, description: "nothing: it has no rule", builders: [] };
  const rule = predicate.toJSON();
  return { field, description: predicate.describe(), builders: buildersOf(rule), rule };
}

export function explainFields(fields: readonly Field[], parent = ""): Explanation[] {
  return fields.flatMap(({ name, kind, rule, conversion, fields }) => {
    const path = fieldPath(parent, name);
    const own = explainRule(path, rule);
    const description = own.description + (rule && conversion ? `, as ${conversion.describe()}` : "");
    return [...(kind === "record" ? [] : [{ ...own, description }]), ...explainFields(fields, path)];
  });
}
