import type { Span } from "../span/span.ts";
import type { EvidenceKind } from "./evidence.ts";
import type { SelectorHook } from "./selector.ts";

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
  readonly [key: string]: Json | undefined;
}

/** The data form of a predicate. */
export type Rule =
  | SimpleRule
  | { readonly and: readonly Rule[] }
  | { readonly or: readonly Rule[] }
  | { readonly compose: readonly Rule[] }
  | { readonly runs: Rule; readonly lead?: boolean }
  | { readonly stretches: Rule };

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
  /** What it rests on. Rules of different kinds break apart. */
  readonly evidence: EvidenceKind;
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
  /** The builder's name by default. */
  readonly evidence?: EvidenceKind;
  readonly fragility?: number;
  readonly selector?: SelectorHook;
}

const ORDINARY_FRAGILITY = 1;

/** Makes a builder's predicate, with `test` and the data form filled in. */
export function definePredicate(builder: BuilderIdentity, definition: PredicateDefinition): Predicate {
  return withTest({
    execute: definition.execute,
    first: definition.first,
    describe: definition.describe,
    toJSON: () => ({ builder: builder.name, package: builder.package, version: builder.version, ...definition.data }),
    evidence: definition.evidence ?? builder.name,
    fragility: definition.fragility ?? ORDINARY_FRAGILITY,
    selector: definition.selector,
  });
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
    evidence: predicate.evidence,
    fragility: predicate.fragility,
    selector: predicate.selector,
  });
}

/** The `count` least fragile predicates, in that order. */
export function sturdiest(predicates: readonly Predicate[], count: number): Predicate[] {
  return predicates.toSorted((a, b) => a.fragility - b.fragility).slice(0, count);
}
