// The JSON Schema of json-schema.ts in zod's words, so that the two cannot differ in what they allow.
import { type Json, type Wrapper, WrapsmithError } from "@wrapsmith/core";
import { exportJsonSchema, type JsonSchema } from "./json-schema.ts";
import { checkTypeName, globalName, literal, propertyName } from "./syntax.ts";

const FORMATS: Readonly<Record<string, string>> = {
  uri: "z.url()",
  date: "z.iso.date()",
  "date-time": "z.iso.datetime({ offset: true })",
  email: "z.email()",
};

/** The keywords that are a method of zod's, with the same argument. */
const METHODS: Readonly<Record<string, string>> = {
  minimum: "min",
  maximum: "max",
  exclusiveMinimum: "gt",
  exclusiveMaximum: "lt",
  multipleOf: "multipleOf",
  minLength: "min",
  maxLength: "max",
  minItems: "min",
  maxItems: "max",
};

/** A TypeScript module that exports a zod 4 schema of the wrapper's `data`, and its type, both as `name`. */
export function exportZod(wrapper: Wrapper, name = "Data"): string {
  checkTypeName(name);
  return `import { z } from "zod";

export const ${name} = ${zodOf(exportJsonSchema(wrapper), "", name)};

export type ${name} = z.infer<typeof ${name}>;
`;
}

function zodOf(schema: JsonSchema, indent: string, exported: string): string {
  const [type, orNull] = [schema.type].flat();
  const checks = Object.entries(schema).map(([keyword, argument]) => checkOf(keyword, argument, exported));
  const choices = [schema.enum as Json[] | undefined, schema.const === undefined ? undefined : [schema.const]];
  const stages = choices.flatMap((allowed) => (allowed ? oneOf(allowed.filter((own) => own !== null)) : []));
  const base = baseOf(schema, type as string, indent, exported) + checks.join("");
  // A choice says what the type is, too.
  if (stages.length === 0 || base !== `z.${type}()`) stages.unshift(base);
  return stages.reduce((earlier, stage) => `${earlier}.pipe(${stage})`) + (orNull ? ".nullable()" : "");
}

function baseOf(schema: JsonSchema, type: string, indent: string, exported: string): string {
  const inner = (own: Json | undefined, at = indent): string => zodOf(own as JsonSchema, at, exported);
  if (type === "array") return `z.array(${inner(schema.items)})`;
  if (type !== "object") return (type === "string" && FORMATS[schema.format as string]) || `z.${type}()`;
  if (schema.additionalProperties) {
    const keys = (schema.propertyNames ?? { type: "string" }) as JsonSchema;
    // With a choice of keys, `z.record` demands them all.
    const record = "enum" in keys || "const" in keys ? "partialRecord" : "record";
    return `z.${record}(${inner(keys)}, ${inner(schema.additionalProperties)})`;
  }
  if ((schema.required as string[]).includes("__proto__"))
    throw new WrapsmithError('zod drops a field named "__proto__" from the data. Rename it, or export JSON Schema.');
  const lines = Object.entries(schema.properties as JsonSchema).map(
    ([name, own]) => `${indent}  ${propertyName(name)}: ${inner(own, `${indent}  `)},\n`,
  );
  // `z.object` would drop, in silence, a field that the wrapper has gained since.
  return `z.strictObject({\n${lines.join("")}${indent}})`;
}

function checkOf(keyword: string, argument: Json, exported: string): string {
  const [set, json, object] = ["Set", "JSON", "Object"].map((name) => globalName(name, exported));
  switch (keyword) {
    case "pattern":
      return `.regex(${new RegExp(argument as string, "u")})`;
    case "uniqueItems":
      return argument
        ? `.refine((items) => new ${set}(items.map((item) => ${json}.stringify(item))).size === items.length, "Expected no item twice")`
        : "";
    case "minProperties":
      return `.refine((map) => ${object}.keys(map).length >= ${argument}, "Too few keys: expected at least ${argument}")`;
    case "maxProperties":
      return `.refine((map) => ${object}.keys(map).length <= ${argument}, "Too many keys: expected at most ${argument}")`;
    default:
      return keyword in METHODS ? `.${METHODS[keyword]}(${argument})` : "";
  }
}

function oneOf(allowed: readonly Json[]): string {
  if (allowed.length === 1) return `z.literal(${literal(allowed[0])})`;
  const kind = allowed.every((own) => typeof own === "string") ? "enum" : "literal";
  return `z.${kind}([${allowed.map(literal).join(", ")}])`;
}
