import type { Predicate } from "./predicate.ts";

/** What a page declares for machines, which does not move with its markup. */
const DECLARED = new Set(["metadata", "embedded data"]);
/** What stands around a value, which a rule can learn by heart. */
const SURROUNDINGS = new Set(["caption", "text", "tokens"]);
/** What tells look-alikes apart only by where they stand. */
const BY_ORDER = new Set(["structure", "grid"]);
/** What takes no more than the page's tree to follow. */
const IN_THE_TREE = new Set(["names", "metadata", "structure"]);

/** The kinds of evidence that core knows something about. A builder may name others, which only count as different. */
export type EvidenceKind =
  "names" | "structure" | "grid" | "metadata" | "embedded data" | "caption" | "text" | "tokens" | (string & {});

export function isDeclared(rule: Predicate | undefined): boolean {
  return rule !== undefined && DECLARED.has(rule.evidence);
}

/** Whether the rule, or a part of it, goes by the words around a value. */
export function goesByWords(rule: Predicate): boolean {
  return rule.evidence.split("+").some((kind) => SURROUNDINGS.has(kind)) || "compose" in rule.toJSON();
}

export function goesByOrder(rule: Predicate | undefined): boolean {
  return rule !== undefined && BY_ORDER.has(rule.evidence);
}

/** Whether the rule is quick enough to check another with on every page. */
export function isCheap(rule: Predicate): boolean {
  return IN_THE_TREE.has(rule.evidence);
}
