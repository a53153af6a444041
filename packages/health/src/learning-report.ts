import type { Explanation, LeftOut, PageInput, Wrapper } from "@wrapsmith/core";
import { type FieldHealth, HealthCheck } from "./check.ts";
import { PageToLabel } from "./page-to-label.ts";
import { type Suggestion, suggest } from "./suggest.ts";

/** A field's rule, and what it gives on the pages that it was learned from. */
export type LearnedField = Pick<FieldHealth, "field" | "coverage" | "values" | "samples" | "warned"> &
  Pick<Explanation, "description" | "builders" | "confidence">;

export interface LearningReport {
  readonly fields: readonly LearnedField[];
  /** What long texts leave out between their labels' ends. */
  readonly leftOut: readonly LeftOut[];
  /** The unlabelled page whose labels would teach most, if any warns. */
  readonly next: Suggestion | undefined;
}

/** What to look at after learning. Each page is read several times, so parsed ones are quicker. */
export function reportLearning(
  wrapper: Wrapper,
  examples: readonly PageInput[],
  unlabelled: readonly PageInput[] = [],
): LearningReport {
  const [health, toLabel] = [new HealthCheck(wrapper), new PageToLabel<number>()];
  for (const example of examples) health.add(wrapper.extract(example));
  for (const [index, page] of unlabelled.entries()) {
    const extraction = wrapper.extract(page);
    health.add(extraction);
    toLabel.add(extraction.warnings, index);
  }
  const rules = new Map(wrapper.explain().map((explanation) => [explanation.field, explanation]));
  const fields = health.report().fields.map(({ field, coverage, values, samples, warned }) => {
    const { description = "", builders = [], confidence } = rules.get(field) ?? {};
    return { field, coverage, values, samples, warned, confidence, description, builders };
  });
  const index = toLabel.best?.page ?? -1;
  const [next] = index < 0 ? [] : suggest(wrapper, [unlabelled[index] as PageInput]);
  const leftOut = examples.flatMap((example) => wrapper.leftOut(example)).filter(({ isBetween }) => isBetween);
  return { fields, leftOut, next: next && { ...next, index } };
}
