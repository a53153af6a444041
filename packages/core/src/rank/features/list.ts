// What a rule for a list finds, where the labels leave that open.

import { blockAround, isAdvert, kindOf } from "@wrapsmith/html";
import { endsInColon } from "@wrapsmith/values";
import { groupBy, mean, memoised, sampleEvenly, shareOf } from "../../collections.ts";
import { secondListIn } from "../../span/second-list.ts";
import { Span } from "../../span/span.ts";
import type { Contest, Entrant, Feature } from "../contest.ts";
import { onlyFor } from "../contest.ts";
import { isLeadingRun, likenessOf, modelsOf } from "../likeness.ts";
import type { Oddity } from "../oddities.ts";
import { oddityBeside } from "../oddities.ts";
import type { Alignment } from "../ranking.ts";

/** Of a longer list, this many items are judged, with its ends, where pagers and footers are. */
const ITEMS_JUDGED = 40;
const ENDS_JUDGED = 4;
/** An item is typical from the first likeness, and odd below the second. */
const LIKENESS = { typical: 0.9, odd: 0.75 };
/** This many items in a row that repeat earlier ones are a second copy of the list, such as one for small screens. */
const COPY_LENGTH = 3;

/** An "outer" item comes before the first typical one or after the last. Where none is typical, they are "unfamiliar". */
type ItemKind = Oddity | "typical" | "near" | "nearOuter" | "odd" | "oddOuter" | "unfamiliar" | "repeated" | "advert";
type Census = Partial<Record<ItemKind, number>>;

const isMarkedAsAdvert = ({ page, element }: Span): boolean => element !== undefined && isAdvert(page, element, []);

/** For each entrant and open scope, about how many items of each kind the rule finds. */
const censusIn = memoised(({ evidence }: Contest) => {
  const judgeFor = memoised((alignment: Alignment) => {
    const oddityOf = oddityBeside(alignment, evidence);
    const hasAdverts = evidence.kind === "text" || modelsOf(alignment).some(isMarkedAsAdvert);
    return memoised((item: Span): ItemKind => {
      const likeness = likenessOf(alignment, item, evidence);
      // One that is built like the rest counts neither for a rule nor against it, so the judge has both readings to offer.
      if (likeness >= LIKENESS.odd && !hasAdverts && isMarkedAsAdvert(item)) return "advert";
      return oddityOf(item) ?? (likeness >= LIKENESS.typical ? "typical" : likeness >= LIKENESS.odd ? "near" : "odd");
    });
  });
  return memoised(({ finds, alignment }: Entrant) =>
    finds.map((found) => censusOf(evidence.kind === "text" ? found.slice(0, 1) : found, judgeFor(alignment))),
  );
});

function censusOf(all: readonly Span[], judge: (item: Span) => ItemKind): Census {
  const items = withoutCopies(all).filter((item, at, own) => !wraps(item, own[at + 1]));
  const middle = items.slice(ENDS_JUDGED, -ENDS_JUDGED);
  const sampled = sampleEvenly(middle, ITEMS_JUDGED);
  const kinds = [...items.slice(0, ENDS_JUDGED), ...sampled, ...items.slice(ENDS_JUDGED + middle.length)].map(judge);
  const [first, last] = [kinds.indexOf("typical"), kinds.lastIndexOf("typical")];
  const census: Census = { repeated: all.length - items.length };
  kinds.forEach((own, at) => {
    // A run before the first heading is bound to be a little unlike those that have one.
    const isOuter =
      (own === "near" || own === "odd") &&
      (at < first || at > last) &&
      !(at === 0 && first === 1 && own === "near" && isLeadingRun(items[0] as Span));
    const kind = !isOuter ? own : first < 0 ? "unfamiliar" : (`${own}Outer` as const);
    const isSampled = at >= ENDS_JUDGED && at < ENDS_JUDGED + sampled.length;
    census[kind] = (census[kind] ?? 0) + (isSampled ? middle.length / sampled.length : 1);
  });
  return census;
}

