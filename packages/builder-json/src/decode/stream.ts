import { isContainer, MAX_DEPTH, memberOf, membersOf, setMember, unfold } from "./graph.ts";
import { type Literal, parseStrictly } from "./literals.ts";
import { afterBytes, withBytesDecoded } from "./pieces.ts";

// React Server Components stream their data as rows, `id:JSON` on a line or `id:Tlength,text`. A string may stand for
// another row, "$1f", or for an object that was written before, by its row and its keys: "$1f:items:0:seller".

/** Text and typed arrays have a length in bytes, and no line break after them. The tags are those of React's client. */
const ROW = /([\da-f]*):(?:([TAOobUSsLlGgMmV])([\da-f]+),)?/y;
/** It opens a stream or an async iterable, whose values are the later rows with its id. */
const SEQUENCE = /^[RrXx]\n?$/;
/** A row as it is, or as a lazy element, a promise, a Map or a Set. */
const ROW_REFERENCE = /^\$[L@QW]?([\da-f]+)$/;
const PATH_REFERENCE = /^\$[\da-f]+:/;
/** An element is written `["$", type, key, props]`, but a path names its parts. */
const ELEMENT_PARTS = ["$", "type", "key", "props"];

interface Row extends Literal {
  /** Whether it may refer to an object by a path. */
  readonly hasPaths?: boolean;
}

interface OpenReference {
  readonly holder: object;
  readonly key: string;
  readonly reference: string;
}

/** The rows that hold data or text, named by their ids. A repeated object stands in each of its places. */
export function readRows(stream: string): Literal[] {
  const rows = splitRows(stream);
  const follow = follower(new Map(rows.map(({ name, value }) => [name, value])));
  const linked = rows.filter(({ hasPaths }) => hasPaths);
  const places = placesOfPaths(linked);
  const targets = places.map(({ reference }) => follow(reference));
  const fill = (values: unknown[]): void => {
    for (const [at, { holder, key }] of places.entries()) setMember(holder, key, values[at]);
  };
  // A target may hold references in its turn, so it is linked before it is copied.
  fill(targets);
  fill(unfold(targets, stream.length) as unknown[]);
  return rows;
}

function placesOfPaths(rows: readonly Row[]): OpenReference[] {
  const places: OpenReference[] = [];
  const holders: object[] = [];
  const look = (holder: object, key: string | number, value: unknown): void => {
    if (isContainer(value)) holders.push(value);
    else if (typeof value === "string" && PATH_REFERENCE.test(value)) {
      places.push({ holder, key: String(key), reference: value });
    }
  };
  for (const row of rows) look(row, "value", row.value);
  for (const holder of holders) {
    for (const [key, value] of Array.isArray(holder) ? holder.entries() : membersOf(holder)) look(holder, key, value);
  }
  return places;
}

/** The function that gives what a reference stands for, by way of any others. */
function follower(rows: ReadonlyMap<string, unknown>): (value: unknown) => unknown {
  const known = new Map<string, unknown>();
  const follow = (value: unknown, depth = 0): unknown => {
    if (typeof value !== "string") return value;
    const isPath = PATH_REFERENCE.test(value);
    if (!isPath && !ROW_REFERENCE.test(value)) return value;
    if (!known.has(value) && depth < MAX_DEPTH) {
      known.set(value, null);
      const [row = "", ...keys] = isPath ? value.slice(1).split(":") : [rowReferredTo(value) ?? ""];
      const step = (holder: unknown, key: string): unknown => follow(memberAt(holder, key), depth + 1);
      known.set(value, keys.reduce(step, follow(rows.get(row), depth + 1)));
    }
    return known.get(value) ?? null;
  };
  return follow;
}

function memberAt(holder: unknown, key: string): unknown {
  if (!Array.isArray(holder)) return memberOf(holder, key);
  return holder[holder[0] === "$" && ELEMENT_PARTS.includes(key) ? ELEMENT_PARTS.indexOf(key) : Number(key)];
}

function splitRows(stream: string): Row[] {
  const rows: Row[] = [];
  const sequences = new Map<string, unknown[]>();
  for (let at = 0; at < stream.length; ) {
    ROW.lastIndex = at;
    const [head = "", name = "", tag, bytes] = ROW.exec(stream) ?? [];
    const start = at + head.length;
    at = bytes
      ? afterBytes(stream, start, Number.parseInt(bytes, 16))
      : stream.indexOf("\n", start) + 1 || stream.length;
    if (!head || (tag && tag !== "T")) continue;
    const text = withBytesDecoded(stream.slice(start, at));
    if (!tag && SEQUENCE.test(text)) {
      sequences.set(name, []);
      rows.push({ name, value: sequences.get(name), hasPaths: true });
      continue;
    }
    // Text is escaped as the strings in other rows are, so that all are read alike.
    const value = tag ? text.replace(/^\$/, "$$$$") : modelOf(text);
    if (value !== undefined && !sequences.get(name)?.push(value))
      rows.push({ name, value, hasPaths: !tag && /"\$[\da-f]+:/.test(text) });
  }
  return rows;
}

/** A row's JSON. What a promise gave may be a bare number or boolean. */
function modelOf(text: string): unknown {
  if (/^["[{]/.test(text)) return parseStrictly(text);
  return /^[\dtf-]/.test(text) ? (parseStrictly(`[${text}]`) as unknown[] | undefined)?.[0] : undefined;
}

/** The id of the row that a string stands for, if any. */
export function rowReferredTo(value: string): string | undefined {
  return ROW_REFERENCE.exec(value)?.[1];
}

/** What a string in a row says. A leading "$" marks a date, a big integer, a real "$", or something that is no text. */
export function streamedString(value: string): string {
  if (!value.startsWith("$")) return value;
  if (value[1] === "$") return value.slice(1);
  return value[1] === "D" || value[1] === "n" ? value.slice(2) : "";
}
