import {
  type Context,
  coveredBy,
  coversAll,
  type Example,
  type Predicate,
  type SimpleBuilder,
  searchingOnce,
} from "@wrapsmith/core/builder";
import * as v from "valibot";
import { pathSchema } from "../path.ts";
import { tagpathReader, toPredicate } from "../reader.ts";
import { assemble, fragilityOf } from "./assemble.ts";
import { type Common, commonTo, type Feature } from "./features.ts";
import { inDefinitions } from "./in-definitions.ts";
import { narrowings } from "./refine.ts";
import { searchPaths } from "./search.ts";
import { type Targets, targetsOf } from "./targets.ts";
import { widerForms } from "./wider.ts";

const REFINEMENT_COST = 0.2;

/** The builder of paths that end in given tags, with classes, attributes and positions where they are needed. */
export function tagpath(): SimpleBuilder {
  const lessons = searchingOnce(lessonsOf);
  return {
    ...tagpathReader(),
    lgg(examples: readonly Example[], context: Context): Predicate | undefined {
      for (const { targets, commonOf } of lessons(examples, context)) {
        const common = commonOf();
        const features = common.features.filter(isPartOfLgg);
        const fragility = fragilityOf(features, targets, !(examples[0] as Example).scope.isPage);
        const predicate = toPredicate(assemble(common.tags, features, targets), fragility);
        if (!targets.how.before || coversAll(predicate, examples)) return predicate;
      }
      return undefined;
    },
    generalize: (examples, context) =>
      lessons(examples, context).flatMap((lesson) =>
        searchPaths(lesson.examples, lesson.targets, lesson.commonOf(), lesson.context)
          .flatMap(({ path, fragility }) =>
            [path, ...widerForms(path, lesson.examples, lesson.context)].map((own) => toPredicate(own, fragility)),
          )
          .filter((predicate) => !lesson.targets.how.before || coversAll(predicate, examples)),
      ),
    refine: (predicate, examples) =>
      narrowings(v.parse(pathSchema, predicate.toJSON()), examples)
        .map((path) => toPredicate(path, predicate.fragility + REFINEMENT_COST))
        .filter((narrower) => ![0, examples.length].includes(coveredBy(narrower, examples).length)),
  };
}

/** One way to read the examples as elements, in the scopes that a path to those is executed on. */
interface Lesson {
  readonly examples: readonly Example[];
  readonly context: Context;
  readonly targets: Targets;
  commonOf(): Common;
}

function lessonsOf(examples: readonly Example[], context: Context): Lesson[] {
  const lessonsIn = (own: Pick<Lesson, "examples" | "context">, defined?: true): Lesson[] =>
    targetsOf(own.examples, context).map((found) => {
      const targets = { ...found, how: { ...found.how, defined } };
      let common: Common | undefined;
      return { ...own, targets, commonOf: () => (common ??= commonTo(own.examples, targets, context.many)) };
    });
  const definitions = inDefinitions(examples, context);
  return [...(definitions ? lessonsIn(definitions, true) : []), ...lessonsIn({ examples, context })];
}

/** The LGG's language is tags, names and positions. The other features serve only to generalise it. */
function isPartOfLgg({ condition, extra, cost }: Feature): boolean {
  if (!condition) return !extra || extra.rooted === true;
  return (
    "class" in condition ||
    ("nth" in condition && condition.nth > 0 && cost < 1.5) ||
    ("equals" in condition && cost < 0.5)
  );
}
