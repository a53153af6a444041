// A file's text is changed only where its content has. No comment is ever taken out: one whose value goes stays in its place.

import { isObject, isSame } from "../json.ts";
import { blockLayout } from "./block-layout.ts";
import { flowLayout } from "./flow-layout.ts";
import type { Layout, Run } from "./layout.ts";
import { type Entry, type FileOutline, newlineOf, type Part, type Splice, type Syntax } from "./outline.ts";
import { type Pair, pairEntries } from "./pairs.ts";

/** The order of a record's keys is the order of the wrapper's fields. Above an example's `data` it means nothing. */
const DEPTH_OF_DATA = 3;

/** The text that says `after`, given one that says `before`. */
export function patch(syntax: Syntax, text: string, before: unknown, after: unknown): string {
  const outline = outlineOf(syntax, text);
  const { source, root } = outline;
  const style = syntax.styleOf(outline);
  const content: unknown = JSON.parse(JSON.stringify(after));
  if (!root) return (text && source.text) + source.lines(style.lines(content, "root"));
  const [flow, block] = [flowLayout(source, style, !syntax.hasBlocks), blockLayout(source, style)];

  const renamed = ({ key }: Entry, name: string | undefined): Splice[] => {
    if (!key || name === undefined || name === key.name) return [];
    return [{ ...key, text: source.text[key.start] === '"' ? JSON.stringify(name) : style.key(name) }];
  };

  const change = (entry: Entry, outer: Layout, old: unknown, next: unknown, depth: number): Splice[] => {
    if (isSame(old, next)) return [];
    const part = entry.value;
    const layout = part.form === "block" ? block : flow;
    const pairs = part.form === "whole" ? undefined : pairEntries(old, next);
    const plan = pairs && planOf(part, old as object, pairs, depth >= DEPTH_OF_DATA);
    if (!plan || !layout.canEdit(entry, plan.kept, plan.runs)) return outer.replace(entry, next);
    const inside = [...plan.kept].flatMap(([inner, { name, from, value }]) => [
      ...renamed(inner, name),
      ...change(inner, layout, (old as Record<string, unknown>)[from as string], value, depth + 1),
    ]);
    return [...inside, ...layout.edit(entry, plan.kept, plan.runs)];
  };

  const patched = source.spliced(change({ ...root, mark: root.start, value: root }, flow, before, content, 0));
  // Rather no change than a file that cannot be read again.
  syntax.outline(patched);
  return source.text === text ? patched : patched.replace(/(?:\r\n?|\n)$/, "");
}

export function outlineOf(syntax: Syntax, text: string): FileOutline {
  return syntax.outline(/[\r\n]$/.test(text) ? text : text + newlineOf(text));
}

/** The entries that stay, and the new ones after each. Undefined if that cannot give the new value. */
function planOf(
  { entries }: Part,
  old: object,
  pairs: readonly Pair[],
  isOrdered: boolean,
): { kept: Map<Entry, Pair>; runs: Run[] } | undefined {
  const places = new Map(entries.map((entry, index) => [entry.key?.name ?? index, entry]));
  // A key may be written twice, or merged in.
  const keys = Array.isArray(old) ? [...old.keys()] : Object.keys(old);
  if (keys.length !== entries.length || !keys.every((key) => places.has(key))) return undefined;
  const bySource = new Map(pairs.map((pair) => [pair.from, pair]));
  const kept = new Map(
    [...places].flatMap(([key, entry]) => (bySource.has(key) ? [[entry, bySource.get(key) as Pair]] : [])),
  );
  const ordered = isObject(old) ? [...kept.values(), ...pairs.filter(({ from }) => from === undefined)] : pairs;
  const keyOrder = (own: readonly Pair[]): string[] =>
    Object.keys(Object.fromEntries(own.map(({ name }) => [name, 0])));
  if (isOrdered && !isSame(keyOrder(ordered), keyOrder(pairs))) return undefined;
  const runs: Run[] = [{ after: undefined, added: [] }];
  for (const pair of ordered) {
    if (pair.from === undefined) runs.at(-1)?.added.push(pair);
    else runs.push({ after: places.get(pair.from), added: [] });
  }
  return { kept, runs: runs.filter(({ added }) => added.length > 0) };
}
