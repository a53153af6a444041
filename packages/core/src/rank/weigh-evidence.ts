import { mean, sampleEvenly } from "../collections.ts";
import type { Span } from "../span/span.ts";
import { squeeze } from "../span/text.ts";
import { agreement } from "./agreement.ts";
import { likenessTo } from "./likeness.ts";
import { meritsOfLists } from "./list-merits.ts";
import type { Alignment, Candidate, Evidence, Ranking } from "./ranking.ts";
import { shortlist } from "./shortlist.ts";
import { isAmbiguous, type Trial } from "./trial.ts";
import { meritsOfValues } from "./value-merits.ts";
import { BY_POSITION, WEIGHTS } from "./weights.ts";

/** Of a longer list, this many items stand for all. */
const ITEMS_JUDGED = 80;
const CHARACTERS_COMPARED = 2000;

/** The default ranking: sturdiness, what a rule finds in unlabelled scopes, and agreement, with the bias in charge. */
export const weighEvidence: Ranking = (pool, evidence) => {
  const scores = scorePool(pool, evidence);
  const scoreOf = (candidate: Candidate): number => scores.get(candidate) as number;
  const ranked = [...scores.keys()].sort((a, b) => scoreOf(b) - scoreOf(a));
  const best = ranked[0] as Candidate;
  const answers = ({ predicate }: Candidate): string =>
    [...evidence.partlyLabelled, ...evidence.unlabelled]
      .map((scope) => answerOf(predicate.execute(scope), evidence.kind))
      .join("\t");
  const isByPosition = ({ predicate }: Candidate): boolean =>
    predicate.fragility > BY_POSITION ||
    (evidence.kind === "text" && evidence.labelled.some((scope) => isAmbiguous(predicate.execute(scope))));
  const contenders = ranked.filter((candidate) => {
    const lead = scoreOf(best) - scoreOf(candidate);
    return (
      lead <= WEIGHTS.biasMarginInDispute ||
      (lead <= WEIGHTS.biasMargin && !isByPosition(candidate) && answers(candidate) === answers(best))
    );
  });
  const winner = contenders.reduce((kept, next) => (next.biasIndex < kept.biasIndex ? next : kept));
  return [winner, ...ranked.filter((candidate) => candidate !== winner)].map((candidate) => ({
    ...candidate,
    score: scoreOf(candidate),
  }));
};

/** The score of each candidate that is worth trying. */
function scorePool(pool: readonly Candidate[], evidence: Evidence): Map<Candidate, number> {
  const open = [...evidence.partlyLabelled, ...evidence.unlabelled];
  const measures = new Map<Alignment, Trial["likeness"]>();
  const trials = shortlist(pool, evidence).map((candidate): Trial => {
    const likeness = measures.get(candidate.alignment) ?? likenessTo(candidate.alignment.examples, evidence);
    measures.set(candidate.alignment, likeness);
    return { candidate, likeness, finds: open.map((scope) => candidate.predicate.execute(scope)) };
  });

  const complete = evidence.kind === "records" ? [] : evidence.labelled;
  const labelledAnswers = new Set(
    complete.map((scope) => answerOf(pool[0]?.predicate.execute(scope) ?? [], evidence.kind)),
  );
  const merits = evidence.kind === "text" ? meritsOfValues(trials, evidence) : meritsOfLists(trials, evidence);

  const voters = trials.map(({ candidate, finds }, index) => {
    const answers = finds.map((found) => answerOf(found, evidence.kind));
    const found = answers.slice(evidence.partlyLabelled.length).filter((answer) => answer !== "");
    const repeats = labelledAnswers.size === 1 ? mean(found.map((answer) => Number(labelledAnswers.has(answer)))) : 0;
    const constancy = repeats ** 3 * Math.min(1.5, Math.sqrt(pagesIn(evidence.unlabelled)));
    const score =
      (merits[index] as number) -
      candidate.predicate.fragility -
      WEIGHTS.alignment * candidate.alignment.cost -
      WEIGHTS.markerSlips * (evidence.markerSlips?.(candidate.predicate) ?? 0) -
      WEIGHTS.taken *
        mean(
          finds.map((spans, at) =>
            Number(
              (evidence.kind === "text" ? spans.slice(0, 1) : spans).some((span) =>
                evidence.isTaken?.(span, open[at] as Span, candidate.alignment),
              ),
            ),
          ),
        ) *
        (evidence.kind === "text" ? 1 : open.length) -
      WEIGHTS.constancy * constancy;
    return { candidate, answers, score };
  });
  const support = agreement(voters, labelledAnswers);
  return new Map(
    voters.map(({ candidate, score }, index) => [candidate, score + WEIGHTS.agreement * (support[index] as number)]),
  );
}

/** What a rule finds in one scope, in a form that compares equal wherever on the page it was found. */
function answerOf(found: readonly Span[], kind: Evidence["kind"]): string {
  if (kind === "records") return found.length > 0 ? String(found.length) : "";
  return sampleEvenly(kind === "text" ? found.slice(0, 1) : found, ITEMS_JUDGED)
    .map((span) => span.cached(squeezedText))
    .join("\n");
}

const squeezedText = ({ layout }: Span): string => squeeze(layout.slice(0, CHARACTERS_COMPARED));

function pagesIn(scopes: readonly Span[]): number {
  return Math.max(1, scopes.filter(({ isPage }) => isPage).length);
}
