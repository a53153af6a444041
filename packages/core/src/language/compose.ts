import type { Span } from "../span/span.ts";
import {
  type Builder,
  type CombinedBuilder,
  type Context,
  coversAll,
  type Example,
  proposals,
  refinements,
} from "./builder.ts";
import { composition } from "./connectives.ts";
import { type Decompose, enclosingParts } from "./decompose.ts";
import { type Predicate, remembering, sturdiest } from "./predicate.ts";

/** How many generalisations are paired: those that find the middles alone, looser ones, and the inner builder's. */
const PAIRED = { exact: 5, loose: 2, inner: 12, innerWithAll: 3, middles: 24, examplesChecked: 8 };

/** One way to split all the examples. */
interface Split {
  readonly outer: readonly Example[];
  readonly inner: readonly Example[];
  readonly outerContext: Context;
  readonly innerContext: Context;
}

/** The builder of rules in which a rule of `inner` looks inside what a rule of `outer` extracts. */
export function compose(outer: Builder, inner: Builder, decompose: Decompose = enclosingParts): CombinedBuilder {
  return {
    name: `compose(${outer.name}, ${inner.name})`,
    parts: [outer, inner],
    lgg(examples: readonly Example[], context: Context): Predicate | undefined {
      const splits = splitAll(examples, context, decompose);
      for (const split of [...splits.filter(cuts), ...splits.filter((other) => !cuts(other))]) {
        const a = outer.lgg(split.outer, split.outerContext);
        const b = a && inner.lgg(split.inner, split.innerContext);
        const joined = a && b && composition(a, b);
        if (joined && coversAll(joined, examples)) return joined;
      }
      return undefined;
    },
    refine(predicate: Predicate, examples: readonly Example[], context: Context): Predicate[] {
      const [a, b] = predicate.parts ?? [];
      if (!a || !b) return [];
      const split = splitAll(examples, context, decompose).find(({ outer }) =>
        outer.every(({ scope, value }) => a.test(scope, value)),
      );
      if (!split) return [];
      return [
        ...refinements(outer, a, split.outer, split.outerContext).map((narrower) => composition(narrower, b)),
        ...refinements(inner, b, split.inner, split.innerContext).map((narrower) => composition(a, narrower)),
      ].filter((narrower) => !examples.every(({ scope, value }) => narrower.test(scope, value)));
    },
    generalize: (examples, context) =>
      splitAll(examples, context, decompose)
        .filter(cuts)
        .flatMap((split) => {
          const outers = variedOuters(proposals(outer, split.outer, split.outerContext), split.outerContext);
          const [best] = outers;
          if (!best) return [];
          const unlabelled = context.unlabelled
            .flatMap((scope) => best.execute(scope).slice(0, 3))
            .slice(0, PAIRED.middles);
          const inners = sturdiest(proposals(inner, split.inner, { ...split.innerContext, unlabelled }), PAIRED.inner);
          // An outer rule may take the same text with other markup around it, where an inner rule that reads tags fails.
          const joined = inners
            .map(remembering)
            .flatMap((b, rank) =>
              (rank < PAIRED.innerWithAll ? outers : outers.slice(0, 1)).map((a) => composition(a, b)),
            );
          return joined.filter((predicate) => coversAll(predicate, examples.slice(0, PAIRED.examplesChecked)));
        }),
  };
}

/** Whether the inner rule has anything left to do. */
function cuts({ inner }: Split): boolean {
  return inner.some(({ scope, value }) => !scope.coincides(value) || value.element !== undefined);
}

function splitAll(examples: readonly Example[], context: Context, decompose: Decompose): Split[] {
  const ways = examples.map((example) => [decompose(example)].flat());
  const splits = new Map<string, Split>();
  for (let way = 0; way < (ways[0]?.length ?? 0); way++) {
    const middles = ways.map((middles) => middles[way]);
    if (!middles.every((middle) => middle !== undefined)) continue;
    const key = middles.map((middle) => middle.trimmed.key).join();
    if (!splits.has(key)) splits.set(key, splitAt(examples, middles, context));
  }
  return [...splits.values()];
}

function splitAt(examples: readonly Example[], middles: readonly Span[], context: Context): Split {
  const outer: Example[] = [];
  const inner = examples.map(({ scope, value }, index) => {
    // Items of a list may share their middle.
    const [middle, latest] = [middles[index] as Span, outer.at(-1)];
    if (latest?.scope !== scope || latest.value.key !== middle.key) outer.push({ scope, value: middle });
    return { scope: (outer.at(-1) as Example).value, value };
  });
  const scopeOf = new Map(outer.map(({ scope, value }) => [value, scope]));
  const isMiddle = (scope: Span, span: Span): boolean =>
    outer.some((example) => example.scope === scope && example.value.coincides(span));
  return {
    outer,
    inner,
    outerContext: { ...context, rejects: (scope, span) => context.rejects(scope, span) && !isMiddle(scope, span) },
    innerContext: {
      many: context.many,
      labelled: [...scopeOf.keys()],
      unlabelled: [],
      rejects(middle: Span, span: Span): boolean {
        const scope = scopeOf.get(middle);
        return scope !== undefined && context.rejects(scope, span);
      },
    },
  };
}

/** The sturdiest rules that differ in what they find or rest on. Loose ones count too: the inner rule may filter. */
function variedOuters(predicates: readonly Predicate[], context: Context): Predicate[] {
  const [exact, loose, seen]: [Predicate[], Predicate[], Set<string>] = [[], [], new Set()];
  for (const predicate of sturdiest(predicates, predicates.length).map(remembering)) {
    const isLoose = context.labelled.some((scope) => {
      const found = predicate.execute(scope);
      return (context.many ? found : found.slice(0, 1)).some((span) => context.rejects(scope, span));
    });
    const [kept, room] = isLoose ? [loose, PAIRED.loose] : [exact, PAIRED.exact];
    if (kept.length >= room) continue;
    const finds = [...context.labelled, ...context.unlabelled].map((scope) =>
      predicate.execute(scope).map(({ first }) => first),
    );
    const behaviour = `${predicate.traits.family} ${finds.join(";")}`;
    if (!seen.has(behaviour)) kept.push(predicate);
    seen.add(behaviour);
  }
  return [...exact, ...loose];
}
