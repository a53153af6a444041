import type { Traits } from "@wrapsmith/core/builder";
import { type Condition, exceptionsIn, headingsIn, type Path } from "./path.ts";

/** Class names and ids change when a site is restyled, and the nesting of tags when it is rebuilt. */
export function traitsOf({ steps, within = [] }: Path): Partial<Traits> {
  const conditions = [...steps, ...within]
    .flatMap(({ where = [] }) => where)
    .map((condition): Condition => ("marked" in condition && condition.marked) || condition);
  const attributes = conditions.flatMap((condition) => ("attribute" in condition ? condition.attribute : []));
  const names = conditions.flatMap((condition) => {
    if ("attribute" in condition) return condition.equals ?? condition.startsWith ?? condition.endsWith ?? [];
    return "class" in condition ? condition.class : "notClass" in condition ? condition.notClass : [];
  });
  const isNamed = conditions.some((condition) => "class" in condition || "notClass" in condition);
  const isCounted = conditions.some((condition) => "nth" in condition || "after" in condition);
  const headings = headingsIn(steps).map(({ text }) => text);
  const words = [...headings, ...exceptionsIn(steps)];
  if (headings.length > 0) return { family: "heading", byPosition: isCounted, cheap: true, names, words };
  if (isNamed || attributes.some((name) => name === "id" || name === "class"))
    return { family: "names", byPosition: isCounted, cheap: true, names, words };
  const declared = attributes.some((name) => /^(?:item|property|name|rel|data-)/.test(name));
  return {
    family: declared ? "metadata" : "structure",
    declared,
    byPosition: isCounted || !declared,
    cheap: true,
    names,
    words,
  };
}
