// How likely a reading of a changed page is to be right when no person has seen it, and what a field may claim on it.

import type { Alternative, Field, Span } from "@wrapsmith/core";
import { backupFinds, type Column, readsAlike, rounded } from "@wrapsmith/core/tools";

/** About the share of such readings that are wholly right on the corpus's changed sites. */
export const SURENESS = {
  /** A rule reads it by a name or a caption, or backups bear the field's own rule out. */
  vouchedFor: 0.9,
  /** It is read by shape or position alone, or by a rule that no backup bears out. */
  unvouched: 0.7,
  /** No rule reads it: it is only like the values of before. */
  searched: 0.5,
};
/** A backup with no more trust than this finds a neighbour where its value is gone. */
const SLIDING = 0.4;

/** Of what a column's rule or backup reads. */
export function surenessOf({ field, verdict, scopes, finds }: Column, isChanged: boolean): number {
  const at = finds.findIndex(({ length }) => length > 0);
  const [own, scope] = [finds[at], scopes[at] as Span];
  if (!own || verdict.kind === "confirmed") return SURENESS.vouchedFor;
  // A page declares a picture in several sizes, and a redesign changes which comes first.
  const isAddress = field.profile?.values?.patterns?.includes("address");
  const needsNoBackup =
    !isChanged || field.kind === "records" || (field.kind === "text" && field.rule?.traits.declared && !isAddress);
  const isVouchedFor =
    "backup" in verdict
      ? field.backups?.some(
          (backup) => saysWhatItReads(backup) && readsAlike(field, own, backupFinds(field, backup, scope)),
        )
      : verdict.kind !== "disputed" && needsNoBackup;
  return isVouchedFor ? SURENESS.vouchedFor : SURENESS.unvouched;
}

function saysWhatItReads({ rule: { traits }, trust }: Alternative): boolean {
  if (traits.declared) return true;
  const hasWord = [...traits.names, ...traits.words].some((text) => /\p{L}{2}/u.test(text));
  return hasWord && !traits.byPosition && !traits.byLooks && trust > SLIDING;
}

/** `field` rests on a guess. That confirms no value and settles no doubt, so what `old` says of those stays. */
export function guessedField(field: Field, old: Field, sureness: number): Field {
  if (!field.profile) return field;
  const { values, looks, refuted, settled, guessed = 1 } = old.profile ?? {};
  // A rule that is kept has an earlier guess in its confidence already.
  const share = field.rule === old.rule ? sureness : sureness * guessed;
  return {
    ...field,
    confidence: field.confidence && rounded(field.confidence * share),
    profile: { ...field.profile, values, looks, refuted, settled, guessed: rounded(sureness * guessed) },
  };
}
