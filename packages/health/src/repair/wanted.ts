import type { Field } from "@wrapsmith/core";
import { ownFields, rulesOf } from "@wrapsmith/core/tools";
import type { Wanted } from "@wrapsmith/discover";

/** Those of `fields` that can be looked for: each by its profile, and the words that its rules lean on and its siblings' do not. */
export function wantedOf(fields: readonly Field[], siblings: readonly Field[]): Wanted[] {
  return fields.flatMap((field) => {
    const values = field.profile?.values;
    if (!values || (field.kind !== "text" && field.kind !== "list")) return [];
    const shared = new Set(ownFields(siblings).flatMap((other) => (other === field ? [] : ruleWords(other))));
    const words = ruleWords(field).filter((word) => !shared.has(word));
    return { key: field.name, many: field.kind === "list", profiles: [values], words };
  });
}

function ruleWords(field: Field): string[] {
  return rulesOf(field).flatMap(({ traits }) => [...traits.words, ...traits.names]);
}
