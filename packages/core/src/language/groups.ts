// Records that are groups of a list's items, each under a heading. A rule that goes by the headings loses the items that have none.
import { closest, namedAmong, sectionEnders } from "@wrapsmith/html";
import { Span } from "../span/span.ts";
import { type Predicate, withTest } from "./predicate.ts";

/**
 * The records of `headed`, and one more for the `items` that come just before the first, or on a page with no such
 * record. The last ends with its items, and does not run on into the next section.
 */
export function groups(headed: Predicate, items: Predicate): Predicate {
  return withTest({
    execute(scope: Span): readonly Span[] {
      const [found, all] = [headed.execute(scope), items.execute(scope).filter(({ inset }) => !inset)];
      // Where each group is a list in an item of another, the items with no heading pass for groups.
      const bare = found.slice(
        0,
        [...found, undefined].findIndex((record) => !record || !isListItem(record) || holdsListItems(record)),
      );
      const records = found.slice(bare.length);
      const [first, last] = [records[0], records.at(-1)];
      const before = bare.length > 0 ? bare : all.filter((item) => !first || item.last < first.first);
      const rows = rowsOf(before, first?.first);
      // Words among the items may be headings that the rule has missed, so that is left to its backups.
      if (!first || !last) return rows.length > 0 && unbrokenFrom(rows) === 0 ? [spanOver(rows, scope)] : [];
      const leading = rows.slice(unbrokenFrom([...rows, first]));
      return [...(leading.length > 0 ? [spanOver(leading, scope)] : []), ...records.with(-1, ended(last, all))];
    },
    describe: () => `${headed.describe()}, and one for the items with no heading (${items.describe()})`,
    toJSON: () => ({ groups: [headed.toJSON(), items.toJSON()] }),
    traits: headed.traits,
    fragility: headed.fragility,
  });
}

export const isListItem = ({ page, element = 0 }: Span): boolean => page.name(element) === "li";
export const holdsListItems = ({ page, holder, inset, last }: Span): boolean =>
  !inset && holder + 1 < last && namedAmong(page, "li", holder + 1, last).length > 0;

/** Each item's row or paragraph, which may have other words too, unless that holds another item or the node `heading`. */
export function rowsOf(items: readonly Span[], heading = -1): Span[] {
  return items.map((item, at) => {
    const { page, first } = item;
    const row = Math.max(...["li", "tr", "dd", "p"].map((tag) => closest(page, first, tag)));
    const others = [items[at - 1]?.first, items[at + 1]?.first, heading];
    return row < 0 || others.some((node = -1) => page.holds(row, node)) ? item : page.span(row);
  });
}

/** From where on the spans follow each other with no word between them. */
function unbrokenFrom(spans: readonly Span[]): number {
  const isApart = ({ page, first }: Span, at: number): boolean => {
    const end = spans[at - 1]?.last ?? first;
    return end + 1 < first && /[\p{L}\p{N}]/u.test(new Span(page, end + 1, first - 1).text);
  };
  return Math.max(0, spans.findLastIndex(isApart));
}

/** The list that has just these items, or else the run of siblings that they are in. */
export function spanOver(items: readonly Span[], scope: Span): Span {
  const [{ page, first }, { last }] = [items[0] as Span, items.at(-1) as Span];
  const common = page.commonAncestor(first, last);
  const holder = common === first ? page.parent(first) : common;
  const [opening, closing] = [first, last].map((node) => branchOf(scope, holder, node)) as [number, number];
  const [whole, run] = [page.span(holder), new Span(page, opening, page.last(closing))];
  // A list's element tells its items. A `div` does not, and might be taken for one.
  return page.name(holder) !== "div" && scope.contains(whole) && whole.text === run.text ? whole : run;
}

/** The record up to the first heading that comes after all its items, or after some and outranks its own. */
function ended(record: Span, items: readonly Span[]): Span {
  const { page, first, start, inset } = record;
  const own = inset ? [] : items.filter((item) => record.contains(item));
  const [opening, closing] = [own[0], own.at(-1)];
  if (!opening || !closing) return record;
  const after = (item: Span, tags: readonly string[]): number[] =>
    tags.flatMap((tag) => page.namedIn(tag, record)).filter((node) => node > item.last);
  const higher = sectionEnders(page.name(first)).slice(0, -1);
  const heading = Math.min(...after(closing, sectionEnders("h6")), ...after(opening, higher));
  if (heading === Infinity) return record;
  const before = own.findLast(({ last }) => last < heading) as Span;
  return new Span(page, first, branchOf(record, page.commonAncestor(before.last, heading), heading) - 1, start);
}

/** The child of `holder` that is or holds the node. */
function branchOf({ page }: Span, holder: number, node: number): number {
  let branch = node;
  while (branch > 0 && page.parent(branch) !== holder) branch = page.parent(branch);
  return branch;
}
