import {
  type Context,
  coversAll,
  type Example,
  minBy,
  type Predicate,
  refines,
  type SimpleBuilder,
  searchingOnce,
} from "@wrapsmith/core/builder";
import * as v from "valibot";
import { labelReader, toPredicate } from "../reader.ts";
import { ruleSchema } from "../rule.ts";
import { findCaption } from "../search.ts";
import { proposeFor } from "./propose.ts";

/** What it adds to a rule's fragility that its caption is not seen to stay the same between scopes. */
const DOUBT = { untested: 1.5, untestedHeading: 0.7, untestedLink: 0.5, markedButRare: 0.3 };
const USUAL_SHARE = 0.3;
/** Words that stand in a scope more often than this do not name one value. */
const MAX_SIGHTINGS = 200;

/** The builder of rules that find the value that goes with a caption, wherever the caption is. */
export function label(): SimpleBuilder {
  const search = searchingOnce(rulesCovering);
  return {
    ...labelReader(),
    lgg(examples: readonly Example[], context: Context): Predicate | undefined {
      // Rules for different captions or elements are not ordered, so the least general is the one that finds least.
      const scopes = [...new Set(examples.map(({ scope }) => scope))];
      const count = (predicate: Predicate): number =>
        scopes.reduce((sum, scope) => sum + predicate.execute(scope).length, 0);
      return minBy(search(examples, context).toReversed(), count);
    },
    generalize: search,
    refine(predicate: Predicate, examples: readonly Example[], context: Context): Predicate[] {
      const { caption, take } = v.parse(ruleSchema, predicate.toJSON());
      const drafts = examples.flatMap((example) => proposeFor(example, context.many));
      return [...new Map(drafts.map((draft) => [JSON.stringify(draft.rule), draft])).values()]
        .filter(({ rule }) => rule.caption === caption && rule.take === take)
        .map(({ rule, fragility }) => toPredicate(rule, fragility))
        .filter((narrower) => refines(narrower, predicate, examples));
    },
  };
}

/** Of the rules for one caption and element, the more general come first. */
function rulesCovering(examples: readonly Example[], context: Context): Predicate[] {
  const [first] = examples;
  if (!first) return [];
  const others = [...new Set(examples.map(({ scope }) => scope)), ...context.unlabelled].filter(
    (scope) => scope !== first.scope,
  );
  return proposeFor(first, context.many).flatMap(({ rule, fragility, mark }) => {
    if (rule.take === "link") return [toPredicate(rule, fragility)].filter((own) => coversAll(own, examples));
    if (!context.many && findCaption(first.scope, rule.caption).length > MAX_SIGHTINGS) return [];
    const share = others.filter((scope) => findCaption(scope, rule.caption).length > 0).length / others.length;
    // Text that is not seen to recur is data, unless the page marks it as a caption.
    if (share < USUAL_SHARE && mark !== "caption") return [];
    const untested = {
      caption: 0,
      heading: rule.take === "own" ? DOUBT.untestedLink : DOUBT.untestedHeading,
      none: DOUBT.untested,
    }[mark];
    const doubt = others.length === 0 ? untested : share < USUAL_SHARE ? DOUBT.markedButRare : 0;
    const predicate = toPredicate(rule, fragility + doubt);
    return coversAll(predicate, examples) ? [predicate] : [];
  });
}
