import { squeeze } from "@wrapsmith/html";
import { concatMap, groupBy, mean, minBy, oddityOf, resemblance, sampleEvenly } from "@wrapsmith/values";
import type { Span } from "../span/span.ts";
import { standsUnder } from "./caption-profile.ts";
import { type Alternative, ENOUGH_SCOPES, type Field, findsOf, isUsual, ownFields, rulesOf } from "./field.ts";
import { routeOf } from "./surroundings.ts";

/** What the backups make of a field on one page. */
export type Verdict =
  | { readonly kind: "unchecked" | "confirmed" | "unconfirmed" }
  /** A backup gives the values, because the rule found none or was outvoted. */
  | { readonly kind: "carried" | "outvoted"; readonly backup: Alternative }
  | { readonly kind: "disputed"; readonly own: readonly Span[]; readonly other: readonly Span[] };

export interface Circumstances {
  /** The page's markup is not what it was, so a rule that finds nothing has probably broken. */
  readonly isChanged: boolean;
  /** Whether another field has taken the span. */
  isTaken(span: Span): boolean;
}

/** The backups that give one answer. */
interface Bloc {
  readonly backups: readonly Alternative[];
  readonly finds: readonly (readonly Span[])[];
  readonly weight: number;
  readonly fit: number;
}

/** The trust that a backup needs to stand in where the value may simply be absent. */
export const TRUST_TO_FILL = 0.6;
/** Longer texts are compared by their length, since nested elements can each hold most of the page. */
const LONG_TEXT = 5000;
const SAMPLED = { scopes: 8, items: 12 };
const NEEDED = {
  /** The share of a backup's values that must be like those seen. */
  fit: 0.65,
  records: 3,
  weightToConfirm: 0.55,
  weightToDispute: 0.5,
  trustAgainstDeclared: 0.8,
  /** How much more like the profile the backups' values must be to outvote the rule. */
  lead: 0.2,
  valuesToCompare: 5,
};

/** Runs all the backups on a sample of the scopes, and weighs them against what the rule `found` in each. */
export function vote(
  field: Field,
  scopes: readonly Span[],
  found: readonly (readonly Span[])[],
  circumstances: Circumstances,
): Verdict {
  const sample = [...new Set([...sampleEvenly([...scopes.keys()], SAMPLED.scopes - 1), scopes.length - 1])];
  const own = sample.map((index) => worthKeeping(field, found[index] as readonly Span[]));
  const answers = (field.backups ?? []).flatMap((saved) => {
    // New markup changes every route. The profile can vouch for a lone date or number instead, but not for words.
    const loose = circumstances.isChanged && saved.route ? saved.rule.execute(scopes[0] as Span) : [];
    const isVouchedFor =
      loose.length === 1 && /\d/.test(loose[0]?.text ?? "") && likenessOf(field, [loose]) >= NEEDED.fit;
    const backup = isVouchedFor ? { ...saved, route: undefined } : saved;
    const finds = sample.map((index) => backupFinds(field, backup, scopes[index] as Span));
    return finds.some(({ length }) => length > 0) ? [{ backup, finds }] : [];
  });
  const isOwn = ({ finds }: (typeof answers)[0]): boolean =>
    finds.every((spans, at) => spans.length === 0 || answerOf(field, spans) === answerOf(field, own[at] ?? []));
  const support = weightOf(answers.filter(isOwn).map(({ backup }) => backup));
  const dissent = groupBy(
    answers.filter((answer) => !isOwn(answer)),
    ({ finds }) => finds.map((spans) => answerOf(field, spans)).join("\0"),
  );
  const blocs = [...dissent.values()].map((members): Bloc => {
    const [backups, finds] = [members.map(({ backup }) => backup), members[0]?.finds ?? []];
    return { backups, finds, weight: weightOf(backups), fit: fitOf(field, finds.flat()) };
  });
  const isEmpty = found.every(({ length }) => length === 0);
  const isEqual = ({ backups }: Bloc): boolean =>
    !field.rule?.traits.declared || backups.some(({ trust }) => trust >= NEEDED.trustAgainstDeclared);
  // Many weak voices must not drown the one that could dispute the rule.
  const equals = isEmpty ? [] : blocs.filter(isEqual);
  const best = minBy(
    (equals.length > 0 ? equals : blocs).filter(
      (bloc) => bloc.fit >= NEEDED.fit && (!isEmpty || mayFill(field, bloc, circumstances)),
    ),
    (bloc) => -bloc.weight * likenessOf(field, bloc.finds),
  );
  const isConfirmed = support >= NEEDED.weightToConfirm && blocs.every(({ weight }) => weight < support);
  const standing: Verdict = { kind: isConfirmed ? "confirmed" : "unconfirmed" };
  if (!best) return standing;

  const backup = best.backups[0] as Alternative;
  if (isEmpty) return { kind: "carried", backup };

  const isCredible = isEqual(best) && best.weight >= NEEDED.weightToDispute && best.weight > support;
  if (best.weight > support && profileSidesWith(field, best, own, isCredible && support === 0))
    return { kind: "outvoted", backup };
  // Where the rule works in some records, one that has no value is no sign of a fault.
  const at = own.findIndex(
    (spans, index) =>
      spans.length > 0 &&
      best.finds[index]?.length &&
      answerOf(field, spans) !== answerOf(field, best.finds[index] ?? []),
  );
  if (isCredible && at >= 0) return { kind: "disputed", own: own[at] ?? [], other: best.finds[at] ?? [] };
  return standing;
}

