// What a field's other rules read on a page, and which of them side with a reading.

import { squeeze } from "@wrapsmith/html";
import { isNotice } from "@wrapsmith/values";
import { concatMap, groupBy } from "../collections.ts";
import type { Span } from "../span/span.ts";
import { captionWords, standsUnder } from "./caption-profile.ts";
import type { Column } from "./column.ts";
import { type Alternative, type Field, findsOf, ownFields, rulesOf } from "./field.ts";
import { VALUE } from "./map.ts";
import { routeOf } from "./surroundings.ts";
import { oddityOf } from "./value-profile.ts";

/** What one rule finds in some scopes, by their indexes. */
export interface Answer {
  readonly alternative: Alternative;
  readonly finds: ReadonlyMap<number, readonly Span[]>;
  /** It finds just what the field's rule does. */
  readonly isSame: boolean;
}

/** Runs an alternative in the scopes that are `asked`. */
export function answerOf(
  alternative: Alternative,
  {
    field,
    scopes,
    finds,
    asked,
    isChanged,
  }: Column & { readonly asked: readonly number[]; readonly isChanged: boolean },
): Answer {
  const answer = { alternative, finds: new Map<number, readonly Span[]>(), isSame: true };
  for (const at of asked) {
    const [scope, usual] = [scopes[at] as Span, finds[at] as readonly Span[]];
    const found = findsOf(field, alternative.rule, scope);
    const isSame = usual.length === found.length && readsAlike(field, usual, found);
    const isNeighbour = usual.length === 0 && !isChanged && mayTakeNeighbour(field, alternative);
    answer.isSame &&= isSame;
    answer.finds.set(at, isSame || isNeighbour ? usual : backupFinds(field, alternative, scope, isChanged, found));
  }
  return answer;
}

/** The other rules that were asked, by how they stand to one reading. */
export interface Poll {
  readonly agreeing: readonly Alternative[];
  /** Those that find another likely value, each with the first scope where it does. The likeliest is first. */
  readonly dissenting: readonly (Answer & { readonly at: number })[];
}

export function pollOf(
  { field, finds, siblings }: Column & { readonly siblings: readonly Column[] },
  answers: readonly Answer[],
): Poll {
  const [agreeing, dissenting]: [Alternative[], Poll["dissenting"][0][]] = [[], []];
  const { caption } = field.profile ?? {};
  const isNeighbour = (value: Span): boolean =>
    caption !== undefined && captionWords(value).length > 0 && !standsUnder(value, caption);
  for (const answer of answers) {
    let [isShared, isLacking, dissent] = [false, false, -1];
    answer.finds.forEach((other, at) => {
      const own = finds[at] as readonly Span[];
      if (own === other || readsAlike(field, own, other)) isShared ||= own.length > 0;
      else if (
        other.length === 0 ||
        (own.length === 0 && (isTaken(field, other, at, siblings) || isNeighbour(other[0] as Span)))
      )
        isLacking = true;
      else if (dissent < 0 && isLikely(field, answer.alternative, other)) dissent = at;
    });
    if (dissent >= 0) dissenting.push({ ...answer, at: dissent });
    else if (isShared && !isLacking) agreeing.push(answer.alternative);
  }
  return { agreeing, dissenting: dissenting.sort((a, b) => b.alternative.odds - a.alternative.odds) };
}

/** A rival may be right where the shapes seen so far were too few, but not where its text does not even convert. */
function isLikely(field: Field, { isBackup }: Alternative, found: readonly Span[]): boolean {
  return !(isBackup || field.conversion) || 2 * found.filter((span) => isOdd(field, span)).length <= found.length;
}

/** Whether a value does not convert or, if it is text, is shaped unlike those seen. A map's values are of no one kind. */
export function isOdd({ name, profile, conversion }: Field, value: Span): boolean {
  if (conversion) return "problem" in conversion.convert(value);
  return profile?.values !== undefined && name !== VALUE && oddityOf(value.text, profile.values) !== undefined;
}

