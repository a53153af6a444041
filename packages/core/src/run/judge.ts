// The judge. Signs times fitted weights give one probability that what a field has on a page is wrong. That decides
// whether a backup stands in, and whether there is a warning.

import { minBy, sum } from "../collections.ts";
import { BY_POSITION, type Predicate } from "../language/predicate.ts";
import { probabilityOf, scoreOf } from "../linear-model.ts";
import type { Page } from "../span/page.ts";
import { isAmbiguous, type Span } from "../span/span.ts";
import { SIGN_WEIGHTS } from "../weights.ts";
import { type Answer, answerOf, backupFinds, isTaken, LIKELY, pollOf, readsAlike } from "./alternatives.ts";
import { type Column, columnWith, countsUnder } from "./column.ts";
import { digestsIn, longDigest } from "./digest.ts";
import type { Alternative, Field } from "./field.ts";
import { isList } from "./field.ts";
import { amountIn } from "./looks.ts";
import { hasLookAlikes, isUnvouched, strengthOf } from "./signs/rules.ts";
import type { Sign } from "./signs/sign.ts";
import { confidenceSign, hasPlainSign, type SignName, type Signs, signsOnPage, withRuleSigns } from "./signs/table.ts";
import { type Circumstances, type Survey, surveyOf } from "./survey.ts";

/** From this probability of being wrong, a value warns. docs/reference/accuracy.md has what others would catch and cost. */
export const DOUBTFUL = 0.4;
/** From this one, a backup's reading is worse than none. */
const UNUSABLE = 0.9;

/** Whether a field that rests on a reading this sure, which no person has seen, warns until a page is labelled. */
export const isUnsure = (sureness: number): boolean => sureness <= 0.75;

/** A reading of a field on a page, with how likely it is to be wrong. */
export interface Verdict extends Survey {
  readonly inner: readonly Verdict[];
  readonly signs: Signs;
  readonly probability: number;
  /** If there was a choice: the rule's own reading, and then those of the backups that differ from it. */
  readonly readings?: readonly Verdict[];
}

const NO_SIGNS: Signs = new Map();

/** The likeliest reading of each of a record's fields. */
export function judge(columns: readonly Column[], { isChanged = false, isThorough = false } = {}): Verdict[] {
  return columns.map((column) => {
    const own = surveyWithInner(column, { isChanged, isThorough, siblings: columns });
    const { rule, profile } = column.field;
    if (!rule || !profile || own.counted.length === 0) return verdictOf(own, NO_SIGNS, 0);
    const signs = signsOnPage(own);
    const [answers, isFaulty] = [answersTo(own, signs), hasPlainSign(signs)];
    const verdict = weighed(own, signs, answers);
    // That other rules differ is a reason to warn. To replace a value takes a fault in the value itself.
    const isOpen = isFaulty || own.spans.length === 0 || verdict.signs.has("uncut") || isDeclaredAmount(own);
    const readings = isOpen ? [verdict, ...standInsFor(verdict, answers)] : [verdict];
    const chosen = readings.length > 1 ? Object.assign(chosenAmong(readings), { readings }) : verdict;
    const isInDoubt = chosen.standIn !== undefined || chosen.probability >= DOUBTFUL;
    const isSettled = isInDoubt && digestsIn(profile.settled ?? "").includes(pageDigest(column));
    return isSettled ? verdictOf(own, NO_SIGNS, 0) : chosen;
  });
}

/** Where no record has a value, the rules of all its fields may have broken, so each is judged in every record. */
function surveyWithInner(column: Column, circumstances: Circumstances): Survey {
  const [first] = column.inner;
  if (!first) return surveyOf(column, circumstances);
  const { isChanged, isThorough, standIn } = circumstances;
  const isHollow = !first.scopes.some((_, at) => first.counts(at));
  const given = isHollow ? column.inner.map((own) => ({ ...own, counts: () => true })) : column.inner;
  const inner = judge(given, { isChanged: isChanged || standIn !== undefined, isThorough });
  const counts = countsUnder(column, () => inner);
  if (isHollow || inner.some(({ readings }) => readings)) for (const own of inner) Object.assign(own, { counts });
  return surveyOf(column, circumstances, inner);
}

