// Makes candidates of columns: each with its names, and the features that say how likely a person is to want it.
import type { Span } from "@wrapsmith/core";
import { type Features, minBy, scoreOf, shareOf, type Weights } from "@wrapsmith/core/tools";
import type { Column } from "./columns.ts";
import { comparer } from "./compare.ts";
import { type Described, describe } from "./describe.ts";
import { isPlain, namesOf } from "./names.ts";
import { ownFeatures } from "./own-features.ts";
import { isMadeOf, liesWithin } from "./sameness.ts";

export interface Candidate extends Described {
  readonly features: Features;
  /** It has one value, in several scopes. */
  readonly isConstant: boolean;
  /** Its names, the best first. */
  readonly names: readonly string[];
  /** The known properties of all the columns that have its values, once for each. */
  readonly echoed: readonly string[];
}

/** In characters. */
const LEAST_BLURB = 30;

/** Measures the columns of pages or, given the weights that find their title, of a list's records. */
export function candidatesOf(columns: readonly Column[], titleWeights?: Weights): Candidate[] {
  const inRecords = titleWeights !== undefined;
  const depths = columns.map(({ values }) => values[0]?.inset?.role.split(".").length ?? 1);
  const skipped = inRecords ? depths.reduce((least, depth) => Math.min(least, depth), Infinity) - 1 : 0;
  const described = columns
    .filter(({ values }) => values.some(({ text }) => /[\p{L}\p{N}]/u.test(text)))
    .map((column) => describe(column, skipped));
  const among = comparer(described);
  const measured = described.map((column, place) => {
    const { features, echoed } = among(column);
    const own: Features = { ...ownFeatures(column, inRecords), ...features, late: place / described.length };
    return { ...column, echoed, isConstant: Boolean(own.constant), features: own };
  });
  const title = titleWeights && minBy(measured.filter(mayBeTitle), (own) => -scoreOf(own.features, titleWeights));
  const isTitleLink = ({ cells }: Column): number =>
    shareOf(cells, ([link], at) => link?.inset?.role === "href" && leadsFrom(link, title?.cells[at]?.[0]));
  const holdsTitle = (column: Column): number =>
    title && column !== title
      ? shareOf(column.cells, ([own], at) => own && title.cells[at]?.[0] && own.contains(title.cells[at][0]))
      : 0;
  // What a record says of itself is its longest text beside the title.
  const blurbs = measured.filter(
    (own) =>
      title &&
      own !== title &&
      mayBeTitle(own) &&
      !own.cut &&
      own.length > LEAST_BLURB &&
      holdsTitle(own) < 0.5 &&
      Number(own.features.ragged) < 0.5 &&
      Number(own.features.blocks) < 0.5,
  );
  const blurb = minBy(
    blurbs,
    ({ length, features }) => -length * Number(features.variety) * (1 - Number(features.blocks)),
  );
  const hasHeading = measured.some(({ traits, isConstant }) => traits.topHeading > 0.5 && !isConstant);
  const named = measured.map((column) => {
    const isTitle = inRecords
      ? column === title
      : !column.many && Number(column.features[hasHeading ? "topHeading" : "inTitle"]) > 0.5;
    const names = namesOf(column, isTitle ? "title" : column === blurb ? "description" : undefined);
    const features = {
      ...column.features,
      isTitle,
      isBlurb: column === blurb,
      holdsTitle: holdsTitle(column),
      titleLink: isTitleLink(column),
      unnamed: names.every(isPlain),
    };
    return { ...column, names, features };
  });
  const parts = inRecords ? named.filter((own) => !own.cut && !own.many && !own.features.unnamed) : [];
  return named.map((own) => ({ ...own, features: { ...own.features, ofNamedParts: hasNamedParts(own, parts) } }));
}

export const mayBeTitle = ({ kind, many }: Described): boolean => !many && (kind === "text" || kind === "prose");

const leadsFrom = ({ page, first }: Span, words: Span | undefined): boolean =>
  words !== undefined && !words.inset && (page.holds(first, words.first) || page.holds(first, words.last));

/** Whether it only puts together parts that the markup names, as a line with a company, a salary and a date does. */
function hasNamedParts(column: Candidate, named: readonly Candidate[]): boolean {
  if (column.many || column.features.isTitle || !column.features.pieces || column.clues.heading) return false;
  const parts = named.filter((part) => liesWithin(part, column) && !liesWithin(column, part));
  return parts.length > 1 && isMadeOf(column, parts);
}
