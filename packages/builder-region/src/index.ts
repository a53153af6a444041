import {
  type Context,
  coversAll,
  definePredicate,
  type Example,
  type Predicate,
  type SimpleBuilder,
  searchingOnce,
} from "@wrapsmith/core/builder";
import * as v from "valibot";
import { type Lesson, paragraphLessons, textLessons } from "./learn/lesson.ts";
import { type Draft, propose } from "./learn/propose.ts";
import { stepsToOpen } from "./learn/steps.ts";
import { executeRegion, splitAtBlankLines } from "./read/execute.ts";
import { describeRegion, type RegionRule, regionSchema } from "./rule.ts";

const identity = { name: "region", package: "@wrapsmith/builder-region", version: 1 };

/** The builder of rules for long text: a container less the parts that are not content, whole or by the paragraph. */
export function region(): SimpleBuilder {
  const generalize = searchingOnce((examples, context) =>
    draftsFor(examples, context)
      .map(({ rule, fragility }) => toPredicate(rule, fragility))
      .filter((predicate) => coversAll(predicate, examples)),
  );
  return {
    ...identity,
    lgg: (examples, context) => generalize(examples, context)[0],
    generalize,
    read: (rule) => toPredicate(v.parse(regionSchema, rule)),
  };
}

function draftsFor(examples: readonly Example[], context: Context): Draft[] {
  if (examples.length === 0) return [];
  const [texts, paragraphs] = [textLessons(examples, context), context.many && paragraphLessons(examples, context)];
  const byParagraph = (lessons: readonly Lesson[]): RegionRule => {
    const [isUnbroken, open] = [
      examples.some(({ value }) => splitAtBlankLines(value).length > 1),
      stepsToOpen(lessons),
    ];
    return { paragraphs: true, ...(isUnbroken && { unbroken: true }), ...(open.length > 0 && { open }) };
  };
  return [
    ...(texts ? propose(texts, context.many ? { pick: "each" } : {}, context) : []),
    ...(paragraphs ? propose(paragraphs, byParagraph(paragraphs), context) : []),
  ];
}

function toPredicate(rule: RegionRule, fragility?: number): Predicate {
  const { within } = rule;
  return definePredicate(identity, {
    data: rule,
    execute: (scope) => executeRegion(rule, scope),
    describe: () => describeRegion(rule),
    traits: {
      family: within ? "region" : "prose",
      byLooks: true,
      names: [...(within?.classes ?? []), ...(within?.attribute?.slice(1) ?? [])],
    },
    fragility,
  });
}
