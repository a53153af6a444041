import {
  type Context,
  coveredBy,
  coversAll,
  definePredicate,
  type Example,
  type Predicate,
  type SimpleBuilder,
  searchingOnce,
} from "@wrapsmith/core/builder";
import * as v from "valibot";
import { assemble, fragilityOf, traitsOf } from "./assemble.ts";
import { describePath } from "./describe.ts";
import { compilePath } from "./execute.ts";
import { type Common, commonTo, type Feature } from "./features.ts";
import { type Path, pathSchema } from "./path.ts";
import { narrowings } from "./refine.ts";
import { searchPaths } from "./search.ts";
import { selectorOf } from "./selector.ts";
import { targetsOf } from "./targets.ts";

const identity = { name: "tagpath", package: "@wrapsmith/builder-tagpath", version: 1 };

const REFINEMENT_COST = 0.2;

/** The builder of paths that end in given tags, with classes, attributes and positions where they are needed. */
export function tagpath(): SimpleBuilder {
  const readings = searchingOnce((examples, { many }) =>
    targetsOf(examples, many).map((targets) => {
      let common: Common | undefined;
      return { targets, commonOf: () => (common ??= commonTo(examples, targets, many)) };
    }),
  );
  return {
    ...identity,
    lgg(examples: readonly Example[], context: Context): Predicate | undefined {
      for (const { targets, commonOf } of readings(examples, context)) {
        const common = commonOf();
        const features = common.features.filter(isPartOfLgg);
        const fragility = fragilityOf(features, targets, (examples[0] as Example).scope.first > 0);
        const predicate = toPredicate(assemble(common.tags, features, targets.how), fragility);
        if (!targets.how.before || coversAll(predicate, examples)) return predicate;
      }
      return undefined;
    },
    generalize: (examples, context) =>
      readings(examples, context).flatMap(({ targets, commonOf }) =>
        searchPaths(examples, targets, commonOf(), context)
          .map(({ path, fragility }) => toPredicate(context.many ? path : withoutOldPrices(path, examples), fragility))
          .filter((predicate) => !targets.how.before || coversAll(predicate, examples)),
      ),
    refine: (predicate, examples) =>
      narrowings(v.parse(pathSchema, predicate.toJSON()), examples)
        .map((path) => toPredicate(path, predicate.fragility + REFINEMENT_COST))
        .filter((narrower) => ![0, examples.length].includes(coveredBy(narrower, examples).length)),
    read: (rule) => toPredicate(v.parse(pathSchema, rule)),
  };
}

const STRIKING = ["del", "s"];

/** A sale puts the old price before the one that counts, often in the same markup but struck out. */
function withoutOldPrices(path: Path, examples: readonly Example[]): Path {
  const isCurrentPrice = ({ value: { page, holder, inset } }: Example): boolean =>
    !inset &&
    /\p{Sc}/u.test(page.span(holder).layout.slice(0, 20)) &&
    !STRIKING.some((tag) => page.named(tag).some((node) => page.holds(node, holder)));
  if (!examples.every(isCurrentPrice)) return path;
  const others = path.notWithin?.filter(({ tag }) => !STRIKING.includes(tag)) ?? [];
  return { ...path, notWithin: [...others, ...STRIKING.map((tag) => ({ tag }))] };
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

function toPredicate(path: Path, fragility?: number): Predicate {
  const find = compilePath(path);
  return definePredicate(identity, {
    data: path,
    execute: (scope) => find(scope),
    first: (scope) => find(scope, 1)[0],
    describe: () => describePath(path),
    selector: ({ scope }) => selectorOf(path, scope),
    traits: traitsOf(path),
    fragility,
  });
}
