// A small number is somewhere in almost any page's markup, so finding it there does not show that the page gives it.

import { nameTest, quote } from "@wrapsmith/values";
import { labelsOf } from "../labels/labelling.ts";
import type { Locator } from "../labels/locate.ts";
import { standsAlone } from "../labels/prominence.ts";
import { isDecoded, type Span } from "../span/span.ts";
import { FieldFailure, type LabelledScope, type Lesson } from "./lesson.ts";
import { minutesHint } from "./occurrences.ts";

const SMALL_NUMBER = /^\d{1,3}$/;
const CONTENT_ATTRIBUTE = /^(?:content|datetime|value|alt|title|href|aria-.*|data-.*)$/;
const CONTEXT = 20;

/** Refuses a small number that occurs only by chance or, once the field `hasFailed`, any number that is only buried in markup. */
export function accidentFailure(lesson: Lesson, locator: Locator, hasFailed = false): FieldFailure | undefined {
  const all = lesson.labelled.flatMap((own) => labelsOf(own.labelling).map((label) => ({ ...own, label })));
  const suspects = all.flatMap(({ label, ...own }) => {
    if (label.nth || !(SMALL_NUMBER.test(label.text) || (hasFailed && typeof label.value === "number"))) return [];
    const spans = locator.find(label, own.scope.page).map(({ span, narrow }) => narrow?.span ?? span);
    const isBuried = ({ inset, text }: Span): boolean => hasFailed && inset !== undefined && text !== inset.text;
    const isAccident = spans.every((span) => isBuried(span) || !isMeant(span, lesson.name, own, locator));
    return spans[0] && isAccident ? { label, example: own.example, span: spans[0], places: spans.map(placeOf) } : [];
  });
  if (!suspects[0]) return undefined;
  const { label, example, span, places } = suspects[0];
  // Different labels in one place are no accident.
  const isShared = (place: string): boolean => suspects.every((own) => own.places.includes(place));
  if (!hasFailed && suspects.some((own) => own.label.text !== label.text) && places.some(isShared)) return undefined;
  return new FieldFailure(
    `${label.text} is not in the text of ${example}. It occurs only in places such as ${places[0]}: ${quote(around(span))}.` +
      `${minutesHint(label, span.page, locator)} If that place is meant, write { "$text": ${label.value ?? quote(label.text)}, "$nth": 1 }.`,
  );
}

/** Whether it is text, is called what the field is, or stands alone in a place for content. */
function isMeant(span: Span, name: string, { record }: LabelledScope, locator: Locator): boolean {
  const { page, holder, inset, start, end } = span;
  if ((!inset && page.name(holder) !== "script") || /\p{L}/u.test(span.text)) return true;
  const names = [inset?.role, around(span), page.attribute(holder, "class"), page.attribute(holder, "itemprop")];
  if (nameTest(name).share(names.join(" ")) > 0) return true;
  // A rating is often a digit in a class.
  if (inset?.source === "class") return span.text.length === 1;
  if (!inset || !standsAlone(inset.text, start, end)) return false;
  if (!isDecoded(span)) return CONTENT_ATTRIBUTE.test(inset.source) && !/^(?:link|option)$/.test(page.name(holder));
  if (!page.root.hasText || page.attribute(holder, "type") === "application/ld+json") return true;
  // The other fields' values are in a script's data, and not in its settings.
  const isBeside = (other: Span): boolean =>
    other.holder === holder &&
    other.inset?.source === inset.source &&
    (inset.path.length < 2 || other.inset.path[0] === inset.path[0]);
  const others = [...(record?.fields.values() ?? [])].flatMap(labelsOf).filter(({ text }) => !SMALL_NUMBER.test(text));
  return others.some((label) => locator.find(label, page).some((other) => isBeside(other.span)));
}

const placeOf = ({ page, holder, inset }: Span): string => `${inset ? `${inset.role} of ` : ""}<${page.name(holder)}>`;

const around = ({ page, first, start, end, inset }: Span): string =>
  (inset?.text ?? page.text(first)).slice(Math.max(0, start - CONTEXT), end + CONTEXT);
