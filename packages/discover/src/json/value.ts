// JSON as a tree whose numbers keep their spelling, since an id may have more digits than a JavaScript number holds.

export class JsonNumber {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  toString(): string {
    return this.text;
  }
}

export type JsonLeaf = string | boolean | null | JsonNumber;
export type Json = JsonLeaf | Json[] | Map<string, Json>;
/** Keys and indexes, from the top. */
export type JsonPath = readonly (string | number)[];

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const MAX_DEPTH = 200;

/** An object or an array, or undefined for any other text. */
export function parseJson(text: string): Json | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  // Each string gets a first letter that says what it was, which also keeps keys such as "2" in their order.
  const marked = text.trim().replace(TOKEN, (token) => (token[0] === '"' ? `"s${token.slice(1)}` : `"n${token}"`));
  const unmarked = (value: unknown, depth: number): Json => {
    if (depth > MAX_DEPTH) throw new SyntaxError("It is nested too deeply.");
    if (typeof value === "string") return value[0] === "n" ? new JsonNumber(value.slice(1)) : value.slice(1);
    if (Array.isArray(value)) return value.map((entry) => unmarked(entry, depth + 1));
    if (value === null || typeof value !== "object") return value as boolean | null;
    return new Map(Object.entries(value).map(([key, member]) => [key.slice(1), unmarked(member, depth + 1)]));
  };
  try {
    return unmarked(JSON.parse(marked), 0);
  } catch {
    return undefined;
  }
}

/** Compact JSON. `spell` writes a string, and the entries of arrays that are among `dropped` are left out. */
export function writeJson(
  value: Json,
  spell: (text: string) => string = JSON.stringify,
  dropped?: ReadonlySet<Json>,
): string {
  const write = (inner: Json): string => writeJson(inner, spell, dropped);
  if (value instanceof Map) return `{${[...value].map(([key, member]) => `${spell(key)}:${write(member)}`)}}`;
  if (Array.isArray(value)) return `[${value.filter((entry) => !dropped?.has(entry)).map(write)}]`;
  return typeof value === "string" ? spell(value) : `${value}`;
}

function membersOf(value: Json | undefined): [string | number, Json][] {
  return value instanceof Map ? [...value] : Array.isArray(value) ? [...value.entries()] : [];
}

export function valueAt(value: Json | undefined, path: JsonPath): Json | undefined {
  const step = (own: Json | undefined, key: string | number): Json | undefined =>
    own instanceof Map ? own.get(`${key}`) : Array.isArray(own) ? own[Number(key)] : undefined;
  return path.reduce(step, value);
}

/** The strings, numbers and booleans, but for those under `skipped`. */
export function* leavesOf(
  value: Json,
  skipped?: Json,
  path: JsonPath = [],
): Generator<{ path: JsonPath; text: string; isNumber: boolean }> {
  if (value === null || value === skipped) return;
  if (!(value instanceof Map || Array.isArray(value)))
    yield { path, text: `${value}`, isNumber: value instanceof JsonNumber };
  else for (const [key, member] of membersOf(value)) yield* leavesOf(member, skipped, [...path, key]);
}

export interface JsonList {
  readonly path: JsonPath;
  readonly records: Json[];
  /** How many values it holds. */
  readonly size: number;
}

/** An array of at most this many objects may be a batch of answers, and not the list itself. */
const BATCH = 3;

/** The arrays of objects, the largest first. */
export function listsIn(root: Json): JsonList[] {
  const lists: JsonList[] = [];
  const visit = (value: Json, path: JsonPath): void => {
    if (Array.isArray(value) && value.length > BATCH) {
      if (value.some((entry) => entry instanceof Map))
        lists.push({ path, records: value, size: [...leavesOf(value)].length });
      return;
    }
    const start = lists.length;
    for (const [key, member] of membersOf(value)) visit(member, [...path, key]);
    if (!Array.isArray(value) || !value.some((entry) => entry instanceof Map)) return;
    const size = [...leavesOf(value)].length;
    // Records share their values out among them, where a batch has most in one list.
    const isBatch = lists
      .slice(start)
      .some((inner) => inner.records.length > value.length && 3 * inner.size > 2 * size);
    if (!isBatch) lists.splice(start, lists.length, { path, records: value, size });
  };
  visit(root, []);
  return lists.sort((a, b) => b.size - a.size);
}
