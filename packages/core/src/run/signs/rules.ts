// Signs in the rule that gave a reading, and in what the field's other rules say to it.

import { squeeze } from "@wrapsmith/html";
import { quote, sum } from "@wrapsmith/values";
import type { Span } from "../../span/span.ts";
import { backupFinds, type Poll, readsAlike, saysWhatItReads, worthKeeping } from "../alternatives.ts";
import type { Alternative, Field } from "../field.ts";
import { amountIn } from "../looks.ts";
import type { Survey } from "../survey.ts";
import { countOf, type Detector, type Sign } from "./sign.ts";

const SHOWN = 120;

const degree = (strength: number | boolean | undefined): Sign | false =>
  Boolean(strength) && { strength: Number(strength) };

/** The odds of some rules together, as a strength. */
const weightOf = (rules: readonly Alternative[]): number => Math.sqrt(Math.min(1, sum(rules.map(({ odds }) => odds))));

/** What a reading has, in words. `unlike` picks an item that another reading lacks. */
export function readingOf({ kind }: Field, spans: readonly Span[], unlike: readonly Span[] = spans): string {
  if (kind === "text" || spans.length === 0) return spans[0] ? quote(spans[0].text, SHOWN) : "nothing";
  const [only] = onlyIn(spans, unlike);
  return `${countOf(kind, spans.length)}${only ? `, with ${quote(only.text, SHOWN)}` : ""}`;
}

function onlyIn(own: readonly Span[], other: readonly Span[]): Span[] {
  const shared = new Set(other);
  const rest = own.filter((span) => !shared.has(span));
  const texts = new Set(rest.length > 0 ? other.map(({ text }) => squeeze(text)) : []);
  return rest.filter(({ text }) => !texts.has(squeeze(text)));
}

/** The sign that some rules read something else, in the words of the likeliest. */
function dissent(survey: Survey, all: Poll["dissenting"], kind?: Sign["kind"]): Sign | undefined {
  const { field, finds, scopes, isChanged } = survey;
  if (!all[0]) return undefined;
  const { alternative, at, finds: answer } = all[0];
  const pairAt = (index: number, other = backupFinds(field, alternative, scopes[index] as Span, isChanged)) =>
    [worthKeeping(field, finds[index] ?? []), other] as const;
  return {
    kind,
    strength: weightOf(all.map((own) => own.alternative)),
    says() {
      const [own, other] = pairAt(at, answer.get(at));
      const rule = alternative.rule.describe();
      return `It reads ${readingOf(field, own, other)}, but ${readingOf(field, other, own)} (${rule}) fits the examples too.`;
    },
    // The rule was asked in only a few scopes.
    get spans() {
      if (survey.isOfPage) return onlyIn(...pairAt(at, answer.get(at)));
      return scopes.filter((_, index) => !readsAlike(field, ...pairAt(index)));
    },
  };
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
      says: () =>
        `The page's markup has changed, and no backup bears out ${readingOf(field, spans.slice(0, field.kind === "text" ? 1 : undefined))}.`,
    },

  rival: (survey, { dissenting }) =>
    dissent(
      survey,
      dissenting.filter(({ alternative }) => !alternative.isBackup),
    ),
  disagreement: (survey, { dissenting }) =>
    dissent(
      survey,
      dissenting.filter(({ alternative }) => alternative.isBackup),
      "disagreement",
    ),
  /** Another rule finds a value where this one finds none. */
  filled: (survey, { dissenting }) =>
    dissent(
      survey,
      dissenting.filter(({ at }) => survey.finds[at]?.length === 0),
    ),
  /** What the page shows and what it declares are two numbers, as they are in a sale. */
  shownAndDeclared(survey, { dissenting }) {
    const isTwoAmounts = (own: Span | undefined, other: Span | undefined): boolean =>
      !own?.inset !== !other?.inset && new Set([amountIn(own), amountIn(other), undefined]).size === 3;
    const amounts = survey.field.kind === "text" ? dissenting : [];
    const sign = dissent(
      survey,
      amounts.filter(({ at, finds }) => isTwoAmounts(survey.finds[at]?.[0], finds.get(at)?.[0])),
    );
    return sign && Object.assign(sign, { strength: 1 });
  },
  /** The share of two values' words that only one has. Those that are cut in two ways share most. */
  otherWords({ field, finds }, { dissenting: [first] }) {
    const pair = first && field.kind === "text" ? [finds[first.at]?.[0], first.finds.get(first.at)?.[0]] : [];
    const [own, other] = pair.map((span) => span && new Set(span.text.toLowerCase().match(/[\p{L}\p{N}]+/gu)));
    return degree(
      own &&
        other &&
        1 - [...own].filter((word) => other.has(word)).length / Math.max(1, Math.min(own.size, other.size)),
    );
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
