import type { PageTree } from "@wrapsmith/html";
import { squeeze } from "@wrapsmith/html";

/** A left-out part may repeat what follows it, as a pull quote does, so this many readings are followed at once. */
const READINGS = 24;

/** The text nodes that spell the start of the text, from the last back to the first. */
interface Trail {
  readonly node: number;
  readonly before: Trail | undefined;
}

/** The first of the text nodes that together spell the squeezed `text`, from the last back. Others may stand between. */
export function nodesSpelling(page: PageTree, textNodes: readonly number[], text: string): number[] {
  const trails = new Map<number, Trail>();
  for (const node of textNodes) {
    const piece = squeeze(page.text(node));
    const offsets = [...trails.keys()].sort((a, b) => b - a);
    for (const behind of offsets.splice(READINGS)) trails.delete(behind);
    for (const at of [...offsets, 0]) {
      if (piece && text.startsWith(piece, at)) trails.set(at + piece.length, { node, before: trails.get(at) });
    }
    const taken: number[] = [];
    for (let trail = trails.get(text.length); trail; trail = trail.before) taken.push(trail.node);
    if (taken.length > 0) return taken;
  }
  return [];
}
