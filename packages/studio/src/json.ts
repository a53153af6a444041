import { isObject } from "@wrapsmith/core/tools";

export { isObject };
export type JsonObject = Readonly<Record<string, unknown>>;

/** `object[key]`, where "constructor" and "__proto__" are keys like any other. */
export function own(object: unknown, key: string): unknown {
  return isObject(object) && Object.hasOwn(object, key) ? object[key] : undefined;
}

/** A copy with `key` set, or without it if `value` is undefined. */
export function withKey(object: JsonObject, key: string, value: unknown): JsonObject {
  const entries = new Map(Object.entries(object));
  if (value === undefined) entries.delete(key);
  else entries.set(key, value);
  return Object.fromEntries(entries);
}

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}
