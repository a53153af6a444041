// The judge. Signs times fitted weights give one probability that what a field has on a page is wrong. That decides
// whether a backup stands in, and whether there is a warning.

import { digestsIn, longDigest } from "@wrapsmith/html";
import { concatMap, minBy, probabilityOf } from "@wrapsmith/values";
import type { Predicate } from "../language/predicate.ts";
import type { Page } from "../span/page.ts";
import { isAmbiguous, type Span } from "../span/span.ts";
import { SIGN_WEIGHTS } from "../weights.ts";
import { type Answer, backupFinds, isTaken, mayTakeNeighbour, pollOf, readsAlike } from "./alternatives.ts";
import { type Column, columnWith, countsUnder } from "./column.ts";
import { type Alternative, findsOf } from "./field.ts";
import { readingOf } from "./signs/rules.ts";
import type { Sign } from "./signs/sign.ts";
import { hasPlainSign, type SignName, type Signs, signsOnPage, withRuleSigns } from "./signs/table.ts";
import { type Circumstances, type Survey, surveyOf } from "./survey.ts";
import type { WarningKind } from "./warning-kind.ts";

/** From this probability of being wrong, a value warns. docs/accuracy.md has what others would catch and cost. */
export const DOUBTFUL = 0.25;
/** From this one, a backup's reading is worse than none. */
const UNUSABLE = 0.9;
/** A rival with these odds is run on every page, as a witness is. */
const WATCHED = 0.02;

