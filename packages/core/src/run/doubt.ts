// A verdict in words: what is odd about which value, and what to do.

import { concatMap, minBy } from "../collections.ts";
import type { Span } from "../span/span.ts";
import { readsAlike } from "./alternatives.ts";
import type { Column } from "./column.ts";
import type { Alternative } from "./field.ts";
import { DOUBTFUL, isShownFor, isUnsure, judge, termOf, type Verdict } from "./judge.ts";
import { readingOf } from "./signs/rules.ts";
import type { Sign } from "./signs/sign.ts";
import type { WarningKind } from "./warning-kind.ts";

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
  backup: "If the site has changed, repair the wrapper. If not, label this page.",
  unconfirmed: "Check it, and repair the wrapper.",
};

/** What there is to warn of in a column. The strongest sign gives the kind and the words. */
export function doubtAbout(column: Column | Verdict): Doubt | undefined {
  const verdict = "signs" in column ? column : (judge([column])[0] as Verdict);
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
  // In a list, the first record in which the two differ.
  const at = verdict.finds.findIndex((found, index) => !readsAlike(field, found, own.finds[index] ?? []));
  const [ours = spans, theirs = own.spans] =
    field.kind === "text" && own.finds[at]?.[0] ? [verdict.finds[at], own.finds[at]] : [];
  const [given, ruled] = [readingOf(field, ours), readingOf(field, theirs)];
  if (isShownFor(own, verdict))
    return { says: () => `It reads ${given}, as the page shows, but the page's embedded data says ${ruled}.` };
  const fault = own.spans.length > 0 ? `found ${ruled} and was outvoted` : "found nothing";
  return { kind: "backup", says: () => `Its rule ${fault}, so a backup gave ${given}: ${rule.describe()}.` };
}

function poorRule({ field, spans }: Verdict, isGuess: boolean): Sign {
  const fault = isGuess ? "is unconfirmed since the site changed" : "may well be wrong";
  return { says: () => `It reads ${readingOf(field, spans)} by a rule that ${fault}: ${field.rule?.describe()}.` };
}
