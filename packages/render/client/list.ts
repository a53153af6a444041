import { serialize } from "./serialize.ts";
import { isShown, kindOf, nodesIn } from "./tree.ts";

export interface Row {
  readonly element: Element;
  /** Its texts and addresses, one to a line. */
  readonly key: string;
  readonly parts: number;
  readonly kind: string;
  /** From the top of the list's content, in pixels. */
  readonly top: number;
  readonly height: number;
  /** Written at once, since the element may show another record by the time that this one is missed. */
  html?: string | undefined;
}

/** One element's rows over time. A list that reuses its rows shows only a window, so it keeps those that have passed. */
export class List {
  /** The page may build it anew. */
  container: Element;
  /** The last that it showed: it may be blank while its next rows load. */
  rows: Row[] = [];
  isBlank = false;
  #passed: Row[] = [];

  constructor(container: Element) {
    this.container = container;
  }

  /**
   * Reads the rows as they are now, and gives those that have come or grown. Other content in a row's place is the same
   * record brought up to date, unless the list `mayTurnPage` and most rows have other content. A row that `isSection`
   * holds a list of its own, and is never another record.
   */
  update(mayTurnPage: boolean, isSection: (element: Element) => boolean): Row[] {
    const [before, now] = [this.rows, rowsOf(this.container)];
    this.isBlank = now.length === 0;
    if (this.isBlank) return [];
    const unpaired = Map.groupBy(before, ({ key }) => key);
    const earlier = new Map<Row, Row>();
    // Of rows that look the same, those at the top leave first.
    for (const row of now.toReversed()) {
      const twin = unpaired.get(row.key)?.pop();
      if (twin) earlier.set(row, twin);
      row.html = twin?.html ?? (isSection(row.element) ? "" : serialize(row.element));
    }
    const hasTurned = mayTurnPage && 2 * earlier.size < before.length;
    const changed = new Map([...unpaired.values()].flat().map((row) => [row.element, row]));
    for (const row of now) {
      const old = changed.get(row.element);
      if (!old || earlier.has(row)) continue;
      if (isSection(row.element) || (!hasTurned && Math.abs(old.top - row.top) <= row.height / 2))
        earlier.set(row, old);
    }

    const stayed = new Set(earlier.values());
    const kinds = new Set(now.map(({ kind }) => kind));
    // A row that goes from below the last that stays was a placeholder, or will come again.
    const end = hasTurned || stayed.size === 0 ? before.length : before.findLastIndex((row) => stayed.has(row));
    const gone = before.slice(0, end).filter((row) => !stayed.has(row) && kinds.has(row.kind) && row.html);
    const fresh = now.filter((row) => row.parts > (earlier.get(row)?.parts ?? 0));
    // A list that jumps back, or a page that is turned back, shows rows again that have passed.
    const isAhead = earlier.has(now[0] as Row);
    const again = new Set(isAhead ? [] : fresh.map(({ key }) => key));
    this.#passed = [...this.#passed.filter(({ key }) => !again.has(key)), ...gone];
    this.rows = now;
    return fresh;
  }

  /** The container's children with every row once and in order, if they are not so already. */
  children(): (Node | string)[] | undefined {
    const [first] = this.#passed;
    if (!first) return undefined;
    const written = ({ element, html }: Row): Node | string => (this.isBlank ? (html as string) : element);
    // A heading that never left stays above the rows that did.
    const start = Math.max(
      0,
      this.rows.findIndex(({ kind }) => kind === first.kind),
    );
    const passed = this.#passed.map(({ html }) => html as string);
    return [...this.rows.slice(0, start).map(written), ...passed, ...this.rows.slice(start).map(written)];
  }
}

/** The children that show something, from the top down. Spare rows wait out of sight, or far above the list. */
function rowsOf(container: Element): Row[] {
  const origin = container.getBoundingClientRect().top - container.scrollTop;
  const rows = [...container.children].flatMap((element): Row[] => {
    const parts = isShown(element) ? partsOf(element) : [];
    const { top, bottom, height } = element.getBoundingClientRect();
    if (parts.length === 0 || (height > 0 && bottom - origin < -window.innerHeight)) return [];
    return [{ element, key: parts.join("\n"), parts: parts.length, kind: kindOf(element), top: top - origin, height }];
  });
  return rows.sort((a, b) => a.top - b.top);
}

function partsOf(row: Element): string[] {
  return nodesIn(row).flatMap((node) =>
    node instanceof Text ? node.data : node.getAttribute("href") || node.getAttribute("alt") || [],
  );
}
