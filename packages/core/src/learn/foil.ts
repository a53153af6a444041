// WL2's second step, after Quinlan's FOIL: a disjunction of conjunctions, learned by set covering.

import { minBy } from "../collections.ts";
import { type Bias, type Context, coveredBy, type Example, proposals, refinements } from "../language/builder.ts";
import { conjunction, disjunction } from "../language/connectives.ts";
import { type Predicate, remembering, sturdiest } from "../language/predicate.ts";

const LIMITS = { clauses: 5, conjuncts: 3, refinementDepth: 3, refinements: 24, generalisations: 16 };
/** What a point of fragility and a place in the bias cost, in bits of gain. Small: they only break near ties. */
const TIE_BREAK = { fragility: 0.05, biasIndex: 0.01 };

interface Feature {
  readonly predicate: Predicate;
  readonly handicap: number;
  readonly positives: ReadonlySet<Example>;
  /** The negatives that it extracts, by key. */
  readonly negatives: ReadonlySet<string>;
}

/** A rule that covers all the examples and no negative, if the builders' features can make one. */
export function learnDisjunction(examples: readonly Example[], context: Context, bias: Bias): Predicate | undefined {
  const clauses: Predicate[] = [];
  let uncovered = examples;
  while (uncovered.length > 0) {
    const clause =
      clauses.length < LIMITS.clauses ? learnClause(uncovered, featuresFor(uncovered, context, bias)) : undefined;
    if (!clause) return undefined;
    clauses.push(clause.predicate);
    uncovered = uncovered.filter((example) => !clause.covered.includes(example));
  }
  return clauses.length === 1 ? clauses[0] : disjunction(clauses);
}

function learnClause(
  examples: readonly Example[],
  features: readonly Feature[],
): { predicate: Predicate; covered: readonly Example[] } | undefined {
  const conjuncts: Predicate[] = [];
  let covered = examples;
  let negatives = [...new Set(features.flatMap((feature) => [...feature.negatives]))];
  do {
    const before = Math.log2(covered.length / (covered.length + negatives.length + 1));
    const best = minBy(features, (feature) => {
      const p = covered.filter((example) => feature.positives.has(example)).length;
      const n = negatives.filter((key) => feature.negatives.has(key)).length;
      if (p === 0 || (n === negatives.length && conjuncts.length > 0)) return Infinity;
      const gain = p * (Math.log2(p / (p + n + (n > 0 ? 1 : 0))) - before);
      return feature.handicap - gain;
    });
    if (!best || conjuncts.length === LIMITS.conjuncts) return undefined;
    conjuncts.push(best.predicate);
    covered = covered.filter((example) => best.positives.has(example));
    negatives = negatives.filter((key) => best.negatives.has(key));
  } while (negatives.length > 0);
  return { predicate: conjuncts.length === 1 ? (conjuncts[0] as Predicate) : conjunction(conjuncts), covered };
}

/** Each builder's LGG, its refinements, and its rules for the first example alone, which serve where there is no LGG. */
function featuresFor(examples: readonly Example[], context: Context, bias: Bias): Feature[] {
  return bias.flatMap((builder, biasIndex) => {
    const lgg = builder.lgg(examples, context);
    let layer = lgg ? [lgg] : [];
    let predicates = [...layer, ...sturdiest(builder.generalize?.(examples, context) ?? [], LIMITS.generalisations)];
    for (let depth = 0; depth < LIMITS.refinementDepth; depth++) {
      layer = layer
        .flatMap((wider) => refinements(builder, wider, coveredBy(wider, examples), context))
        .slice(0, LIMITS.refinements);
      predicates = predicates.concat(layer);
    }
    if (examples.length > 1) {
      predicates = predicates.concat(
        sturdiest(proposals(builder, examples.slice(0, 1), context), LIMITS.generalisations),
      );
    }
    return predicates.map(remembering).map((predicate) => ({
      predicate,
      handicap: TIE_BREAK.fragility * predicate.fragility + TIE_BREAK.biasIndex * biasIndex,
      positives: new Set(coveredBy(predicate, examples)),
      negatives: new Set(
        context.labelled.flatMap((scope, index) =>
          predicate
            .execute(scope)
            .flatMap((span) => (context.rejects(scope, span) ? `${index} ${span.trimmed.key}` : [])),
        ),
      ),
    }));
  });
}
