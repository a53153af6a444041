// YAML's records and lists that are laid out by indentation.

import type { Layout } from "./layout.ts";
import { type Entry, insertion, type Range, type Source, type Splice, type Style } from "./outline.ts";
import type { Pair } from "./pairs.ts";

export function blockLayout(source: Source, style: Style): Layout {
  const lineAfter = (at: number): number => source.lineAfter(at) as number;

  /** The start of the line after an entry and after the comments that are indented under it. */
  const endOf = ({ start, end }: Entry): number => {
    const comments = source.commentsIn({ start: lineAfter(end), end: source.skip(end) });
    const outer = comments.findIndex(
      (comment) => source.indentTo(comment.start).length <= source.indentTo(start).length,
    );
    return lineAfter((outer < 0 ? comments : comments.slice(0, outer)).at(-1)?.end ?? end);
  };

  const linesOf = ({ name, value }: Pair): string[] =>
    style.lines(name === undefined ? [value] : Object.fromEntries([[name, value]]), "root");

  return {
    // A new first entry gets a line of its own, under its owner's.
    canEdit: ({ mark }, kept, [run]) =>
      kept.size > 0 && (!run || run.after !== undefined || source.lineAfter(mark) !== undefined),
    edit({ mark, value: { entries } }, kept, runs) {
      const [first, firstKept] = [entries[0], [...kept.keys()][0]] as [Entry, Entry];
      const indent = source.indentTo(first.start);
      // The first entry that stays moves up beside the dash.
      const lead = { start: first.start, end: source.startsLine(first.start) ? first.start : firstKept.start };
      const removals = entries
        .filter((entry) => !kept.has(entry) && entry.start >= lead.end)
        .map((entry): Splice => {
          const lines = { start: source.lineStart(entry.start), end: endOf(entry) };
          return { ...lines, text: source.commentLines(lines, indent) };
        });
      const additions = runs.map(({ after, added }) =>
        insertion(
          after ? endOf(after) : lineAfter(mark),
          source.lines(added.flatMap(linesOf).map((line) => indent + line)),
        ),
      );
      return [{ ...lead, text: source.commentsBefore(lead.start, lead) }, ...removals, ...additions];
    },
    replace({ start, end, key, mark }, value) {
      const indent = source.indentTo(start);
      const [first, ...rest] = style.lines(value, key ? "field" : "item");
      const old = { start: mark, end: lineAfter(end) };
      const withSpaces = (comment: Range): string =>
        source.slice({ ...comment, start: source.spacesBefore(comment.start) });
      const comments = source.commentsIn(old);
      const beside = comments.find((comment) => !source.startsLine(comment.start));
      const below = comments
        .filter((comment) => comment !== beside)
        .map((comment) =>
          source.startsLine(comment.start) ? withSpaces(comment) : `${indent}  ${source.slice(comment)}`,
        );
      const head = (first && ` ${first}`) + (beside ? withSpaces(beside) : "");
      return [{ ...old, text: source.lines([head, ...below, ...rest.map((line) => indent + line)]) }];
    },
  };
}
