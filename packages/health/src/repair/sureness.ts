// How likely a reading of a changed page is to be right when no person has seen it, and what a field may claim on it.

import type { Field } from "@wrapsmith/core";
import { rounded, type Verdict } from "@wrapsmith/core/tools";

/** For labels that no rule reads, and that are only like the values of before: about the share that is wholly right. */
export const SEARCHED = 0.5;

/** Of what a column's rule or backup reads. An earlier guess is left out, since `guessedField` counts it. */
export function surenessOf({ field, spans, probability }: Verdict): number {
  return spans.length === 0 ? 1 : Math.min(1, (1 - probability) / (field.profile?.guessed || 1));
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
