// How a rule's answers compare with the other rules', the other fields' and the labels.

import { groupBy, mean, memoised, minBy, sampleEvenly, shareOf, sum } from "../../collections.ts";
import { withoutBadges } from "../../language/care.ts";
import { softmax } from "../../linear-model.ts";
import { amountIn } from "../../run/looks.ts";
import type { Page } from "../../span/page.ts";
import { isCut, type Span } from "../../span/span.ts";
import type { Contest, Entrant, Feature } from "../contest.ts";
import { answerIn, handicapOf } from "../contest.ts";
import { modelsOf } from "../likeness.ts";
import { isUnchosen } from "./occurrence.ts";

const SHORT_REST = 10;
const ITEMS_LOOKED_FOR = 40;

export const ANSWER_FEATURES = {
  /** The share of the vote that its answers get. */
  agreement(contest) {
    const [tallies, labelled] = [tallyOf(contest), labelledAnswersOf(contest)];
    // Finding nothing, or the labelled value again, is easy to agree on.
    const worth = (answer: string): number => (answer === "" || labelled.has(answer) ? 0.5 : 1);
    return ({ answers }) => mean(answers.map((answer, scope) => worth(answer) * (tallies[scope]?.get(answer) ?? 0)));
  },
  /** It finds the one labelled value again in every unlabelled scope. */
  constancy(contest) {
    const { partlyLabelled } = contest.evidence;
    const labelled = labelledAnswersOf(contest);
    return ({ answers }) =>
      Number(
        labelled.size === 1 &&
          shareOf(answers.slice(partlyLabelled.length).filter(Boolean), (own) => labelled.has(own)) === 1,
      );
  },
  /** The same for a number or a code. A name, such as the author's, is far likelier to be the same on every page. */
  constantNumber(contest) {
    const [label, other] = labelledAnswersOf(contest);
    const isNumber = contest.evidence.kind === "text" && label && other === undefined && !/\p{L}{4}/u.test(label);
    return ({ answers }) => (isNumber ? Number(shareOf(answers.filter(Boolean), (own) => own === label) === 1) : 0);
  },
  /** It cuts off the end of what another rule from the same occurrences reads, as "12" of "12A". */
  cutShort({ evidence, entrants }) {
    const aligned = groupBy(evidence.kind === "text" ? entrants : [], ({ alignment }) => alignment);
    const readsMore = (other: Span | undefined, { text, trimmed }: Span): boolean =>
      other !== undefined &&
      other.text.length > text.length &&
      other.text.length < 2 * text.length + SHORT_REST &&
      other.contains(trimmed) &&
      other.text.startsWith(text);
    return ({ finds, alignment }) =>
      shareOf(
        finds,
        ([own], at) =>
          own && isCut(own) && aligned.get(alignment)?.some((other) => readsMore(other.finds[at]?.[0], own)),
      );
  },
  /** Each labelled value has all the words of its element, and its values do not, as the first of several lines does not. */
  partOfElement:
    ({ evidence: { kind } }) =>
    ({ finds, alignment }) =>
      kind === "records" || modelsOf(alignment).some(leavesWords)
        ? 0
        : shareOf(finds, (found) =>
            kind === "text" ? found[0] && leavesWords(found[0]) : found.slice(0, ITEMS_LOOKED_FOR).some(isCutInWords),
          ),

  /** It takes what belongs to another field. That is a fault however seldom it is, so the first scopes count most. */
  taken:
    ({ evidence: { kind, isTaken }, open }) =>
    ({ finds, alignment }) => {
      if (!isTaken) return 0;
      const takes = (found: readonly Span[], at: number): boolean =>
        (kind === "text" ? found.slice(0, 1) : found).some((span) => isTaken(span, open[at] as Span, alignment));
      return kind === "text" ? Math.sqrt(shareOf(finds, takes)) : Number(finds.some(takes));
    },
  /** It reads a number that the page only declares, where the best rule for what a reader sees reads another. */
  unseenNumber({ evidence, entrants }) {
    const readsAmounts = ({ finds }: Entrant): boolean => finds.every(([value]) => amountIn(value) !== undefined);
    const shown =
      evidence.kind === "text"
        ? minBy(
            entrants.filter((own) => isShown(own) && !own.alignment.features?.insideNumber && readsAmounts(own)),
            handicapOf,
          )
        : undefined;
    const differs = ([own]: readonly Span[], at: number): boolean =>
      ![undefined, amountIn(shown?.finds[at]?.[0])].includes(amountIn(own));
    return (entrant) => Number(shown !== undefined && isDeclared(entrant) && entrant.finds.some(differs));
  },
  /** It reads words that the page only declares, though a reader saw the labelled ones. */
  unseenText({ evidence, entrants }) {
    const wasSeen = evidence.kind === "text" && entrants.some(isShown);
    return ({ finds }) => (wasSeen ? shareOf(finds, ([own]) => own && isUnseen(own)) : 0);
  },
  /** The same for a list, on pages where a rule for what a reader sees finds as many items. Punctuation does not count. */
  unseenItems({ evidence, entrants }) {
    const shown = evidence.kind === "list" ? entrants.filter(isShown) : [];
    const isShownOtherwise = (found: readonly Span[], at: number): boolean =>
      found.length > 1 &&
      shown.some(({ finds }) => finds[at]?.length === found.length) &&
      sampleEvenly(found, ITEMS_LOOKED_FOR).some(hasUnseenWords);
    return ({ finds }) => shareOf(finds, isShownOtherwise);
  },
} satisfies Record<string, Feature>;

