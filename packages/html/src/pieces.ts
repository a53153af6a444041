import type { PageTree } from "./page-tree.ts";

/** Besides nodes: lines, entries, attributes, and JSON members, which take the most. */
const PIECES_BY_SIGN = Object.entries({ "\n": 1, ",": 1, "=": 1, '":': 3 });

/** About how many values a page holds, as HTML, text or JSON. */
export function countPieces({ size, source }: PageTree): number {
  let count = size;
  for (const [sign, pieces] of PIECES_BY_SIGN)
    for (let at = source.indexOf(sign); at >= 0; at = source.indexOf(sign, at + 1)) count += pieces;
  return count;
}
