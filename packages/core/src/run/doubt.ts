// Whether what a field has on a page may be wrong: signs times fitted weights, on top of its rule's confidence.

import { digest, digestsIn } from "@wrapsmith/html";
import { concatMap, minBy, probabilityOf, rounded, scoreOf, sum, weigh } from "@wrapsmith/values";
import type { Span } from "../span/span.ts";
import { DOUBT_WEIGHTS } from "../weights.ts";
import type { Column } from "./column.ts";
import type { Reason } from "./dissent.ts";
import { describeDissent, dissentIn } from "./dissent.ts";
import { findsOf } from "./field.ts";
import { amountIn } from "./looks.ts";
import { signsIn } from "./signs.ts";
import { type Survey, surveyOf } from "./survey.ts";
import { readsAlike } from "./vote.ts";

/** From this probability of being wrong, a value warns. docs/accuracy.md has what others would catch and cost. */
export const DOUBTFUL = 0.4;
/** A rival with at least these odds is a likely one. Where such a rival reads another value, there is always doubt. */
export const LIKELY = 0.15;
/** Whether a field that rests on a reading this sure, which no person has seen, warns until a page is labelled. */
export const isUnsure = (sureness: number): boolean => sureness <= 0.7;
/** For a wrapper that was saved before fields had a confidence. */
const USUAL_CONFIDENCE = 0.9;

export interface Doubt extends Reason {
  readonly probability: number;
  /** The values and records that it may be about, unless that is all of them. */
  readonly suspects: readonly Span[] | undefined;
}

type Features = Partial<Record<keyof typeof DOUBT_WEIGHTS, number>>;

/** Rivals' odds as a feature. */
const strengthOf = (odds: number): number => Math.sqrt(Math.min(1, odds));

export function doubtFeatures(
  column: Column,
  signs = signsIn(column),
  { reading, lacking } = dissentIn(surveyOf(column)),
): Features {
  const { kind, confidence = USUAL_CONFIDENCE } = column.field;
  const features: Features = {
    base: 1,
    confidence: scoreOf(confidence),
    list: Number(kind === "list"),
    records: Number(kind === "records"),
  };
  for (const [name, { strength }] of signs) features[name] = strength ?? 1;
  // Any plain sign on this page says more than a poor rule does alone.
  if ([...signs.values()].some(({ strength }) => strength === undefined)) features.anySign = 1;
  if (lacking) features.rivalLacks = strengthOf(lacking.odds);
  if (!reading) return features;
  const { odds, own, other } = reading;
  const amounts =
    kind === "text" && !own[0]?.inset !== !other[0]?.inset ? new Set([own[0], other[0]].map(amountIn)) : undefined;
  return {
    ...features,
    rival: strengthOf(odds),
    rivalFills: Number(own.length === 0),
    // What the page shows and what it declares are two numbers, as they are in a sale.
    shownAndDeclared: Number(amounts?.size === 2 && !amounts.has(undefined)),
  };
}

/** How likely a column with these features is to be wrong, and whether that is reason enough to warn. */
export function judgeDoubt(
  features: Features,
  weights: typeof DOUBT_WEIGHTS = DOUBT_WEIGHTS,
): { probability: number; isDisputed: boolean } {
  // Rules for records often differ by a footer or a heading, and there the signs decide.
  const isDisputed = !features.records && (features.rival ?? 0) ** 2 >= LIKELY - Number.EPSILON;
  return { probability: probabilityOf(weigh(features, weights).score), isDisputed };
}

/** Whether rivals with these odds could bring a column to the threshold, with the worst that they might read. */
function couldBeDoubted({ field, finds, asked }: Survey, features: Features, odds: number): boolean {
  const utmost: Features = {
    rival: strengthOf(odds),
    rivalLacks: strengthOf(odds),
    rivalFills: Number(asked.some((at) => !finds[at]?.length)),
    shownAndDeclared: Number(field.kind === "text" && asked.some((at) => amountIn(finds[at]?.[0]) !== undefined)),
  };
  const rises = Object.values(weigh(utmost, DOUBT_WEIGHTS).terms).filter((term) => term > 0);
  return (
    judgeDoubt({ ...features, ...utmost }).isDisputed ||
    probabilityOf(weigh(features, DOUBT_WEIGHTS).score + sum(rises)) >= DOUBTFUL
  );
}

export function doubtAbout(column: Column): Doubt | undefined {
  const { field, scopes } = column;
  const { profile, rule, confidence = USUAL_CONFIDENCE } = field;
  if (!profile || !rule || scopes.length === 0) return undefined;
  const survey = surveyOf(column);
  const signs = signsIn(survey);
  const unopposed = doubtFeatures(column, signs, {});
  const dissent = dissentIn(survey, (odds) => couldBeDoubted(survey, unopposed, odds));
  const features = dissent.reading || dissent.lacking ? doubtFeatures(column, signs, dissent) : unopposed;
  const judged = judgeDoubt(features);
  // A rule that was learned from wrong labels is wrong on every page, with no sign of it.
  const { guessed = 1 } = profile;
  const isGuess = isUnsure(guessed);
  const probability = Math.max(1 - guessed, judged.probability);
  const warns = probability >= DOUBTFUL || judged.isDisputed || isGuess;
  if (!warns || digestsIn(profile.settled ?? "").includes(pageDigest(column))) return undefined;

  // What a rival reads is the most use to the one who has to decide.
  const { terms } = weigh(features, DOUBT_WEIGHTS);
  const [, sign] = minBy(signs, ([name]) => -(terms[name] ?? 0)) ?? [];
  const rival = dissent.reading ?? (sign ? undefined : dissent.lacking);
  const fault = isGuess ? "is unconfirmed since the site changed" : "is a doubtful one";
  const { message, span } = (rival ? describeDissent(field, rival) : sign?.explain()) ?? {
    message: `Its rule ${fault}, with a confidence of ${confidence}: ${rule.describe()}.`,
  };
  // The rivals were asked in only a few scopes, so `span` may be one of many.
  const { finds, novel, gaps } = survey;
  const differs = (scope: Span, at: number): boolean =>
    rival ? !readsAlike(field, finds[at] ?? [], findsOf(field, rival.rival, scope)) : false;
  const others = [...novel.keys(), ...gaps.map((at) => scopes[at] as Span), ...scopes.filter(differs)];
  const suspects = span && !isGuess ? [span, ...others] : undefined;
  return { probability: rounded(probability), message: `${message} Labelling this page settles it.`, span, suspects };
}

/** Knows a page again, together with what the field has on it. */
export function pageDigest({ scopes, finds }: Column): string {
  const length = scopes[0]?.page.source.replaceAll("\r\n", "\n").trim().length;
  return digest(`${length} ${concatMap(finds, (own) => own.map(({ key }) => key))}`);
}
