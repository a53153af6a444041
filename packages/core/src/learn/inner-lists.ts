// One or two items say little about a list inside a record, but the record around it says more.

import { blockAround } from "@wrapsmith/html";
import { mean, minBy, shareOf } from "../collections.ts";
import { type Label, labelsOf } from "../labels/labelling.ts";
import { type Locator, occurrencesIn } from "../labels/locate.ts";
import type { Candidate, Evidence } from "../rank/ranking.ts";
import type { Field } from "../run/field.ts";
import { placeLikeness, SAME_PLACE } from "../span/markup-place.ts";
import { placeOf } from "../span/place.ts";
import { isAmbiguous, type Span } from "../span/span.ts";
import type { LabelledScope, Lesson, Outcome, RankedPool } from "./lesson.ts";

const RECORDS_COMPARED = 30;
/** The share of records that must have a value of their own. */
const DISTINCT = 0.9;

/**
 * Whether the records, given for each scope, seem cut to fit one item of a list: the list never has a
 * second item, and no field tells the records apart.
 */
export function isCramped(records: readonly (readonly Span[])[], { field, pools }: Outcome): boolean {
  const samples = records.filter((own) => own.length > 1).map((own) => own.slice(0, RECORDS_COMPARED));
  const tellsApart = ({ kind, rule }: Field): boolean => {
    const valuesIn = (own: readonly Span[]): Set<string> =>
      new Set(own.flatMap((record) => rule?.execute(record)[0]?.text ?? []));
    return kind === "text" && mean(samples.map((own) => valuesIn(own).size / own.length)) >= DISTINCT;
  };
  return pools.some(neverRepeats) && !field.fields.some(tellsApart);
}

/**
 * The share of unlabelled records with a second value for a field, where no labelled one has. A rule that says
 * "the first" hides those, so the sturdiest rule counts too, as far as its values are twins.
 */
export function crowdingIn({ ranked, evidence: { kind, labelled, unlabelled } }: RankedPool): number {
  if (kind !== "text") return 0;
  const shareFor = ({ predicate }: Candidate, isCrowd: (found: readonly Span[]) => boolean): number => {
    const share = (scopes: readonly Span[]): number => shareOf(scopes, (scope) => isCrowd(predicate.execute(scope)));
    return share(labelled) === 0 ? share(unlabelled) : 0;
  };
  const [best] = ranked;
  const rivals = ranked.filter(({ alignment, predicate }) => alignment === best.alignment && !predicate.traits.byWords);
  const sturdiest = minBy(rivals, ({ predicate }) => predicate.fragility) ?? best;
  return Math.max(shareFor(best, isAmbiguous), shareFor(sturdiest, areTwinsApart));
}

/** Whether the first two values are built alike, each in a block of its own. */
function areTwinsApart(found: readonly Span[]): boolean {
  const [a, b] = found;
  if (!a || !b || !isAmbiguous(found) || blockAround(a.page, a.holder) === blockAround(b.page, b.holder)) return false;
  return placeLikeness(placeOf(a), placeOf(b)) >= SAME_PLACE;
}

function neverRepeats({ ranked: [best], evidence: { kind, labelled, unlabelled } }: RankedPool): boolean {
  if (kind === "text") return false;
  // For want of more items, the rule may take in other things.
  const blocks = new Set(best.alignment.examples.map(({ value }) => blockOf(value)));
  const itemsIn = (scope: Span): Span[] => best.predicate.execute(scope).filter((item) => blocks.has(blockOf(item)));
  return [...labelled, ...unlabelled].every((scope) => itemsIn(scope).length <= 1);
}

const blockOf = ({ page, trimmed: { first } }: Span): string | undefined => placeOf(page.span(first)).route[0];

/** For a list in a record: tells an item that is really the record's labelled heading. */
export function headingTestFor({ schema, labelled }: Lesson, locator: Locator): Evidence["isTaken"] {
  if (!schema.many) return undefined;
  const singlesOf = ({ scope, record }: LabelledScope): Span[] =>
    [...(record?.fields.values() ?? [])].flatMap((field) => {
      const occurrences = field.kind === "text" ? occurrencesIn(locator.find(field, scope.page), scope) : [];
      return occurrences.find(({ isVisible }) => isVisible)?.span ?? [];
    });
  const singles = new Map(labelled.filter(({ scope }) => !scope.isPage).map((own) => [own.scope, singlesOf(own)]));
  return (item, scope, { examples }) => {
    const heading = singles.get(scope)?.find((single) => item.contains(single));
    const value = heading && examples.find((example) => example.scope === scope)?.value;
    // A value that stands where the items do, such as the first author, may well be one of them.
    return (
      value !== undefined && !!heading?.precedes(value) && placeLikeness(placeOf(item), placeOf(value)) < SAME_PLACE
    );
  };
}

/** The items that other lists of the record have in elements of their own. This list's "..." does not stand for those. */
export function itemsOfOtherLists({ labelling, record, scope }: LabelledScope, locator: Locator): Label[] {
  if (labelling.kind !== "list" || !labelling.gaps.includes(true)) return [];
  const { page } = scope;
  const shown = (label: Label): Span[] =>
    locator.find(label, page).flatMap(({ span, isVisible }) => (isVisible ? span : []));
  const homeOf = ({ holder }: Span): number => page.parent(blockAround(page, holder));
  const homes = new Set(labelsOf(labelling).flatMap(shown).map(homeOf));
  const others = [...(record?.fields.values() ?? [])].filter((own) => own !== labelling && own.kind === "list");
  return others.flatMap((other) => {
    const items = labelsOf(other).filter((label) => shown(label).length === 1);
    return homes.size === 0 || items.flatMap(shown).some((span) => homes.has(homeOf(span))) ? [] : items;
  });
}
