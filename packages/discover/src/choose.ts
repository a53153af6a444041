// Picks the columns worth proposing, and names them.
import type { Span } from "@wrapsmith/core";
import { squeeze } from "@wrapsmith/core/builder";
import { scoreOf, shareOf, type Weights } from "./odds.ts";
import { type Candidate, cellText } from "./worth.ts";

/** A column with the key that it has in the examples. */
export interface Named {
  readonly key: string;
  readonly column: Candidate;
}

/** The share of cells in which two columns must agree to say the same. */
const SAME = 0.7;
/** More columns than this with one best name are rival readings of one thing, or clutter. "detail" names anything. */
const NAMESAKES = { usual: 2, plain: 5 };
const PLAIN = /^(?:detail|number|code|url)$/;

/** The best columns with a score of `least` or more, none of which says what a better one does. */
export function chooseColumns(candidates: readonly Candidate[], weights: Weights, least: number, room: number): Named[] {
  const ranked = candidates
    .filter(({ isConstant, features }) => !isConstant || features.constantKnownKey)
    .map((column) => ({ column, score: scoreOf(column.features, weights) }))
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score);
  const chosen: Named[] = [];
  for (const { column } of ranked) {
    if (chosen.length >= room) break;
    const others = chosen.map((own) => own.column);
    const [name = "detail"] = column.names;
    const namesakes = others.filter(({ names }) => names[0] === name).length;
    if (namesakes >= (PLAIN.test(name) ? NAMESAKES.plain : NAMESAKES.usual)) continue;
    if (others.some((other) => saysTheSame(column, other)) || isMadeOf(column, others)) continue;
    // A second "title" is better so called than "detail".
    const names = [name, ...column.names.filter((own) => !PLAIN.test(own)), `${name}_${Math.max(2, namesakes + 1)}`];
    const key = names.find((own) => chosen.every((other) => other.key !== own));
    if (key) chosen.push({ key, column });
  }
  return chosen;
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

/** Whether its values only put together those of other columns. */
function isMadeOf(column: Candidate, others: readonly Candidate[]): boolean {
  const letters = (text: string): number => text.replace(/[^\p{L}\p{N}]/gu, "").length;
  const covered = column.cells.flatMap((cell, at) => {
    if (cell.length === 0) return [];
    const isInside = (part: Span): boolean => !part.inset && cell.some((whole) => whole.contains(part));
    const parts = others.flatMap(({ cells }) => cells[at] ?? []).filter(isInside);
    return letters(cellText(parts)) >= Math.max(1, letters(cellText(cell)));
  });
  return shareOf(covered, Boolean) >= SAME;
}
