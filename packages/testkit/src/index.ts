import type { Builder } from "@wrapsmith/core";
import { quote } from "@wrapsmith/core/builder";
import fc from "fast-check";
import { Generality } from "./generality.ts";
import { lessons } from "./generate.ts";
import { checkLaws, LAWS, type Tally, Violation } from "./laws.ts";
import { type Lesson, stage } from "./lesson.ts";

export type { Tally } from "./laws.ts";
export type { LabelledPage, Lesson } from "./lesson.ts";

export interface CheckOptions {
  /** Your own pages, checked before the generated ones. */
  readonly lessons?: readonly Lesson[];
  /** How many lessons to generate. 200 by default; 0 checks only your own. */
  readonly runs?: number;
  /** The same seed generates the same lessons. 1 by default. */
  readonly seed?: number;
}

/** Checks a builder's laws, and throws an error that shows the smallest pages on which one is broken. */
export function checkBuilder(builder: Builder, options: CheckOptions = {}): Tally {
  const { lessons: own = [], runs = 200, seed = 1 } = options;
  const tally: Tally = { lessons: 0, lggs: 0, generalisations: 0, refinements: 0 };
  const generality = new Generality();
  const check = (lesson: Lesson): string | undefined => {
    try {
      const [staged, twin] = [stage(lesson, builder), stage(lesson, builder)];
      if ("missing" in staged) return staged.missing;
      if (!("missing" in twin) && staged.examples.length > 0) checkLaws(builder, staged, twin, tally, generality);
      return undefined;
    } catch (cause) {
      throw new Error(report(builder, lesson, cause), cause instanceof Violation ? {} : { cause });
    }
  };

  for (const [index, lesson] of own.entries()) {
    const missing = check(lesson);
    if (missing !== undefined)
      throw new Error(`Lesson ${index + 1} labels ${quote(missing)}, which is not on its page.`);
  }
  if (runs > 0) {
    // A generated value is missing if it is in JSON and the builder cannot locate it. That lesson is skipped.
    const property = fc.property(lessons, (lesson) => void check(lesson));
    const outcome = fc.check(property, { numRuns: runs, seed });
    if (outcome.failed) throw outcome.errorInstance;
  }
  const { fault } = generality;
  if (fault) throw new Error(report(builder, fault.lesson, new Violation("least", fault.lgg, fault.detail)));
  if (tally.lggs === 0) {
    throw new Error(
      `The builder "${builder.name}" gave no LGG in ${tally.lessons} lessons, so its laws went unchecked. ` +
        "Pass pages that suit it as `lessons`.",
    );
  }
  return tally;
}

function report(builder: Builder, lesson: Lesson, cause: unknown): string {
  const isViolation = cause instanceof Violation;
  return [
    `The builder "${builder.name}" breaks the law that ${LAWS[isViolation ? cause.law : "runs"]}.`,
    isViolation ? `${cause.message}\nRule: ${JSON.stringify(cause.predicate)}` : String(cause),
    `To see it again, pass this in \`lessons\`:\n${JSON.stringify(lesson, undefined, 2)}`,
  ].join("\n");
}
