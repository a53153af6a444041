import type { Traits } from "@wrapsmith/core/builder";
import {
  compareSpans,
  concatMap,
  definePredicate,
  type Predicate,
  type RuleReader,
  type SimpleRule,
  type Span,
} from "@wrapsmith/core/builder";
import * as v from "valibot";
import { describeRule } from "./describe.ts";
import { compilePart } from "./part.ts";
import { compilePlace } from "./place.ts";
import { type TableRule, tableRule } from "./schema.ts";
import { selectorOf } from "./selector.ts";

const identity = { name: "table-cutin", package: "@wrapsmith/builder-table-cutin", version: 1 };

/** The half of `grid` and `cutin` that reads saved rules. Both write them in one form. */
export function tableCutinReader(): RuleReader {
  return { ...identity, read: (rule) => tablePredicate(parseRule(rule)) };
}

export function tablePredicate(rule: TableRule, fragility?: number): Predicate {
  const [elementsIn, spansIn] = [compilePlace(rule), compilePart(rule)];
  const takesRows = rule.take === "row" || rule.take === "cut-in row";
  const allIn = ({ page }: Span, elements: readonly number[]): Span[] =>
    takesRows
      ? elements.map((row) => page.span(row))
      : concatMap(elements, (cell) => spansIn(page, cell)).sort(compareSpans);
  return definePredicate(identity, {
    // Parsing puts the keys in one order, however the rule was put together.
    data: v.parse(tableRule, rule),
    execute(scope: Span): Span[] {
      const elements = elementsIn(scope);
      return elements.length === 1 && !takesRows ? spansIn(scope.page, elements[0] as number) : allIn(scope, elements);
    },
    describe: () => describeRule(rule),
    selector: (request) => selectorOf(rule, request),
    traits: traitsOf(rule),
    fragility,
  });
}

export function parseRule({ builder, package: _, version, fragility, ...data }: SimpleRule): TableRule {
  return v.parse(tableRule, data);
}

function traitsOf(rule: TableRule): Partial<Traits> {
  const { take, cutIn, cutInWords, columnHeading, rowHeading, headings, column, path = [] } = rule;
  const words = [cutIn, cutInWords, columnHeading, rowHeading, headings].flatMap((own) => own ?? []);
  const names = path.flatMap((step) => step.split(".").slice(1));
  const isByCutIn = take.startsWith("cut-in") || (cutIn ?? cutInWords) !== undefined;
  const family = isByCutIn ? "cut-in" : words.length > 0 ? "heading" : "grid";
  return { family, byPosition: family === "grid" || column !== undefined, words, names };
}
