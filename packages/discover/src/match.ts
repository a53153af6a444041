// Matches columns to the fields of a schema that was made for another site, or for this one before it changed.
import { minBy, scoreOf, softmax, type Weights } from "@wrapsmith/core/tools";
import type { Named } from "./choose.ts";
import { isLongText } from "./labels.ts";
import { hasPointer, type MatchOption, matchOptions, type Wanted, weightsFor, wordingAt } from "./match-options.ts";
import type { Region } from "./records.ts";
import { liesWithin, restates, saysTheSame } from "./sameness.ts";
import { hasLooks } from "./stated-features.ts";
import type { Survey, Table } from "./survey.ts";
import { KNOWN } from "./vocabulary.ts";
import type { Candidate } from "./worth.ts";

/** A field is placed only where it is more likely right than wrong. */
const CONFIDENT = 0.5;
const COMPARED = { columns: 12, lists: 3 };
const CANDIDATES = 3;

/** Gives each field the column that is likely to be it. The surest chooses first, and the others then among the rest. */
export function matchColumns(
  fields: readonly Wanted[],
  table: Table,
  { weights }: Survey,
  inRecords: boolean,
): Map<Wanted, Named> {
  const open = new Map(fields.map((wanted) => [wanted, matchOptions(wanted, table, weights, inRecords)]));
  const placed = new Map<Wanted, Candidate>();
  while (open.size > 0) {
    const offers = [...open].flatMap(([wanted, options]) =>
      offersAmong(options, weightsFor(wanted, weights)).flatMap((own) =>
        isGuess(wanted, own, inRecords) ? [] : { ...own, wanted },
      ),
    );
    const surest = minBy(
      offers.filter(({ total }) => total >= CONFIDENT),
      ({ chance }) => -chance,
    );
    if (!surest) break;
    placed.set(surest.wanted, surest.column);
    open.delete(surest.wanted);
    // On a page, two fields may well have one value by chance, as an author and a brand do.
    const isTaken = (column: Candidate): boolean =>
      column === surest.column || (inRecords && areAlike(column, surest.column));
    for (const [wanted, options] of open)
      open.set(
        wanted,
        options.filter(({ column }) => !column || !isTaken(column)),
      );
  }
  const inOrder = fields.filter((wanted) => placed.has(wanted));
  return new Map(inOrder.map((wanted) => [wanted, { key: wanted.key, column: placed.get(wanted) as Candidate }]));
}

/** The few columns that a field is likeliest to be, of which no two say the same, and none repeats a `taken` one. */
export function likeliestColumns(
  wanted: Wanted,
  table: Table,
  { weights }: Survey,
  inRecords: boolean,
  taken: readonly Named[],
): Pick<Offer, "column" | "chance">[] {
  const isTaken = (column: Candidate): boolean =>
    taken.some((own) => areAlike(own.column, column) || liesWithin(own.column, column) || restates(column, own.column));
  const options = matchOptions(wanted, table, weights, inRecords).filter(({ column }) => !column || !isTaken(column));
  const offers = offersAmong(options, weightsFor(wanted, weights));
  return offers
    .filter(({ column }, at) => !offers.slice(0, at).some((other) => areAlike(column, other.column)))
    .sort((a, b) => b.chance - a.chance)
    .slice(0, CANDIDATES);
}

/**
 * Any words look like any others. So without a word of the page that points to it, another site's field is not a part
 * of a record that runs over several blocks, nor a column whose heading calls it something else. Nor is a
 * stated field anything, unless its name or type says what it looks like.
 */
function isGuess({ key, sightings = [], stated }: Wanted, { column, isPointedTo }: Offer, inRecords: boolean): boolean {
  if (stated) return !isPointedTo && !hasLooks(stated);
  const { kind, features, clues, many } = column;
  if (!inRecords || sightings.length === 0 || isPointedTo || features.isTitle || !/text|prose/.test(kind)) return false;
  if (features.isBlurb || many || isLongText(key)) return false;
  return Number(features.blocks) > 0.5 || (kind === "text" && clues.heading !== "");
}

/** Whether the two have one known name, or give the same values in one way or another. */
export function areReadingsOfOneThing(a: Candidate, b: Candidate): boolean {
  const [{ meaning }, other] = [wordingAt(a), wordingAt(b)];
  const isOneProperty = KNOWN.has(meaning) && meaning === other.meaning;
  return isOneProperty || saysTheSame(a, b) || saysTheSame(b, a) || restates(a, b);
}

const areAlike = (a: Candidate, b: Candidate): boolean => saysTheSame(a, b) && saysTheSame(b, a);

interface Offer {
  readonly column: Candidate;
  /** The chance that its values are right, and the chance that some reading of them is. */
  readonly chance: number;
  readonly total: number;
  readonly isPointedTo: boolean;
}

/** The likeliest columns. */
function offersAmong(options: readonly MatchOption[], weights: Weights): Offer[] {
  const chances = softmax(options.map(({ features }) => scoreOf(features, weights)));
  const likely = options
    .flatMap(({ column, features }, at) => (column ? { column, features, chance: chances[at] as number } : []))
    .sort((a, b) => b.chance - a.chance)
    .slice(0, COMPARED.columns);
  return likely.map((own) => {
    const agreeing = likely.filter(({ column }) => {
      const isNested = liesWithin(column, own.column) || liesWithin(own.column, column);
      return isNested || areReadingsOfOneThing(column, own.column);
    });
    const sumOf = (some: typeof likely): number => some.reduce((sum, { chance }) => sum + chance, 0);
    const alike = agreeing.filter(({ column }) => column.many === own.column.many && areAlike(column, own.column));
    return { column: own.column, chance: sumOf(alike), total: sumOf(agreeing), isPointedTo: hasPointer(own.features) };
  });
}

export interface MatchedList {
  readonly table: Table;
  readonly placed: Map<Wanted, Named>;
}

/** The likeliest list in which two of the fields can be placed, or else the main list with the one that can. */
export function matchRecords(fields: readonly Wanted[], survey: Survey): MatchedList | undefined {
  const { decoded, lists } = survey;
  const [best] = lists.regions;
  // The cells of the main list's rows are not another list, though any two fields could be placed in them.
  const isInRows = ({ firsts: [first = 0] }: Region): boolean =>
    best?.firsts.some((row) => survey.page.name(row) === "tr" && survey.page.parent(first) === row) ?? false;
  const regions = lists.regions.slice(0, COMPARED.lists).filter((region) => !isInRows(region));
  const readers = regions.map((region) => () => survey.recordsOf(region));
  let main: MatchedList | undefined;
  for (const read of decoded ? [() => decoded, ...readers] : readers) {
    const table = read();
    const placed = matchColumns(fields, table, survey, true);
    if (placed.size >= Math.min(2, fields.length)) return { table, placed };
    main ??= { table, placed };
  }
  return main?.placed.size && lists.chance >= CONFIDENT ? main : undefined;
}