/** What an alternative finds, unless that is a neighbour or the notice in an empty list. */
export function backupFinds(
  field: Field,
  { rule, caption, route }: Alternative,
  scope: Span,
  isChanged = false,
  found = findsOf(field, rule, scope),
): readonly Span[] {
  const [first] = found;
  if (!first || (caption && !standsUnder(first, caption))) return [];
  if (field.kind !== "text" && found.length === 1 && isNotice(first.text)) return [];
  if (!route || routeOf(first) === route) return worthKeeping(field, found);
  // New markup changes every route. The profile can vouch for a lone date or number instead, but not for words.
  const isNumeric = (field.profile?.values?.digits[0] ?? 0) > 0 && /\d/.test(first.text);
  return isChanged && isNumeric && rule.execute(scope).length === 1 ? found : [];
}

/** A rival with these odds is a likely one. */
export const LIKELY = 0.1;
/** A backup with lower odds than these goes by position. */
export const STURDY = 0.6;

/** Whether what a backup finds in place of an absent value may be what has moved up. Records are known by their fields. */
function mayTakeNeighbour({ kind, profile }: Field, { isBackup, odds, caption }: Alternative): boolean {
  const hasSeenAbsence = profile !== undefined && profile.present < profile.scopes;
  return isBackup === true && odds < STURDY && !caption && !hasSeenAbsence && kind !== "records";
}

/** Whether what a rule finds in a scope is the value of one of the fields beside this one, with at most a short caption. */
export function isTaken(field: Field, [value]: readonly Span[], at: number, siblings: readonly Column[]): boolean {
  const isIn = (other: Span | undefined): boolean | undefined =>
    other &&
    value?.contains(other.trimmed) &&
    !other.inset === !value.inset &&
    2 * other.text.length > value.text.length;
  return (
    field.kind === "text" &&
    siblings.some((own) => own.field !== field && own.field.kind === "text" && isIn(own.finds[at]?.[0]))
  );
}

/** Whether two rules' finds give the same data, as "$7.99" and "7.99" do for a number. */
export function readsAlike(field: Field, own: readonly Span[], other: readonly Span[]): boolean {
  const { kind, conversion } = field;
  if (kind === "records")
    return own.length === other.length || worthKeeping(field, own).length === worthKeeping(field, other).length;
  if (conversion?.plugIn.locate) return conversion.valueAt(own[0]) === conversion.valueAt(other[0]);
  const isLong = kind === "text" && (conversion?.plugIn.long || field.rule?.traits.byLooks);
  const isSame = (a: Span, b: Span): boolean =>
    a === b ||
    a.text === b.text ||
    (isLong && isNearlySame(a, b)) ||
    (conversion ? conversion.valueAt(a) === conversion.valueAt(b) : squeeze(a.text) === squeeze(b.text));
  return own.length === other.length && own.every((span, at) => isSame(span, other[at] as Span));
}

/** Rules for a long text seldom agree on every caption and credit. Within this share of their words, they read the same. */
const NEARLY = 0.9;

function isNearlySame(a: Span, b: Span): boolean {
  const [own, other] = [a.text.split(" "), b.text.split(" ")];
  const left = groupBy(own, (word) => word);
  return other.filter((word) => left.get(word)?.pop()).length >= NEARLY * Math.max(own.length, other.length);
}

/** Of records, those in which a field's rule or backup finds a value. */
export function worthKeeping(field: Field, spans: readonly Span[]): readonly Span[] {
  if (field.kind !== "records") return spans;
  const rules = concatMap(ownFields(field.fields), rulesOf);
  return spans.filter((record) => rules.some((rule) => rule.execute(record).some((span) => record.contains(span))));
}

/** A rule that goes by declared data, or by a word that it does not just count from, says what it reads. */
export function saysWhatItReads({ rule: { traits }, caption, route }: Alternative): boolean {
  const hasWord = [...traits.names, ...traits.words].some((text) => /\p{L}{2}/u.test(text));
  return traits.declared || caption !== undefined || (hasWord && !traits.byPosition && !traits.byLooks && !route);
}
