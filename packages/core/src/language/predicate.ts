import type { SelectorHook } from "@wrapsmith/html";
import type { Span } from "../span/span.ts";
import type { Traits } from "./traits.ts";
import { NO_TRAITS } from "./traits.ts";

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json | undefined };

/** Names the builder that can read a rule. */
export interface BuilderIdentity {
  /** The name for `--bias`. */
  readonly name: string;
  /** The package to install when a wrapper needs this builder. */
  readonly package: string;
  /** The version of its rules' data form. It must read every earlier one. */
  readonly version: number;
}

/** A builder's rule as data. Its other keys are the builder's own. */
export interface SimpleRule {
  readonly builder: string;
  readonly package: string;
  readonly version: number;
  readonly fragility?: number;
  readonly [key: string]: Json | undefined;
}

/** What a rule looks at. These keys may stand beside those of any rule. */
export type Sight = {
  /** It leaves out what a reader does not see. With "items", hidden rows that go on from the drawn ones are kept. */
  readonly skipsHidden?: boolean | "items";
  /** It leaves out the blocks that the page says are about other things, such as "Related products". */
  readonly skipsRelated?: boolean;
  /** It reads the page with the markup in its comments taken out of them. */
  readonly opensComments?: boolean;
};

/** How a rule treats prices, numbers and names. These keys too may stand beside those of any rule. */
export type Care = {
  /** It leaves out what is struck out, as an old price is. */
  readonly skipsStruck?: boolean;
  /** It finds an old price, and so nothing where there is no sale. */
  readonly onlyStruck?: boolean;
  /** A value that ends inside a number goes on to the end of that, or of the word. A fraction of zeros is no part of it. */
  readonly keepsWhole?: "number" | "word";
  /** It leaves out a badge or a permalink at either end of a value. */
  readonly skipsBadges?: boolean;
};

/** The data form of a predicate. */
export type Rule = Sight &
  Care &
  (
    | SimpleRule
    | { readonly and: readonly Rule[] }
    | { readonly or: readonly Rule[] }
    | { readonly compose: readonly Rule[] }
    | { readonly runs: Rule; readonly lead?: boolean }
    | { readonly stretches: Rule }
    | { readonly groups: readonly Rule[] }
  );

/** Says which spans are extracted from a scope. */
export interface Predicate {
  /** The extracted spans, in page order. A field that is not a list takes the first. */
  execute(scope: Span): readonly Span[];
  /** `execute(scope)[0]`, where that can be had without finding the rest. */
  readonly first?: ((scope: Span) => Span | undefined) | undefined;
  /** Whether `execute(scope)` has a span that coincides with `value`. */
  test(scope: Span, value: Span): boolean;
  /** What it extracts, as a noun phrase: `the text after "Price:"`. */
  describe(): string;
  toJSON(): Rule;
  readonly traits: Traits;
  /** The rules that it joins, if it is a conjunction, a disjunction or a composition. */
  readonly parts?: readonly Predicate[] | undefined;
  /**
   * How likely it looks to fail on another page: about 0 for declared meaning, 0.5 for a caption or a
   * telling class, 1 for a short path, 2 for a position, and 3 or more for what may be an accident.
   */
  readonly fragility: number;
  /** The same rule as CSS or XPath. A selector that may pick other values is worse than none. */
  readonly selector?: SelectorHook | undefined;
}

export interface PredicateDefinition {
  /** All that the builder's `read` needs to make this predicate again. */
  readonly data: { readonly [key: string]: Json | undefined };
  execute(scope: Span): readonly Span[];
  readonly first?: Predicate["first"];
  describe(): string;
  /** By default it has none of them, and its family is the builder's name. */
  readonly traits?: Partial<Traits>;
  /** 1 by default, and never below 0. It is saved with the rule, so `read` need not give it. */
  readonly fragility?: number | undefined;
  readonly selector?: SelectorHook;
}

const ORDINARY_FRAGILITY = 1;
/** A rule more fragile than this goes by position. */
export const BY_POSITION = 1.5;
const MOST_FRAGILITY = 100;

/** Makes a builder's predicate, with `test` and the data form filled in. */
export function definePredicate(builder: BuilderIdentity, definition: PredicateDefinition): Predicate {
  const { data, execute, first, describe, selector, traits } = definition;
  const predicate = withTest({
    execute,
    first,
    describe,
    selector,
    toJSON: () => ({ builder: builder.name, package: builder.package, version: builder.version, ...data }),
    traits: { ...NO_TRAITS, family: builder.name, ...traits },
    fragility: ORDINARY_FRAGILITY,
  });
  return withFragility(predicate, definition.fragility);
}

/** Fragility may depend on the pages that a rule was learned from, so it is saved with the rule. */
export function withFragility(predicate: Predicate, claimed: number | undefined): Predicate {
  if (claimed === undefined || Number.isNaN(claimed)) return predicate;
  const fragility = Math.round(100 * Math.min(MOST_FRAGILITY, Math.max(0, claimed))) / 100;
  return { ...predicate, fragility, toJSON: () => ({ ...predicate.toJSON(), fragility }) };
}

/** Equal for rules that differ only in their fragility. */
export function keyOfRule(predicate: Predicate): string {
  return JSON.stringify(predicate).replace(/,"fragility":[\d.]+/g, "");
}

export function withTest(predicate: Omit<Predicate, "test">): Predicate {
  return { ...predicate, test: (scope, value) => predicate.execute(scope).some((span) => span.coincides(value)) };
}

/** The same predicate, executed only once on each scope. */
export function remembering(predicate: Predicate): Predicate {
  const results = new WeakMap<Span, readonly Span[]>();
  return withTest({
    execute(scope: Span): readonly Span[] {
      const found = results.get(scope) ?? predicate.execute(scope);
      results.set(scope, found);
      return found;
    },
    describe: () => predicate.describe(),
    toJSON: () => predicate.toJSON(),
    traits: predicate.traits,
    parts: predicate.parts,
    fragility: Math.max(0, predicate.fragility),
    selector: predicate.selector,
  });
}

/** The `count` least fragile predicates, in that order. */
export function sturdiest(predicates: readonly Predicate[], count: number): Predicate[] {
  return predicates.toSorted((a, b) => a.fragility - b.fragility).slice(0, count);
}
