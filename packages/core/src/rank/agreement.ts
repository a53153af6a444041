import { groupBy, mean } from "../collections.ts";
import type { Candidate } from "./ranking.ts";

/** A candidate, with what it answers in each scope that the labels leave open. */
export interface Voter {
  readonly candidate: Candidate;
  readonly answers: readonly string[];
  readonly score: number;
}

/** Finding nothing, or the labelled value again, is easy to agree on. */
const TRIVIAL_ANSWER = 0.5;

/**
 * For each voter, the share of the vote that its answers get. Each choice of occurrences has one vote,
 * shared among the kinds of evidence that its rules rest on, and a better rule has a louder voice.
 */
export function agreement(voters: readonly Voter[], labelledAnswers: ReadonlySet<string>): number[] {
  const top = Math.max(...voters.map(({ score }) => score));
  const tallies = (voters[0]?.answers ?? []).map(() => new Map<string, number>());
  let total = 0;
  for (const sameOccurrences of groupBy(voters, ({ candidate }) => candidate.alignment).values()) {
    const blocs = [...groupBy(sameOccurrences, ({ candidate }) => candidate.predicate.traits.family).values()];
    for (const bloc of blocs) {
      const leader = Math.max(...bloc.map(({ score }) => score));
      const voice = Math.exp((leader - top) / 2) / blocs.length;
      const shares = bloc.map(({ score }) => Math.exp(2 * (score - leader)));
      const allShares = shares.reduce((sum, share) => sum + share);
      total += voice;
      bloc.forEach(({ answers }, index) => {
        const vote = (voice * (shares[index] as number)) / allShares;
        answers.forEach((answer, scope) => {
          tallies[scope]?.set(answer, (tallies[scope].get(answer) ?? 0) + vote);
        });
      });
    }
  }
  const worth = (answer: string): number => (answer === "" || labelledAnswers.has(answer) ? TRIVIAL_ANSWER : 1);
  return voters.map(({ answers }) =>
    mean(answers.map((answer, scope) => (worth(answer) * (tallies[scope]?.get(answer) ?? 0)) / total)),
  );
}
