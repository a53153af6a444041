import type { Builder, Example, Predicate, Span } from "@wrapsmith/core";
import { compareSpans, quote, readRule, splitWords } from "@wrapsmith/core/builder";
import type { Staged } from "./lesson.ts";

export const LAWS = {
  covers: "the LGG and its generalisations cover their examples",
  agrees: "test agrees with execute",
  spans: "execute gives spans in page order, and no value without text",
  refines: "a refinement covers some of the examples but not all",
  roundTrips: "the data form round-trips through JSON",
  runs: "a builder does not throw",
} as const;

export type Law = keyof typeof LAWS;

export class Violation extends Error {
  readonly law: Law;
  readonly predicate: Predicate;

  constructor(law: Law, predicate: Predicate, detail: string) {
    super(detail);
    this.law = law;
    this.predicate = predicate;
  }
}

/** How much was put to the test. */
export interface Tally {
  lessons: number;
  lggs: number;
  generalisations: number;
  refinements: number;
}

/** Combined builders offer hundreds of predicates. All must cover, and an even sample meets the other laws. */
const SAMPLED = { predicates: 8, probes: 24 };

/** Throws a `Violation` at the first broken law. `twin` is the same lesson on pages that the builder has not seen. */
export function checkLaws(builder: Builder, { examples, context }: Staged, twin: Staged, tally: Tally): void {
  const lgg = builder.lgg(examples, context);
  const wider = builder.generalize?.(examples, context) ?? [];
  const scopes = [...context.labelled, ...context.unlabelled];
  const twinScopes = [...twin.context.labelled, ...twin.context.unlabelled];
  const mayBeBlank = examples.some(({ value }) => value.element !== undefined);
  const checkPredicate = (predicate: Predicate): void => {
    for (const scope of scopes) {
      checkSpans(predicate, scope, mayBeBlank);
      checkAgreement(predicate, scope, examples);
    }
    checkRoundTrip(predicate, builder, scopes, twinScopes);
  };

  for (const predicate of lgg ? [lgg, ...wider] : wider) {
    const missed = examples.find((example) => !covers(predicate, example));
    const subject = predicate === lgg ? "The LGG" : "A generalisation";
    if (missed) throw new Violation("covers", predicate, `${subject} does not extract ${quote(missed.value.text)}.`);
  }
  for (const predicate of [...(lgg ? [lgg] : []), ...sample(wider, SAMPLED.predicates)]) {
    checkPredicate(predicate);
    const refinements = builder.refine?.(predicate, examples, context) ?? [];
    for (const narrower of refinements) {
      const count = examples.filter((example) => covers(narrower, example)).length;
      if (count === 0 || count === examples.length) {
        const detail = `This refinement of ${predicate.describe()} covers ${count} of ${examples.length} examples.`;
        throw new Violation("refines", narrower, detail);
      }
    }
    sample(refinements, 2).forEach(checkPredicate);
    tally.refinements += refinements.length;
  }
  tally.lessons++;
  tally.lggs += lgg ? 1 : 0;
  tally.generalisations += wider.length;
}

function covers(predicate: Predicate, { scope, value }: Example): boolean {
  return predicate.execute(scope).some((span) => span.coincides(value));
}

function checkSpans(predicate: Predicate, scope: Span, mayBeBlank: boolean): void {
  const found = predicate.execute(scope);
  for (const [index, span] of found.entries()) {
    const previous = found[index - 1];
    if (span.text === "" && !mayBeBlank) throw new Violation("spans", predicate, "It extracts a span with no text.");
    if (previous && compareSpans(previous, span) > 0 && compareSpans(previous.trimmed, span.trimmed) > 0) {
      throw new Violation("spans", predicate, `It gives ${quote(previous.text)} before ${quote(span.text)}.`);
    }
  }
}

function checkAgreement(predicate: Predicate, scope: Span, examples: readonly Example[]): void {
  const found = predicate.execute(scope);
  const values = examples.filter((example) => example.scope === scope).map(({ value }) => value);
  for (const probe of [...sample(found, SAMPLED.probes), ...values, ...probesIn(scope)]) {
    const isExtracted = found.some((span) => span.coincides(probe));
    if (predicate.test(scope, probe) === isExtracted) continue;
    const detail = `For ${quote(probe.text)}, test says ${!isExtracted}, but execute ${isExtracted ? "gives" : "does not give"} it.`;
    throw new Violation("agrees", predicate, detail);
  }
}

/** Some of the scope's nodes and words. */
function probesIn(scope: Span): Span[] {
  const nodes = Array.from({ length: scope.last - scope.first + 1 }, (_, index) => scope.first + index);
  return [
    ...sample(nodes, SAMPLED.probes / 2).map((node) => scope.page.span(node)),
    ...sample(splitWords(scope.text), SAMPLED.probes / 2).flatMap(({ start, end }) => scope.slice(start, end) ?? []),
  ];
}

function checkRoundTrip(predicate: Predicate, builder: Builder, scopes: readonly Span[], twins: readonly Span[]): void {
  const saved = JSON.stringify(predicate);
  let loaded: Predicate;
  try {
    loaded = readRule(JSON.parse(saved), [builder]);
  } catch (error) {
    throw new Violation("roundTrips", predicate, `It cannot be read back. ${error}`);
  }
  if (withSortedKeys(loaded) !== withSortedKeys(predicate)) {
    throw new Violation("roundTrips", predicate, `Read back, it is saved as ${JSON.stringify(loaded)}.`);
  }
  const keys = (spans: readonly Span[]): string => spans.map(({ key }) => key).join();
  const texts = (spans: readonly Span[]): string => `[${spans.map(({ text }) => quote(text)).join(", ")}]`;
  for (const [index, scope] of scopes.entries()) {
    const [before, after] = [predicate.execute(scope), loaded.execute(twins[index] as Span)];
    if (keys(before) !== keys(after)) {
      throw new Violation("roundTrips", predicate, `It extracts ${texts(before)}, and ${texts(after)} when read back.`);
    }
  }
}

/** The order of keys means nothing in JSON. */
function withSortedKeys(predicate: Predicate): string {
  return JSON.stringify(predicate, (_, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

function sample<T>(items: readonly T[], count: number): readonly T[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)] as T);
}