/** On a usual page only the witness is run, and the rivals if they could matter. All are, once anything looks wrong. */
function answersTo(survey: Survey, signs: Signs): Answer[] {
  const { field, spans, isChanged } = survey;
  const { alternatives = [] } = field;
  const answerTo = (alternative: Alternative): Answer => answerOf(alternative, survey);
  if (isChanged || hasPlainSign(signs)) return alternatives.map(answerTo);
  const rivalsMatter = survey.isThorough || couldBeDoubted(survey, signs);
  const isAmount = field.kind === "text" && amountIn(spans[0]) !== undefined;
  const isFirst = ({ rule, isBackup, witness, odds }: Alternative): boolean =>
    witness ||
    (isAmount && rule.traits.declared) ||
    (!isBackup && (rivalsMatter || (odds >= LIKELY && (isUnvouched(survey) || isDeclaredAmount(survey)))));
  const answers = alternatives.filter(isFirst).map(answerTo);
  const isDisputed = answers.some(({ isSame }) => !isSame);
  return isDisputed ? answers.concat(alternatives.filter((own) => !isFirst(own)).map(answerTo)) : answers;
}

/** Whether the rivals would bring a reading to a warning, if all of them read the worst that they might. */
function couldBeDoubted(survey: Survey, signs: Signs): boolean {
  const { field, empty } = survey;
  const odds = sum(field.alternatives?.map((own) => (own.isBackup ? 0 : own.odds)) ?? []);
  if (odds === 0) return false;
  const own = scoreFrom(signs) + termOf("base", {}) + termOf("confidence", confidenceSign(field));
  const possible = { filled: empty.length > 0, likeRival: hasLookAlikes(survey) };
  const more = scoreOf(possible, SIGN_WEIGHTS);
  return probabilityFrom(own + termOf("rival", { strength: strengthOf(odds) }) + more, field) >= DOUBTFUL;
}

/** A reading for each different answer of the backups. A rule that works in some records is believed in the rest. */
function standInsFor(own: Verdict, answers: readonly Answer[]): Verdict[] {
  const { field, scopes, finds, isChanged, isThorough, siblings } = own;
  const readings: Verdict[] = [];
  // What the page shows may stand in for what it declares even if the two have differed before.
  const mayStandIn = ({ isBackup, odds }: Alternative): boolean =>
    isBackup || (odds >= LIKELY && isDeclaredAmount(own));
  if (!answers.some(({ isSame, alternative }) => !isSame && mayStandIn(alternative))) return readings;
  // To a backup's reading, the field's own rule is one more that may differ, unless it only fails to cut.
  const alternative = { rule: field.rule as Predicate, odds: 1, isBackup: true };
  const ruled: Answer = { alternative, isSame: true, finds: new Map(own.asked.map((at) => [at, finds[at] ?? []])) };
  for (const answer of answers.toSorted((a, b) => b.alternative.odds - a.alternative.odds)) {
    const differs = ([at, found]: [number, readonly Span[]]): boolean =>
      found.length > 0 &&
      (own.spans.length === 0 || (finds[at]?.length !== 0 && !readsAlike(field, finds[at] ?? [], found)));
    const isIn = (reading: Verdict): boolean =>
      [...answer.finds].every(([at, found]) => readsAlike(field, reading.finds[at] ?? [], found));
    const { alternative: standIn } = answer;
    if (!mayStandIn(standIn) || ![...answer.finds].some(differs) || readings.some(isIn)) continue;
    if (!standIn.caption && [...answer.finds].some(([at, found]) => isTaken(field, found, at, siblings))) continue;
    const found = scopes.map((scope, at) => answer.finds.get(at) ?? backupFinds(field, standIn, scope, isChanged));
    const survey = surveyWithInner(columnWith(own, found), { isChanged, isThorough, siblings, standIn });
    const others = [...(own.signs.has("uncut") ? [] : [ruled]), ...answers.filter((other) => other !== answer)];
    if (2 * survey.odd.length < survey.spans.length) readings.push(weighed(survey, signsOnPage(survey), others));
  }
  return readings;
}

