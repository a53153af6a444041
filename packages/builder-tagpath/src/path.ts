import * as v from "valibot";

const name = v.pipe(v.string(), v.minLength(1));
const position = v.pipe(v.number(), v.integer(), v.notValue(0));

/** A class or an attribute that tells an element from others with its tag. */
const markSchema = v.union([
  v.strictObject({ class: name }),
  v.strictObject({ attribute: name, equals: v.optional(v.string()) }),
]);

const headingSchema = v.strictObject({ tag: name, class: v.optional(name), text: name });

const conditionSchema = v.union([
  v.strictObject({ class: name }),
  v.strictObject({ notClass: name }),
  v.strictObject({
    attribute: name,
    equals: v.optional(v.string()),
    startsWith: v.optional(name),
    endsWith: v.optional(name),
  }),
  /** Among its siblings with the same tag, from 1, or from -1 at the end. */
  v.strictObject({ nth: position }),
  /** The sibling before it, such as an icon. */
  v.strictObject({ after: name, marked: v.optional(markSchema) }),
  /** The sibling after it, as a menu's open part follows its caption. */
  v.strictObject({ precedes: name, marked: v.optional(markSchema) }),
  /** The tag of an element in it. */
  v.strictObject({ has: name, marked: v.optional(markSchema) }),
  v.strictObject({ lacks: name, marked: v.optional(markSchema) }),
  /** The heading of the section that it is in. */
  v.strictObject({ under: headingSchema }),
  /** The first text of an element that is left out, such as a total or the notice in an empty list. */
  v.strictObject({ except: name }),
]);

const stepSchema = v.strictObject({ tag: name, where: v.optional(v.array(conditionSchema)) });

const takeSchema = v.union([
  /** With `lazy`, an image that has yet to load gives the address that it will load. */
  v.strictObject({ attribute: name, lazy: v.optional(v.literal(true)) }),
  /** A run of the element's own text, between its child elements. */
  v.strictObject({ text: v.union([position, v.literal("each")]) }),
  v.strictObject({ line: v.union([position, v.literal("each")]) }),
]);

export const pathSchema = v.object({
  /** Elements that are somewhere above. */
  within: v.optional(v.array(stepSchema)),
  /** Elements that are nowhere above. */
  notWithin: v.optional(v.array(stepSchema)),
  /** Each step is the parent of the next, and the last is the element that is extracted. */
  steps: v.pipe(v.array(stepSchema), v.minLength(1)),
  /** What stands in for the steps in a scope where they find nothing. */
  otherwise: v.optional(v.array(stepSchema)),
  /** What is found besides the last step, in its place. */
  also: v.optional(stepSchema),
  /** The first step is at the top of the scope. */
  rooted: v.optional(v.boolean()),
  visible: v.optional(v.boolean()),
  /** The last match before the scope, and not those in it. "adjacent" allows no text between the two. */
  before: v.optional(v.picklist(["nearest", "adjacent"])),
  /** It looks in the definitions of the term that the scope starts with, which the term may share with the next. */
  defined: v.optional(v.boolean()),
  /** A part of the element, and not the whole. */
  take: v.optional(takeSchema),
  /** The sign between the items of a list that share one text. */
  dividedBy: v.optional(name),
  /** Elements with no text count too, as records may be. */
  blank: v.optional(v.boolean()),
});

export type Condition = v.InferOutput<typeof conditionSchema>;
export type Mark = v.InferOutput<typeof markSchema>;
export type Heading = v.InferOutput<typeof headingSchema>;
export type Step = v.InferOutput<typeof stepSchema>;
export type Take = v.InferOutput<typeof takeSchema>;
export type Path = v.InferOutput<typeof pathSchema>;

type Relation = Extract<Condition, { has: string } | { lacks: string } | { precedes: string } | { after: string }>;

/** The element that a condition asks for, or forbids, inside or beside another. */
export function innerStep({ marked, ...relation }: Relation): Step {
  return { tag: Object.values(relation)[0] as string, where: marked && [marked] };
}

export function headingsIn(steps: readonly Step[]): Heading[] {
  return steps.flatMap(({ where = [] }) => where.flatMap((own) => ("under" in own ? own.under : [])));
}

export function exceptionsIn(steps: readonly Step[]): string[] {
  return steps.flatMap(({ where = [] }) => where.flatMap((own) => ("except" in own ? own.except : [])));
}
