// Tells the tables and lists of facts about a page's subject from other captions, by comparing pages.
import type { Page, Span } from "@wrapsmith/core";
import { groupBy, minBy, shareOf } from "@wrapsmith/core/tools";
import { type Fact, factAt, factsOf, isInTable } from "./facts.ts";
import { liesIn, REGION } from "./outline.ts";
import { areOtherFacts, liesWithin, saysTheSame } from "./sameness.ts";
import { isCallToAction } from "./vocabulary.ts";
import type { Candidate } from "./worth.ts";

export interface FactList {
  /** Its facts on each page. */
  readonly pages: readonly (readonly Fact[])[];
  /** Whether its captions are data too: they are many, or other pages have others. */
  readonly isMap: boolean;
}

/** Two things in an element may be anything, so it takes more of them to make a list. */
const LEAST = { marked: 2, unmarked: 3 };
/** The records of a list repeat their captions, and a table of facts seldom does. */
const DISTINCT = 0.7;
const MOST_FIELDS = 20;
const MOST_LISTS = 3;
/** In characters. */
const PLAIN_VALUE = 40;

const captionKey = ({ caption }: Fact): string => caption.text.toLowerCase();

/** `isTaken` says whether a value is in the page's main list. */
export function factListsOf(pages: readonly Page[], isTaken: (value: Span) => boolean): FactList[] {
  const isContent = ({ value }: Fact): boolean =>
    !liesIn(value.page, value.first, REGION.furniture | REGION.control) &&
    !isTaken(value) &&
    !isCallToAction(value.text);
  const byList = pages.map((page) => groupBy(page.cached(factsOf).filter(isContent), ({ list }) => list));
  const lists = [...new Set(byList.flatMap((own) => [...own.keys()]))].flatMap((key) => {
    const own = byList.map((all) => all.get(key) ?? []);
    const filled = own.filter(({ length }) => length > 0);
    if (!filled.some(isList) || filled.length < Math.min(pages.length, Math.max(2, pages.length / 2))) return [];
    const facts = filled.flat();
    const byCaption = [...groupBy(facts, captionKey).values()];
    const pagesWith = (some: readonly Fact[]): number => new Set(some.map(({ value }) => value.page)).size;
    const shared = byCaption.filter((some) => pagesWith(some) > 1);
    const differing = shared.filter((some) => new Set(some.map(({ value }) => value.text)).size > 1);
    const isTable = shareOf(facts, (fact) => isInTable(fact) || isPlainFact(fact)) > 0.5;
    // Unless it is plainly of facts, a list whose captions all change is of other things. One whose values never do is the site's own.
    const isSubject =
      pages.length === 1
        ? shareOf(facts, ({ isMarked }) => isMarked) > 0.5
        : (differing.length >= LEAST.marked && shared.flat().length >= facts.length / 2) ||
          (isTable && (differing.length > 0 || shared.length < byCaption.length));
    const isMap = byCaption.length > MOST_FIELDS || byCaption.some((some) => 2 * pagesWith(some) <= filled.length);
    return isSubject ? { pages: own, isMap, size: facts.length } : [];
  });
  return lists.sort((a, b) => b.size - a.size).slice(0, MOST_LISTS);
}

/** Short words under a marked caption, with no link: neither a step with a lead in bold, nor a teaser. */
function isPlainFact({ isMarked, caption, value }: Fact): boolean {
  const isLinked = [caption, value].some(({ page, first }) => liesIn(page, first, REGION.link));
  return isMarked && !isLinked && value.text.length <= PLAIN_VALUE;
}

function isList(facts: readonly Fact[]): boolean {
  const count = new Set(facts.map(captionKey)).size;
  const least = facts.some(({ isMarked }) => isMarked) ? LEAST.marked : LEAST.unmarked;
  return count >= least && count >= DISTINCT * facts.length;
}

/** Whether a column gives only rows or cells of the list by their place, whatever their captions are. */
export function isRawPartOf({ values, features }: Candidate, { pages }: FactList): boolean {
  const facts = new Set(pages.flat());
  const captions = values.map(factAt).map((fact) => (fact && facts.has(fact) ? captionKey(fact) : undefined));
  return !features.fact && !captions.includes(undefined) && new Set(captions).size > 1;
}

/** A column for each caption of the lists whose values none of those `chosen` gives. */
export function factColumnsOf(
  lists: readonly FactList[],
  candidates: readonly Candidate[],
  chosen: readonly Candidate[],
): Candidate[] {
  const ofFacts = candidates.filter(({ features }) => features.fact);
  const columns = lists.flatMap(({ pages }) =>
    [...groupBy(pages.flat(), captionKey).values()].flatMap((facts) => {
      const missed = ({ values }: Candidate): number =>
        facts.filter(({ value }) => !values.some((own) => own.coincides(value))).length;
      const best = minBy(ofFacts, missed);
      return best && missed(best) < facts.length ? best : [];
    }),
  );
  const gives = (other: Candidate, column: Candidate): boolean =>
    !areOtherFacts(column, other) && (saysTheSame(column, other) || (other.many && liesWithin(other, column)));
  return [...new Set(columns)].filter((column) => !chosen.some((other) => gives(other, column)));
}
