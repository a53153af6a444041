import {
  definePredicate,
  type Predicate,
  type RuleReader,
  type SimpleBuilder,
  type SimpleRule,
  type Span,
} from "@wrapsmith/core/builder";
import * as v from "valibot";
import { compileSelector } from "./select.ts";

const identity = { name: "css", package: "@wrapsmith/builder-css", version: 1 };

const MAX_SELECTOR_LENGTH = 1000;
/** A position or a sibling combinator. */
const COUNTS = /:(?:nth|first|last|eq|gt|lt|odd|even)|[+~](?!=)/;

/** Strict, because a misspelt "attribute" would silently give the text. */
const cssSchema = v.strictObject({
  selector: v.pipe(v.string(), v.maxLength(MAX_SELECTOR_LENGTH, `it is longer than ${MAX_SELECTOR_LENGTH} characters`)),
  attribute: v.optional(v.pipe(v.string(), v.nonEmpty(), v.toLowerCase())),
  blank: v.optional(v.boolean()),
});

export interface CssOptions {
  /** Take this attribute of each element, and not its text. */
  readonly attribute?: string;
  /** Elements with no text count too, as records that are only a picture must. */
  readonly blank?: boolean;
}

/** `cssReader` as an entry of a bias. It learns no rules. */
export function css(): SimpleBuilder {
  return { ...cssReader(), lgg: () => undefined };
}

/** Reads rules that are pinned to a CSS selector. */
export function cssReader(): RuleReader {
  return {
    ...identity,
    read: ({ builder, package: _, version, ...data }) => toPredicate(v.parse(cssSchema, data)),
  };
}

/** A rule for the `rules` of `learn`. In a list of records, the selector is run on each record. */
export function cssRule(selector: string, options: CssOptions = {}): SimpleRule {
  return { builder: identity.name, package: identity.package, version: identity.version, selector, ...options };
}

function toPredicate(rule: v.InferOutput<typeof cssSchema>): Predicate {
  const { selector, attribute, blank } = rule;
  const { select, isStandard, namesScope } = compileSelector(selector);
  const isNamed = /[.#[]/.test(selector);
  return definePredicate(identity, {
    data: rule,
    execute: (scope) =>
      select(scope).flatMap((node): Span | Span[] => {
        if (attribute !== undefined) return scope.page.attributeSpan(node, attribute) ?? [];
        return blank || scope.page.span(node).hasText ? scope.page.span(node) : [];
      }),
    describe: () => `${attribute === undefined ? "" : `the ${attribute} of `}the \`${selector}\``,
    selector({ scope }) {
      if (!isStandard || (scope && scope.css !== ":scope")) return undefined;
      return { css: selector, attribute, blank: blank && attribute === undefined, self: scope && namesScope };
    },
    traits: {
      family: isNamed ? "names" : "structure",
      byPosition: !isNamed || COUNTS.test(selector),
      cheap: true,
      names: [selector],
    },
  });
}
