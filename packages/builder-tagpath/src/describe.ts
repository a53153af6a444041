import { type Condition, exceptionsIn, headingsIn, innerStep, type Path, type Step, type Take } from "./path.ts";

/** A path in plain words, with its steps written as in CSS. */
export function describePath(path: Path): string {
  const { steps, rooted, within = [], notWithin = [], visible, before, defined, take, dividedBy } = path;
  const chain = steps.map(describeStep).join(" > ");
  return [
    dividedBy && `each part between ${JSON.stringify(dividedBy)} of`,
    take && describeTake(take),
    `the ${before ? "last " : ""}${visible ? "visible " : ""}\`${rooted ? "> " : ""}${chain}\``,
    path.also && `and \`${describeStep(path.also)}\``,
    ...(path.otherwise ?? []).map((step) => `or else \`${describeStep(step)}\``),
    ...headingsIn(steps).map(({ text }) => `under the heading ${JSON.stringify(text)}`),
    ...within.map((step) => `within \`${describeStep(step)}\``),
    notWithin.length > 0 && `outside any ${notWithin.map((step) => `\`${describeStep(step)}\``).join(" or ")}`,
    ...exceptionsIn(steps).map((text) => `except one that starts with ${JSON.stringify(text)}`),
    defined && "in the term's definition",
    before && (before === "adjacent" ? "just before the record" : "before the record"),
  ]
    .filter(Boolean)
    .join(" ");
}

function describeStep({ tag, where = [] }: Step): string {
  return tag + where.map(describeCondition).join("");
}

function describeCondition(condition: Condition): string {
  if ("class" in condition) return `.${condition.class}`;
  if ("notClass" in condition) return `:not(.${condition.notClass})`;
  if ("nth" in condition)
    return condition.nth > 0 ? `:nth-of-type(${condition.nth})` : `:nth-last-of-type(${-condition.nth})`;
  if ("after" in condition) return `:is(${describeStep(innerStep(condition))} + *)`;
  if ("has" in condition) return `:has(${describeStep(innerStep(condition))})`;
  if ("precedes" in condition) return `:has(+ ${describeStep(innerStep(condition))})`;
  if ("lacks" in condition) return `:not(:has(${describeStep(innerStep(condition))}))`;
  if ("under" in condition || "except" in condition) return "";
  const { attribute, equals, startsWith, endsWith } = condition;
  if (attribute === "id" && equals !== undefined) return `#${equals}`;
  const tests = Object.entries({ "=": equals, "^=": startsWith, "$=": endsWith }).filter(
    ([, text]) => text !== undefined,
  );
  return tests.map(([sign, text]) => `[${attribute}${sign}${JSON.stringify(text)}]`).join("") || `[${attribute}]`;
}

function describeTake(take: Take): string {
  if ("attribute" in take) return take.lazy ? "the src or lazy-loaded address of" : `the ${take.attribute} of`;
  const [noun, which] = "text" in take ? ["piece of bare text", take.text] : ["line", take.line];
  if (which === "each") return `each ${noun} in`;
  if (Math.abs(which) === 1) return `the ${which > 0 ? "first" : "last"} ${noun} in`;
  return `${noun} ${Math.abs(which)}${which < 0 ? " from the end" : ""} in`;
}
