// Signs in the rule that gave a reading, and in what the field's other rules say to it.

import { squeeze } from "@wrapsmith/html";
import { quoteApart } from "@wrapsmith/values";
import { sum } from "../../collections.ts";
import type { Span } from "../../span/span.ts";
import { backupFinds, LIKELY, type Poll, readsAlike, saysWhatItReads, worthKeeping } from "../alternatives.ts";
import type { Alternative, Field } from "../field.ts";
import { amountIn } from "../looks.ts";
import type { Survey } from "../survey.ts";
import { isAddress } from "../value-profile.ts";
import { countOf, type Detector, FAINT, type Sign } from "./sign.ts";

const degree = (strength: number | boolean | undefined): Sign | false =>
  Boolean(strength) && { strength: Number(strength) };

/** By how much the odds of the backups that differ must pass those of the ones that agree. */
const LEAD = 0.5;

const oddsOf = (rules: readonly Alternative[]): number => sum(rules.map(({ odds }) => odds));
export const strengthOf = (odds: number): number => Math.sqrt(Math.min(1, odds));

/** What a reading has, in words that tell it from one that it is `unlike`. */
export function readingOf({ kind }: Field, spans: readonly Span[], unlike: readonly Span[] = spans): string {
  if (!spans[0]) return "nothing";
  if (kind === "text") return quoteApart(spans[0].text, unlike[0]?.text);
  const [only] = onlyIn(spans, unlike);
  return `${countOf(kind, spans.length)}${only ? ` (with ${quoteApart(only.text, onlyIn(unlike, spans)[0]?.text)})` : ""}`;
}

function onlyIn(own: readonly Span[], other: readonly Span[]): Span[] {
  const shared = new Set(other);
  const rest = own.filter((span) => !shared.has(span));
  const texts = new Set(rest.length > 0 ? other.map(({ text }) => squeeze(text)) : []);
  return rest.filter(({ text }) => !texts.has(squeeze(text)));
}

type Dissenter = Poll["dissenting"][0];

const isRival = ({ alternative }: Dissenter): boolean => !alternative.isBackup;

/** The sign that the rules which pass a test read something else, in the words of the likeliest. */
function dissent(
  survey: Survey,
  { dissenting }: Poll,
  test: (own: Dissenter) => unknown,
  fixed?: Sign,
): Sign | undefined {
  const { field, finds, scopes, isChanged } = survey;
  const all = dissenting.filter(test);
  if (!all[0]) return undefined;
  const { alternative, at, finds: answer } = all[0];
  const pairAt = (index: number, other = backupFinds(field, alternative, scopes[index] as Span, isChanged)) =>
    [worthKeeping(field, finds[index] ?? []), other] as const;
  return {
    ...(fixed ?? { strength: strengthOf(oddsOf(all.map((own) => own.alternative))) }),
    says() {
      const [own, other] = pairAt(at, answer.get(at));
      const rule = alternative.rule.describe();
      return `It reads ${readingOf(field, own, other)}, but ${readingOf(field, other, own)} by another rule that fits the examples (${rule}).`;
    },
    // The rule was asked in only a few scopes. The one that the message quotes comes first.
    get spans() {
      if (survey.isOfPage) return onlyIn(...pairAt(at, answer.get(at)));
      return [scopes[at] as Span, ...scopes.filter((_, index) => index !== at && !readsAlike(field, ...pairAt(index)))];
    },
  };
}

/** Records bear out their rules, declared data says what it is, and prose is known by its looks. Other values have only their place. */
export const isUnvouched = ({ isOfPage, field: { kind, rule } }: Survey): boolean =>
  isOfPage && kind !== "records" && !rule?.traits.declared && !rule?.traits.byLooks;

/** No shape or caption tells the right address from a wrong one, nor a sale's price from the usual one. */
export function hasLookAlikes(survey: Survey): boolean {
  const { field, spans } = survey;
  const text = field.kind === "records" ? "" : (spans[0]?.text ?? "");
  return isAddress(text) || (field.kind === "text" && isUnvouched(survey) && /\p{Sc}/u.test(text));
}

export const RULE_SIGNS = {
  base: () => degree(1),
  unconfirmed: ({ isChanged, field, spans, standIn }, { agreeing }) =>
    isChanged &&
    spans.length > 0 &&
    field.kind !== "records" &&
    !(field.kind === "text" && (standIn ?? field).rule?.traits.declared) &&
    !agreeing.some(({ isBackup }) => isBackup) && {
      kind: "unconfirmed",
      says: () => `The page's markup has changed, and no backup bears out ${readingOf(field, spans)}.`,
    },

  rival: (survey, poll) => dissent(survey, poll, isRival),
  likelyRival: (survey, poll) =>
    isUnvouched(survey) && dissent(survey, poll, (own) => isRival(own) && own.alternative.odds >= LIKELY, {}),
  /** It reads an address or a price, where a rival's long odds say little. */
  likeRival: (survey, poll) =>
    poll.dissenting.length > 0 && hasLookAlikes(survey) && dissent(survey, poll, isRival, FAINT),
  disagreement(survey, poll) {
    const sides = [poll.dissenting.map(({ alternative }) => alternative), poll.agreeing];
    const [against = 0, behind = 0] = sides.map((side) => oddsOf(side.filter(({ isBackup }) => isBackup)));
    return (
      against - behind >= LEAD && dissent(survey, poll, (own) => own.alternative.isBackup, { kind: "disagreement" })
    );
  },
  /** Another rule finds a value where this one finds none. That tells as much when its odds are long. */
  filled: (survey, poll) => dissent(survey, poll, ({ at }) => survey.finds[at]?.length === 0, FAINT),
  /** What the page shows and what it declares are two numbers, as they are in a sale. */
  shownAndDeclared(survey, poll) {
    const isTwoAmounts = ({ at, finds }: Dissenter): boolean => {
      const [own, other] = [survey.finds[at]?.[0], finds.get(at)?.[0]];
      return !own?.inset !== !other?.inset && new Set([amountIn(own), amountIn(other), undefined]).size === 3;
    };
    return survey.field.kind === "text" && !survey.standIn && dissent(survey, poll, isTwoAmounts, {});
  },
  /** It is all of a text that backups were taught to cut, such as a title that has gained the site's name. */
  uncut(survey, { dissenting }) {
    const cutting = dissenting.filter(({ alternative, at, finds }) => {
      const [own, other] = [survey.finds[at]?.[0], finds.get(at)?.[0]];
      return alternative.isBackup && other && own?.text === (other.inset ?? other.page.span(other.holder)).text;
    });
    return degree(survey.field.kind === "text" && cutting.length > 1);
  },

  standIn: ({ standIn }) => degree(standIn !== undefined),
  /** It stands in for a rule that still finds something. */
  overrules: ({ standIn, siblings, field }) =>
    degree(standIn && siblings.find((own) => own.field === field)?.finds.some(({ length }) => length > 0)),
  fragile: ({ standIn }) => degree(standIn && 1 - standIn.odds),
  /** No rule that reads it says what it is. */
  unnamed: ({ standIn }, { agreeing }) => degree(standIn && ![standIn, ...agreeing].some(saysWhatItReads)),
} satisfies Record<string, Detector<[Poll]>>;
