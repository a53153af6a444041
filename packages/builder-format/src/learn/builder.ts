import type { Example, Predicate, SimpleBuilder, Span } from "@wrapsmith/core/builder";
import * as v from "valibot";
import { ASPECTS, type Aspect, aspectsOf, type Look, marksOf, type Pattern, pick, shared } from "../look.ts";
import { type FormatRule, formatReader, ruleSchema, toPredicate } from "../reader.ts";
import { isRun, piecesOf, type Run } from "../runs.ts";

/** An example as a run of its scope's text. */
interface Placed extends Run {
  readonly scope: Span;
  readonly looks: readonly Look[];
  readonly multiline: boolean;
}

/** The builder of rules that extract text by what it looks like, however the markup spells that. */
export function format(): SimpleBuilder {
  return {
    ...formatReader(),
    lgg(examples: readonly Example[]): Predicate | undefined {
      const lesson = leastGeneral(examples);
      return lesson && toPredicate(lesson.rule);
    },
    generalize(examples: readonly Example[]): Predicate[] {
      const lesson = leastGeneral(examples);
      if (!lesson) return [];
      const { rule, placed } = lesson;
      return fewerAspects(rule.look)
        .map((aspects) => ({ ...rule, look: pick(rule.look, aspects) }))
        .filter((wider) => covered(wider, placed).length === placed.length)
        .map(toPredicate);
    },
    refine(predicate: Predicate, examples: readonly Example[]): Predicate[] {
      const rule = v.parse(ruleSchema, predicate.toJSON());
      const placed = covered(
        rule,
        examples.flatMap((example) => place(example) ?? []),
      );
      const looks = [...new Set(placed.flatMap(({ looks }) => looks))];
      return ASPECTS.filter((aspect) => rule.look[aspect] === undefined)
        .flatMap((aspect) => [...new Set(looks.map((look) => look[aspect]))].map((value) => ({ [aspect]: value })))
        .map((added) => ({ ...rule, look: { ...rule.look, ...added } }))
        .filter((narrower) => ![0, placed.length].includes(covered(narrower, placed).length))
        .map(toPredicate);
    },
  };
}

function leastGeneral(examples: readonly Example[]): { rule: FormatRule; placed: Placed[] } | undefined {
  const isMarkedUp = ({ scope, value }: Example): boolean =>
    scope.page.isHtml && !value.inset && value.element === undefined;
  if (examples.length === 0 || !examples.every(isMarkedUp)) return undefined;
  const placed = examples.map(place);
  if (!placed.every((example) => example !== undefined)) return undefined;
  const rule = {
    look: shared(placed.flatMap(({ looks }) => looks)),
    multiline: placed.some(({ multiline }) => multiline),
  };
  return covered(rule, placed).length === placed.length ? { rule, placed } : undefined;
}

function place({ scope, value }: Example): Placed | undefined {
  const [start, end] = scope.offsetsOf(value) ?? [];
  if (start === undefined || end === undefined) return undefined;
  const looks = piecesOf(value).map(({ look }) => look);
  return { scope, start, end, looks, multiline: value.layout.includes("\n") };
}

function covered({ look, multiline }: FormatRule, placed: readonly Placed[]): Placed[] {
  return placed.filter((example) => isRun(example.scope, example, look, multiline));
}

/** The marks that set the text off, alone, in pairs and all together, and all with one thing that it is not. */
function fewerAspects(pattern: Pattern): Aspect[][] {
  const marks = marksOf(pattern);
  const subsets = [
    ...marks.map((mark) => [mark]),
    ...marks.flatMap((mark, index) => marks.slice(index + 1).map((other) => [mark, other])),
    marks,
    ...aspectsOf(pattern).flatMap((aspect) => (marks.includes(aspect) ? [] : [[...marks, aspect]])),
  ].filter(({ length }) => length > 0 && length < aspectsOf(pattern).length);
  return [...new Map(subsets.map((aspects) => [aspects.join(), aspects])).values()];
}
