// Finds a page's repeated regions, as MDR does (Liu, Grossman and Zhai 2003). Where MDR compares neighbouring subtrees
// by edit distance, this groups elements by their paths and classes, which takes one pass.
import { type Page, Span } from "@wrapsmith/core";
import { firstAtLeast } from "@wrapsmith/core/builder";
import { overlapOf } from "./counting.ts";
import { addTo, countIn, outlineOf, pathNumbers, styleOf } from "./outline.ts";

/** The records of one possible list. Record n is the nodes `firsts[n]` to `lasts[n]`. */
export interface Region {
  readonly firsts: readonly number[];
  readonly lasts: readonly number[];
}

const LIMITS = { classes: 4, shape: 8, trailing: 24 };

export function regionsOf(page: Page): Region[] {
  const regions: Region[] = [];
  const seen = new Set<string>();
  const isNew = (kind: string, nodes: readonly number[]): boolean => {
    const key = `${kind} ${nodes.length} ${nodes[0]} ${nodes.reduce((hash, node) => (31 * hash + node) | 0, 0)}`;
    return nodes.length > 1 && seen.size < seen.add(key).size;
  };
  for (const group of parallelElements(page)) {
    if (!isNew("group", group)) continue;
    const heads = lifted(page, group).filter((head) => !isHeadingRow(page, head));
    const byParent = new Map<number, number[]>();
    for (const head of heads) addTo(byParent, page.parent(head), head);
    const largest = [...byParent.values()].reduce((a, b) => (b.length > a.length ? b : a), []);
    for (const firsts of [heads, largest])
      if (isNew("heads", firsts)) regions.push({ firsts, lasts: endsOf(page, firsts) });
  }
  return regions;
}

export function recordOf(page: Page, { firsts, lasts }: Region, index: number): Span {
  const [first, last] = [firsts[index] as number, lasts[index] as number];
  return last === page.last(first) ? page.span(first) : new Span(page, first, last);
}

/** The index of the record that a node is in, or -1. */
export function recordAt({ firsts, lasts }: Region, node: number): number {
  const index = firstAtLeast(firsts, node + 1) - 1;
  return index >= 0 && node <= (lasts[index] as number) ? index : -1;
}

/** Whether a node lies between the start of the first record and the end of the last. */
export const holds = ({ firsts, lasts }: Region, node: number): boolean =>
  (firsts[0] as number) <= node && node <= (lasts.at(-1) as number);

/** Whether the element before the first record could be one too: it has the same tag and a link, and is no row of headings. */
export function followsLookAlike(page: Page, { firsts: [first = 0] }: Region): boolean {
  const before = page.previous(first);
  if (before < 0 || page.name(before) !== page.name(first) || isHeadingRow(page, before)) return false;
  return countIn(page.cached(outlineOf).links, before, page.last(before)) > 0;
}

/** Groups of elements with text that have a path, a class or a shape in common. */
function parallelElements(page: Page): number[][] {
  const { elements, text } = page.cached(outlineOf);
  const numberOf = pathNumbers();
  const [byTags, byStyles] = [new Int32Array(page.size), new Int32Array(page.size)];
  const groups = new Map<string | number, number[]>();
  for (const node of elements) {
    if (countIn(text, node, page.last(node)) === 0) continue;
    const [parent, name] = [page.parent(node), page.name(node)];
    const path = numberOf(byTags[parent] as number, name);
    byTags[node] = path;
    byStyles[node] = numberOf(byStyles[parent] as number, `${name}.${styleOf(page, node)}`);
    const keys = [
      path,
      byStyles[node] as number,
      `${byStyles[parent]}>${name}`,
      `${path}:${shapeOf(page, node)}`,
      ...(name === "a" ? [`${path}+${page.name(page.previous(node))}`] : []),
      ...page.classes(node).flatMap((own, index) => (index < LIMITS.classes ? `${name}.${own}` : [])),
    ];
    for (const key of keys) {
      const previous = groups.get(key)?.at(-1);
      if (previous === undefined || !page.holds(previous, node)) addTo(groups, key, node);
    }
  }
  return [...groups.values()];
}

function isHeadingRow(page: Page, node: number): boolean {
  return page.name(node) === "tr" && !shapeOf(page, node).includes("td");
}

/** The tags of an element's first children. */
function shapeOf(page: Page, node: number): string {
  let shape = "";
  for (
    let [child, count] = [node + 1, 0];
    child <= page.last(node) && count < LIMITS.shape;
    child = page.last(child) + 1
  )
    if (!page.isText(child) && ++count) shape += `${page.name(child)},`;
  return shape;
}

/** For each element, the highest that holds it and none of the others. None rises further than is usual for them. */
function lifted(page: Page, group: readonly number[]): number[] {
  const rise = (index: number, most: number): [node: number, levels: number] => {
    const [before = -1, after = Infinity] = [group[index - 1], group[index + 1]];
    let [node, levels] = [group[index] as number, 0];
    for (let up = page.parent(node); levels < most && up > before && page.last(up) < after; up = page.parent(up))
      [node, levels] = [up, levels + 1];
    return [node, levels];
  };
  const levels = Int32Array.from(group, (_, index) => rise(index, Infinity)[1]).sort();
  return group.map((_, index) => rise(index, levels[levels.length >> 1] as number)[0]);
}

/** A record may go on in the siblings after its first element, as a `dt` does in its `dd`, if most records do. */
function endsOf(page: Page, heads: readonly number[]): number[] {
  const { text } = page.cached(outlineOf);
  let usual = 0;
  const ends = heads.map((head, index) => {
    const [limit, next = Infinity] = [page.last(page.parent(head)), heads[index + 1]];
    const [most, shape] = [next <= limit ? LIMITS.trailing : usual, shapeOf(page, head)];
    let [end, count] = [page.last(head), 0];
    for (; count < most && end < limit && end + 1 < next && page.last(end + 1) < next; count++) {
      const isTwin = page.name(end + 1) === page.name(head) && page.isBlock(head) && shapeOf(page, end + 1) === shape;
      if (isTwin && !isSecondRow(page, head, end + 1)) break;
      end = page.last(end + 1);
    }
    usual = count;
    return end;
  });
  const longer = heads.filter((head, index) => countIn(text, page.last(head) + 1, ends[index] as number) > 0);
  return 2 * longer.length > heads.length ? ends : heads.map((head) => page.last(head));
}

/** Rows of a table all have one shape. One that goes on with the record above has another class, and so have its cells. */
function isSecondRow(page: Page, head: number, row: number): boolean {
  if (page.name(row) !== "tr" || styleOf(page, row) === styleOf(page, head)) return false;
  const partsOf = (node: number): Set<string> => {
    const inner = Array.from({ length: page.last(node) - node }, (_, at) => node + 1 + at);
    return new Set(inner.flatMap((own) => (page.isText(own) ? [] : `${page.name(own)}.${styleOf(page, own)}`)));
  };
  return overlapOf(partsOf(head), partsOf(row)) < 0.5;
}
