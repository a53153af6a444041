// The studio knows a map only as a list of `$key` and `$value`. Its file may have it as an object, which it stays.

import { AND_SO_ON, fieldPath, KEY, readLabelling, VALUE } from "@wrapsmith/core/tools";
import type { ExamplesFile, WrittenExample } from "@wrapsmith/node";
import { isObject, isSame, type JsonObject, own } from "../json.ts";
import { isGap, pairEntries } from "./pairs.ts";

/** The file with each map as a list of entries. */
export function spelledOut(file: ExamplesFile): ExamplesFile {
  const maps = mapsIn(file.examples);
  const visit = (value: unknown, field: string): unknown => {
    if (Array.isArray(value)) return value.map((item) => visit(item, field));
    if (!isObject(value) || [KEY, VALUE, "$not"].some((key) => key in value)) return value;
    if (maps.has(field)) return entriesOf(value);
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, visit(inner, fieldPath(field, key))]));
  };
  return { ...file, examples: file.examples.map((example) => ({ ...example, data: visit(example.data, "") })) };
}

/** `next`, in which each map that `typed` has as an object is one again, if an object can say the same. */
export function withMapsAsIn(typed: ExamplesFile, next: ExamplesFile): ExamplesFile {
  const spelled = spelledOut(typed).examples;
  const examplesWith = (mayBeObject: (field: string) => boolean): WrittenExample[] => {
    const visit = (old: unknown, was: unknown, value: unknown, field: string): unknown => {
      if (isSame(old, was)) return value;
      if (isObject(old) && Array.isArray(was))
        return (mayBeObject(field) && Array.isArray(value) && objectOf(value, old)) || value;
      const pairs = pairEntries(was, value)?.map(({ name, from, value: inner }) => {
        const part = (whole: unknown): unknown => (from === undefined ? undefined : (whole as JsonObject)[from]);
        return [name, visit(part(old), part(was), inner, name === undefined ? field : fieldPath(field, name))];
      });
      if (!pairs) return value;
      return Array.isArray(value) ? pairs.map(([, item]) => item) : Object.fromEntries(pairs);
    };
    return (pairEntries(spelled, next.examples) ?? []).map(({ from = -1, value }) => {
      const [example, index] = [value as WrittenExample, from as number];
      return { ...example, data: visit(typed.examples[index]?.data, spelled[index]?.data, example.data, "") };
    });
  };
  // An object without "..." is a map only for as long as another example says so.
  const maps = mapsIn(examplesWith(() => true));
  return { ...next, examples: examplesWith((field) => maps.has(field)) };
}

function mapsIn(examples: readonly WrittenExample[]): Set<string> {
  const maps = new Set<string>();
  for (const { page, data } of examples)
    if (/"(?:\.\.\.|…|\$key)":/.test(JSON.stringify(data))) readLabelling(data, page, maps);
  return maps;
}

/** As `learn` reads them: with "..." anywhere, a map may also go on at its end. */
function entriesOf(map: JsonObject): unknown[] {
  const entries = Object.entries(map).flatMap(([key, values]): unknown[] =>
    isGap(key)
      ? [AND_SO_ON]
      : [values].flat().map((value) => ({ [KEY]: key, [VALUE]: typeof value === "object" ? value : String(value) })),
  );
  return entries.some(isGap) && !isGap(entries.at(-1)) ? [...entries, AND_SO_ON] : entries;
}

/** The object that has just these entries, if there is one. What is unchanged is taken from `old`. */
function objectOf(entries: readonly unknown[], old: JsonObject): JsonObject | undefined {
  if (isSame(entriesOf(old), entries)) return old;
  const gap = Object.keys(old).find(isGap) ?? AND_SO_ON;
  const values = new Map<string, unknown[]>();
  for (const entry of entries) {
    const key = isGap(entry) ? gap : own(entry, KEY);
    if (typeof key !== "string") return undefined;
    values.set(key, isGap(entry) ? [gap] : [...(values.get(key) ?? []), own(entry, VALUE)]);
  }
  const fields = [...values].map(([key, all]) => {
    const isKept = Object.hasOwn(old, key) && isSame(entriesOf({ [key]: old[key] }), entriesOf({ [key]: all }));
    return [key, isKept ? old[key] : all.length > 1 ? all : all[0]];
  });
  const map = Object.fromEntries(fields);
  return isSame(entriesOf(map), entries) ? map : undefined;
}
