// Writes columns as the labels that a person would have typed.
import type { Span } from "@wrapsmith/core";
import { AND_SO_ON, shareOf } from "@wrapsmith/core/tools";
import type { Named } from "./choose.ts";
import type { Table } from "./survey.ts";

/** A column, where it goes in the data, and whether it is labelled as a list. */
export interface Placed extends Named {
  readonly groups?: readonly string[];
  readonly many?: boolean;
}

const FIRST_ITEMS = 3;
const WORDS_OF_AN_END = 8;
/** A column with a value in this share of its cells may lack the rest only because they were lined up badly. */
const USUAL = 0.9;
const LONG_TEXT = /:(?:text|markdown|html)$/;

export const isLongText = (key: string): boolean => LONG_TEXT.test(key);

const labelOf = ({ text }: Span): unknown => (text === AND_SO_ON ? { $text: text } : text);

/** The label of one cell, or undefined if it is empty. */
export function cellLabel({ key, column, many = column.many }: Placed, at: number): unknown {
  const cell = column.cells[at] ?? [];
  const [first, last] = [cell[0], cell.at(-1)];
  if (!first || !last) return undefined;
  if (isLongText(key) && cell.length > 1) {
    const [opening, closing] = [
      first.text.split(" ").slice(0, WORDS_OF_AN_END),
      last.text.split(" ").slice(-WORDS_OF_AN_END),
    ];
    return { $from: opening.join(" "), $to: closing.join(" ") };
  }
  if (!many) return labelOf(first);
  const opening = cell.slice(0, FIRST_ITEMS).map(labelOf);
  // Only of a list in JSON is it certain where it ends.
  if (!first.inset || first.inset.kind === "attribute") return [...opening, AND_SO_ON];
  return cell.length > FIRST_ITEMS + 1 ? [...opening, AND_SO_ON, labelOf(last)] : cell.map(labelOf);
}

/** The first records, and as many later ones as it takes to show every field, with a value and without. */
export function recordLabels(
  { sampled, count, mayStartEarlier, hasGaps }: Table,
  fields: readonly Placed[],
): (Map<Placed, unknown> | typeof AND_SO_ON)[] {
  const isOptional = ({ column }: Placed): boolean => shareOf(column.cells, ({ length }) => length) < USUAL;
  const shown = new Set([...sampled.keys()].slice(0, FIRST_ITEMS));
  for (const field of fields) {
    const { cells } = field.column;
    for (const hasValue of isOptional(field) ? [true, false] : [true]) {
      const isCase = (at: number): boolean => Boolean(cells[at]?.length) === hasValue;
      if (![...shown].some(isCase)) shown.add([...cells.keys()].find(isCase) as number);
    }
  }
  const labels: ReturnType<typeof recordLabels> = [];
  let next = mayStartEarlier ? -1 : 0;
  for (const at of [...shown].sort((a, b) => a - b)) {
    if (fields.every(({ column }) => column.cells[at]?.length === 0)) continue;
    if (hasGaps || sampled[at] !== next) labels.push(AND_SO_ON);
    next = (sampled[at] as number) + 1;
    const stated = fields.filter((field) => field.column.cells[at]?.length || isOptional(field));
    labels.push(new Map(stated.map((field) => [field, cellLabel(field, at) ?? null])));
  }
  return hasGaps || next < count ? [...labels, AND_SO_ON] : labels;
}