/** What a backup finds, unless that is a neighbour. */
export function backupFinds(field: Field, { rule, caption, route }: Alternative, scope: Span): readonly Span[] {
  const found = findsOf(field, rule, scope);
  const isNeighbour =
    found[0] && ((caption && !standsUnder(found[0], caption)) || (route && routeOf(found[0]) !== route));
  return isNeighbour ? [] : worthKeeping(field, found);
}

/** Two rules agree in a scope if this is the same for both. Records may be framed in different ways. */
export function answerOf({ kind }: Field, spans: readonly Span[]): string {
  return kind === "records"
    ? String(spans.length || "")
    : spans.map(({ layout }) => (layout.length > LONG_TEXT ? layout.length : squeeze(layout))).join("\n");
}

/** Whether two rules' finds give the same data, as "$7.99" and "7.99" do for a number. */
export function readsAlike(field: Field, own: readonly Span[], other: readonly Span[]): boolean {
  const { kind, conversion } = field;
  if (kind === "records")
    return own.length === other.length || worthKeeping(field, own).length === worthKeeping(field, other).length;
  if (conversion?.plugIn.locate) return conversion.valueAt(own[0]) === conversion.valueAt(other[0]);
  const isSame = (a: Span, b: Span): boolean =>
    a === b ||
    a.text === b.text ||
    (conversion ? conversion.valueAt(a) === conversion.valueAt(b) : squeeze(a.text) === squeeze(b.text));
  return own.length === other.length && own.every((span, at) => isSame(span, other[at] as Span));
}

/** The share of a record's usual fields that any of their rules finds a likely value for. */
export function wholenessOf(field: Field, record: Span): number {
  const inner = ownFields(field.fields).filter(({ rule }) => rule);
  const has = (own: Field): boolean =>
    rulesOf(own).some((rule) => {
      const found = findsOf(own, rule, record);
      return found.length > 0 && fitOf(own, found) >= NEEDED.fit;
    });
  const usual = inner.filter(isUsual);
  return usual.length > 0 ? mean(usual.map((own) => Number(has(own)))) : Number(inner.some(has));
}

export function worthKeeping(field: Field, spans: readonly Span[]): readonly Span[] {
  if (field.kind !== "records") return spans;
  const rules = concatMap(ownFields(field.fields), rulesOf);
  return spans.filter((record) => rules.some((rule) => rule.execute(record).some((span) => record.contains(span))));
}

function weightOf(backups: readonly Alternative[]): number {
  return backups.reduce((sum, { trust }) => sum + trust, 0);
}

function fitOf(field: Field, spans: readonly Span[]): number {
  const values = field.profile?.values;
  const fits = (span: Span): number =>
    field.kind === "records" ? wholenessOf(field, span) : Number(!values || !oddityOf(span.text, values));
  return mean(sampleEvenly(spans, SAMPLED.items).map(fits));
}

function likenessOf(field: Field, finds: readonly (readonly Span[])[]): number {
  const [spans, values] = [sampleEvenly(finds.flat(), SAMPLED.items), field.profile?.values];
  const texts = values ? spans.map(({ text }) => text) : [];
  return values ? resemblance(texts, values) : fitOf(field, spans);
}

/** An absent value must stay absent, so a backup needs a reason to think that the rule has broken. */
function mayFill(field: Field, { backups, finds, fit }: Bloc, { isChanged, isTaken }: Circumstances): boolean {
  const isSturdy = backups.some(({ trust }) => trust >= TRUST_TO_FILL);
  const isVouchedFor = backups.some(({ caption }) => caption);
  if (!isVouchedFor && finds.flat().some(isTaken)) return false;
  const hasSeenAbsence = field.profile !== undefined && field.profile.present < field.profile.scopes;
  // A neighbour is unlikely to have every field of a record, about as many times over as usual.
  const [least, most] = field.profile?.count ?? [0, 0];
  const { length } = finds.flat();
  const isWholeList =
    field.fields.length > 1 && fit === 1 && length >= Math.max(NEEDED.records, least / 2) && length <= 2 * most;
  return isWholeList || isSturdy || isVouchedFor || hasSeenAbsence || isChanged;
}

function profileSidesWith(field: Field, bloc: Bloc, own: Bloc["finds"], isUnanimous: boolean): boolean {
  const [spans, caption] = [own.flat(), field.profile?.caption];
  if (spans.length === 0) return false;
  if (fitOf(field, spans) <= bloc.fit / 2) return true;
  // The rule now gives all of a text that the backups were taught to cut, such as a title with the site's name.
  const isCutFromOwn = ({ inset, page, holder }: Span): boolean =>
    spans.some(({ text }) => text === (inset?.text ?? page.span(holder).text));
  if (bloc.backups.length > 1 && bloc.finds.flat().every(isCutFromOwn)) return true;
  if (caption && !spans.some((span) => standsUnder(span, caption))) {
    // What stood before a value or two may have been other data, and a backup that goes by position proves nothing.
    const isSure = (field.profile?.present ?? 0) >= ENOUGH_SCOPES;
    if (!isSure && bloc.backups.every(({ trust }) => trust < TRUST_TO_FILL)) return false;
    return bloc.finds.flat().every((span) => standsUnder(span, caption)) || (isUnanimous && bloc.backups.length > 1);
  }
  const isWellKnown = (field.profile?.values?.distinct ?? 0) >= NEEDED.valuesToCompare;
  const lead = likenessOf(field, bloc.finds) - likenessOf(field, own);
  return isUnanimous && isWellKnown && bloc.backups.length > 1 && lead >= NEEDED.lead;
}
