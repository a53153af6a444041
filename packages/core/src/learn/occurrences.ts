import { partitionPoint, squeeze } from "@wrapsmith/html";
import { isWordEdge, quote, quoteApart } from "@wrapsmith/values";
import { dateConversion, minutesConversion } from "../conversions/readers.ts";
import { baseOf, NO_ADDRESS, urlConversion } from "../conversions/url.ts";
import { searchedTexts } from "../labels/haystack.ts";
import { hiddenPartOf } from "../labels/hidden-part.ts";
import { fitsEnds, timesIn } from "../labels/holes.ts";
import { type Label, labelsOf } from "../labels/labelling.ts";
import { type Locator, type Occurrence, occurrencesIn } from "../labels/locate.ts";
import { nearestText } from "../labels/nearest-text.ts";
import { shownAlone } from "../language/shown.ts";
import type { Page } from "../span/page.ts";
import type { Span } from "../span/span.ts";
import { FieldFailure, type Lesson } from "./lesson.ts";
import type { Matcher } from "./task.ts";

const OUTSIDE = { before: 3, after: 1 };
const WORD_REACH = 30;

/** The label's occurrences on the page. Fails, with the nearest text, if there is none. */
export function locateOrFail(label: Label, page: Page, example: string, locator: Locator): readonly Occurrence[] {
  for (const part of label.without ?? []) locateOrFail(part, page, example, locator);
  const found = locator.find(label, page);
  if (found.length > 0) return withKeptTexts(found, label, example);
  const count = locator.find({ ...label, nth: undefined }, page).length;
  if (count > 0)
    throw new FieldFailure(
      `$nth is ${label.nth}, but ${quote(label.text)} occurs ${count === 1 ? "once" : `${count} times`} in ${example}.`,
    );
  if (label.conversion) {
    const lacksAddress = label.conversion === urlConversion && !baseOf(page);
    const hint = lacksAddress
      ? ` ${NO_ADDRESS}, so that its relative links can be read.`
      : minutesHint(label, page, locator);
    throw new FieldFailure(
      `${quote(label.text, 200)} is not on the page ${example}, nor is any ${label.conversion.name} that means the same.${hint}`,
    );
  }
  const hasStart = label.to !== undefined && locator.find({ kind: "text", text: label.text }, page).length > 0;
  const missing = hasStart ? (label.to as string) : label.text;
  const isSplit =
    hasStart && locator.find({ kind: "text", text: missing }, page).some(({ span }) => page.hiderOf(span.first));
  const hint = isSplit
    ? " It stands in a part that the page hides, which is no part of a value."
    : hintAbout(missing, page);
  throw new FieldFailure(
    `${quote(missing, 200)} is not on the page ${example}${hasStart ? ` after ${quote(label.text)}` : ""}.${hint}`,
  );
}

/** The occurrences that have all that the label keeps. */
function withKeptTexts(found: readonly Occurrence[], { kept = [] }: Label, example: string): readonly Occurrence[] {
  return kept.reduce((left, text) => {
    const having = left.filter(({ span }) => timesIn(span, text) > 0);
    if (having.length > 0) return having;
    const isRejected = left.some(({ span }) => timesIn(span.filled, text) > 0);
    const fault = isRejected ? "is in its $not too" : "does not stand between its $from and $to";
    throw new FieldFailure(`The $keep ${quote(text, 200)} in ${example} ${fault}.`);
  }, found);
}

/** A number that is not on the page may be a duration there. */
export function minutesHint(label: Label, page: Page, locator: Locator): string {
  const found = /^\d+$/.test(label.text)
    ? locator.find({ ...label, value: Number(label.text), conversion: minutesConversion }, page)
    : [];
  const span = found.find(({ span }) => /\D/.test(span.text) && !span.text.includes(label.text))?.span;
  return span ? ` To read ${quote(span.text)} as that, end the key in :minutes.` : "";
}

