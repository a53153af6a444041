import { minBy, quote } from "@wrapsmith/values";
import { type Bias, proposals } from "../language/builder.ts";
import type { Predicate } from "../language/predicate.ts";
import { findsOf } from "../run/field.ts";
import { contextFor, matchRegion, type Task } from "./task.ts";

/** Past this, a rule that goes by words has more words than a caption. */
const BY_HEART = 1.35;
const PLAIN = 1.2;

/**
 * Explains examples that put a single value in different places of like pages. Some rule nearly always
 * fits them all the same, by learning each page's other values by heart, and it finds nothing elsewhere.
 */
export function findContradiction(best: Predicate | undefined, task: Task, bias: Bias): string | undefined {
  const [alignment] = task.alignments;
  const [example] = alignment?.examples ?? [];
  if (task.kind !== "text" || !alignment || !example || alignment.regions.length < 2) return undefined;
  if (best && !isByHeart(best, alignment.examples.length, task)) return undefined;

  const own = alignment.regions.filter(({ scope }) => scope === example.scope);
  const context = contextFor(task, { ...alignment, examples: [example], regions: own });
  // Two spellings of a part of a text are no contradiction, so only rules for whole values count.
  const offers = bias
    .flatMap((builder) => ("parts" in builder ? [] : proposals(builder, [example], context)))
    .filter((rule) => !rule.traits.byWords || example.value.wrappers.length > 0);
  const plain = minBy(offers, (rule) =>
    rule.execute(example.scope)[0]?.coincides(example.value) ? rule.fragility : Infinity,
  );
  if (!plain || plain.fragility > PLAIN) return undefined;
  for (const region of alignment.regions) {
    const found = findsOf({ kind: "text" }, plain, region.scope);
    if (!found[0] || matchRegion(found, region)) continue;
    const label = alignment.examples.find(({ scope }) => scope === region.scope)?.value.text;
    return (
      `the examples contradict each other. In ${own[0]?.example}, ${quote(example.value.text)} is ${plain.describe()}. ` +
      `In ${region.example} that is ${quote(found[0].text)}, but the label ${label ? `is ${quote(label)}` : "rules it out"}.`
    );
  }
  return undefined;
}

function isByHeart(rule: Predicate, exampleCount: number, { unlabelled }: Task): boolean {
  const clauses = "or" in rule.toJSON() ? (rule.parts?.length ?? 1) : 1;
  const fragility = clauses > 1 ? (rule.fragility - 1) / clauses : rule.fragility;
  return (
    clauses >= exampleCount &&
    fragility > BY_HEART &&
    rule.traits.byWords &&
    unlabelled.every((scope) => rule.execute(scope).length === 0)
  );
}