const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, "");
const letterCount = ({ text }: Span): number => lettersOf(text).length;

const leavesWords = memoised(
  (value: Span): boolean =>
    !value.inset &&
    value.wrappers.length === 0 &&
    letterCount(withoutBadges(value.page.span(value.holder))) > letterCount(value),
);

/** Items may share an element, but a sign or a line break then parts them. */
const isCutInWords = ({ page, inset, trimmed: { last, end } }: Span): boolean =>
  !inset && /^ ?[\p{L}\p{N}]/u.test(page.text(last).slice(end, end + 2));

const isDeclared = ({ alignment }: Entrant): boolean => modelsOf(alignment)[0]?.inset !== undefined;
const isShown = (entrant: Entrant): boolean => !isDeclared(entrant) && !modelsOf(entrant.alignment).some(isUnchosen);
const isUnseen = memoised(
  ({ page, inset, text }: Span): boolean =>
    inset !== undefined && text.includes(" ") && !page.cached(shownText).includes(text.replaceAll(" ", "")),
);
const hasUnseenWords = (value: Span): boolean =>
  isUnseen(value) && !value.page.cached(shownLetters).includes(lettersOf(value.text));

const shownLetters = ({ root }: Page): string => lettersOf(root.text);

const shownText = ({ root }: Page): string => root.text.replaceAll(" ", "");

const labelledAnswersOf = memoised(({ evidence, entrants: [entrant] }: Contest): Set<string> => {
  const scopes = evidence.kind === "records" ? [] : evidence.labelled;
  return new Set(scopes.map((scope) => answerIn(entrant?.predicate.execute(scope) ?? [], evidence)));
});

/**
 * For each open scope, each answer's share of the vote. Each alignment has one vote, which its families of rules
 * share, and a sturdier rule has a louder voice. So many like rules do not outvote one of another kind.
 */
function tallyOf({ entrants, open }: Contest): Map<string, number>[] {
  const votes = [...groupBy(entrants, ({ alignment }) => alignment).values()].flatMap((aligned) => {
    const families = [...groupBy(aligned, ({ predicate }) => predicate.traits.family).values()];
    return families.flatMap((family) => {
      const voice = Math.exp(-Math.min(...family.map(handicapOf)) / 2) / families.length;
      return softmax(family.map((entrant) => -2 * handicapOf(entrant))).map((share, at) => ({
        ...(family[at] as Entrant),
        vote: voice * share,
      }));
    });
  });
  const total = sum(votes.map(({ vote }) => vote));
  return open.map((_, scope) => {
    const tally = new Map<string, number>();
    for (const { answers, vote } of votes)
      tally.set(answers[scope] ?? "", (tally.get(answers[scope] ?? "") ?? 0) + vote / total);
    return tally;
  });
}