function hintAbout(missing: string, page: Page): string {
  // A spreadsheet saves 2021-03-14 in its own way.
  const isDigits = /^[\d./-]{6,10}$/.test(missing);
  const [date] = isDigits ? dateConversion.mentions(shownAlone(page.root, missing)) : [];
  if (date) return ` If it is a date that the page shows in another way, write it as ${date.values.join(" or ")}.`;
  const hidden = hiddenPartOf(missing, page);
  if (hidden) return ` The page hides ${quote(hidden)} or keeps it for screen readers, so leave that out of the label.`;
  const nearest = nearestText(missing, searchedTexts(page));
  return nearest ? ` The nearest text there is ${quoteApart(nearest, missing, 200)}.` : "";
}

/** The failure of a field with a label that is only a piece of a word or number, which is the likely cause. */
export function cutShortFailure({ labelled }: Lesson, locator: Locator): FieldFailure | undefined {
  for (const { scope, example, labelling } of labelled) {
    for (const label of labelsOf(labelling).filter(({ value }) => value === undefined)) {
      const found = locator.find(label, scope.page);
      const whole =
        found[0] && found.every(({ span }) => wholeWordsOf(span) !== span.text) && wholeWordsOf(found[0].span);
      if (whole)
        return new FieldFailure(
          `${quote(label.text, 200)} occurs in ${example} only inside ${quote(whole, 200)}. Label the whole word or number.`,
        );
    }
  }
  return undefined;
}

/** The span's text, with the rest of any word that it cuts. */
function wholeWordsOf({ page, first, last, start, end, inset, text }: Span): string {
  const [head, tail] = inset ? [inset.text, inset.text] : [page.text(first), page.text(last)];
  const before = isWordEdge(head, start) ? "" : /\S*$/.exec(head.slice(Math.max(0, start - WORD_REACH), start))?.[0];
  const after = isWordEdge(tail, end) ? "" : /^\S*/.exec(tail.slice(end, end + WORD_REACH))?.[0];
  return `${before}${text}${after}`;
}

/** The occurrences in a record and those nearest to it, for a field that lies outside its record. */
export function occurrencesAround(occurrences: readonly Occurrence[], scope: Span): Occurrence[] {
  const start = partitionPoint(occurrences, ({ span }) => span.precedes(scope));
  const inside = occurrencesIn(occurrences, scope).length;
  return occurrences.slice(Math.max(0, start - OUTSIDE.before), start + inside + OUTSIDE.after);
}

/** Whether an extracted span is what the label means. Any occurrence will do, unless one was chosen. */
export function matcherFor(label: Label, occurrences: readonly Occurrence[]): Matcher {
  const spans = occurrences.flatMap(({ span, narrow }) => (narrow ? [span, narrow.span] : span));
  const keepsAll = (span: Span, own: Span): boolean =>
    label.kept?.every((text) => timesIn(span, text) >= timesIn(own, text)) ?? true;
  const hasEnds = (span: Span): boolean => spans.some((own) => fitsEnds(span, own) && keepsAll(span, own));
  const hasText = (span: Span): boolean =>
    label.to !== undefined || span.holes.length === 0 || squeeze(span.text) === squeeze(label.text);
  if (label.nth !== undefined) return (span) => hasEnds(span) && hasText(span);
  if (label.value !== undefined) {
    // The same digits elsewhere may be part of another number.
    const places = new Set(spans.map(({ trimmed }) => trimmed.key));
    return (span) => places.has(span.trimmed.key);
  }
  const texts = new Set(
    label.to === undefined ? [squeeze(label.text)] : occurrences.map(({ span }) => squeeze(span.text)),
  );
  const longest = [...texts].reduce((most, { length }) => Math.max(most, length), 0);
  const known = new WeakMap<Span, boolean>();
  return (span) => {
    if (label.to !== undefined && span.holes.length > 0) return hasEnds(span);
    // No text has more gaps than characters, so a much longer one need not be squeezed.
    if (span.layout.length > 3 * longest + 16) return false;
    const matches = known.get(span) ?? texts.has(squeeze(span.text));
    known.set(span, matches);
    return matches;
  };
}

/** Whether an extracted span is one that the user rejected. */
export function rejecterFor(rejected: readonly Label[], page: Page, example: string, locator: Locator): Matcher {
  const matchers = rejected.map((label) => matcherFor(label, locateOrFail(label, page, example, locator)));
  return (span) => matchers.some((matches) => matches(span));
}
