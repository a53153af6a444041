// Picks the columns worth proposing.
import type { Span } from "@wrapsmith/core";
import { type Features, scoreOf, type Weights } from "@wrapsmith/core/tools";
import { withGapsFilled } from "./gaps.ts";
import { isPlain } from "./names.ts";
import { areOtherFacts, isMadeOf, liesWithin, restates, saysTheSame } from "./sameness.ts";
import { isAddress } from "./shapes.ts";
import { standInFor } from "./stand-ins.ts";
import { knownName } from "./vocabulary.ts";
import type { Candidate } from "./worth.ts";

/** A column with the key that it has in the examples. */
export interface Named {
  readonly key: string;
  readonly column: Candidate;
}

export interface Limits {
  /** The least score of a column. */
  readonly least: number;
  readonly room: number;
  readonly inRecords: boolean;
}

/** A text says much more than a part of it that is no more than this share, such as its date. */
const SMALL_PART = 0.3;

/** The best columns. None has the values of a better one, and one that is another reading of it must be good to be there. */
export function chooseColumns(candidates: readonly Candidate[], weights: Weights, limits: Limits): Candidate[] {
  const columns = pickColumns(candidates, weights, limits).map(({ column }) => column);
  // A whole gives way once all its parts are there.
  const isSpent = (whole: Candidate): boolean => {
    const parts = columns.filter((own) => !own.cut && liesWithin(own, whole) && !liesWithin(whole, own));
    return parts.length > 1 && !whole.features.isTitle && isMadeOf(whole, parts);
  };
  const whole = columns.filter((column) => !isSpent(column));
  const kept = limits.inRecords ? withGapsFilled(whole) : whole;
  // People read a title first.
  const title = kept.find(({ features }) => features.isTitle) ?? kept.find(({ names }) => names[0] === "title");
  return [...new Set([...(title ? [title] : []), ...kept])];
}

interface Pick {
  readonly column: Candidate;
  /** How it stands to the columns that were picked before it. */
  readonly relations: Features;
}

/** Takes the best column again and again. A pick lowers the scores of others, so each is scored anew when it comes up. */
export function pickColumns(candidates: readonly Candidate[], weights: Weights, limits: Limits): Pick[] {
  const { least, room, inRecords } = limits;
  const open = candidates
    .filter((column) => !column.isConstant || mayBeShared(column))
    // Where the markup names the parts and not the whole, the parts are the fields. Two of them are no price.
    .filter(({ features }) => !(features.ofNamedParts && (features.unnamed || features.price)))
    .map((column) => ({ column, own: scoreOf(column.features, weights) }))
    .filter(({ own }) => own >= least)
    .map((entry) => ({ ...entry, score: entry.own }));
  const picks: Pick[] = [];
  while (picks.length < room) {
    const best = open.sort((a, b) => a.score - b.score).pop();
    if (!best) break;
    const column = standInFor(best.column, candidates, inRecords);
    const others = picks.map((pick) => pick.column);
    if (!addsTo(column, others)) continue;
    const relations = relationsOf(column, others);
    const score = best.own + scoreOf(relations, weights);
    if (score < least || (column.isConstant && relations.namesakes)) continue;
    if (score < Math.min(best.score, open.at(-1)?.score ?? score)) open.push({ ...best, score });
    else picks.push({ column, relations });
  }
  return picks;
}

/** A few pages may have one author, brand or day by chance. */
function mayBeShared({ features }: Candidate): boolean {
  if (features.forScripts && features.declaredOnly) return false;
  return Boolean(features.constantKnownKey || features.constantOfTwo || features.knownCaption);
}

function relationsOf(column: Candidate, others: readonly Candidate[]): Features {
  const [name = ""] = column.names;
  const namesakes = others.filter(({ names }) => names[0] === name || names[0] === knownName(name));
  const readings = others.filter((other) => restates(column, other));
  const isInChosen = others.some((other) => liesWithin(column, other));
  // A date or a code is a field of its own, though it stands in a longer text.
  const isShape = column.cut === "shape" && Boolean(column.features.everywhere);
  return {
    [isPlain(name) ? "unnamedToo" : "namesakes"]: Math.log1p(namesakes.length),
    // A subject has several prices, codes and pictures, but one author and one summary.
    secondOfOne:
      namesakes.length > 0 && !!knownName(name) && !column.clues.isCaptioned && !/price|code|image/.test(column.kind),
    readings: readings.length,
    inChosen: isInChosen && !isShape,
    shapeInChosen: isInChosen && isShape,
    holdsChosen: others.some((other) => other.length > SMALL_PART * column.length && liesWithin(other, column)),
  };
}

function addsTo(column: Candidate, others: readonly Candidate[]): boolean {
  const isSaidBy = (other: Candidate): boolean =>
    (saysTheSame(column, other) && !areOtherFacts(column, other)) ||
    (liesWithin(column, other) && column.cut !== "shape" && isMadeOf(other, [column])) ||
    repeats(column, other);
  const parts = others.filter((other) => liesWithin(other, column));
  // A column that was lined up badly has one field's value here, and another's there.
  const isTaken = (value: Span, at: number): boolean =>
    others.some(({ cells, many }) => !many && cells[at]?.[0]?.coincides(value));
  const isPatchwork = column.cells.every((cell, at) => cell.every((value) => isTaken(value, at)));
  return !others.some(isSaidBy) && !isMadeOf(column, parts) && !isPatchwork;
}

/** Whether it is the same amount or day in another spelling, or the same text with the site's words around it. */
function repeats(column: Candidate, other: Candidate): boolean {
  if (column.many || other.many || isAddress(column.kind) || column.clues.heading) return false;
  const areAmounts = [column, other].every(({ kind }) => kind === "price" || kind === "number");
  if (areAmounts || (column.kind === "date" && !column.features.shownDate)) return restates(column, other);
  const rests = column.cells.flatMap(([own], at) => own?.text.replace(other.cells[at]?.[0]?.text ?? "", "\n") ?? []);
  return rests.length > 1 && rests.every((rest) => rest.includes("\n") && rest === rests[0]);
}
