// The devalue format, in which Nuxt writes its data: one array, whose first entry is the root, and in
// whose objects and arrays each member is the index of its value. An array that starts with a string is tagged.

/** Values are shared, so a small table could spell a huge tree. Past this many times its size, none is read again. */
const MAX_GROWTH = 8;
const WRAPPER_TAG = /^(?:Shallow)?(?:Reactive|Ref)$/;

/** The tree that a flattened table stands for, down to `maxDepth`. */
export function unflatten(table: readonly unknown[], maxDepth: number): unknown {
  const [open, seen] = [new Set<number>(), new Set<number>()];
  let room = table.length * MAX_GROWTH;
  const valueAt = (reference: unknown): unknown => {
    const index = typeof reference === "object" ? -1 : Number(reference);
    const value = table[index] ?? null;
    room--;
    if (typeof value !== "object" || value === null) return value;
    if (open.has(index) || open.size >= maxDepth || (room < 0 && seen.has(index))) return null;
    open.add(index);
    seen.add(index);
    const tree = expand(value);
    open.delete(index);
    return tree;
  };
  const expand = (value: object): unknown => {
    if (!Array.isArray(value)) {
      const members: [string, unknown][] = value instanceof Map ? [...value] : Object.entries(value);
      return new Map(members.map(([key, reference]) => [key, valueAt(reference)]));
    }
    const [tag, content] = value;
    if (typeof tag !== "string" || !/^[a-z]/i.test(tag)) return value.map(valueAt);
    if (tag === "Set") return value.slice(1).map(valueAt);
    if (tag === "Date" || tag === "BigInt") return content;
    return WRAPPER_TAG.test(tag) ? valueAt(content) : null;
  };
  return valueAt(0);
}
