// How likely a field's rule is to be right, and which other rules may be right instead.
import { groupBy, memoised, shareOf, sum } from "../collections.ts";
import type { Predicate } from "../language/predicate.ts";
import { logOddsOf, probabilityOf, rounded, softmax, weigh } from "../linear-model.ts";
import type { Contest, Entrant } from "../rank/contest.ts";
import { contestOf } from "../rank/contest.ts";
import { ANSWER_FEATURES } from "../rank/features/answers.ts";
import { featuresIn } from "../rank/score.ts";
import type { Alternative, Field } from "../run/field.ts";
import { fieldPath } from "../run/field.ts";
import { CONFIDENCE_WEIGHTS } from "../weights.ts";
import type { Ranked, RankedPool } from "./lesson.ts";

const RIVALS = { differing: 3, agreeing: 2, tried: 4, leastOdds: 0.003 };

/** Candidates that have something in common, best first, with the probability that one of them is the right rule. */
interface Bloc<Member> {
  readonly members: readonly [Member, ...Member[]];
  readonly probability: number;
}

/** Groups candidates by a key, with the likeliest bloc first. */
function blocsOf<Member extends { readonly score: number }>(
  ranked: readonly Member[],
  keyOf: (member: Member) => unknown,
): Bloc<Member>[] {
  const probabilities = softmax(ranked.map(({ score }) => score));
  return [...groupBy(ranked.keys(), (at) => keyOf(ranked[at] as Member)).values()]
    .map((places) => ({
      members: places.map((at) => ranked[at]) as [Member, ...Member[]],
      probability: sum(places.map((at) => probabilities[at] as number)),
    }))
    .sort((a, b) => b.probability - a.probability);
}

type Tried = Ranked & Entrant;

/** The ranked candidates with their answers, in blocs that give the same ones. The chosen rule's bloc comes first. */
const blocsIn = memoised(({ ranked, evidence }: RankedPool): { contest: Contest; blocs: Bloc<Tried>[] } => {
  const contest = contestOf(
    ranked.filter(({ score }) => score > -Infinity),
    evidence,
  );
  const blocs = blocsOf(contest.entrants as Tried[], ({ answers }) => answers.join("\t"));
  const isChosen = ({ members }: Bloc<Tried>): boolean => members[0] === contest.entrants[0];
  return { contest, blocs: [...blocs.filter(isChosen), ...blocs.filter((bloc) => !isChosen(bloc))] };
});

/** The rule's probability assumes that the right rule is in the pool. The other features say how likely that is. */
export function confidenceFeatures(pool: RankedPool): Record<keyof typeof CONFIDENCE_WEIGHTS, number> {
  const { contest, blocs } = blocsIn(pool);
  const [{ members, probability }] = blocs as [Bloc<Tried>];
  const [chosen] = members;
  const own = featuresIn({ ...contest, entrants: [chosen] })(chosen);
  return {
    base: 1,
    probability: logOddsOf(probability),
    list: Number(pool.evidence.kind === "list"),
    inset: Number(chosen.alignment.examples[0]?.value.inset !== undefined),
    agreement: ANSWER_FEATURES.agreement(contest)(chosen),
    gaps: shareOf(chosen.finds, ({ length }) => length === 0),
    // One stray paragraph makes a list wrong, and hardly changes a long text.
    byLooks: pool.evidence.kind === "list" ? (own.byLooks ?? 0) : 0,
    strays: own.oddEnds ?? 0,
  };
}

function confidenceIn(pool: RankedPool): number {
  // The user vouches for a pinned rule.
  if (pool.ranked[0].score === Infinity) return 1;
  return Math.min(0.99, rounded(probabilityOf(weigh(confidenceFeatures(pool), CONFIDENCE_WEIGHTS).score)));
}

/**
 * The likely rules that differ from the chosen one, each with its odds against it: in what they find in the open
 * scopes, or in the occurrence that they read, which may part from the chosen one on another page.
 */
export function chooseRivals(pool: RankedPool, mayKeep: (rule: Predicate) => boolean): Alternative[] {
  const [own, ...differing] = blocsIn(pool).blocs as [Bloc<Tried>, ...Bloc<Tried>[]];
  const places = blocsOf(own.members, ({ alignment }) => alignment);
  const home = places.find(({ members }) => members[0] === own.members[0]) as Bloc<Tried>;
  const rivalsIn = (blocs: readonly Bloc<Tried>[], against: Bloc<Tried>, count: number): Alternative[] =>
    blocs
      .flatMap(({ members, probability }) => {
        const odds = probability / against.probability;
        // It is run on every page, so a cheap rule stands for its bloc if there is one.
        const rules =
          odds < RIVALS.leastOdds
            ? []
            : members
                .slice(0, RIVALS.tried)
                .map(({ predicate }) => predicate)
                .filter(mayKeep);
        const rule = rules.find(({ traits }) => traits.cheap) ?? rules[0];
        return rule ? { rule, odds: Math.max(0.01, rounded(Math.min(1, odds))) } : [];
      })
      .slice(0, count);
  const elsewhere = pool.evidence.kind === "records" ? [] : places.filter((place) => place !== home);
  return [...rivalsIn(differing, own, RIVALS.differing), ...rivalsIn(elsewhere, home, RIVALS.agreeing)];
}

/** A path alone does not tell the field "a.b" from `b` in `a`. */
export function poolOf({ rule }: Field, path: string, pools: readonly RankedPool[]): RankedPool | undefined {
  const named = pools.filter((own) => own.path === path);
  return named.find(({ ranked }) => ranked[0].predicate === rule) ?? named[0];
}

/** The fields, each with its confidence and the terms of its rule's score. */
export function withConfidence(fields: readonly Field[], pools: readonly RankedPool[], parent = ""): Field[] {
  return fields.map((field) => {
    const path = fieldPath(parent, field.name);
    const pool = poolOf(field, path, pools);
    const terms = Object.entries(pool?.ranked[0].terms ?? {})
      .map(([name, term]) => [name, rounded(term)])
      .filter(([, term]) => term);
    return {
      ...field,
      confidence: pool && confidenceIn(pool),
      terms: terms.length > 0 ? Object.fromEntries(terms) : undefined,
      fields: withConfidence(field.fields, pools, path),
    };
  });
}
