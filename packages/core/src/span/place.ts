import { placeInGrid } from "@wrapsmith/html";
import { type Place, pairsAmong, placeIn } from "./markup-place.ts";
import type { Span } from "./span.ts";

export function placeOf({ page, holder, inset }: Span): Place {
  return placeIn(page, holder, inset ? `${inset.kind} ${inset.role}` : "");
}

const pairsIn = ({ page, first, last, inset }: Span): ReadonlySet<string> => pairsAmong(page, first, inset ? -1 : last);

/** What a record is made of: each parent and child pair in it, with text as a child. */
export function skeletonOf(span: Span): ReadonlySet<string> {
  return span.cached(pairsIn);
}

/** The row and column of the table cell that a span is in. */
export function cellOf({ page, holder }: Span): ReturnType<typeof placeInGrid> {
  return placeInGrid(page, holder);
}
