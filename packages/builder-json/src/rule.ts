import { quote } from "@wrapsmith/core/builder";
import * as v from "valibot";
import { CARRIER_KINDS } from "./carriers.ts";

const MAX_STEPS = 500;

const step = v.union([
  // The member with this key. It looks into each entry of an array, and follows references.
  v.string(),
  // The objects of this `@type` or `__typename`.
  v.strictObject({ type: v.string() }),
  // The objects that have this value under this key.
  v.strictObject({ where: v.string(), is: v.string() }),
  // One entry of an array. -1 is the last.
  v.strictObject({ index: v.pipe(v.number(), v.integer()) }),
  // Every entry of an array, or every member of an object whose key starts with this.
  v.strictObject({ each: v.string() }),
  // In place of an object that has this key, the entries under it, after its heading if that key is given.
  v.strictObject({ sections: v.string(), heading: v.optional(v.string()) }),
  // A string as it is, and of an object the first of these keys that it has, after its heading
  // if that key is given and the heading is not just how the text starts.
  v.strictObject({ unwrap: v.pipe(v.array(v.string()), v.minLength(1)), heading: v.optional(v.string()) }),
]);

export const jsonRule = v.pipe(
  v.object({
    /** Where the JSON is. "record" is the JSON value that the rule is executed on. */
    in: v.picklist([...CARRIER_KINDS, "record"]),
    attribute: v.optional(v.string()),
    /** The variable, function or script id that the JSON must belong to. */
    name: v.optional(v.string()),
    /** Whether the path may start at any depth. */
    anywhere: v.optional(v.boolean()),
    /** Whether it keeps to the page's own entity, among several of one type. */
    own: v.optional(v.boolean()),
    path: v.pipe(v.array(step), v.maxLength(MAX_STEPS)),
    /** Whether it extracts objects and arrays rather than text. */
    records: v.optional(v.boolean()),
  }),
  v.check(
    (rule) => (rule.in === "attribute") === (rule.attribute !== undefined),
    '"attribute" goes with "in": "attribute"',
  ),
);

export type Step = v.InferOutput<typeof step>;
export type JsonRule = v.InferOutput<typeof jsonRule>;

export function readsHeadings({ path }: JsonRule): boolean {
  return path.some((step) => typeof step === "object" && "heading" in step);
}

export function describeRule(rule: JsonRule): string {
  const path = rule.path.map(describeStep).join("").replace(/^\./, "");
  const subject = rule.records ? "each entry" : "the value";
  if (path === "") return `${subject} of ${describePlace(rule)}`;
  const headings = readsHeadings(rule) ? ", with any headings" : "";
  return `${subject} at ${path} ${rule.anywhere ? "anywhere " : ""}in ${describePlace(rule)}${headings}`;
}

function describeStep(step: Step, place: number): string {
  if (typeof step === "string") return /^[\p{L}\d_$@-]+$/u.test(step) ? `.${step}` : `[${quote(step)}]`;
  if ("type" in step) return place === 0 ? step.type : `[type ${step.type}]`;
  if ("where" in step) return `[${step.where} = ${quote(step.is)}]`;
  if ("index" in step) return step.index === -1 ? "[last]" : `[${step.index}]`;
  if ("each" in step) return `[${step.each}*]`;
  if ("sections" in step) return "";
  return step.unwrap[0] === "text" ? "" : `(.${step.unwrap[0]})`;
}

function describePlace({ in: place, attribute, name, own }: JsonRule): string {
  if (place === "attribute") return `the JSON of a ${attribute} attribute`;
  if (place === "script") return name ? `the JSON of ${name}` : "the JSON of a script";
  if (place === "stream" || place === "turbo-stream") return "the streamed JSON";
  const places = { "json-ld": own ? "the page's own JSON-LD" : "the JSON-LD", page: "the JSON", record: "the record" };
  return places[place];
}

/** The keys, types and values that a rule asks for. */
export function namesIn({ name = "", path }: JsonRule): string[] {
  const parts = path.flatMap((own) => (typeof own === "string" ? own : Object.values<unknown>(own).flat()));
  return [name, ...parts].filter((part): part is string => typeof part === "string" && part !== "");
}
