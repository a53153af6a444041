import { cssSyntax as css, xpathSyntax as xpath } from "@wrapsmith/core/builder";
import { type Condition, innerStep, type Step } from "./path.ts";

/** The attributes whose values CSS compares without regard to case (HTML, "Case-sensitivity of selectors"). */
const CASE_BLIND = new Set(
  (
    "accept accept-charset align alink axis bgcolor charset checked clear codetype color compact declare defer dir " +
    "direction disabled enctype face frame hreflang http-equiv lang language link media method multiple nohref " +
    "noresize noshade nowrap readonly rel rev rules scope scrolling selected shape target text type valign " +
    "valuetype vlink"
  ).split(" "),
);

export function isCaseBlindInCss({ where = [] }: Step): boolean {
  return where.some(
    (own) =>
      "attribute" in own &&
      CASE_BLIND.has(own.attribute) &&
      /[a-z]/i.test([own.equals, own.startsWith, own.endsWith].join()),
  );
}

export function cssStep({ tag, where = [] }: Step): string {
  return css.name(tag) + where.map(cssCondition).join("");
}

function cssCondition(condition: Condition): string {
  if ("class" in condition) return `.${css.name(condition.class)}`;
  if ("notClass" in condition) return `:not(.${css.name(condition.notClass)})`;
  if ("nth" in condition) return `:nth-${condition.nth < 0 ? "last-" : ""}of-type(${Math.abs(condition.nth)})`;
  if ("after" in condition) return `:is(${cssStep(innerStep(condition))} + *)`;
  if ("has" in condition) return `:has(${cssStep(innerStep(condition))})`;
  if ("precedes" in condition) return `:has(+ ${cssStep(innerStep(condition))})`;
  if ("lacks" in condition) return `:not(:has(${cssStep(innerStep(condition))}))`;
  if ("under" in condition || "except" in condition) return "";
  const name = css.name(condition.attribute);
  const tests = Object.entries({ "=": condition.equals, "^=": condition.startsWith, "$=": condition.endsWith });
  const written = tests.map(([sign, text]) => (text === undefined ? "" : `[${name}${sign}${css.string(text)}]`));
  return written.join("") || `[${name}]`;
}

/** On the child axis, a position that comes first counts the siblings with the step's tag. */
export function xpathStep({ tag, where = [] }: Step, isChild: boolean): string {
  const position = isChild ? where.filter((condition) => "nth" in condition)[0] : undefined;
  const tests = where.filter((condition) => condition !== position).map((condition) => xpathCondition(condition, tag));
  if (position) tests.unshift(position.nth > 0 ? `${position.nth}` : `last()${position.nth + 1 || ""}`);
  return xpath.tag(tag) + tests.map((test) => `[${test}]`).join("");
}

function xpathCondition(condition: Condition, tag: string): string {
  if ("class" in condition) return xpath.hasClass(condition.class);
  if ("notClass" in condition) return `not(${xpath.hasClass(condition.notClass)})`;
  if ("nth" in condition) {
    const axis = condition.nth > 0 ? "preceding" : "following";
    return `count(${axis}-sibling::${xpath.tag(tag)})=${Math.abs(condition.nth) - 1}`;
  }
  if ("after" in condition) return `preceding-sibling::*[1]/self::${xpathStep(innerStep(condition), false)}`;
  if ("has" in condition) return `.//${xpathStep(innerStep(condition), false)}`;
  if ("precedes" in condition) return `following-sibling::*[1]/self::${xpathStep(innerStep(condition), false)}`;
  if ("lacks" in condition) return `not(.//${xpathStep(innerStep(condition), false)})`;
  if ("under" in condition || "except" in condition) return "";
  const { equals, startsWith, endsWith } = condition;
  const value = xpath.attribute(condition.attribute);
  const end = endsWith && xpath.string(endsWith);
  const tests = [
    equals !== undefined && `${value}=${xpath.string(equals)}`,
    startsWith && `starts-with(${value}, ${xpath.string(startsWith)})`,
    end && `substring(${value}, string-length(${value}) - string-length(${end}) + 1)=${end}`,
  ];
  return tests.filter(Boolean).join(" and ") || value;
}
