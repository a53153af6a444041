// Records and lists in brackets: all of JSON, and YAML's flow style.

import { isObject } from "../json.ts";
import type { Layout, Run } from "./layout.ts";
import { type Entry, insertion, type Source, type Splice, type Style } from "./outline.ts";
import type { Pair } from "./pairs.ts";

/** With `mayWrap`, a new value takes several lines where its neighbour does. */
export function flowLayout(source: Source, style: Style, mayWrap: boolean): Layout {
  const { text } = source;
  const { space } = style;
  const named = (name: string | undefined, value: string): string =>
    name === undefined ? value : `${style.key(name)}:${space}${value}`;

  const inline = (value: unknown): string => {
    if (Array.isArray(value)) return `[${value.map(inline).join(`,${space}`)}]`;
    const fields = Object.entries(isObject(value) ? value : {}).map(([name, inner]) => named(name, inline(inner)));
    return fields.length > 0 ? `{${space}${fields.join(`,${space}`)}${space}}` : JSON.stringify(value);
  };

  /** A value that stands where the entry `like` does, or beside it. */
  const written = (value: unknown, like: Entry): string => {
    const isOneLine = like.value.entries.length > 0 && !/[\r\n]/.test(source.slice(like.value));
    if (!mayWrap || isOneLine || !source.startsLine(like.start)) return inline(value);
    return style.lines(value, "field").join(source.newline + source.indentTo(like.start));
  };

  const commaOf = ({ end }: Entry): number | undefined =>
    text[source.skip(end)] === "," ? source.skip(end) : undefined;

  const removal = (entry: Entry, isAtEnd: boolean): Splice => {
    const { start } = entry;
    let end = entry.end;
    while (/[ \t]/.test(text.charAt(end)) || end === commaOf(entry)) end++;
    const [indent, startsLine, nextLine] = [source.indentTo(start), source.startsLine(start), source.lineAfter(end)];
    if (startsLine && nextLine !== undefined) {
      const lines = { start: source.lineStart(start), end: nextLine };
      return { ...lines, text: source.commentLines(lines, indent) };
    }
    const comments = source.commentsBefore(start, entry);
    const keepsSpaceAfter = !startsLine && !comments && (isAtEnd || source.skip(end) > end);
    return keepsSpaceAfter
      ? { start: source.spacesBefore(start), end: entry.end, text: "" }
      : { start, end, text: comments };
  };

  const addition = ({ value: list }: Entry, { after, added }: Run, endsInComma: boolean): Splice => {
    const first = list.entries[0] as Entry;
    const at = after ? (commaOf(after) ?? after.end - 1) + 1 : list.start + 1;
    const withCommas = (write: (pair: Pair) => string): string[] =>
      added.map((pair, index) => named(pair.name, write(pair)) + (endsInComma || index < added.length - 1 ? "," : ""));
    const nextLine = source.lineAfter(at);
    if (nextLine === undefined) {
      const entries = withCommas(({ value }) => inline(value)).join(space);
      return after ? insertion(at, space + entries) : insertion(first.start, entries + space);
    }
    const neighbour = after ?? first;
    const like =
      list.entries.findLast(({ start }) => start <= neighbour.start && source.startsLine(start)) ?? neighbour;
    const lines = withCommas(({ value }) => written(value, like)).map((line) => source.indentTo(like.start) + line);
    return insertion(nextLine, source.lines(lines));
  };

  return {
    canEdit: ({ value }, kept) => kept.size > 0 || (value.entries.length > 0 && source.commentsIn(value).length > 0),
    edit(owner, kept, runs) {
      const { entries } = owner.value;
      const hasLastComma = commaOf(entries.at(-1) as Entry) !== undefined;
      const lastKept = [...kept.keys()].at(-1);
      const lastRun = runs.find(({ after }) => after === lastKept);
      const changes = entries.flatMap((entry): Splice[] => {
        const comma = commaOf(entry);
        const cut = comma === undefined ? [] : [{ start: comma, end: comma + 1, text: "" }];
        if (!kept.has(entry)) return [removal(entry, entry.start > (lastKept?.start ?? -1)), ...cut];
        if (entry === lastKept && !lastRun && !hasLastComma) return cut;
        return comma === undefined ? [insertion(entry.end, ",")] : [];
      });
      return [...changes, ...runs.map((run) => addition(owner, run, hasLastComma || run !== lastRun))];
    },
    replace(entry, value) {
      const { start, end } = entry.value;
      return [
        insertion(entry.start, source.commentsBefore(entry.start, entry.value)),
        { start, end, text: (start === end ? " " : "") + written(value, entry) },
      ];
    },
  };
}
