import type { Omitting } from "@wrapsmith/core";
import {
  type Context,
  coversAll,
  definePredicate,
  type Example,
  type SimpleBuilder,
  type Span,
  searchingOnce,
} from "@wrapsmith/core/builder";
import { type Lesson, paragraphLessons, textLessons } from "./learn/lesson.ts";
import { type Draft, propose } from "./learn/propose.ts";
import { stepsToOpen } from "./learn/steps.ts";
import { spansOf, splitAtBlankLines } from "./read/execute.ts";
import { omissionsOf } from "./read/omissions.ts";
import { selectAll } from "./read/select.ts";
import { describeRegion, type RegionRule, readRegion } from "./rule.ts";

const identity = { name: "region", package: "@wrapsmith/builder-region", version: 2 };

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
    read: (rule) => toPredicate(readRegion(rule)),
  };
}

function draftsFor(examples: readonly Example[], context: Context): Draft[] {
  // In XML an element holds one field, and its neighbours are other fields.
  if (examples.every(({ value }) => value.page.isXml && value.wrappers.length > 0)) return [];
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

function toPredicate(rule: RegionRule, fragility?: number): Omitting {
  const { within } = rule;
  // A scope keeps the results, which both the value and its warning need, and not the outlines that they come from.
  const read = (scope: Span) => {
    const selections = selectAll(rule, scope);
    return { spans: selections.flatMap((own) => spansOf(rule, own)), omissions: selections.flatMap(omissionsOf) };
  };
  const predicate = definePredicate(identity, {
    data: rule,
    execute: (scope) => scope.cached(read).spans,
    describe: () => describeRegion(rule),
    traits: {
      family: within ? "region" : "prose",
      byLooks: true,
      names: [...(within?.classes ?? []), ...(within?.attribute?.slice(1) ?? [])],
    },
    fragility,
  });
  return { ...predicate, omissions: (scope) => scope.cached(read).omissions };
}