function weighed(survey: Survey, onPage: Map<SignName, Sign>, answers: readonly Answer[]): Verdict {
  const signs = withRuleSigns(onPage, survey, pollOf(survey, answers));
  return verdictOf(survey, signs, probabilityFrom(scoreFrom(signs), survey.field));
}

function scoreFrom(signs: Signs): number {
  let score = 0;
  signs.forEach((sign, name) => {
    score += termOf(name, sign);
  });
  return score;
}

function probabilityFrom(score: number, { profile }: Field): number {
  // A rule that was learned from a repair's wrong guess is wrong on every page, with no sign of it.
  const guessed = profile?.guessed ?? 1;
  return Math.max(1 - guessed * (1 - probabilityOf(score)), isUnsure(guessed) ? DOUBTFUL : 0);
}

export const termOf = (name: SignName, { strength = 1 }: Sign): number => strength * SIGN_WEIGHTS[name];

const verdictOf = (survey: Survey, signs: Signs, probability: number): Verdict =>
  Object.assign(survey as Verdict, { signs, probability });

/** The first reading is the rule's own. */
function chosenAmong(readings: readonly Verdict[]): Verdict {
  const [own, ...others] = readings as [Verdict, ...Verdict[]];
  const shown = others.filter((reading) => isShownFor(own, reading));
  // Most of a list is better than none of it.
  const takesAny = own.field.kind === "list" && own.spans.length === 0;
  // Where a list's heading is gone, what stands in its place is the next list.
  const slides = ({ rule }: Alternative): boolean =>
    !own.isChanged &&
    own.spans.length === 0 &&
    isList(own.field) &&
    rule.traits.byPosition &&
    rule.fragility > BY_POSITION &&
    own.field.rule?.traits.words.length !== 0;
  const cuts = ({ finds }: Verdict): boolean =>
    !own.signs.has("uncut") &&
    own.field.kind === "text" &&
    finds.some(([part], at) => part && own.finds[at]?.[0]?.contains(part) && own.finds[at][0].text !== part.text);
  // In usual markup a backup must add to what the rule finds, or say what it reads instead. It never drops an item or a word.
  const mayReplace = ({ spans: { length }, signs, standIn }: Verdict): boolean | undefined =>
    standIn?.isBackup &&
    !slides(standIn) &&
    (own.isChanged || length > own.spans.length || (length === own.spans.length && !signs.has("unnamed")));
  const better = others
    .filter((reading) => mayReplace(reading) && (own.isChanged || !cuts(reading)))
    .filter(({ probability }) => takesAny || replaces(probability, own.probability, own.spans.length > 0));
  return minBy(shown.length > 0 ? shown : better, ({ probability }) => probability) ?? own;
}

/** Whether a backup's reading replaces the rule's, by how likely each is to be wrong. To overrule a value takes more than to fill a gap. */
export const replaces = (backup: number, own: number, overrules: boolean): boolean =>
  overrules ? backup < 0.5 && own > 0.5 : backup < Math.min(own, UNUSABLE);

/** Typed values count as amounts here. Words do not: a heading and a declared name often differ, and both are right. */
function isDeclaredAmount({ field: { kind, rule, conversion }, spans: [first] }: Survey): boolean {
  if (kind !== "text" || !rule?.traits.declared || !first?.inset) return false;
  return conversion ? !conversion.plugIn.long : amountIn(first) !== undefined;
}

/** The amount that a reader sees outranks the one that the page declares, if nothing speaks against it. */
export function isShownFor(own: Verdict, { spans: [first], scopes, signs, standIn, odd }: Verdict): boolean {
  if (!isDeclaredAmount(own) || !standIn || first?.inset || own.isChanged) return false;
  const isSound = odd.length === 0 && !signs.has("former") && !signs.has("unnamed");
  return isSound && !isAmbiguous(standIn.rule.execute(scopes[0] as Span));
}

/** Knows a page again, whatever line ends a checkout has given it. */
export const pageDigest = ({ scopes: [scope] }: Column): string => scope?.page.cached(digestOfSource) ?? "";

const digestOfSource = ({ source }: Pick<Page, "source">): string => longDigest(source.replaceAll("\r\n", "\n").trim());
