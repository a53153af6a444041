import { WrapsmithError } from "@wrapsmith/core";
import { KEY, type Labelling, readLabelling } from "@wrapsmith/core/tools";
import type { ExamplesFile } from "@wrapsmith/node";
import type { FieldKind, Path, Shape, Step } from "../protocol.ts";

/** What the wrapper calls the field with this key or these dotted keys, which is without any conversion's name. */
export type PlainName = (key: string) => string;

const KIND_NAMES: Record<FieldKind, string> = {
  text: "a single value",
  list: "a list of values",
  record: "a record",
  records: "a list of records",
};

/** The schema that the labels give. Fields of `outline` keep their order, and stay even if they have no label. */
export function schemaOf({ examples }: ExamplesFile, outline: readonly Shape[]): readonly Shape[] {
  const merge = (shapes: readonly Shape[], labelling: Labelling): readonly Shape[] => {
    if (labelling.kind === "list") return labelling.items.reduce(merge, shapes);
    if (labelling.kind !== "record") return shapes;
    const byName = new Map(shapes.map((shape) => [shape.name, shape]));
    for (const [name, inner] of labelling.fields) {
      const old = byName.get(name);
      const kind = kindOf(inner, old?.kind);
      byName.set(name, { name, kind, fields: holdsFields(kind) ? merge(old?.fields ?? [], inner) : [] });
    }
    return [...byName.values()];
  };
  return examples.map(({ page, data }) => readLabelling(data, page)).reduce(merge, outline);
}

/** `next`, with the fields of `old` that had no label. The file could not name them, so its author has not removed them. */
export function withUnlabelled(
  next: readonly Shape[],
  old: readonly Shape[],
  labelled: readonly Shape[],
  plain: PlainName,
): Shape[] {
  const namesake = (shapes: readonly Shape[], { name }: Shape): Shape | undefined =>
    shapes.find((other) => plain(other.name) === plain(name));
  const staying = next.map((shape) => {
    const [own, known] = [namesake(old, shape)?.fields ?? [], namesake(labelled, shape)?.fields ?? []];
    return holdsFields(shape.kind) ? { ...shape, fields: withUnlabelled(shape.fields, own, known, plain) } : shape;
  });
  return [...staying, ...old.filter((shape) => !namesake(labelled, shape) && !namesake(next, shape))];
}

function kindOf(labelling: Labelling, known: FieldKind | undefined): FieldKind {
  if (labelling.kind === "text" || labelling.kind === "record") return labelling.kind;
  if (labelling.kind !== "list") return known ?? "text";
  const [item] = labelling.items;
  return (item ? item.kind === "record" : known === "records") ? "records" : "list";
}

export function holdsFields(kind: FieldKind): boolean {
  return kind === "record" || kind === "records";
}

export function stepsTo(shapes: readonly Shape[], [name, ...rest]: Path): Shape[] {
  if (name === undefined) return [];
  const shape = shapes.find((other) => other.name === name);
  if (!shape) throw new WrapsmithError(`There is no field "${name}".`);
  return [shape, ...stepsTo(shape.fields, rest)];
}

/** The schema with the fields on the way of `steps`. Those that it has already must be of the same kind. */
export function withSteps(
  shapes: readonly Shape[],
  [step, ...rest]: readonly Step[],
  plain: PlainName,
): readonly Shape[] {
  if (!step) return shapes;
  const old = shapes.find(({ name }) => name === step.name);
  if (!old && shapes[0]?.name === KEY) throw new WrapsmithError("A map holds only its keys and values.");
  if (!old) checkName(step.name, shapes, plain);
  if (old && old.kind !== step.kind) {
    throw new WrapsmithError(
      `"${step.name}" is ${KIND_NAMES[old.kind]}, not ${KIND_NAMES[step.kind]}. Choose another name.`,
    );
  }
  if (rest.length > 0 && !holdsFields(step.kind)) throw new WrapsmithError(`"${step.name}" cannot hold fields.`);
  const shape = { name: step.name, kind: step.kind, fields: withSteps(old?.fields ?? [], rest, plain) };
  return old ? shapes.map((other) => (other === old ? shape : other)) : [...shapes, shape];
}

/** The schema with the field at `path` changed, or taken out if `change` gives undefined. */
export function withShape(
  shapes: readonly Shape[],
  [name, ...rest]: Path,
  change: (shape: Shape) => Shape | undefined,
): Shape[] {
  return shapes.flatMap((shape) => {
    if (shape.name !== name) return shape;
    return rest.length > 0 ? { ...shape, fields: withShape(shape.fields, rest, change) } : (change(shape) ?? []);
  });
}

/** A name as it is typed, in which [] asks for a list, before or after any ending. */
export function readName(typed: string): { name: string; isList: boolean } {
  const name = typed.replace(/\s*\[\](?=:|$)/, "");
  return { name, isList: name !== typed };
}

/** A sentence about a new field whose name ends like a conversion's, but in none. */
export function describeEnding(
  before: readonly Shape[],
  after: readonly Shape[],
  plain: PlainName,
): string | undefined {
  const keysIn = (shapes: readonly Shape[]): string[] =>
    shapes.flatMap(({ name, fields }) => [name, ...keysIn(fields)]);
  const known = keysIn(before);
  const key = keysIn(after).find((own) => !known.includes(own) && /.:\w+$/.test(own) && plain(own) === own);
  return (
    key && `No type is called "${key.split(":").at(-1)}", so it is part of the name ${key}, and the value stays text.`
  );
}

export function checkName(name: string, others: readonly Shape[], plain: PlainName): void {
  if (!name.trim()) throw new WrapsmithError("A field needs a name.");
  if (name.startsWith("$")) throw new WrapsmithError("A field's name cannot start with $.");
  if (name.includes("[]")) throw new WrapsmithError("[] makes a list, and goes at the end of a name.");
  if (name.includes("."))
    throw new WrapsmithError("A field's name cannot have a dot, which stands between nested names.");
  const taken = others.find((other) => plain(other.name) === plain(name));
  if (taken) throw new WrapsmithError(`There is a field "${taken.name}" already. Choose another name.`);
}

export function dottedNames(shapes: readonly Shape[], parent = ""): string[] {
  return shapes.flatMap(({ name, fields }) => [parent + name, ...dottedNames(fields, `${parent}${name}.`)]);
}
