import { quote } from "@wrapsmith/values";
import { minBy, sampleEvenly } from "../collections.ts";
import { type Bias, proposals } from "../language/builder.ts";
import type { Predicate } from "../language/predicate.ts";
import { findsOf } from "../run/field.ts";
import { type Aligned, contextFor, matchRegion, type Region, type Task } from "./task.ts";

/** Past this, a rule that goes by words has more words than a caption. */
const BY_HEART = 1.35;
const PLAIN = 1.2;
/** The rule that most labels share is looked for from this many of them, since one may be the odd one. */
const SEEDS = 3;

/**
 * Explains examples that put a single value in different places of like pages. Some rule nearly always
 * fits them all the same, by learning each page's other values by heart, and it finds nothing elsewhere.
 */
export function findContradiction(best: Predicate | undefined, task: Task, bias: Bias): string | undefined {
  const [alignment] = task.alignments;
  const [example] = alignment?.examples ?? [];
  if (!alignment || !example || alignment.regions.length < 2) return undefined;
  if (best && (task.kind !== "text" || !isByHeart(best, alignment.examples.length, task))) return undefined;
  const odd = findOddLabel(task, alignment, bias);
  if (odd || task.kind !== "text") return odd;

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

/** Names a label that stands apart from a rule which gives most of the others. */
function findOddLabel(task: Task, alignment: Aligned, bias: Bias): string | undefined {
  const { regions, wrap = (rule: Predicate): Predicate => rule } = alignment;
  if (regions.length < SEEDS) return undefined;
  const examplesIn = ({ scope }: Region): Aligned["examples"] =>
    alignment.examples.filter((own) => own.scope === scope);
  const rules = sampleEvenly(
    regions.filter((region) => examplesIn(region).length > 0),
    SEEDS,
  ).flatMap((region) => {
    const examples = examplesIn(region);
    const context = contextFor(task, { ...alignment, examples, regions: [region] });
    return bias.flatMap((builder) => proposals(builder, examples, context)).map(wrap);
  });
  const missesOf = (rule: Predicate): Region[] =>
    regions.filter((own) => !matchRegion(findsOf(task, rule, own.scope), own));
  const rule = minBy(rules, (own) => missesOf(own).length - 1 / (2 + own.fragility));
  const misses = rule ? missesOf(rule) : [];
  if (!rule || !misses[0] || 2 * misses.length >= regions.length) return undefined;

  const [odd] = misses;
  const [found, labels] = [findsOf(task, rule, odd.scope), examplesIn(odd).map(({ value }) => value)];
  const label = labels.find((own) => !found.some((span) => span.coincides(own)));
  const extra = found.find((span) => !odd.wanted.some((matches) => matches(span)));
  const shown = extra ? quote(extra.text) : "nothing";
  const fault =
    task.kind === "text"
      ? `that is ${shown}, but the label ${label ? `is ${quote(label.text)}` : "rules it out"}`
      : label
        ? `the label ${quote(label.text)} is none of those`
        : extra
          ? `that includes ${shown}, which the labels leave out`
          : "the labels are in another order";
  const others = [...new Set(misses.slice(1).map(({ example }) => example))];
  return (
    `the examples contradict each other. In ${regions.length - misses.length} of ${regions.length} places it is ` +
    `${rule.describe()}. In ${odd.example} ${fault}.${others.length > 0 ? ` Check ${others.join(", ")} too.` : ""}`
  );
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
