import { type Context, coversAll, type Example, type SimpleBuilder, searchingOnce } from "@wrapsmith/core/builder";
import { splitAtBlankLines } from "../read/execute.ts";
import { regionReader, toPredicate } from "../reader.ts";
import type { RegionRule } from "../rule.ts";
import { type Lesson, paragraphLessons, textLessons } from "./lesson.ts";
import { type Draft, propose } from "./propose.ts";
import { stepsToOpen } from "./steps.ts";

/** The builder of rules for long text: a container less the parts that are not content, whole or by the paragraph. */
export function region(): SimpleBuilder {
  const generalize = searchingOnce((examples, context) =>
    draftsFor(examples, context)
      .map(({ rule, fragility }) => toPredicate(rule, fragility))
      .filter((predicate) => coversAll(predicate, examples)),
  );
  return {
    ...regionReader(),
    lgg: (examples, context) => generalize(examples, context)[0],
    generalize,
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
