import type { Page, SimpleRule } from "@wrapsmith/core/builder";
import * as v from "valibot";

const name = v.pipe(v.string(), v.minLength(1));
const names = v.optional(v.array(name));

const count = v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)));

/** In a step, the tag that stands for a heading of any level. */
export const ANY_HEADING = "heading";
export const HEADING = /^h[1-6]$/;

/** A kind of element. */
const stepSchema = v.object({ tag: name, classes: names, attribute: v.optional(v.tuple([name, name])) });

const regionSchema = v.object({
  /** The container. Without one, it is the scope. */
  within: v.optional(stepSchema),
  /** Of several containers. "joined": the first, with its siblings of the same kind. */
  pick: v.optional(v.picklist(["joined", "first", "longest", "each"])),
  /** Only the part of the container where the prose is. */
  main: v.optional(v.boolean()),
  /** Each paragraph is a value. */
  paragraphs: v.optional(v.boolean()),
  /** A paragraph goes on after two line breaks. */
  unbroken: v.optional(v.boolean()),

  /** Hidden elements that are read all the same, with their paragraphs, as the rest of a text behind "read more" is. */
  open: v.optional(v.array(stepSchema)),
  /** Elements that are left out. */
  omit: v.optional(v.array(stepSchema)),
  /** The digests of the blocks that are left out, or of their lead-ins. */
  omitTexts: names,
  /** The looks of the blocks that are left out: anywhere, while they come first, and while they come last. */
  omitLooks: names,
  leading: names,
  trailing: names,
  /** How many headings, and how many other blocks after them, are left out at the start. */
  titles: count,
  skip: count,
  /** The digest of a heading, or the look of a block, before which the text ends. */
  until: v.optional(name),
  /** The looks of the blocks that stay, whatever the classifier says. */
  keep: names,
  /** The digests of the links beside headings that stay. */
  keepLinks: names,

  /** What the site's texts showed: the digests of the blocks that most have, and of the links that their headings have. */
  repeated: names,
  headingLinks: names,
  /** How far they are reference works and not running prose, from 0 to 1. */
  technical: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
});

export type Step = v.InferOutput<typeof stepSchema>;
export type RegionRule = v.InferOutput<typeof regionSchema>;

/** Reads a saved rule. In version 1, an `h1` had a look of its own. */
export function readRegion(saved: SimpleRule): RegionRule {
  const rule = v.parse(regionSchema, saved);
  if (saved.version > 1) return rule;
  const title = /(?<=^| )title$/;
  for (const key of ["keep", "trailing"] as const)
    if (rule[key]) rule[key] = rule[key].map((look) => look.replace(title, "heading"));
  if (rule.leading?.some((look) => title.test(look))) rule.titles = 1;
  if (rule.until) rule.until = rule.until.replace(title, "heading");
  if (rule.omitLooks?.some((look) => title.test(look))) rule.omit = [...(rule.omit ?? []), { tag: "h1" }];
  return rule;
}

export function fitsStep(page: Page, node: number, { tag, classes, attribute }: Step): boolean {
  return (
    (page.name(node) === tag || (tag === ANY_HEADING && HEADING.test(page.name(node)))) &&
    (classes?.every((own) => page.hasClass(node, own)) ?? true) &&
    (!attribute || page.attribute(node, attribute[0]) === attribute[1])
  );
}

export function describeRegion({ within, pick, main, paragraphs, omit = [] }: RegionRule): string {
  const which = { joined: "", first: "the first ", longest: "the longest ", each: "each " }[pick ?? "joined"];
  const text = `${paragraphs ? "each paragraph of " : ""}the ${main ? "main text" : "text"}`;
  const omitted = [...omit.map(describeStep), "what is not content"].join(", ").replace(/, (?=what is not)/, " and ");
  return `${text}${within ? ` in ${which}${describeStep(within)}` : ""}, without ${omitted}`;
}

function describeStep({ tag, classes = [], attribute }: Step): string {
  return `\`${[tag, ...classes].join(".")}${attribute ? `[${attribute[0]}=${JSON.stringify(attribute[1])}]` : ""}\``;
}
