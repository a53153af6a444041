// Serialisers write a repeated value once, so what they decode to is a graph: it may have circles, and a small
// one may spell a huge tree. Objects in it are plain or Maps.

/** Values nested deeper than this are not read, which bounds both recursion and the length of a span's path. */
export const MAX_DEPTH = 200;
/** Copies may add this many times the length of the text that a graph was read from. */
const MAX_GROWTH = 16;
/** And at most this many characters. */
const MAX_COPIED = 16_000_000;
/** What one value counts for, in characters. */
const VALUE_SIZE = 16;
/** A string up to this length is copied even when there is no room left. */
const SHORT_STRING = 100;

export type Container = unknown[] | Map<string, unknown>;

/** A part of the tree that has yet to be made. */
interface Branch {
  readonly source: object;
  readonly parent: Branch | undefined;
  readonly depth: number;
  readonly attach: (tree: Container) => void;
}

const sources = new WeakMap<object, object>();

/** What an array has in common with all copies that `unfold` made of it. */
export function sourceOf(array: object): object {
  return sources.get(array) ?? array;
}

export function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export function membersOf(object: object): [string, unknown][] {
  return object instanceof Map ? [...object] : Object.entries(object);
}

export function memberOf(object: unknown, key: string): unknown {
  if (object instanceof Map) return object.get(key);
  return isContainer(object) ? Object.getOwnPropertyDescriptor(object, key)?.value : undefined;
}

/** Replaces a member, even one called `__proto__`. */
export function setMember(container: object, key: string, value: unknown): void {
  if (container instanceof Map) container.set(key, value);
  else Object.defineProperty(container, key, { value });
}

export function valuesOf(container: object): Iterable<unknown> {
  if (Array.isArray(container)) return container;
  return container instanceof Map ? container.values() : Object.values(container);
}

/** An object from the keys and values of a JavaScript Map. A key that is an object has no name, and is left out. */
export function objectOf(pairs: readonly (readonly unknown[])[]): Map<string, unknown> {
  return new Map(pairs.filter(([key]) => !isContainer(key)).map(([key, value]) => [String(key), value]));
}

export function isoDate(milliseconds: unknown): string | null {
  const isNumber = !isContainer(milliseconds) && /^-?[\d.e]{1,20}$/.test(String(milliseconds));
  return isNumber ? new Date(Number(milliseconds)).toJSON() : null;
}

/**
 * The tree that a graph stands for. A value within itself is null, and so is a repeated one once the room for copies
 * is used up. It goes breadth first, so that a tangle in one part uses up only what the deepest levels would have had.
 */
export function unfold(root: unknown, textLength: number): unknown {
  if (!isContainer(root)) return root;
  let [tree, room]: [unknown, number] = [null, Math.min(textLength * MAX_GROWTH, MAX_COPIED)];
  const seen = new Set<unknown>();
  const queue: Branch[] = [{ source: root, parent: undefined, depth: 0, attach: (made) => (tree = made) }];
  const hasRoomFor = (value: unknown): boolean => {
    if (typeof value !== "string" || value.length <= SHORT_STRING) return true;
    if (!seen.has(value)) seen.add(value);
    else if (room < 0) return false;
    else room -= value.length;
    return true;
  };
  /** What stands in a place at first. A container takes its place later. */
  const place = (value: unknown, parent: Branch, attach: Branch["attach"]): unknown => {
    if (!isContainer(value)) return hasRoomFor(value) ? (value ?? null) : null;
    if (parent.depth < MAX_DEPTH) queue.push({ source: value, parent, depth: parent.depth + 1, attach });
    return null;
  };
  for (const branch of queue) {
    const { source, attach } = branch;
    const isCopy = seen.has(source);
    if (isCopy && (room < 0 || isWithinItself(branch))) continue;
    seen.add(source);
    const members = Array.isArray(source) ? [] : membersOf(source);
    if (isCopy) room -= VALUE_SIZE * (1 + (Array.isArray(source) ? source : members).length);
    if (Array.isArray(source)) {
      const array: unknown[] = source.map((entry, index) => place(entry, branch, (made) => (array[index] = made)));
      sources.set(array, source);
      attach(array);
    } else {
      const object = new Map<string, unknown>();
      for (const [key, member] of members) {
        const attachMember = (made: Container): unknown => object.set(key, made);
        if (hasRoomFor(key)) object.set(key, place(member, branch, attachMember));
      }
      attach(object);
    }
  }
  return tree;
}

function isWithinItself({ source, parent }: Branch): boolean {
  for (let outer = parent; outer; outer = outer.parent) if (outer.source === source) return true;
  return false;
}
