// Joins columns that are one field, which some records have in other markup than the rest.
import { oddityOf, profileValues } from "@wrapsmith/core/tools";
import { isPlain } from "./names.ts";
import type { Candidate } from "./worth.ts";

export function withGapsFilled(columns: readonly Candidate[]): Candidate[] {
  const joined: Candidate[] = [];
  for (const column of columns) {
    const at = joined.findIndex((own) => fillsGaps(column, own));
    const earlier = joined[at];
    if (!earlier) {
      joined.push(column);
      continue;
    }
    const cells = earlier.cells.map((cell, index) => (cell.length > 0 ? cell : (column.cells[index] ?? [])));
    const names = earlier.names.every(isPlain) ? column.names : earlier.names;
    joined[at] = { ...earlier, cells, names, values: cells.flat(), features: { ...earlier.features, isJoined: true } };
  }
  return joined;
}

/** No record has both, the page does not call them two things, and their values have one shape. Any words are like any others. */
function fillsGaps(column: Candidate, other: Candidate): boolean {
  const both = [column, other];
  if (both.some(({ many, cut, texts }) => many || cut || !texts.every((text) => /\d/.test(text)))) return false;
  if (column.cells.some(({ length }, at) => length > 0 && other.cells[at]?.length)) return false;
  const isOneName = column.names[0] === other.names[0] || both.some(({ names }) => names.every(isPlain));
  const profile = profileValues(other.texts);
  return isOneName && column.kind === other.kind && !column.texts.some((text) => oddityOf(text, profile));
}
