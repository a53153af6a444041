import type { Context, Example, Span } from "@wrapsmith/core/builder";
import { compileByRow } from "../rule/place.ts";
import type { GridPlace, Part, TableRule } from "../rule/schema.ts";
import { needsCutIn, placesBelowCutIn, placesOfCutIn } from "./cut-in-places.ts";
import { FRAGILITY, narrowed, type Rated, rated } from "./fragility.ts";
import { gridPlaces } from "./grid-places.ts";
import { partsFor } from "./parts.ts";
import { isInOwnTable, type Locate, type Sites, siteInCutIn, siteInGrid, sitesOf } from "./sites.ts";

/** The rules of a language that cover all the examples, the least general first. */
export type Candidates = (examples: readonly Example[], context: Context) => Rated<TableRule>[];

/** How many tables out from a value a rule may start. */
const DEPTHS = [0, 1];

export const gridCandidates: Candidates = (examples, context) =>
  DEPTHS.flatMap((depth) =>
    candidates(examples, context, siteInGrid, depth, (sites) => gridPlaces(sites, context.many)),
  );

export const cutInCandidates: Candidates = (examples, context) => [
  ...candidates(examples, context, siteInCutIn, 0, placesOfCutIn),
  ...DEPTHS.flatMap((depth) => candidates(examples, context, siteInGrid, depth, placesBelowCutIn)),
];

/** Pairs each place that holds all the examples with each part that finds them there. */
function candidates(
  examples: readonly Example[],
  context: Context,
  locate: Locate,
  depth: number,
  placesFor: (sites: Sites, context: Context) => Rated<GridPlace>[],
): Rated<TableRule>[] {
  const sites = sitesOf(examples, locate, depth);
  if (!sites) return [];
  const parts = sites[0].node === sites[0].row.node ? [rated<Part>({}, 0)] : partsFor(sites, context.many);
  const [plainest] = parts.toSorted((a, b) => a.fragility - b.fragility);
  if (!plainest) return [];
  return placesFor(sites, context)
    .flatMap((place) => fitted(place, sites, context.many) ?? [])
    .flatMap(({ rule, fragility }) => {
      const hasCutIn = (rule.cutIn ?? rule.cutInWords) !== undefined;
      const isAccident = hasCutIn && !needsCutIn({ ...rule, ...plainest.rule }, sites, context);
      const cost = fragility + depth * FRAGILITY.nestedTable + (isAccident ? FRAGILITY.accident : 0);
      return parts.map((part) => rated({ ...rule, ...part.rule }, cost + part.fragility));
    });
}

/** The place, if it holds every site. For one value it is tied to a row, so that an empty cell gives nothing. */
function fitted(place: Rated<GridPlace>, sites: Sites, many: boolean): Rated<GridPlace> | undefined {
  const byRow = compileByRow(place.rule);
  const rowNumbers = new Map<Span, Map<number, number>>();
  const found = new Set<number>();
  let rowCount = 0;
  for (const { scope, node } of sites) {
    let numbers = rowNumbers.get(scope);
    if (!numbers) {
      const rows = byRow(scope);
      rowCount = Math.max(rowCount, rows.length);
      numbers = new Map(rows.flatMap((nodes, index) => nodes.map((taken) => [taken, index + 1] as const)).reverse());
      rowNumbers.set(scope, numbers);
    }
    const number = numbers.get(node);
    if (number === undefined) return undefined;
    found.add(number);
  }
  if (many) return place;
  const [nthRow = 1] = found;
  if (found.size > 1) return narrowed(place, {}, FRAGILITY.laterRow);
  if (isInOwnTable(sites[0])) return narrowed(place, { nthRow }, nthRow > 1 ? FRAGILITY.rowOfRecord : 0);
  if (nthRow > 1) return narrowed(place, { nthRow }, FRAGILITY.laterRow);
  return narrowed(place, { nthRow }, rowCount > 1 ? FRAGILITY.firstRow : 0);
}
