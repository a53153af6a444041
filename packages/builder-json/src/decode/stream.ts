import { isContainer, MAX_DEPTH, memberOf, membersOf, setMember, unfold } from "./graph.ts";
import { type Literal, parseStrictly } from "./literals.ts";

// React Server Components stream their data as rows, `id:JSON` on a line or `id:Tlength,text`. A string may stand for
// another row, "$1f", or for an object that was written before, by its row and its keys: "$1f:items:0:seller".

const ROW = /([\da-f]*):(?:T([\da-f]+),)?/y;
/** A row as it is, or as a lazy element, a promise, a Map or a Set. */
const ROW_REFERENCE = /^\$[L@QW]?([\da-f]+)$/;
const PATH_REFERENCE = /^\$[\da-f]+:/;
/** An element is written `["$", type, key, props]`, but a path names its parts. */
const ELEMENT_PARTS = ["$", "type", "key", "props"];

interface Row extends Literal {
  /** Whether it may refer to an object by a path. */
  readonly hasPaths?: boolean;
}

interface Place {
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

function placesOfPaths(rows: readonly Row[]): Place[] {
  const places: Place[] = [];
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
  for (let at = 0; at < stream.length; ) {
    ROW.lastIndex = at;
    const [head = "", name = "", bytes] = ROW.exec(stream) ?? [];
    const start = at + head.length;
    if (bytes) {
      at = afterBytes(stream, start, Number.parseInt(bytes, 16));
      const text = stream.slice(start, at);
      // Escaped as the strings in other rows are, so that all are read alike.
      rows.push({ name, value: text.startsWith("$") ? `$${text}` : text });
    } else {
      at = stream.indexOf("\n", start) + 1 || stream.length;
      const text = stream.slice(start, at);
      const value = /^["[{]/.test(text) ? parseStrictly(text) : undefined;
      if (value !== undefined) rows.push({ name, value, hasPaths: /"\$[\da-f]+:/.test(text) });
    }
  }
  return rows;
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

/** The offset that lies `bytes` bytes of UTF-8 after `start`. */
function afterBytes(text: string, start: number, bytes: number): number {
  let at = start;
  for (let left = bytes; left > 0 && at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isSurrogate = code >= 0xd800 && code < 0xe000;
    if (code < 0x80) left -= 1;
    else left -= code < 0x800 || isSurrogate ? 2 : 3;
  }
  return at;
}
