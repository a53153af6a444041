import { WrapsmithError } from "../errors.ts";
import { fieldKey, pathOfKey } from "../run/field.ts";
import { KEY, VALUE } from "../run/map.ts";
import type { Labelling } from "./labelling.ts";

/** The catalog tree's shape, before it has rules. */
export interface Schema {
  /** As `fieldKey` gives it. */
  readonly key: string;
  /** "unknown" where every example has the field absent. */
  kind: "unknown" | "text" | "record";
  many: boolean | undefined;
  readonly fields: Map<string, Schema>;
  /** The example that settled the shape. */
  settledBy: string;
}

const blank = (key: string): Schema => ({ key, kind: "unknown", many: undefined, fields: new Map(), settledBy: "" });

/** The one shape that all the examples have. */
export function inferSchema(examples: readonly { readonly name: string; readonly labelling: Labelling }[]): Schema {
  const root = blank("");
  for (const { name, labelling } of examples) merge(root, labelling, name);
  return root;
}

function merge(schema: Schema, labelling: Labelling, example: string): void {
  if (labelling.kind === "absent" || labelling.kind === "rejected") return;
  const field = pathOfKey(schema.key);
  const many = labelling.kind === "list";
  const items = labelling.kind === "list" ? labelling.items : [labelling];
  const settle = (kind: Schema["kind"]): void => {
    const clashes =
      (schema.many ?? many) !== many || (kind !== "unknown" && schema.kind !== "unknown" && schema.kind !== kind);
    if (clashes) {
      const shapes = `${describe(schema.kind, schema.many)} in ${schema.settledBy}, but ${describe(kind, many)} in ${example}`;
      throw new WrapsmithError(`The examples' shapes differ: field "${field}" is ${shapes}.`);
    }
    if (schema.kind === "unknown") Object.assign(schema, { kind, many, settledBy: example });
  };
  if (items.length === 0) settle("unknown");
  for (const item of items) {
    settle(item.kind);
    if (item.kind !== "record") continue;
    for (const [name, inner] of item.fields) {
      if (!schema.fields.has(name)) schema.fields.set(name, blank(fieldKey(schema.key, name)));
      merge(schema.fields.get(name) as Schema, inner, example);
    }
  }
  const names = [...schema.fields.keys()];
  const isPlain = [...schema.fields.values()].every((own) => own.kind !== "record" && !own.many);
  if (names.some((name) => name.startsWith("$")) && !(many && isPlain && names.join() === `${KEY},${VALUE}`))
    throw new WrapsmithError(
      `${example}: field "${field}" is a map, so each entry is a ${KEY} and a ${VALUE} of text.`,
    );
}

function describe(kind: Schema["kind"], many: boolean | undefined): string {
  if (!many) return kind === "record" ? "a record" : "text";
  return { unknown: "a list", text: "a list of text", record: "a list of records" }[kind];
}