/** Whether an item is only a frame around the next. A post that holds its replies is of their kind, and has text before them. */
function wraps(item: Span, next: Span | undefined): boolean {
  if (!next || !item.contains(next)) return false;
  const { page, first } = item;
  const isOfKind = page.classes(first).length > 0 && kindOf(page, first) === kindOf(page, next.first);
  return !isOfKind || item.trimmed.first >= next.first;
}

/** If the list starts over, what it has after that counts only if it is new. */
function withoutCopies(items: readonly Span[]): readonly Span[] {
  const opening = items.slice(0, COPY_LENGTH).map(({ layout }) => layout);
  if (new Set(opening).size < COPY_LENGTH) return items;
  const restart = items.findIndex(
    (_, at) => at > 0 && opening.every((text, step) => items[at + step]?.layout === text),
  );
  const seen = new Set<string>();
  return restart < 0 ? items : items.filter(({ layout }, at) => seen.size < seen.add(layout).size || at < restart);
}

/** The feature that counts items of one kind. The first counts most, since one stray makes a list wrong. */
export function counting(kind: ItemKind): Feature {
  return (contest) => (entrant) => mean(censusIn(contest)(entrant).map(({ [kind]: count = 0 }) => count / (count + 1)));
}

const goodIn = ({ typical = 0, near = 0, nearOuter = 0, unfamiliar = 0 }: Census): number =>
  typical + near + (nearOuter + unfamiliar) / 2;

/** The mean of a measure of an entrant's good items in each open scope, beside the most that an entrant of its group finds. */
function besideMost(groupOf: (entrant: Entrant) => unknown, measure: (good: number, most: number) => number): Feature {
  return (contest) => {
    const goodOf = memoised((entrant: Entrant) => censusIn(contest)(entrant).map(goodIn));
    const groups = groupBy(contest.entrants, groupOf);
    const mostIn = memoised((group: Entrant[]) =>
      contest.open.map((_, at) => Math.max(...group.map((own) => goodOf(own)[at] as number))),
    );
    return (entrant) => {
      const most = mostIn(groups.get(groupOf(entrant)) as Entrant[]);
      return mean(goodOf(entrant).map((good, at) => measure(good, most[at] as number)));
    };
  };
}

const sameOccurrences = ({ alignment }: Entrant): unknown => alignment;
const share = (good: number, most: number): number => good / (most || 1);

function fillsItsParent({ page, first, last, element, inset }: Span): boolean {
  if (inset || element !== undefined || page.isText(first)) return false;
  const isEmpty = (node: number): boolean => page.isText(node) && page.isBlank(node);
  const parent = page.parent(first);
  return [parent + 1, page.last(parent)].every(
    (end) => (first <= end && end <= last) || (isEmpty(end) && (end === first - 1 || end === last + 1)),
  );
}

const classesOf = ({ page, first, inset }: Span): readonly string[] =>
  inset || page.isText(first) ? [] : page.classes(first);

function passesCaption(items: readonly Span[]): boolean {
  return items.slice(1, ITEMS_JUDGED).some(({ page, first, inset }, at) => {
    const { last } = items[at] as Span;
    const isInLine = !inset && last + 1 < first && blockAround(page, last) === blockAround(page, first);
    return isInLine && endsInColon(new Span(page, last + 1, first - 1).text);
  });
}

/** The share of the open scopes in which what a rule finds passes a test. */
const inLists =
  (test: (found: readonly Span[]) => unknown): Feature =>
  () =>
  ({ finds }) =>
    shareOf(finds, test);

