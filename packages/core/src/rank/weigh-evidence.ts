import { groupBy, mean, sampleEvenly } from "../collections.ts";
import type { Example } from "../language/builder.ts";
import type { Span } from "../page/span.ts";
import { squeeze } from "../page/text.ts";
import { agreement } from "./agreement.ts";
import { likenessTo } from "./likeness.ts";
import { captionOf } from "./place.ts";
import type { Candidate, Evidence, Ranking } from "./ranking.ts";
import { BREAK_EVEN, WEIGHTS } from "./weights.ts";

/** Of a longer list, this many items stand for all. */
const ITEMS_JUDGED = 80;

/** A candidate with what it finds in each scope that the labels leave open. */
interface Trial {
  readonly candidate: Candidate;
  readonly finds: readonly (readonly Span[])[];
  readonly likeness: (span: Span) => number;
}

/** The default ranking: sturdiness, what a rule finds in unlabelled scopes, and agreement, with the bias in charge. */
export const weighEvidence: Ranking = (pool, evidence) => {
  const scores = scorePool(pool, evidence);
  const scoreOf = (candidate: Candidate): number => scores.get(candidate) as number;
  const ranked = pool.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  const best = ranked[0] as Candidate;
  const contenders = ranked.filter((candidate) => scoreOf(candidate) >= scoreOf(best) - WEIGHTS.biasMargin);
  const winner = contenders.reduce((kept, next) => (next.biasIndex < kept.biasIndex ? next : kept));
  return [winner, ...ranked.filter((candidate) => candidate !== winner)];
};

export function scorePool(pool: readonly Candidate[], evidence: Evidence): Map<Candidate, number> {
  const open = [...evidence.partlyLabelled, ...evidence.unlabelled];
  const measures = new Map<readonly Example[], Trial["likeness"]>();
  const trials = pool.map((candidate): Trial => {
    const likeness = measures.get(candidate.examples) ?? likenessTo(candidate.examples, evidence);
    measures.set(candidate.examples, likeness);
    return { candidate, likeness, finds: open.map((scope) => candidate.predicate.execute(scope)) };
  });

  const answerOf = (found: readonly Span[]): string => {
    if (evidence.kind === "records") return found.length > 0 ? String(found.length) : "";
    return sampleEvenly(evidence.kind === "text" ? found.slice(0, 1) : found, ITEMS_JUDGED)
      .map(squeezedText)
      .join("\n");
  };
  const complete = evidence.kind === "records" ? [] : evidence.labelled;
  const labelledAnswers = new Set(complete.map((scope) => answerOf(pool[0]?.predicate.execute(scope) ?? [])));
  const merits = evidence.kind === "text" ? meritsOfValues(trials, evidence) : meritsOfLists(trials, evidence);

  const voters = trials.map(({ candidate, finds }, index) => {
    const answers = finds.map(answerOf);
    const found = answers.slice(evidence.partlyLabelled.length).filter((answer) => answer !== "");
    const isConstant = found.length > 0 && found.every((answer) => labelledAnswers.has(answer));
    const score =
      (merits[index] as number) -
      candidate.predicate.fragility -
      WEIGHTS.doubt * candidate.doubt -
      WEIGHTS.constancy * Number(isConstant);
    return { candidate, answers, score };
  });
  const support = agreement(voters, labelledAnswers);
  return new Map(
    voters.map(({ candidate, score }, index) => [candidate, score + WEIGHTS.agreement * (support[index] as number)]),
  );
}

const squeezed = new WeakMap<Span, string>();

function squeezedText(span: Span): string {
  const text = squeezed.get(span) ?? squeeze(span.text);
  squeezed.set(span, text);
  return text;
}

function worth(likeness: number, breakEven: number): number {
  return Math.max(-1.5, (likeness - breakEven) / (1 - breakEven));
}

function meritsOfValues(trials: readonly Trial[], evidence: Evidence): number[] {
  const captions = new Map(
    [...groupBy(trials, ({ candidate }) => candidate.examples)].map(([examples, group]) => [
      examples,
      steadyCaption(examples, group),
    ]),
  );
  return trials.map(({ candidate, finds, likeness }) => {
    const caption = captions.get(candidate.examples);
    const coverage = finds.map(([value]) => {
      if (!value) return 0;
      // Under another caption it is a neighbour, however like the labelled value it looks.
      if (caption && captionOf(value) !== caption) return Math.min(-0.2, worth(likeness(value), BREAK_EVEN.value));
      return Math.min(1, 1.4 * worth(likeness(value), BREAK_EVEN.value));
    });
    const all = [...evidence.labelled.map((scope) => candidate.predicate.execute(scope)), ...finds].filter(
      (found) => found.length > 0,
    );
    const ambiguity = all.map((found) => Number(found.slice(1, 4).some((span) => span.text !== found[0]?.text)));
    return WEIGHTS.coverage * mean(coverage) - WEIGHTS.ambiguity * mean(ambiguity);
  });
}

/** The caption of the labelled values, if it also stands before a value in a fair share of the other scopes. */
function steadyCaption(examples: readonly Example[], trials: readonly Trial[]): string | undefined {
  const [caption, ...others] = new Set(examples.map(({ value }) => captionOf(value)));
  if (!caption || others.length > 0) return undefined;
  const recurs = (trials[0]?.finds ?? []).map((_, scope) =>
    Number(trials.some(({ finds }) => finds[scope]?.[0] && captionOf(finds[scope][0]) === caption)),
  );
  return mean(recurs) >= 0.4 ? caption : undefined;
}

function meritsOfLists(trials: readonly Trial[], evidence: Evidence): number[] {
  const gains = trials.map(({ finds, likeness }) =>
    finds.map(
      (items) =>
        items.length * mean(sampleEvenly(items, ITEMS_JUDGED).map((item) => worth(likeness(item), BREAK_EVEN.item))),
    ),
  );
  const bestGains = (gains[0] ?? []).map((_, scope) => Math.max(1, ...gains.map((own) => own[scope] as number)));
  return trials.map(({ candidate, finds }, index) => {
    const shares = (gains[index] as number[]).map((gain, scope) => Math.max(-1, gain / (bestGains[scope] as number)));
    const fallsShort = evidence.partlyLabelled.map(
      (scope, at) => (finds[at]?.length ?? 0) <= candidate.examples.filter((example) => example.scope === scope).length,
    );
    return WEIGHTS.completeness * mean(shares) - WEIGHTS.shortfall * mean(fallsShort.map(Number));
  });
}
