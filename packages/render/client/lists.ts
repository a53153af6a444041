import { List } from "./list.ts";
import { childrenOf, isShown, kindOf, lineageOf, nodesIn, parentOf } from "./tree.ts";

/** The page says that these hold no records of its own. */
const FURNITURE = "nav, footer, dialog, [role=navigation], [role=contentinfo], [role=dialog], [role=menu]";
/** Which list is the one that grows shows only by the effect, so the largest few are all followed. */
const FOLLOWED = { most: 4, leastShareOfLargest: 1 / 8 };

/** The page's largest lists, and the rows that they have had. */
export class Lists {
  /** The one that last grew is first. */
  all: List[] = [];
  newRows = 0;
  /** The user's own button was pressed, which may put new rows in the place of the old. */
  mayTurnPage = false;
  readonly #seen = new Set<string>();
  #remembered: { list: List; keys: string[]; newRows: number } | undefined;

  update(): void {
    const known = new Set(this.all);
    for (const container of largestLists().filter((own) => !this.all.some((list) => list.container === own))) {
      const rebuilt = this.all.find(
        (list) => !list.container.isConnected && kindOf(list.container) === kindOf(container),
      );
      if (rebuilt) rebuilt.container = container;
      else this.all.push(new List(container));
    }
    const sections = new Set(this.all.flatMap(({ container }) => lineageOf(container)));
    for (const list of this.all) {
      const fresh = list.update(this.mayTurnPage, (row) => sections.has(row)).filter(({ key }) => !this.#seen.has(key));
      for (const { key } of list.rows) this.#seen.add(key);
      this.newRows += fresh.length;
      if (fresh.length > 1 && known.has(list)) this.all = [list, ...this.all.filter((other) => other !== list)];
    }
  }

  /** Notes the first list's rows, for `hasLostRows`. */
  remember(): void {
    const [list] = this.all;
    this.#remembered = list && { list, keys: list.rows.map(({ key }) => key), newRows: this.newRows };
  }

  /** Whether most of those rows have gone, or several have and none has come. */
  get hasLostRows(): boolean {
    if (!this.#remembered) return false;
    const { list, keys, newRows } = this.#remembered;
    const now = new Set(list.isBlank ? [] : list.rows.map(({ key }) => key));
    const lost = keys.filter((key) => !now.has(key)).length;
    return lost > 1 && (2 * lost > keys.length || newRows === this.newRows);
  }
}

/** A list's size is the number of texts and images in its children of one tag, without those of the largest child. */
function largestLists(): Element[] {
  const nodes = nodesIn(document.documentElement);
  const parts = new Map<Node, number>();
  const sizes = new Map<Element, number>();
  for (const node of nodes.reverse()) {
    if (node instanceof Element && node.matches(FURNITURE)) parts.delete(node);
    const own = node instanceof Text || node.localName === "img" ? 1 : (parts.get(node) ?? 0);
    const parent = parentOf(node);
    if (parent) parts.set(parent, (parts.get(parent) ?? 0) + own);
    if (node instanceof Text || node.childElementCount < 2 || own === 0) continue;
    const byTag = new Map<string, { sum: number; most: number }>();
    for (const child of childrenOf(node)) {
      const [{ sum, most }, count] = [byTag.get(child.localName) ?? { sum: 0, most: 0 }, parts.get(child) ?? 0];
      byTag.set(child.localName, { sum: sum + count, most: Math.max(most, count) });
    }
    sizes.set(node, Math.max(...[...byTag.values()].map(({ sum, most }) => sum - most)));
  }
  const largest: Element[] = [];
  let least = 1;
  for (const [element, size] of [...sizes].sort((a, b) => b[1] - a[1])) {
    if (size < least || largest.length === FOLLOWED.most) break;
    const lineage = lineageOf(element);
    const isCells = lineage.some((own) => largest.includes(own.parentElement as Element) && isAmongItsLike(own, parts));
    if (isCells || !isShown(element) || lineage.some((own) => own.matches(FURNITURE))) continue;
    least = Math.max(least, size * FOLLOWED.leastShareOfLargest);
    largest.push(element);
  }
  return largest;
}

/** Whether it is one row of several, where a section of the page would be unlike its neighbours. */
function isAmongItsLike(element: Element, parts: ReadonlyMap<Node, number>): boolean {
  const isLike = (other: Element | null): boolean =>
    other?.localName === element.localName && 2 * (parts.get(other) ?? 0) > (parts.get(element) ?? 0);
  return isLike(element.previousElementSibling) || isLike(element.nextElementSibling);
}
