import { type Context, concatMap, type Example, mapDefined, sampleEvenly } from "@wrapsmith/core/builder";
import type { Path } from "../path.ts";
import { traitsOf } from "../traits.ts";
import { assemble, fragilityOf } from "./assemble.ts";
import { distinctionsOf, exceptionsOf, sectionsOf } from "./distinctions.ts";
import { advertExclusionsOf, exclusionsOf, narrowersOf, siblingExclusionsOf } from "./exclusions.ts";
import type { Common, Feature } from "./features.ts";
import type { Targets } from "./targets.ts";
import { type Bits, countShared, intersect, Universe } from "./universe.ts";

const LIMITS = { features: 4, beam: 8, negativesStudied: 6, kept: 14, loose: 3, sameExtension: 5, sameFeature: 4 };
/** What each doubling of the wrong or surplus elements counts for in the beam, in points of fragility. */
const PENALTY = { wrong: 0.5, anyWrong: 0.3, surplus: 0.15 };

/** A conjunction of features, with the elements that it extracts. */
interface State {
  readonly features: readonly Feature[];
  readonly bits: Bits;
  readonly size: number;
  readonly wrong: number;
  readonly fragility: number;
  readonly promise: number;
}

/** A beam search for short paths that cover the examples and differ in what else they extract or what they rest on. */
export function searchPaths(
  examples: readonly Example[],
  targets: Targets,
  common: Common,
  context: Context,
): { path: Path; fragility: number }[] {
  const universe = new Universe(examples, targets, context);
  const levels = universe.levels(common.tags);
  const inRecord = (examples[0] as Example).scope.first > 0 && !targets.how.before;
  const stateOf = (features: readonly Feature[], bits: Bits, size = countShared(bits, bits)): State => {
    const wrong = countShared(bits, universe.wrong);
    const surplus = countShared(bits, universe.surplus);
    const fragility = fragilityOf(features, targets, inRecord);
    const penalty =
      PENALTY.wrong * Math.log2(1 + wrong) +
      PENALTY.anyWrong * Math.sign(wrong) +
      PENALTY.surplus * Math.log2(1 + surplus);
    return { features, bits, size, wrong, fragility, promise: fragility + penalty };
  };

  // The negatives that are most like the examples show what else is worth excluding.
  const closest = levels.map((bits) => intersect(bits, universe.wrong)).findLast((bits) => countShared(bits, bits) > 0);
  const negatives =
    closest && !targets.how.before ? sampleEvenly(universe.members(closest), LIMITS.negativesStudied) : [];
  const exclusions = [
    ...negatives.flatMap(({ node, scope }) => exclusionsOf(node, scope, examples, targets)),
    ...(context.many
      ? [
          ...distinctionsOf(negatives, examples, targets),
          ...exceptionsOf(negatives, examples),
          ...narrowersOf(negatives, examples, targets),
          ...advertExclusionsOf(examples, targets, context),
        ]
      : siblingExclusionsOf(examples, targets)),
    ...(context.many && !targets.how.before ? sectionsOf(negatives, examples, targets, context) : []),
  ];
  const features = [
    ...common.features,
    ...new Map(exclusions.map((feature) => [JSON.stringify(feature), feature])).values(),
  ];

  const bare = stateOf([], universe.all);
  const singles = features
    .map((feature) => stateOf([feature], universe.having(feature, levels)))
    .filter((state) => state.size < bare.size || state.fragility < bare.fragility + 0.3);
  const states = [bare, ...singles];
  const seen = new Set<string>();
  let beam = singles;
  for (let count = 2; count <= LIMITS.features; count++) {
    const mayNarrow = (state: State): boolean => state.promise > state.fragility || count <= (context.many ? 3 : 2);
    const parents = beam.filter(mayNarrow).sort(byPromise).slice(0, LIMITS.beam);
    beam = concatMap(parents, (parent) =>
      mapDefined(singles, (single) => {
        const size = countShared(parent.bits, single.bits);
        // That an element lacks a badge says little of what it is, so a name is worth adding even if it excludes no more.
        const isNaming = count === 2 && parent.fragility < bare.fragility && single.features.some(lacksMark);
        if (size === parent.size || (size === single.size && !isNaming)) return undefined;
        const joined = [...parent.features, ...single.features];
        const key = joined
          .map((feature) => features.indexOf(feature))
          .sort()
          .join();
        return seen.has(key) || !seen.add(key) ? undefined : stateOf(joined, intersect(parent.bits, single.bits), size);
      }),
    );
    for (const state of beam) states.push(state);
  }

  states.sort(byPromise);
  const pathOf = (state: State): Path => assemble(common.tags, state.features, targets);
  const consistent = states.filter(({ wrong }) => wrong === 0);
  const unnamed = consistent.slice(0, 200).find((state) => traitsOf(pathOf(state)).family === "structure");
  const loose = states.filter(({ wrong, features }) => wrong > 0 && features.length <= 1).slice(0, LIMITS.loose);
  const kept = new Set([...varied(consistent), ...(unnamed ? [unnamed] : []), ...loose]);
  return [...kept].map((state) => ({ path: pathOf(state), fragility: state.fragility }));
}

function lacksMark({ condition }: Feature): boolean {
  return condition !== undefined && "lacks" in condition && condition.marked !== undefined;
}

function byPromise(a: State, b: State): number {
  return a.promise - b.promise;
}

/** The first states, but not many that extract as much or that lean on one feature. */
function varied(states: readonly State[]): State[] {
  const uses = new Map<Feature | number, number>();
  const kept: State[] = [];
  for (const state of states) {
    const isNew = !uses.has(state.size);
    const isWorn = state.features.some((feature) => (uses.get(feature) ?? 0) >= LIMITS.sameFeature);
    if (!isNew && (isWorn || (uses.get(state.size) as number) >= LIMITS.sameExtension)) continue;
    for (const key of [state.size, ...state.features]) uses.set(key, (uses.get(key) ?? 0) + 1);
    if (kept.push(state) === LIMITS.kept) break;
  }
  return kept;
}
