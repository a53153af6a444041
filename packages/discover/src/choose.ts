// Picks the columns worth proposing, and names them.
import type { Span } from "@wrapsmith/core";
import { squeeze } from "@wrapsmith/core/builder";
import { commonest } from "./describe.ts";
import { scoreOf, shareOf, type Weights } from "./odds.ts";
import { type Candidate, cellText } from "./worth.ts";

/** A column with the key that it has in the examples. */
export interface Named {
  readonly key: string;
  readonly column: Candidate;
}

/** The share of cells in which two columns must agree to say the same. */
const SAME = 0.7;
/** What a column's score loses for each better one of the same name, and for holding or lying in a better one. */
const COST = { namesake: 1, overlap: 1.5 };
/** Names that say only what kind of value it is. */
const PLAIN = /^(?:detail|number|code|heading|tags)$/;

/** The best columns with a score of `least` or more, none of which says what a better one does. */
export function chooseColumns(
  candidates: readonly Candidate[],
  weights: Weights,
  least: number,
  room: number,
): Named[] {
  const ranked = candidates
    .filter(({ isConstant, features }) => !isConstant || features.constantKnownKey)
    .map((column) => ({ column, score: scoreOf(column.features, weights) }))
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score);
  const columns: Candidate[] = [];
  for (const { column, score } of ranked) {
    if (columns.length >= room) break;
    const namesakes = columns.filter(({ names }) => names[0] === column.names[0]).length;
    const overlaps = columns.filter((other) => liesWithin(column, other) || liesWithin(other, column)).length;
    if (score - COST.namesake * namesakes - COST.overlap * overlaps < least) continue;
    if (columns.some((other) => saysTheSame(column, other)) || isMadeOf(column, columns)) continue;
    columns.push(column);
  }
  const chosen: Named[] = [];
  for (const column of columns) {
    // Its parts may have been chosen after it.
    if (
      isMadeOf(
        column,
        columns.filter((other) => !other.isCut && !liesWithin(column, other)),
      )
    )
      continue;
    // A second title is better called "title_2" than "detail".
    const [name = "detail"] = column.names;
    const numbered = chosen.map((_, index) => `${name}_${index + 2}`);
    const names = [name, ...column.names.filter((own) => !PLAIN.test(own)), ...numbered];
    chosen.push({ key: names.find((own) => chosen.every(({ key }) => key !== own)) as string, column });
  }
  // People read a title first, and a link is only as good as its words.
  const rankOf = ({ key, column }: Named): number => (key === "title" ? 0 : column.kind === "url" ? 2 : 1);
  return [...chosen.slice(0, 2).sort((a, b) => rankOf(a) - rankOf(b)), ...chosen.slice(2)];
}

const isPartOf = (part: Span, cell: readonly Span[]): boolean =>
  !part.inset && cell.some((whole) => whole.contains(part));

export function liesWithin(column: Candidate, other: Candidate): boolean {
  const inside = column.cells.flatMap(([first], at) => (first ? isPartOf(first, other.cells[at] ?? []) : []));
  return shareOf(inside, Boolean) > 1 - SAME;
}

/** Whether `column` has the values of `other`, or some of its items, wherever it has any. */
export function saysTheSame(column: Candidate, other: Candidate): boolean {
  const pairs = column.cells.flatMap((cell, at) => (cell.length > 0 ? { cell, theirs: other.cells[at] ?? [] } : []));
  const agrees = ({ cell, theirs }: (typeof pairs)[number]): boolean => {
    if (!other.many) return cellText(cell) === cellText(theirs);
    const items = new Set(theirs.map(({ text }) => squeeze(text)));
    return shareOf(cell, ({ text }) => items.has(squeeze(text))) >= SAME;
  };
  return shareOf(pairs, agrees) >= SAME;
}

/** Whether its values only put together those of other columns, with words that are always the same. */
function isMadeOf(column: Candidate, others: readonly Candidate[]): boolean {
  const rests = column.cells.flatMap((cell, at) => {
    if (cell.length === 0) return [];
    const parts = others.flatMap(({ cells }) => cells[at] ?? []).filter((part) => isPartOf(part, cell));
    const rest = parts.reduce((text, part) => text.replace(squeeze(part.text), ""), cellText(cell));
    return parts.length > 0 ? rest.replace(/[^\p{L}\p{N}]/gu, "") : undefined;
  });
  const usual = commonest(rests);
  return shareOf(rests, (rest) => rest === "" || (rest !== undefined && rest === usual)) >= SAME;
}