export const LIST_FEATURES = {
  /** Its share of the good items that the best rule from the same occurrences finds. */
  completeness: besideMost(sameOccurrences, share),

  /** It misses some of those at all. One lost record makes a list wrong, however long the list is. */
  passesOver: besideMost(sameOccurrences, (good, most) => (most - good) / (most - good + 1)),
  /** Its share against the rules from all occurrences. Others may lead to a longer list, but also to another one. */
  breadth: besideMost(() => undefined, share),
  /** It never finds a second item, though the field is a list and another rule does. */
  neverSeveral({ entrants }) {
    const findsSeveral = ({ finds }: Entrant): boolean => finds.some(({ length }) => length > 1);
    const isAnySeveral = entrants.some(findsSeveral);
    return (entrant) => Number(isAnySeveral && !findsSeveral(entrant));
  },
  /** Its records are runs that each fill their parent. That element is the same record, whatever order its parts are in. */
  fillsParent:
    ({ evidence }) =>
    ({ finds }) =>
      Number(evidence.kind === "records" && shareOf(finds.flat(), fillsItsParent) === 1),
  /** Its items have none of the classes that all the labelled ones have. */
  otherClass:
    () =>
    ({ finds, alignment }) => {
      const [model = [], ...rest] = modelsOf(alignment).map(classesOf);
      const shared = model.filter((name) => rest.every((own) => own.includes(name)));
      const isOther = (item: Span): boolean => !classesOf(item).some((name) => shared.includes(name));
      return shared.length === 0 ? 0 : mean(finds.map((found) => shareOf(sampleEvenly(found, ITEMS_JUDGED), isOther)));
    },
  /** It finds no item. */
  empty: inLists(({ length }) => length === 0),
  /** It finds none on a page where a rule that agrees with it on all others finds some, unless those go by another name than the field. */
  lapse: (contest) => (entrant) => {
    const { answers, finds } = entrant;
    const isElsewhere = ({ otherBlock, otherSection }: Census): number | false | undefined =>
      otherBlock || (contest.evidence.kind === "records" && otherSection);
    const addsTo = (other: Entrant): boolean =>
      other.answers.every((answer, at) => answer === answers[at] || answers[at] === "") &&
      censusIn(contest)(other).some((census, at) => other.answers[at] !== answers[at] && !isElsewhere(census));
    return Number(finds.some(({ length }) => length === 0) && contest.entrants.some(addsTo));
  },

  /**
   * It finds no more items where "..." says that there are some. Once an item is rejected, its kind may be all that
   * "..." stood for, so one item is enough.
   */
  shortfall:
    ({ evidence: { partlyLabelled, hasRejections } }) =>
    ({ finds, alignment: { examples } }) =>
      shareOf(
        partlyLabelled,
        (own, at) =>
          (finds[at]?.length ?? 0) <= (hasRejections ? 0 : examples.filter(({ scope }) => scope === own).length),
      ),
  /** It finds items that are unlike the labelled ones at an end of the list, where pagers and footers are. */
  oddEnds: counting("oddOuter"),
  /** It finds items at an end that are only nearly like the labelled ones. */
  nearEnds: counting("nearOuter"),

  /** None of its items is typical. The page may have another template, in which a sturdy rule is still likely to be right. */
  unfamiliar: (contest) => (entrant) => counting("unfamiliar")(contest)(entrant) * entrant.predicate.fragility,
  /**
   * It runs on into a list with a heading of its own, in another kind of element. That counts only where the loss would be
   * seen: for values on a labelled page, and for records, which warn if they are left out, where no labelled page has such a list.
   */
  secondList({ evidence: { kind, labelled } }) {
    const runsOn = (found: readonly Span[]): boolean => secondListIn(found)?.isOtherKind === true;
    return ({ predicate, finds }) => {
      const isOnLabelled = labelled.some((scope) => runsOn(predicate.execute(scope)));
      return Number(kind === "list" ? isOnLabelled : !isOnLabelled && finds.some(runsOn));
    };
  },
  /** In one line, it runs on past another caption, as from "Categories:" to "Tags:". */
  secondCaption: onlyFor("list", inLists(passesCaption)),
  /** It finds items twice: in a second copy of the list, or one inside the other. */
  repeats: counting("repeated"),
} satisfies Record<string, Feature>;
