import { type Container, isContainer, isoDate, MAX_DEPTH, membersOf, objectOf, unfold } from "./graph.ts";

// devalue (Nuxt, SvelteKit) and turbo-stream (Remix, React Router) flatten data into a table. Its first entry is the
// root, and each member of an object or array is the index of its value. An array that starts with a word is tagged.

type ValueAt = (reference: unknown) => unknown;
/** What a tagged entry means: a value, the members of a container, or the entry that it only wraps. */
type Meaning = { value: unknown } | { entries: unknown[] } | { members: unknown[][] } | { wraps: unknown };

interface Dialect {
  /** The members of an untagged object, as pairs of a key and a reference. */
  members(object: object): unknown[][];
  tagged(tag: string, content: unknown[]): Meaning;
  /** Starts an array that has a length, and then pairs of a position and a reference. */
  readonly sparseMark?: string;
}

const NOTHING = { value: null };
/** Only before a promise's number, since a saved answer may have been indented. */
const LINE_BREAK = /\n(?=[PE]\d+:)/;
const TURBO_LINE = /^(?:([PE])(\d+):)?(?=\[)/;

/** The data in a table of devalue's, which was read from a text of this length. */
export function readDevalue(table: readonly unknown[], textLength: number): unknown {
  const tagged = (tag: string, content: unknown[]): Meaning => {
    const [first] = content;
    if (tag === "Set") return { entries: content };
    if (tag === "Map") return { members: pairsIn(content).map(([key, value]) => [entryAt(table, key), value]) };
    if (tag === "null") return { members: pairsIn(content) };
    if (/^(?:Date|BigInt|URL|Temporal\.)/.test(tag)) return isContainer(first) ? NOTHING : { value: first };
    if (/Array|DataView|RegExp/.test(tag)) return NOTHING;
    // Nuxt writes the content of a ref that is falsy as JSON.
    if (/^Empty(?:Shallow)?Ref$/.test(tag)) {
      const value = entryAt(table, first);
      return value === "0" || value === "false" ? { value } : NOTHING;
    }
    return { wraps: first };
  };
  return unfold(link(table, { members: membersOf, tagged, sparseMark: "-7" }), textLength);
}

/** The data in a turbo-stream. Each line after the first settles a promise, and adds its entries to the table. */
export function readTurboStream(stream: string): unknown {
  const table: unknown[] = [];
  const settled = new Map<unknown, number>();
  for (const line of stream.trimStart().split(LINE_BREAK)) {
    const [head, outcome, promise] = TURBO_LINE.exec(line) ?? [];
    if (head === undefined) continue;
    if (outcome === "P") settled.set(Number(promise), table.length);
    try {
      for (const entry of JSON.parse(line.slice(head.length))) table.push(entry);
    } catch {
      // The indexes in later lines count on this one's entries.
      break;
    }
  }
  const members = (object: object): unknown[][] =>
    membersOf(object).map(([key, value]) => [entryAt(table, key.replace("_", "")), value]);
  const tagged = (tag: string, content: unknown[]): Meaning => {
    const [first] = content;
    if (tag === "S") return { entries: content };
    if (tag === "M") return { members: pairsIn(content).map(([key, value]) => [entryAt(table, key), value]) };
    if (tag === "N") return isContainer(first) ? { members: members(first) } : NOTHING;
    if (tag === "D") return { value: isoDate(first) };
    if (tag === "B" || tag === "U") return isContainer(first) ? NOTHING : { value: first };
    if (tag === "P") return { wraps: settled.get(first) };
    return tag === "Z" || tag === "SingleFetchClassInstance" ? { wraps: first } : NOTHING;
  };
  return unfold(link(table, { members, tagged }), stream.length);
}

/** The root of the graph that a table stands for. Containers are made empty and filled later, so nothing recurses. */
function link(table: readonly unknown[], dialect: Dialect): unknown {
  const linked = new Map<object, unknown>();
  const unfilled: (() => void)[] = [];
  const container = (meaning: { entries: unknown[] } | { members: unknown[][] }): Container => {
    const [array, object]: [unknown[], Map<string, unknown>] = [[], new Map()];
    unfilled.push(() => {
      if ("entries" in meaning) for (const reference of meaning.entries) array.push(valueAt(reference));
      else for (const [key, reference] of objectOf(meaning.members)) object.set(key, valueAt(reference));
    });
    return "entries" in meaning ? array : object;
  };
  let wrappers = 0;
  const valueAt: ValueAt = (reference) => {
    const entry = entryAt(table, reference);
    if (!isContainer(entry)) return entry;
    if (!linked.has(entry) && wrappers < MAX_DEPTH) {
      linked.set(entry, null);
      const meaning = meaningOf(entry, dialect);
      wrappers++;
      if ("wraps" in meaning) linked.set(entry, valueAt(meaning.wraps));
      else linked.set(entry, "value" in meaning ? meaning.value : container(meaning));
      wrappers--;
    }
    return linked.get(entry) ?? null;
  };
  const root = valueAt(0);
  for (const fill of unfilled) fill();
  return root;
}

function meaningOf(entry: object, dialect: Dialect): Meaning {
  if (!Array.isArray(entry)) return { members: dialect.members(entry) };
  const [tag] = entry;
  if (typeof tag === "string" && /^[a-z]/i.test(tag)) return dialect.tagged(tag, entry.slice(1));
  const isSparse = !isContainer(tag) && String(tag) === dialect.sparseMark;
  return { entries: isSparse ? pairsIn(entry.slice(2)).map(([, value]) => value) : entry };
}

/** A negative index stands for undefined, NaN and the like. The lenient reader gives numbers as strings. */
function entryAt(table: readonly unknown[], reference: unknown): unknown {
  return typeof reference === "object" ? null : (table[Number(reference)] ?? null);
}

function pairsIn(list: readonly unknown[]): unknown[][] {
  return Array.from({ length: list.length >> 1 }, (_, pair) => list.slice(2 * pair, 2 * pair + 2));
}
