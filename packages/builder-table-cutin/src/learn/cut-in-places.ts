import type { Context } from "@wrapsmith/core/builder";
import { headingKey, headingText, wordsOf } from "../model/looks.ts";
import { compilePart } from "../rule/part.ts";
import { compilePlace } from "../rule/place.ts";
import type { GridPlace, TableRule } from "../rule/schema.ts";
import { FRAGILITY, narrowed, type Rated, rated } from "./fragility.ts";
import { columnPlaces, withoutOddRows } from "./grid-places.ts";
import { isInOwnTable, type Site, type Sites } from "./sites.ts";

/** How many rows or cells below other cut-ins are checked against the labels. */
const MAX_RIVALS = 50;

/** Places below a cut-in whose words all the sites share, the least general first. */
export function placesBelowCutIn(sites: Sites, { many }: Context): Rated<GridPlace>[] {
  const [first] = sites;
  if (first.row.role === "cut-in") return first.cell ? [] : [rated({ take: "cut-in row" }, FRAGILITY.dataColumn)];
  const conditions = cutInConditions(sites);
  if (conditions.length === 0) return [];
  // The cut-in already says which table is meant, so a column adds little risk.
  const bases: Rated<GridPlace>[] = first.cell
    ? [
        ...columnPlaces(sites).map(({ rule }) => rated(rule, rule.column ? 2 * FRAGILITY.detail : 0)),
        rated({ take: "cell" }, 3 * FRAGILITY.detail),
      ]
    : [rated({ take: "row" }, 0)];
  const places = conditions.flatMap(({ rule, fragility }) => bases.map((base) => narrowed(base, rule, fragility)));
  return many ? places.flatMap((place) => withoutOddRows(place, sites)) : places;
}

/** The place of values that lie in cut-ins. */
export function placesOfCutIn([first]: Sites, { many }: Context): Rated<GridPlace>[] {
  const onPage = many ? FRAGILITY.dataColumn + FRAGILITY.width : FRAGILITY.accident;
  return [rated({ take: "cut-in" }, isInOwnTable(first) ? FRAGILITY.cutIn : onPage)];
}

/**
 * Whether the labels call for a rule's cut-in. The first few items of a list share their cut-in by
 * accident, unless the like of them is ruled out below another cut-in.
 */
export function needsCutIn(rule: TableRule, [{ scope, row }]: Sites, context: Context): boolean {
  const { page, node: table } = row.table;
  const { cutIn, cutInWords, nthRow, ...anywhere } = rule;
  // A caption tells its table from the others on the page, and a cut-in its rows from the others in the table.
  const isCaption = page.name(row.cutIn ?? 0) === "caption";
  const around = isCaption || !scope.contains(page.span(table)) ? scope : page.span(table);
  const kept = new Set(compilePlace({ ...rule, nthRow: undefined })(around));
  const spansIn = compilePart(rule);
  return compilePlace(anywhere)(around)
    .filter((node) => !kept.has(node))
    .slice(0, MAX_RIVALS)
    .some((node) => spansIn(page, node).some((span) => context.rejects(scope, span)));
}

function cutInConditions(sites: Sites): Rated<Partial<GridPlace>>[] {
  const textOf = ({ row }: Site): string => (row.cutIn === undefined ? "" : headingText(row.table.page, row.cutIn));
  const texts = [...new Set(sites.map(textOf))];
  const [text = ""] = texts;
  const conditions: Rated<Partial<GridPlace>>[] = [];
  const isShared = headingKey(text) !== "" && texts.every((other) => headingKey(other) === headingKey(text));
  // Counts and dates in a cut-in change from page to page.
  const hasNumber = /\p{N}/u.test(text);
  if (isShared) conditions.push(rated({ cutIn: text }, FRAGILITY.cutIn + (hasNumber ? FRAGILITY.offset : 0)));
  const cutInWords = wordsOf(text).filter(
    (word) => !/\p{N}/u.test(word) && texts.every((other) => wordsOf(other).includes(word)),
  );
  if (cutInWords.length > 0 && (hasNumber || !isShared)) {
    conditions.push(rated({ cutInWords }, FRAGILITY.cutIn + FRAGILITY.detail));
  }
  return conditions;
}
