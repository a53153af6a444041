// Which of a list's items are data though the page does not draw them. Rows behind "Show more" are, and templates and copies are not.
import { squeeze } from "@wrapsmith/html";
import { groupBy } from "../collections.ts";
import type { Page } from "../span/page.ts";
import type { Span } from "../span/span.ts";

export type State = "drawn" | "folded" | "hidden";

/** Items in a row that are all folded or all hidden, with the last drawn item before them. */
interface Run {
  readonly items: Span[];
  readonly isHidden: boolean;
  readonly before: Span | undefined;
}

const PLACEHOLDER = /\{\{|\$\{|<%|\{%|^\W*\{\w+\}/;
/** How many more elements may be around the hidden items than around the drawn ones. */
const WRAPPERS = 2;

/** `found` without the items that are no data. With `keepsHidden`, a run of hidden ones may be data too. */
export function withoutSpares(
  found: readonly Span[],
  stateOf: (span: Span) => State,
  keepsHidden: boolean,
): readonly Span[] {
  const drawn: Span[] = [];
  const runs: Run[] = [];
  let run: Run | undefined;
  for (const span of found) {
    const state = stateOf(span);
    const isHidden = state === "hidden";
    if (state === "drawn") {
      drawn.push(span);
      run = undefined;
    } else if (!isHidden || (keepsHidden && mayBeData(span))) {
      if (run?.isHidden !== isHidden) {
        run = { items: [], isHidden, before: drawn.at(-1) };
        runs.push(run);
      }
      run.items.push(span);
    }
  }
  if (runs.length === 0) return drawn;
  const seen = groupBy(drawn, textOf);
  const kept = new Set([
    ...drawn,
    ...runs.flatMap((own) => withoutCopies(own.isHidden ? hiddenRows(own, drawn[0]) : own.items, seen)),
  ]);
  return found.filter((span) => kept.has(span));
}

const textOf = ({ text }: Span): string => squeeze(text);

function mayBeData(span: Span): boolean {
  const { page } = span;
  let hiders = 0;
  for (let hider = page.hiderOf(span.first); hider > 0; hider = page.hiderOf(page.parent(hider)))
    if (page.showingOf(hider) !== "hidden" || ++hiders > 1 + WRAPPERS) return false;
  return !PLACEHOLDER.test(span.text);
}

/** Hidden items are rows if they stand where the drawn ones do, and differ. One alone, or several alike, are a template. */
function hiddenRows({ items, before }: Run, firstDrawn: Span | undefined): readonly Span[] {
  const rows = items.filter((item, at) => {
    if (before) return standsBeside(item, before);
    // A hidden list that comes before a drawn one does not go on from it.
    const isOwn = (other: Span | undefined): boolean =>
      other?.page.hiderOf(other.first) !== item.page.hiderOf(item.first);
    return !firstDrawn || (isOwn(items[at - 1]) && isOwn(items[at + 1]) && standsBeside(item, firstDrawn));
  });
  return rows.some((row) => row.text !== rows[0]?.text) ? rows : [];
}

/** Whether what hides the item is a sibling of the drawn item or of an element around it, and the item is about as deep. */
function standsBeside({ page, first }: Span, drawn: Span): boolean {
  const list = page.parent(page.hiderOf(first));
  if (drawn.page !== page || !page.holds(list, drawn.first)) return false;
  const deeper = depthBelow(page, list, first) - depthBelow(page, list, drawn.first);
  return deeper >= 0 && deeper <= WRAPPERS;
}

function depthBelow(page: Page, top: number, node: number): number {
  let depth = 0;
  for (let own = node; own > top; own = page.parent(own)) depth++;
  return depth;
}

/** A run is a copy if the drawn items have all its texts, or it has all of theirs. A few alike are chance. */
function withoutCopies(items: readonly Span[], seen: ReadonlyMap<string, readonly Span[]>): readonly Span[] {
  const own = groupBy(items, textOf);
  const copies = new Set([...own].flatMap(([text, alike]) => alike.slice(0, seen.get(text)?.length ?? 0)));
  const isCopy =
    copies.size === items.length ||
    (seen.size > 1 && own.size >= seen.size && [...seen.keys()].every((text) => own.has(text)));
  return isCopy ? items.filter((item) => !copies.has(item)) : items;
}
