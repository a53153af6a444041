import type { Cell } from "@wrapsmith/core/builder";
import { isDataTable } from "../classify/classify.ts";
import { isMarked, rowHeadings } from "../model/headings.ts";
import { compileRows, LOOKS_ODD, reachOf } from "../rule/rows.ts";
import { type GridPlace, ODDITIES, type Oddity } from "../rule/schema.ts";
import { FRAGILITY, narrowed, type Rated, rated } from "./fragility.ts";
import { isInOwnTable, type Site, type Sites } from "./sites.ts";

const MAX_HEADINGS = 24;

/** Places by headings and coordinates that may hold all the sites, the least general first. */
export function gridPlaces(sites: Sites, many: boolean): Rated<GridPlace>[] {
  const places = sites[0].cell ? cellPlaces(sites, many) : rowPlaces(sites);
  return many ? places.flatMap((place) => withoutOddRows(place, sites)) : places;
}

/** The columns that may hold all the sites: by their headings, and then by number. */
export function columnPlaces(sites: Sites): Rated<GridPlace>[] {
  // A merged cell lies in several columns, and the other examples say which is meant.
  const column = sites.reduce((last, { cell }) => Math.max(last, cell?.column ?? 0), 0);
  const [first] = sites;
  const narrowest = sites.reduce((a, b) => ((b.cell?.columns ?? 1) < (a.cell?.columns ?? 1) ? b : a), first);
  const isMerged = sites.some(({ cell }) => cell && cell.columns > 1 && cell.column !== narrowest.cell?.column);
  const cell: GridPlace = isMerged ? { take: "cell", merged: true } : { take: "cell" };
  const byNumber = isDataTable(first.row.table) ? FRAGILITY.dataColumn : FRAGILITY.layoutColumn;
  return [...headingPlaces(narrowest, cell), rated({ ...cell, column: column + 1 }, byNumber)];
}

/** Variants of a place for a list, which leave out the rows that look unlike every example. */
export function withoutOddRows(place: Rated<GridPlace>, sites: Sites): Rated<GridPlace>[] {
  if (place.rule.rowHeading !== undefined) return [place];
  const unseen = ODDITIES.filter((oddity) => !sites.some(({ row }) => LOOKS_ODD[oddity](row)));
  const usual: Oddity[] = unseen.filter((oddity) => oddity === "footer" || oddity === "total");
  // Records can be bold or short too, so those go only where the page has some and the labels can judge.
  const { rows } = sites[0].row.table;
  const rare = unseen.filter(
    (oddity) => !usual.includes(oddity) && rows.some((row) => row.role === "data" && LOOKS_ODD[oddity](row)),
  );
  const variant = (without: Oddity[], cost: number): Rated<GridPlace> =>
    narrowed(place, without.length > 0 ? { without } : {}, cost);
  return [
    ...(rare.length > 1 ? [variant(unseen, 2 * FRAGILITY.detail)] : []),
    ...rare.map((oddity) => variant([...usual, oddity], FRAGILITY.detail)),
    variant(usual, 0),
  ];
}

function cellPlaces(sites: Sites, many: boolean): Rated<GridPlace>[] {
  const [first] = sites;
  const columns = columnPlaces(sites);
  const byHeading = columns.filter(({ rule }) => rule.columnHeading);
  const byRow = rowHeadingPlaces(first, byHeading);
  if (isInOwnTable(first)) return [...columns, ...byRow];
  const headings = sharedHeadings(sites);
  const inTable =
    many && headings.length > 1 ? byHeading.map((place) => narrowed(place, { headings }, FRAGILITY.detail)) : [];
  const { width } = first.row.table;
  const byNumber = columns.slice(byHeading.length).map((place) => narrowed(place, { width }, FRAGILITY.width));
  return many ? [...inTable, ...byHeading, ...byRow, ...byNumber] : [...byRow, ...byHeading, ...byNumber];
}

function headingPlaces({ row, cell }: Site, base: GridPlace): Rated<GridPlace>[] {
  const { column } = cell as Cell;
  const levels = row.headings?.over(column) ?? [];
  const paths = [...(levels.length > 1 ? [levels] : []), ...levels.toReversed().map((level) => [level])];
  return paths.map((path) => {
    const offset = column - (path.at(-1)?.cell.column ?? column);
    // A lower heading alone is safe only while no other column has it.
    const isPartial = path.length < levels.length;
    const columnHeading = path.map(({ text }) => text);
    const place = rated({ ...base, columnHeading }, FRAGILITY.columnHeading + (isPartial ? FRAGILITY.detail : 0));
    return offset > 0 ? narrowed<GridPlace>(place, { offset }, FRAGILITY.offset) : place;
  });
}

function rowHeadingPlaces(site: Site, byHeading: readonly Rated<GridPlace>[]): Rated<GridPlace>[] {
  const { row } = site;
  const { page, width } = row.table;
  const { column } = site.cell as Cell;
  const heading = rowHeadings(page, row).findLast(({ cell }) => cell.column < column);
  if (!heading) return [];
  // In a record's own row, the first cell is one of its values.
  const isValue = reachOf(site.scope).rows.length === 1 || !/\p{L}/u.test(heading.text);
  let fragility: number = FRAGILITY.accident;
  if (!isValue && isMarked(page, heading)) fragility = FRAGILITY.markedRowHeading;
  else if (!isValue && (width === 2 || byHeading.length > 0)) fragility = FRAGILITY.plainRowHeading;
  const offset = column - heading.cell.column - heading.cell.columns;
  const place = rated<GridPlace>({ take: "cell", rowHeading: heading.text }, fragility);
  const beside = offset > 0 ? narrowed(place, { offset }, FRAGILITY.offset) : place;
  const crossed = byHeading.map(({ rule }) => narrowed(place, rule, width > 2 ? 0 : FRAGILITY.detail));
  return [...crossed, width > 2 ? narrowed(beside, {}, FRAGILITY.detail) : beside];
}

function rowPlaces(sites: Sites): Rated<GridPlace>[] {
  const [first] = sites;
  const { table } = first.row;
  const places: Rated<GridPlace>[] = [];
  const headings = sharedHeadings(sites);
  if (headings.length > 0) {
    const all = rated<GridPlace>({ take: "row", headings }, FRAGILITY.headings + FRAGILITY.detail);
    places.push(all);
    const atLeast = Math.floor(headings.length / 2) + 1;
    if (atLeast < headings.length) {
      // Asking for most of the headings survives a renamed column, but must not let in another table.
      const count = (place: GridPlace): number => compileRows(place)(first.scope).length;
      const isWider = count({ ...all.rule, atLeast }) > count(all.rule);
      places.push(narrowed(all, { atLeast }, isWider ? FRAGILITY.offset : -FRAGILITY.detail));
    }
  }
  const byShape = isDataTable(table) ? FRAGILITY.dataColumn : FRAGILITY.layoutColumn;
  if (isInOwnTable(first)) return [...places, rated({ take: "row" }, byShape)];
  return [...places, rated({ take: "row", width: table.width }, byShape + FRAGILITY.width)];
}

/** The column headings that all the sites' tables have. */
export function sharedHeadings(sites: Sites): string[] {
  const shared = sites[0].row.headings?.all.filter(({ key }) => sites.every(({ row }) => row.headings?.has(key)));
  return [...new Map(shared?.map(({ key, text }) => [key, text])).values()].slice(0, MAX_HEADINGS);
}