/** Whether a field that rests on a reading this sure, which no person has seen, warns until a page is labelled. */
export const isUnsure = (sureness: number): boolean => 1 - sureness >= DOUBTFUL;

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
export function judge(columns: readonly Column[], isChanged: boolean): Verdict[] {
  return columns.map((column) => {
    const own = surveyWithInner(column, { isChanged, siblings: columns });
    const { rule, profile } = column.field;
    if (!rule || !profile || own.counted.length === 0) return verdictOf(own, NO_SIGNS, 0);
    const signs = signsOnPage(own);
    const answers = answersTo(own, isChanged || hasPlainSign(signs));
    const verdict = weighed(own, signs, answers);
    const readings = [verdict, ...standInsFor(verdict, answers)];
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
  const isHollow = !first.scopes.some((_, at) => first.counts(at));
  const given = isHollow ? column.inner.map((own) => ({ ...own, counts: () => true })) : column.inner;
  const inner = judge(given, circumstances.isChanged || circumstances.standIn !== undefined);
  const counts = countsUnder(column, () => inner);
  if (isHollow || inner.some(({ readings }) => readings)) for (const own of inner) Object.assign(own, { counts });
  return surveyOf(column, circumstances, inner);
}

/** On a usual page only the witness and the likely rivals are run. The rest are, once anything looks wrong. */
function answersTo({ field, scopes, finds, asked, isChanged }: Survey, isSuspect: boolean): Answer[] {
  let isDisputed = false;
  const answerOf = (alternative: Alternative): Answer => {
    const own = new Map<number, readonly Span[]>();
    for (const at of asked) {
      const [scope, usual] = [scopes[at] as Span, finds[at] as readonly Span[]];
      const found = findsOf(field, alternative.rule, scope);
      const isSame = usual.length === found.length && readsAlike(field, usual, found);
      isDisputed ||= !isSame;
      const isKept = isSame || (usual.length === 0 && !isChanged && mayTakeNeighbour(field, alternative));
      own.set(at, isKept ? usual : backupFinds(field, alternative, scope, isChanged, found));
    }
    return { alternative, finds: own };
  };
  const { alternatives = [] } = field;
  const isWatching = ({ isBackup, witness, odds }: Alternative): boolean =>
    isBackup ? witness === true : odds >= WATCHED;
  const answers = alternatives.filter(isWatching).map(answerOf);
  return isSuspect || isDisputed
    ? answers.concat(alternatives.filter((own) => !isWatching(own)).map(answerOf))
    : answers;
}

/** A reading for each different answer of the backups. A rule that works in some records is believed in the rest. */
function standInsFor(own: Verdict, answers: readonly Answer[]): Verdict[] {
  const { field, scopes, finds, isChanged, siblings } = own;
  const readings: Verdict[] = [];
  // To a backup's reading, the field's own rule is one more that may differ.
  const alternative = { rule: field.rule as Predicate, odds: 1, isBackup: true };
  const ruled: Answer = { alternative, finds: new Map(own.asked.map((at) => [at, finds[at] ?? []])) };
  for (const answer of answers.toSorted((a, b) => b.alternative.odds - a.alternative.odds)) {
    const differs = ([at, found]: [number, readonly Span[]]): boolean =>
      found.length > 0 &&
      (own.spans.length === 0 || (finds[at]?.length !== 0 && !readsAlike(field, finds[at] ?? [], found)));
    const isIn = (reading: Verdict): boolean =>
      [...answer.finds].every(([at, found]) => readsAlike(field, reading.finds[at] ?? [], found));
    const { alternative: standIn } = answer;
    if (!standIn.isBackup || ![...answer.finds].some(differs) || readings.some(isIn)) continue;
    if (!standIn.caption && isTaken(field, answer, siblings)) continue;
    const found = scopes.map((scope, at) => answer.finds.get(at) ?? backupFinds(field, standIn, scope, isChanged));
    const survey = surveyWithInner(columnWith(own, found), { isChanged, siblings, standIn });
    const others = [ruled, ...answers.filter((other) => other !== answer)];
    if (2 * survey.odd.length < survey.spans.length) readings.push(weighed(survey, signsOnPage(survey), others));
  }
  return readings;
}

function weighed(survey: Survey, onPage: Map<SignName, Sign>, answers: readonly Answer[]): Verdict {
  const signs = withRuleSigns(onPage, survey, pollOf(survey.field, survey.finds, answers));
  let score = 0;
  signs.forEach((sign, name) => {
    score += termOf(name, sign);
  });
  return verdictOf(survey, signs, withGuess(probabilityOf(score), survey.field.profile?.guessed));
}

const termOf = (name: SignName, { strength = 1 }: Sign): number => strength * SIGN_WEIGHTS[name];

/** A rule that was learned from wrong labels is wrong on every page, with no sign of it. */
const withGuess = (probability: number, guessed = 1): number => 1 - guessed * (1 - probability);

const verdictOf = (survey: Survey, signs: Signs, probability: number): Verdict =>
  Object.assign(survey as Verdict, { signs, probability });

/** The first reading is the rule's own. */
function chosenAmong(readings: readonly Verdict[]): Verdict {
  const [own, ...others] = readings as [Verdict, ...Verdict[]];
  const shown = others.filter((reading) => isShownFor(own, reading));
  const better = others.filter(({ probability }) => replaces(probability, own.probability, own.spans.length > 0));
  return minBy(shown.length > 0 ? shown : better, ({ probability }) => probability) ?? own;
}

/** Whether a backup's reading replaces the rule's, by how likely each is to be wrong. To overrule a value takes more than to fill a gap. */
export const replaces = (backup: number, own: number, overrules: boolean): boolean =>
  overrules ? backup < 0.5 && own > 0.5 : backup < Math.min(own, UNUSABLE);

/** What a reader sees outranks what the page declares, if nothing on the page speaks against it. */
function isShownFor(own: Verdict, { spans: [first], scopes, signs, standIn }: Verdict): boolean {
  const isDeclared = own.field.kind === "text" && own.field.rule?.traits.declared && own.spans[0]?.inset;
  if (!isDeclared || !standIn || first?.inset || own.isChanged || hasPlainSign(signs) || signs.has("unnamed"))
    return false;
  // A word that is cut out of a sentence was the declared value by chance.
  const rest = first ? first.page.span(first.holder).text.replace(first.text, "") : "";
  return (
    (standIn.caption !== undefined || !/\p{L}{4}/u.test(rest)) && !isAmbiguous(standIn.rule.execute(scopes[0] as Span))
  );
}

/** Knows a page again, whatever line ends a checkout has given it. */
export const pageDigest = ({ scopes: [scope] }: Column): string => scope?.page.cached(digestOfSource) ?? "";

const digestOfSource = ({ source }: Pick<Page, "source">): string => longDigest(source.replaceAll("\r\n", "\n").trim());

export interface Doubt {
  readonly kind: WarningKind;
  readonly message: string;
  readonly probability: number;
  /** The value or record that the message names. */
  readonly span?: Span | undefined;
  /** The values and records that it may be about, unless that is all of them. */
  readonly suspects?: readonly Span[] | undefined;
}

const ADVICE: Partial<Record<WarningKind, string>> = {
  missing: "Label this page, with null if it has none.",
  backup: "If the site has changed, repair the wrapper.",
  unconfirmed: "Check it, and repair the wrapper.",
};

/** What there is to warn of in a column. The strongest sign gives the kind and the words. */
export function doubtAbout(column: Column | Verdict): Doubt | undefined {
  const verdict = "signs" in column ? column : (judge([column], false)[0] as Verdict);
  const { field, signs, probability, standIn, scopes, counts } = verdict;
  if ((!standIn && probability < DOUBTFUL) || !scopes.some((_, at) => counts(at))) return undefined;
  const worded = [...signs].filter(([name, sign]) => sign.says && termOf(name, sign) > 0);
  const isGuess = isUnsure(field.profile?.guessed ?? 1);
  const strongest = minBy(worded, ([name, sign]) => -termOf(name, sign))?.[1];
  const {
    kind = "doubt",
    says,
    spans = [],
  } = (standIn ? standingIn(verdict, standIn) : strongest) ?? poorRule(verdict, isGuess);
  const suspects = spans.length > 0 && !isGuess ? concatMap(worded, ([, sign]) => sign.spans ?? []) : undefined;
  const message = `${says?.(spans)} ${ADVICE[kind] ?? "Labelling this page settles it."}`;
  return { kind, message, probability, span: spans[0], suspects };
}

function standingIn(verdict: Verdict, { rule }: Alternative): Sign {
  const { field, spans, readings: [own = verdict] = [] } = verdict;
  const [given, ruled] = [readingOf(field, spans), readingOf(field, own.spans)];
  if (isShownFor(own, verdict))
    return { says: () => `The page shows ${given}, which is given, but it declares ${ruled}.` };
  const fault = own.spans.length > 0 ? `found ${ruled} and was outvoted` : "found nothing";
  return { kind: "backup", says: () => `Its rule ${fault}, so a backup gave ${given}: ${rule.describe()}.` };
}

function poorRule({ field, spans }: Verdict, isGuess: boolean): Sign {
  const fault = isGuess ? "is unconfirmed since the site changed" : "may well be wrong";
  return { says: () => `It reads ${readingOf(field, spans)} by a rule that ${fault}: ${field.rule?.describe()}.` };
}
