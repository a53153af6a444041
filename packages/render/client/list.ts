import { serialize } from "./serialize.ts";
import { childrenOf, isShown, kindOf, lineageOf, nodesIn } from "./tree.ts";

export interface Row {
  readonly element: Element;
  /** Its texts and addresses, one to a line. */
  readonly key: string;
  readonly parts: number;
  readonly kind: string;
  /** In pixels, as if nothing were scrolled. */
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
  /** The keys of the rows that stayed above the first to pass, as a heading does. */
  #heads: ReadonlySet<string> | undefined;

  constructor(container: Element) {
    this.container = container;
  }

  /**
   * Reads the rows as they are now, and gives those that have come or grown at its end. Other content in a row's place is the same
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
    pairByPlace(earlier, now, [...unpaired.values()].flat(), (row) => isSection(row.element), hasTurned);

    const stayed = new Set(earlier.values());
    const tags = new Set(now.map(({ element }) => element.localName));
    // A row that goes from below the last that stays was a placeholder, or will come again.
    const end = hasTurned || stayed.size === 0 ? before.length : before.findLastIndex((row) => stayed.has(row));
    const gone = before.slice(0, end).filter((row) => !stayed.has(row) && tags.has(row.element.localName) && row.html);
    // What comes in at the top is news, and would never end.
    const start = hasTurned
      ? 0
      : Math.max(
          0,
          now.findIndex((row) => earlier.has(row)),
        );
    const fresh = now.slice(start).filter((row) => row.parts > (earlier.get(row)?.parts ?? 0));
    // A list that jumps back, or a page that is turned back, shows rows again that have passed.
    const again = new Set((hasTurned ? now : now.slice(0, stayed.size > 0 ? start : undefined)).map(({ key }) => key));
    if (gone[0]) this.#heads ??= new Set(before.slice(0, before.indexOf(gone[0])).map(({ key }) => key));
    this.#passed = [...this.#passed.filter(({ key }) => !again.has(key)), ...gone];
    this.rows = now;
    return fresh;
  }

  /** The container's children with every row once and in order, if they are not so already. */
  children(): (Node | string)[] | undefined {
    if (this.#passed.length === 0) return undefined;
    const written = ({ element, html }: Row): Node | string => (this.isBlank ? (html as string) : element);
    const { heads = [], rest = [] } = Object.groupBy(this.rows, ({ key }) =>
      this.#heads?.has(key) ? "heads" : "rest",
    );
    return [...heads.map(written), ...this.#passed.map(({ html }) => html as string), ...rest.map(written)];
  }
}

/** Adds to `earlier` the rows that stand where a changed one stood, allowing for how far the unchanged ones have moved. */
function pairByPlace(
  earlier: Map<Row, Row>,
  now: readonly Row[],
  changed: Row[],
  isSection: (row: Row) => boolean,
  hasTurned: boolean,
): void {
  const shifts = Map.groupBy(earlier, ([{ kind }]) => kind);
  const shiftOf = ({ kind }: Row): number => {
    const moves = (shifts.get(kind) ?? [...earlier]).map(([row, old]) => row.top - old.top).sort((a, b) => a - b);
    return moves[moves.length >> 1] ?? 0;
  };
  for (const row of changed.length > 0 ? now.filter((own) => !earlier.has(own)) : []) {
    const top = row.top - shiftOf(row);
    const at = changed.findIndex((old) =>
      isSection(row)
        ? old.element === row.element
        : !hasTurned && old.kind === row.kind && Math.abs(old.top - top) <= row.height / 2,
    );
    if (at >= 0) earlier.set(row, changed.splice(at, 1)[0] as Row);
  }
}

/** The children that show something, from the top down. Spare rows wait out of sight, or far above the list. */
function rowsOf(container: Element): Row[] {
  const origin = container.getBoundingClientRect().top - container.scrollTop;
  const scrolled = lineageOf(container).reduce((sum, { scrollTop }) => sum + scrollTop, 0);
  const rows = childrenOf(container).flatMap((element): Row[] => {
    const parts = isShown(element) ? partsOf(element) : [];
    const { top, bottom, height } = element.getBoundingClientRect();
    if (parts.length === 0 || (height > 0 && bottom - origin < -window.innerHeight)) return [];
    return [
      { element, key: parts.join("\n"), parts: parts.length, kind: kindOf(element), top: top + scrolled, height },
    ];
  });
  return rows.sort((a, b) => a.top - b.top);
}

function partsOf(row: Element): string[] {
  return nodesIn(row).flatMap((node) =>
    node instanceof Text ? node.data : node.getAttribute("href") || node.getAttribute("alt") || [],
  );
}
