import type { FieldKind, FieldView, Path, Shape, Step } from "../src/protocol.ts";

/** Each is dark enough for white text, and shows on a light or a dark page. */
const COLOURS = [
  "#2563eb",
  "#d9540b",
  "#0f9150",
  "#c026d3",
  "#0891b2",
  "#a16207",
  "#7c3aed",
  "#db2777",
  "#4d7c0f",
  "#64748b",
];

const colours = new Map<string, string>();

export const dotted = (path: Path): string => path.join(".");
export const holdsFields = ({ kind }: Step): boolean => kind === "record" || kind === "records";
export const isList = ({ kind }: Step): boolean => kind === "list" || kind === "records";
export const isMap = ({ fields }: Shape): boolean => fields[0]?.name === "$key";

export const isPartOfMap = ({ name }: Step): boolean => name.startsWith("$");

export const KIND_NAMES: Record<FieldKind, string> = {
  text: "Value",
  list: "List",
  record: "Record",
  records: "List of records",
};

/** Every field, parents first. Each keeps its colour for as long as it is there. */
export function flatten(tree: readonly FieldView[]): FieldView[] {
  const walk = (inner: readonly FieldView[]): FieldView[] => inner.flatMap((field) => [field, ...walk(field.fields)]);
  const all = walk(tree);
  const names = all.map(({ path }) => dotted(path));
  for (const name of colours.keys()) if (!names.includes(name)) colours.delete(name);
  for (const name of names.filter((own) => !colours.has(own))) {
    const free = COLOURS.find((colour) => ![...colours.values()].includes(colour));
    colours.set(name, free ?? (COLOURS[colours.size % COLOURS.length] as string));
  }
  return all;
}

/** The dotted names of the lists whose records can be a table's rows. A map fills one cell. */
export function innermostLists(all: readonly FieldView[]): string[] {
  const isRecords = (field: FieldView): boolean => field.kind === "records" && !isMap(field);
  const hasRecords = (field: FieldView): boolean => isRecords(field) || field.fields.some(hasRecords);
  return all.filter((field) => isRecords(field) && !field.fields.some(hasRecords)).map(({ path }) => dotted(path));
}

export function colourOf(path: Path): string {
  return colours.get(dotted(path)) ?? "#64748b";
}

export function stepsTo(shapes: readonly Shape[], [name, ...rest]: Path): Step[] {
  const shape = shapes.find((other) => other.name === name);
  return shape ? [{ name: shape.name, kind: shape.kind }, ...stepsTo(shape.fields, rest)] : [];
}

/** A dot before a space or at the end, as in "Phone no.", is punctuation, which a name cannot have. */
export const withoutFullStops = (typed: string): string => typed.replace(/\.+(?=\s|\[\]\s*$|$)/g, "");

/** Reads a name such as `branches[].phones[]`, where [] makes a list. A field that exists keeps its kind. */
export function parseSteps(typed: string, shapes: readonly Shape[], lastKind: FieldKind): Step[] {
  let siblings = shapes;
  return withoutFullStops(typed)
    .replace(/\[\](:\w+)$/, "$1[]")
    .split(".")
    .map((part, index, parts) => {
      const bare = part.replace(/\[\]\s*$/, "").trim();
      const known = siblings.find((shape) => shape.name === bare || splitKey(shape.name).name === bare);
      const name = known?.name ?? bare;
      siblings = known?.fields ?? [];
      const hasFields = index < parts.length - 1 || lastKind.startsWith("record");
      if (/\[\]\s*$/.test(part)) return { name, kind: hasFields ? "records" : "list" };
      return { name, kind: known?.kind ?? (index < parts.length - 1 ? "record" : lastKind) };
    });
}

/** Steps as they are typed. */
export function written(steps: readonly Step[]): string {
  return steps.map((step) => (isList(step) ? `${step.name}[]` : step.name)).join(".");
}

/** Takes apart a key such as `price:number`. "map" is the card's own ending, which the file does not have. */
export function splitKey(key: string): { name: string; ending: string } {
  const [, name = key, ending = ""] =
    /^(.+):(number|boolean|date|datetime|minutes|url|text|markdown|html|map)$/i.exec(key) ?? [];
  return { name, ending: ending.toLowerCase() };
}

export const isLongText = (path: Path): boolean => /^(?:text|markdown|html)$/.test(splitKey(path.at(-1) ?? "").ending);

export const joinKey = (name: string, ending: string): string => (name && ending ? `${name}:${ending}` : name);

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}
