// The one shape that most answers have, and answers read as that shape.
import type { Conversion, Field, Span, Value } from "@wrapsmith/core";
import { AND_SO_ON, fieldPath, groupBy, isObject, KEY, mean, VALUE } from "@wrapsmith/core/tools";

export interface Shape {
  readonly name: string;
  readonly path: string;
  readonly many: boolean;
  /** Absent for a value. A map is a list of records. */
  readonly fields?: readonly Shape[] | undefined;
  readonly conversion?: Conversion | undefined;
  /** For a list: the answers do not claim to have all its items, so one more is no fault. */
  readonly isOpen?: boolean;
  /** What most of its answers are, if that is not text. */
  readonly jsonType?: string | undefined;
}

/** A value of an answer, or one that a rule found at `span`. */
export interface Cell {
  readonly value: Value;
  readonly span?: Span | undefined;
  /** For a long text that is given by its ends: the last words, and the label as it was written. */
  readonly ends?: { readonly to: string; readonly written: object };
}

/** Every field holds a list here, of at most one item unless its shape has `many`. */
export type Fields = Map<string, readonly Item[]>;
export type Item = Cell | Fields;

type Data = Record<string, unknown>;

const MOST_NESTING = 16;
/** An object is a map if it has more keys in all than this, and the usual one is in under half of the answers. */
const MAP_KEYS = 8;

const isLabel = (value: unknown): value is Data =>
  isObject(value) && ("$text" in value || "$from" in value || "$not" in value);
const isRecord = (value: unknown): value is Data => isObject(value) && !isLabel(value);
const isBlank = (value: unknown): boolean => (value ?? "") === "" || value === AND_SO_ON || value === "…";
const ownValue = (data: Data, name: string): unknown => (Object.hasOwn(data, name) ? data[name] : undefined);

/** The fields of these records, whose keys may ask for a conversion. One that never has a value has the shape of a value. */
export function shapesOf(
  records: readonly Data[],
  conversions: readonly Conversion[],
  parent = "",
  depth = 0,
): Shape[] {
  const entries = groupBy(records.flatMap(Object.entries), ([name]) => name);
  return [...entries].map(([key, own]): Shape => {
    const conversion = conversions.find((one) => key.endsWith(`:${one.name}`));
    const name = conversion ? key.slice(0, key.lastIndexOf(":")) : key;
    const path = fieldPath(parent, name);
    const values = own.map(([, value]) => value).filter((value) => !isBlank(value));
    const many = 2 * values.filter(Array.isArray).length > values.length;
    const items = values.flat().filter((item) => !isBlank(item));
    const inner = items.filter(isRecord);
    const jsonType = ["number", "boolean"].find(
      (type) => 2 * items.filter((item) => typeof item === type).length > items.length,
    );
    if (2 * inner.length <= items.length || depth === MOST_NESTING) return { name, path, many, jsonType, conversion };
    if (many || !looksLikeMaps(inner))
      return { name, path, many, fields: shapesOf(inner, conversions, path, depth + 1) };
    return {
      name,
      path,
      many: true,
      fields: [KEY, VALUE].map((part) => ({ name: part, path: fieldPath(path, part), many: false })),
    };
  });
}

function looksLikeMaps(objects: readonly Data[]): boolean {
  const keys = [...groupBy(objects.flatMap(Object.keys), (key) => key).values()];
  const arePlain = objects.every((object) => Object.values(object).every((value) => !isObject(value)));
  return arePlain && keys.length > MAP_KEYS && mean(keys.map(({ length }) => length / objects.length)) < 0.5;
}

/** The shape of a field for values that were known of it earlier. Records have come since, and "..." leaves out items. */
export function shapeOfField(field: Field, known: readonly unknown[], parent = ""): Shape {
  const { name, kind, fields, conversion } = field;
  const path = fieldPath(parent, name);
  const isValue = kind === "text" || kind === "list";
  const items = known.flat();
  const inner = (own: Field): Shape =>
    shapeOfField(
      own,
      items.filter(isRecord).map((record) => valueIn(record, { name: own.name, conversion: own.conversion?.plugIn })),
      path,
    );
  return {
    ...{
      name,
      path,
      many: kind === "list" || kind === "records",
      isOpen: kind === "records" || items.includes(AND_SO_ON),
    },
    ...(isValue ? { conversion: conversion?.plugIn } : { fields: fields.map(inner) }),
  };
}

/** What an answer says of a field. Whatever has another shape is taken for missing. */
export function itemsOf(value: unknown, shape: Shape): Item[] {
  const { fields, many } = shape;
  const isEntries = fields?.[0]?.name === KEY && isObject(value);
  const all = isEntries
    ? Object.entries(value).flatMap(([key, own]) =>
        isBlank(key) ? [] : linesOf(own).map((line) => ({ [KEY]: key, [VALUE]: line })),
      )
    : [value].flat();
  const items = all.flatMap((own): Item[] => {
    if (!fields) return cellOf(own, shape);
    if (!isRecord(own)) return [];
    const record: Fields = new Map(fields.map((inner) => [inner.name, itemsOf(valueIn(own, inner), inner)]));
    return [...record.values()].some(({ length }) => length > 0) ? [record] : [];
  });
  return many ? items : items.slice(0, 1);
}

const linesOf = (value: unknown): unknown[] => (typeof value === "string" ? value.split("\n") : [value].flat());

/** The key under which labels ask for the field's conversion. */
export function keyOf({ name, conversion }: Pick<Shape, "name" | "conversion">): string {
  return conversion ? `${name}:${conversion.name}` : name;
}

export function valueIn(record: Data, shape: Pick<Shape, "name" | "conversion">): unknown {
  return ownValue(record, shape.name) ?? ownValue(record, keyOf(shape));
}

function cellOf(written: unknown, { conversion }: Shape): Cell[] {
  if (isLabel(written) && typeof written.$from === "string" && typeof written.$to === "string")
    return [{ value: written.$from, ends: { to: written.$to, written: { ...written, $nth: undefined } } }];
  const given = isLabel(written) ? written.$text : written;
  if (typeof given === "object" || isBlank(typeof given === "string" ? given.trim() : given)) return [];
  return [{ value: conversion?.parseLabel(given as Value) ?? String(given) }];
}

/** The shape and all those under it. */
export function allShapes(shape: Shape): Shape[] {
  return [shape, ...(shape.fields ?? []).flatMap(allShapes)];
}

/** The cells of `items` that belong to the shape at `path`. */
export function cellsAt(path: string, items: readonly Item[], shape: Shape): Cell[] {
  if (!shape.fields) return shape.path === path ? (items as Cell[]) : [];
  return shape.fields.flatMap((inner) =>
    `${path}.`.startsWith(`${inner.path}.`)
      ? (items as Fields[]).flatMap((record) => cellsAt(path, record.get(inner.name) ?? [], inner))
      : [],
  );
}

/** The same shape with each of its values' shapes replaced. A record that is left with no field goes too. */
export function mapValues(shape: Shape, change: (own: Shape) => Shape | undefined): Shape | undefined {
  if (!shape.fields) return change(shape);
  const fields = shape.fields.flatMap((inner) => mapValues(inner, change) ?? []);
  const isBrokenMap = shape.fields[0]?.name === KEY && fields.length < 2;
  return fields.length === 0 || isBrokenMap ? undefined : { ...shape, fields };
}
