// Brings the many ways in which JSON Schemas say one thing into one form.
import { WrapsmithError } from "@wrapsmith/core";
import { isObject } from "@wrapsmith/core/tools";

export type JsonSchema = { readonly [keyword: string]: unknown };

/** What is used of a Standard Schema that can give its JSON Schema (standardschema.dev), as those of zod and ArkType can. */
export interface StandardJsonSchema {
  readonly "~standard": {
    readonly vendor: string;
    readonly jsonSchema?: {
      input(options: { target: "draft-2020-12"; libraryOptions?: Record<string, unknown> }): JsonSchema;
    };
  };
}

/** A schema with no reference and no union at its top. Its properties and items are as they were written. */
export interface Flat {
  readonly keywords: JsonSchema;
  /** Those besides "null". */
  readonly types: readonly string[];
  readonly isNullable: boolean;
  /** The references that led to it. To meet one of them again further in is to go round in a circle. */
  readonly via: readonly string[];
}

const MOST_STEPS = 20_000;

export const objectIn = (value: unknown): JsonSchema => (isObject(value) ? value : {});
export const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function jsonSchemaOf(schema: JsonSchema | StandardJsonSchema): JsonSchema {
  if (!("~standard" in Object(schema))) return objectIn(schema);
  const { vendor, jsonSchema } = (schema as StandardJsonSchema)["~standard"];
  if (!jsonSchema)
    throw new WrapsmithError(`This ${vendor} schema cannot give its JSON Schema. Convert it, and pass the result.`);
  // A wrapper's data is the schema's input. Without the option, zod refuses the whole schema for one date.
  return jsonSchema.input({ target: "draft-2020-12", libraryOptions: { unrepresentable: "any" } });
}

/** Gives a function that flattens any part of `root`. */
export function flattener(root: JsonSchema): (schema: unknown, via: readonly string[]) => Flat {
  let steps = 0;
  const flatten = (schema: unknown, via: readonly string[]): Flat => {
    // A few references can stand for millions of fields.
    if (++steps > MOST_STEPS) throw new WrapsmithError(`The schema has more than ${MOST_STEPS} parts.`);
    const { $ref, allOf, anyOf, oneOf, type, nullable, const: only, ...keywords } = objectIn(schema);
    const allowed = only === undefined ? listIn(keywords.enum) : [only];
    const types = type === undefined ? allowed.map((own) => (own === null ? "null" : typeof own)) : [type].flat();
    const own: Flat = {
      keywords: allowed.some((value) => value !== null) ? { ...keywords, enum: allowed } : keywords,
      types: [...new Set(types)].map(String).filter((name) => name !== "null"),
      isNullable: nullable === true || types.includes("null"),
      via,
    };
    const isCircular = typeof $ref === "string" && via.includes($ref);
    const target = typeof $ref === "string" && !isCircular ? [flatten(resolve(root, $ref), [...via, $ref])] : [];
    const inner = (list: unknown): Flat[] => listIn(list).map((part) => flatten(part, via));
    const unions = [anyOf, oneOf].flatMap((list) => (listIn(list).length > 0 ? anyOfThese(inner(list)) : []));
    const flat = [...target, ...inner(allOf), ...unions, own].reduce(bothOf);
    return isCircular ? { ...flat, types: ["object"] } : flat;
  };
  return flatten;
}

function resolve(root: JsonSchema, reference: string): unknown {
  if (!/^#(?:\/|$)/.test(reference))
    throw new WrapsmithError(`The schema refers to "${reference}". Only references such as "#/$defs/Item" are read.`);
  // Generators differ in whether they escape a name such as "Page<Item>".
  const steps = reference.replace(/(?:%[\da-f]{2})+/gi, decodeURIComponent).split("/");
  const target = steps
    .slice(1)
    .reduce<unknown>((own, step) => Object(own)[step.replaceAll("~1", "/").replaceAll("~0", "~")], root);
  if (target === undefined) throw new WrapsmithError(`The schema refers to "${reference}", which it does not have.`);
  return target;
}

function bothOf(a: Flat, b: Flat): Flat {
  const properties = { ...objectIn(a.keywords.properties) };
  const merged = Object.entries(objectIn(b.keywords.properties)).map(([name, own]) => [
    name,
    Object.hasOwn(properties, name) ? { allOf: [properties[name], own] } : own,
  ]);
  return {
    keywords: {
      ...a.keywords,
      ...b.keywords,
      properties: { ...properties, ...Object.fromEntries(merged) },
      required: [...listIn(a.keywords.required), ...listIn(b.keywords.required)],
    },
    types: b.types.length > 0 ? b.types : a.types,
    isNullable: a.isNullable || b.isNullable,
    via: [...new Set([...a.via, ...b.via])],
  };
}

/** Has the properties and allowed values of any branch, and the other keywords on which all agree. */
function anyOfThese(all: readonly Flat[]): Flat {
  const isNullable = all.some((own) => own.isNullable);
  const [first = all[0] as Flat, ...others] = all.filter((own) => own.types.length > 0 || !own.isNullable);
  const branches = [first, ...others];
  const isShared = ([name, value]: [string, unknown]): boolean =>
    others.every(({ keywords }) => JSON.stringify(keywords[name]) === JSON.stringify(value));
  const of = (name: string): unknown[] => branches.flatMap(({ keywords }) => keywords[name] ?? []);
  const properties = of("properties").map(objectIn);
  const names = [...new Set(properties.flatMap(Object.keys))];
  const schemasOf = (name: string): unknown[] =>
    properties.filter((own) => Object.hasOwn(own, name)).map((own) => own[name]);
  return {
    keywords: {
      ...Object.fromEntries(Object.entries(first.keywords).filter(isShared)),
      ...(branches.every(({ keywords }) => keywords.enum) && { enum: of("enum") }),
      ...(of("items").length > 0 && { items: { anyOf: of("items") } }),
      properties: Object.fromEntries(names.map((name) => [name, { anyOf: schemasOf(name) }])),
      required: names.filter((name) => branches.every(({ keywords }) => listIn(keywords.required).includes(name))),
    },
    types: [...new Set(branches.flatMap(({ types }) => types))],
    isNullable,
    via: branches.flatMap(({ via }) => via),
  };
}
