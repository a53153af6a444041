import type { Builder, Example, Predicate, Span } from "@wrapsmith/core";
import { compareSpans, quote, readRule, sampleEvenly, splitWords } from "@wrapsmith/core/builder";
import type { Generality } from "./generality.ts";
import type { Staged } from "./lesson.ts";

export const LAWS = {
  covers: "the LGG and its generalisations cover their examples",
  least: "the LGG is no more general than its generalisations",
  agrees: "test agrees with execute",
  spans: "execute gives spans in page order, and no value without text",
  refines: "a refinement covers some of the examples but not all",
  roundTrips: "a rule is the same after it is saved and loaded",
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
export function checkLaws(
  builder: Builder,
  { lesson, examples, context }: Staged,
  twin: Staged,
  tally: Tally,
  generality: Generality,
): void {
  const lgg = builder.lgg(examples, context);
  const wider = builder.generalize?.(examples, context) ?? [];
  const scopes = [...context.labelled, ...context.unlabelled];
  const twinScopes = [...twin.context.labelled, ...twin.context.unlabelled];
  const mayBeBlank = examples.some(({ value }) => value.element !== undefined);
  const checkPredicate = (predicate: Predicate): Predicate => {
    for (const scope of scopes) {
      checkSpans(predicate, scope, mayBeBlank);
      checkAgreement(predicate, scope, examples);
    }
    return checkRoundTrip(predicate, builder, scopes, twinScopes);
  };

  for (const predicate of lgg ? [lgg, ...wider] : wider) {
    const missed = examples.find((example) => !covers(predicate, example));
    const subject = predicate === lgg ? "The LGG" : "A generalisation";
    if (missed) throw new Violation("covers", predicate, `${subject} does not extract ${quote(missed.value.text)}.`);
  }
  for (const predicate of [...(lgg ? [lgg] : []), ...sampleEvenly(wider, SAMPLED.predicates)]) {
    const loaded = checkPredicate(predicate);
    const refinements = builder.refine?.(predicate, examples, context) ?? [];
    const ofLoaded = builder.refine?.(loaded, examples, context) ?? [];
    if (withSortedKeys(ofLoaded) !== withSortedKeys(refinements)) {
      const detail = `It has ${refinements.length} refinements, and when read back ${ofLoaded.length} that are not the same.`;
      throw new Violation("roundTrips", predicate, detail);
    }
    for (const narrower of refinements) {
      const count = examples.filter((example) => covers(narrower, example)).length;
      if (count === 0 || count === examples.length) {
        const detail = `This refinement of ${predicate.describe()} covers ${count} of ${examples.length} examples.`;
        throw new Violation("refines", narrower, detail);
      }
    }
    sampleEvenly(refinements, 2).forEach(checkPredicate);
    tally.refinements += refinements.length;
  }
  if (lgg) generality.compare(lesson, lgg, sampleEvenly(wider, SAMPLED.predicates), scopes, context.many);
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
  for (const probe of [...sampleEvenly(found, SAMPLED.probes), ...values, ...probesIn(scope)]) {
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
    ...sampleEvenly(nodes, SAMPLED.probes / 2).map((node) => scope.page.span(node)),
    ...sampleEvenly(splitWords(scope.text), SAMPLED.probes / 2).flatMap(
      ({ start, end }) => scope.slice(start, end) ?? [],
    ),
  ];
}

/** Gives the rule as it is when read back. */
function checkRoundTrip(
  predicate: Predicate,
  builder: Builder,
  scopes: readonly Span[],
  twins: readonly Span[],
): Predicate {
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
  for (const key of ["fragility", "traits"] as const) {
    const [before, after] = [withSortedKeys(predicate[key]), withSortedKeys(loaded[key])];
    if (before !== after)
      throw new Violation("roundTrips", predicate, `It has the ${key} ${before}, and ${after} when read back.`);
  }
  const keys = (spans: readonly Span[]): string => spans.map(({ key }) => key).join();
  const texts = (spans: readonly Span[]): string => `[${spans.map(({ text }) => quote(text)).join(", ")}]`;
  for (const [index, scope] of scopes.entries()) {
    const [before, after] = [predicate.execute(scope), loaded.execute(twins[index] as Span)];
    if (keys(before) !== keys(after)) {
      throw new Violation("roundTrips", predicate, `It extracts ${texts(before)}, and ${texts(after)} when read back.`);
    }
  }
  return loaded;
}

/** The order of keys means nothing in JSON. */
function withSortedKeys(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
