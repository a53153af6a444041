// A site may have a list in two layouts. Where "..." leaves few negatives, FOIL sees no need for two clauses,
// and a rule that spans both layouts takes in what lies between them.

import { groupBy } from "../collections.ts";
import { type Bias, proposals } from "../language/builder.ts";
import { disjunction } from "../language/connectives.ts";
import { type Predicate, remembering, sturdiest } from "../language/predicate.ts";
import { type Aligned, contextFor, isConsistent, type Task } from "./task.ts";

const LIMITS = { layouts: 3, tried: 40, clauses: 4, unions: 16 };
/** Only one clause is at work on a page, so a union is as fragile as its worst, and this much for a layout not yet seen. */
const JOINT = 0.5;

interface Union {
  readonly union: Predicate;
  /** That of its clause from the latest builder. */
  readonly biasIndex: number;
}

/** Unions of a rule for each layout of the labelled pages, which finds nothing in the other layouts. */
export function unionsOfLayouts(task: Task, alignment: Aligned, bias: Bias): Union[] {
  const examplesIn = groupBy(alignment.examples, ({ scope }) => scope);
  const all = alignment.regions.flatMap((region): Aligned[] => {
    const examples = examplesIn.get(region.scope);
    return examples && region.scope.isPage ? [{ ...alignment, examples, regions: [region] }] : [];
  });
  if (all.length < 2) return [];
  const fits = (rule: Predicate, own: Aligned): boolean => isConsistent(rule, own, task.kind);
  const keysOf = (rule: Predicate, { regions }: Aligned): string =>
    regions.flatMap(({ scope }) => rule.execute(scope).map(({ trimmed }) => trimmed.key)).join();

  const origins = new Map<Predicate, number>();
  let [unions, uncovered]: [Predicate[][], Aligned[]] = [[[]], all];
  for (let layout = 0; uncovered[0]; layout++) {
    const [own, context] = [uncovered[0], contextFor(task, uncovered[0])];
    const offers = bias.flatMap((builder, biasIndex) => {
      const rules = "parts" in builder ? [] : proposals(builder, own.examples, context).map(remembering);
      for (const rule of rules) origins.set(rule, biasIndex);
      return rules;
    });
    const exclusive = sturdiest(offers, LIMITS.tried).filter((rule) => {
      const missed = fits(rule, own) ? all.filter((other) => !fits(rule, other)) : [];
      return missed.length > 0 && missed.every((other) => keysOf(rule, other) === "");
    });
    const clauses = [...groupBy(exclusive, (rule) => keysOf(rule, own)).values()].flatMap((same) => same.slice(0, 1));
    const [first] = clauses;
    if (!first || layout === LIMITS.layouts) return [];
    unions = unions.flatMap((union) => clauses.slice(0, LIMITS.clauses).map((clause) => [...union, clause]));
    uncovered = uncovered.filter((other) => !fits(first, other));
  }
  return unions.slice(0, LIMITS.unions).map((parts) => ({
    union: { ...disjunction(parts), fragility: Math.max(...parts.map(({ fragility }) => fragility)) + JOINT },
    biasIndex: Math.max(...parts.map((part) => origins.get(part) as number)),
  }));
}
