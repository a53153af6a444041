import { selectAny, selectEvery, selectInside } from "@wrapsmith/html";
import { concatMap } from "../collections.ts";
import { compareSpans, type Span } from "../span/span.ts";
import { type Predicate, withTest } from "./predicate.ts";
import type { Traits } from "./traits.ts";
import { joinTraits } from "./traits.ts";

/** What joining two rules adds to their fragility. */
const JOINT = { and: 0.3, or: 1, compose: 0.1 };

const MAX_NESTED_MIDDLES = 12;

const traitsOf = (parts: readonly Predicate[]): Traits => joinTraits(parts.map(({ traits }) => traits));
const total = (parts: readonly Predicate[]): number => parts.reduce((sum, part) => sum + part.fragility, 0);

/** The spans of the first part that every other part extracts too. */
export function conjunction(parts: readonly Predicate[]): Predicate {
  return withTest({
    execute: (scope) =>
      parts
        .map((part) => part.execute(scope))
        .reduce((kept, found) => {
          const places = new Set(found.map((span) => span.trimmed.key));
          return kept.filter((span) => places.has(span.trimmed.key));
        }),
    describe: () => parts.map((part) => part.describe()).join(", which is also "),
    toJSON: () => ({ and: parts.map((part) => part.toJSON()) }),
    parts,
    traits: traitsOf(parts),
    fragility: total(parts) + JOINT.and,
    selector: (request) => selectEvery(parts, request),
  });
}

/** The spans that any part extracts. */
export function disjunction(parts: readonly Predicate[]): Predicate {
  return withTest({
    execute: (scope) => inPageOrder(concatMap(parts, (part) => part.execute(scope))),
    describe: () => `either ${parts.map((part) => part.describe()).join("; or ")}`,
    toJSON: () => ({ or: parts.map((part) => part.toJSON()) }),
    parts,
    traits: traitsOf(parts),
    fragility: total(parts) + JOINT.or,
    selector: (request) => selectAny(parts, request),
  });
}

/** The spans that `inner` extracts from those of `outer`. */
export function composition(outer: Predicate, inner: Predicate): Predicate {
  const { words, names } = traitsOf([outer, inner]);
  return withTest({
    execute(scope: Span): readonly Span[] {
      const middles = shallow(outer.execute(scope));
      if (middles.length === 1) return inner.execute(middles[0] as Span);
      return inPageOrder(concatMap(middles, (middle) => inner.execute(middle)));
    },
    describe: () => `${inner.describe()}, in ${outer.describe()}`,
    toJSON: () => ({ compose: [outer.toJSON(), inner.toJSON()] }),
    parts: [outer, inner],
    // It breaks when the outer rule does, and the inner one cuts by the words that it finds there.
    traits: { ...outer.traits, byWords: true, words, names },
    // The inner rule has only a little text to go wrong in.
    fragility: outer.fragility + inner.fragility / 2 + JOINT.compose,
    selector: (request) => selectInside(outer, inner, request),
  });
}

function inPageOrder(spans: readonly Span[]): readonly Span[] {
  if (spans.length < 2) return spans;
  return spans
    .toSorted(compareSpans)
    .filter((span, index, all) => index === 0 || !span.coincides(all[index - 1] as Span));
}

/** Unclosed tags nest spans without end, and each has the text of all those in it. */
function shallow(spans: readonly Span[]): readonly Span[] {
  if (spans.length <= MAX_NESTED_MIDDLES) return spans;
  const open: Span[] = [];
  return spans.filter((span) => {
    while (open.at(-1)?.contains(span) === false) open.pop();
    return open.length < MAX_NESTED_MIDDLES && open.push(span) > 0;
  });
}
