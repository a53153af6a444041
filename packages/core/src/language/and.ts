import { type Builder, type CombinedBuilder, type Context, type Example, proposals, refinements } from "./builder.ts";
import { conjunction } from "./connectives.ts";
import { type Predicate, remembering, sturdiest } from "./predicate.ts";

const GENERALISATIONS_PER_PART = 6;

/** The builder of rules that extract what a rule of `left` and a rule of `right` both extract. */
export function and(left: Builder, right: Builder): CombinedBuilder {
  const join = (a: Predicate, b: Predicate): Predicate => conjunction([a, b]);
  return {
    name: `and(${left.name}, ${right.name})`,
    parts: [left, right],
    lgg(examples: readonly Example[], context: Context): Predicate | undefined {
      const a = left.lgg(examples, context);
      const b = a && right.lgg(examples, context);
      return a && b && join(a, b);
    },
    refine(predicate: Predicate, examples: readonly Example[], context: Context): Predicate[] {
      const [a, b] = predicate.parts ?? [];
      if (!a || !b) return [];
      return [
        ...refinements(left, a, examples, context).map((narrower) => join(narrower, b)),
        ...refinements(right, b, examples, context).map((narrower) => join(a, narrower)),
      ];
    },
    generalize(examples: readonly Example[], context: Context): Predicate[] {
      // Neither part need exclude the negatives alone: that is the other's job.
      const lenient = { ...context, many: true, rejects: () => false };
      const offers = (builder: Builder): Predicate[] =>
        sturdiest(proposals(builder, examples, lenient), GENERALISATIONS_PER_PART).map(remembering);
      const rights = offers(right);
      return rights.length === 0 ? [] : offers(left).flatMap((a) => rights.map((b) => join(a, b)));
    },
  };
}
