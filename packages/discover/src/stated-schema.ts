// Reads what a JSON Schema asks for. Its fields are stated, where those of other sites' examples are seen.
import { type Conversion, type FieldMessage, WrapsmithError } from "@wrapsmith/core";
import { plainPath, type SavedExpectation } from "@wrapsmith/core/tools";
import { constraintsOf } from "./constraints.ts";
import { schemaOfFields } from "./field-list.ts";
import {
  type Flat,
  flattener,
  type JsonSchema,
  jsonSchemaOf,
  listIn,
  objectIn,
  type StandardJsonSchema,
} from "./json-schema.ts";
import type { Schema } from "./schema.ts";
import { meaningOf, type Stated } from "./stated-features.ts";

/** A JSON Schema, a Standard Schema that can give one, or fields such as `["name", "price:number"]`. */
export type SchemaInput = JsonSchema | StandardJsonSchema | readonly string[];

export interface StatedSchema {
  readonly schema: Schema;
  /** The constraints that no expectation can stand for. */
  readonly notices: readonly FieldMessage[];
}

/** Where a part of the schema stands: under some lists of records, and within the innermost under some plain records. */
interface Position {
  readonly lists: readonly string[];
  readonly groups: readonly string[];
  readonly isRequired: boolean;
}

const LIMITS = { fields: 200, depth: 32 };
/** By a string's `format` or `contentMediaType`. */
const CONVERSIONS = new Map([
  ...["uri", "url", "iri"].map((format) => [format, "url"] as const),
  ["date", "date"],
  ["date-time", "datetime"],
  ["text/html", "html"],
  ["text/markdown", "markdown"],
]);

const typeOf = ({ types, keywords }: Flat): string => {
  if (types.includes("array") || keywords.items) return "array";
  if (Object.keys(objectIn(keywords.properties)).length > 0) return "object";
  // Text can hold what any other type of a union can.
  return ["string", "number"].find((type) => types.includes(type)) ?? types[0] ?? "string";
};

export function statedSchemaOf(input: SchemaInput, conversions: readonly Conversion[]): StatedSchema {
  const root = Array.isArray(input) ? schemaOfFields(input, conversions) : jsonSchemaOf(input as JsonSchema);
  const flatten = flattener(root);
  const notices: FieldMessage[] = [];
  let count = 0;

  const readRecord = ({ keywords, via }: Flat, at: Position): Schema => {
    const schemas = Object.entries(objectIn(keywords.properties)).map(([key, own]) => {
      const flat = flatten(own, via);
      const isRequired = at.isRequired && listIn(keywords.required).includes(key) && !flat.isNullable;
      return read(key, flat, { ...at, isRequired });
    });
    return { fields: schemas.flatMap(({ fields }) => fields), lists: schemas.flatMap(({ lists }) => lists) };
  };

  const read = (key: string, flat: Flat, at: Position): Schema => {
    const path = [...at.groups, key];
    if (++count > LIMITS.fields || at.lists.length + path.length > LIMITS.depth)
      throw new WrapsmithError(`A schema may have ${LIMITS.fields} fields, nested ${LIMITS.depth} deep.`);
    const many = typeOf(flat) === "array";
    const { items, prefixItems } = flat.keywords;
    const value = many ? flatten({ anyOf: [items ?? [], prefixItems ?? []].flat() }, flat.via) : flat;
    const isRecord = typeOf(value) === "object" && Object.keys(objectIn(value.keywords.properties)).length > 0;
    if (isRecord && !many) return readRecord(value, { ...at, groups: path });

    const conversion = isRecord ? undefined : conversionOf(path, value, many, conversions);
    const field = plainPath([...at.lists, ...path].join("."), conversions);
    const onUnfit = (message: string): unknown => notices.push({ field, message });
    const ofList: SavedExpectation = many ? constraintsOf(flat, "list", onUnfit) : {};
    if (isRecord) {
      const schema = readRecord(value, { lists: [...at.lists, ...path], groups: [], isRequired: true });
      return { fields: [], lists: [{ path, schema, expect: ofList }] };
    }
    const type = conversion?.type ?? "string";
    const stated: Stated = {
      meaning: meaningOf(path.map((own) => plainPath(own, conversions))),
      conversion,
      // A required list may be empty, and a required boolean false.
      expect: { ...(at.isRequired && !many && { required: true }), ...ofList, ...constraintsOf(value, type, onUnfit) },
      obstacle: obstacleTo(path, typeOf(value), type),
    };
    const words = [flat, value].flatMap(({ keywords }) => [keywords.title, keywords.description]);
    const ending = conversion && plainPath(key, conversions) === key ? `:${conversion.name}` : "";
    const wanted = { key: key + ending, many, profiles: [], words: words.filter((own) => typeof own === "string") };
    return { fields: [{ ...wanted, groups: at.groups, stated }], lists: [] };
  };

  const top = flatten(root, ["#"]);
  const at = { lists: [], groups: [], isRequired: true };
  const schema = typeOf(top) === "array" ? read("items", top, at) : readRecord(top, at);
  if (count > 0) return { schema, notices };
  const form = Array.isArray(input)
    ? "name,price:number"
    : '{ "type": "object", "properties": { "name": { "type": "string" } } }';
  throw new WrapsmithError(`The schema names no field. Write it as ${form}.`);
}

function conversionOf(
  path: readonly string[],
  value: Flat,
  many: boolean,
  conversions: readonly Conversion[],
): Conversion | undefined {
  const [key, type] = [path.at(-1) as string, typeOf(value)];
  const { format, contentMediaType } = value.keywords;
  const names = [
    key.slice(plainPath(key, conversions).length + 1),
    type === "integer" ? "number" : type,
    CONVERSIONS.get(String(format)) ?? CONVERSIONS.get(String(contentMediaType)),
    // Without it, one string could hold only one of the paragraphs.
    !many && meaningOf(path) === "body" && "text",
  ];
  return names.flatMap((name) => conversions.filter((own) => own.name === name))[0];
}

function obstacleTo(path: readonly string[], written: string, type: string): string | undefined {
  if (path.some((key) => key.startsWith("$"))) return "Names that start with $ are reserved.";
  if (written === "array") return "A list of lists cannot be labelled. Make the inner one a record.";
  if (written === "object") return "The schema does not name its fields. Label it by hand, as a map or as records.";
  return type === "boolean" ? "A page does not say which words mean true. Label it with true or false." : undefined;
}
