import type { Predicate } from "./predicate.ts";

const BOOKKEEPING = new Set(["builder", "package", "tag", "attribute", "take"]);

/** The texts in a rule's data form, such as its captions, classes and keys. */
export function stringsOf(rule: Predicate): string[] {
  const strings: string[] = [];
  JSON.stringify(rule, (key, value) => {
    if (BOOKKEEPING.has(key)) return undefined;
    if (typeof value === "string") strings.push(value);
    return value;
  });
  return strings;
}
