// A small number is somewhere in almost any page's markup, so finding it there does not show that the page gives it.

import { nameTest } from "@wrapsmith/values";
import { type Label, labelsOf } from "../labels/labelling.ts";
import type { Locator } from "../labels/locate.ts";
import type { Span } from "../span/span.ts";
import { quote } from "../span/text.ts";
import { FieldFailure, type LabelledScope, type Lesson } from "./lesson.ts";
import { minutesHint } from "./occurrences.ts";

const SMALL_NUMBER = /^\d{1,3}$/;
/** Attributes that say how to load or draw something. */
const TECHNICAL = /src|^(?:style|sizes|width|height|media|d|points|viewbox|transform|tabindex|integrity|on.*)$/i;
const ASSET = /\.(?:jpe?g|png|gif|webp|avif|svg|css|js)\b/i;
const CONTEXT = 20;

/**
 * Refuses a number that occurs only where it may do so by chance. Once the field `hasFailed`, that is any number
 * outside the text that is no value of its own. Different labels that are all in such places are no accident.
 */
export function accidentFailure(
  { name, labelled }: Lesson,
  locator: Locator,
  hasFailed = false,
): FieldFailure | undefined {
  const all = labelled.flatMap((own) => labelsOf(own.labelling).map((label) => ({ ...own, label })));
  const suspects = all.filter((own) => {
    const { label, scope } = own;
    if (label.nth || !(SMALL_NUMBER.test(label.text) || (hasFailed && typeof label.value === "number"))) return false;
    const found = locator.find(label, scope.page);
    const isBuried = (span: Span): boolean => hasFailed && span.text !== span.inset?.text;
    return (
      found.length > 0 &&
      found.every(
        ({ span, narrow, isVisible }) =>
          !isVisible && (isBuried(narrow?.span ?? span) || isIncidental(narrow?.span ?? span, name, own, locator)),
      )
    );
  });
  const isPattern = suspects.length === all.length && new Set(all.map(({ label }) => label.text)).size > 1;
  if (!suspects[0] || (isPattern && !hasFailed)) return undefined;
  const { label, scope, example } = suspects[0];
  const { span, narrow } = locator.find(label, scope.page)[0] as { span: Span; narrow?: { span: Span } };
  const { page, holder, inset } = span;
  const place = `${inset ? `${inset.role} of ` : ""}<${page.name(holder)}>`;
  return new FieldFailure(
    `${label.text} is not in the text of ${example}. It occurs only in places such as ${place}: ${quote(around(narrow?.span ?? span))}.` +
      `${minutesHint(label, page, locator)} If that place is meant, write { "$text": ${label.value ?? quote(label.text)}, "$nth": 1 }.`,
  );
}

/** Whether it is in an asset's address, a technical attribute or a script's settings, and not called what the field is. */
function isIncidental(span: Span, name: string, { record }: LabelledScope, locator: Locator): boolean {
  const { page, holder, inset } = span;
  const { share } = nameTest(name);
  if (inset?.kind === "attribute") {
    const isTechnical =
      TECHNICAL.test(inset.source) || ASSET.test(inset.text) || /^(?:link|script)$/.test(page.name(holder));
    return isTechnical && share(`${inset.source} ${around(span)} ${page.attribute(holder, "class") ?? ""}`) === 0;
  }
  if (ASSET.test(inset?.text ?? "")) return true;
  if (page.name(holder) !== "script" || !page.root.hasText || /ld\+json/i.test(page.attribute(holder, "type") ?? ""))
    return false;
  // The other fields' values are in a script's data, and not in its settings.
  const isBeside = ({ span: other }: { span: Span }): boolean =>
    other.holder === holder &&
    other.inset?.source === inset?.source &&
    ((inset?.path.length ?? 0) < 2 || other.inset?.path[0] === inset?.path[0]);
  const others: Label[] = [...(record?.fields ?? [])].flatMap(([key, own]) => (key === name ? [] : labelsOf(own)));
  if (others.some((label) => !SMALL_NUMBER.test(label.text) && locator.find(label, page).some(isBeside))) return false;
  return share(inset ? inset.role : around(span)) === 0;
}

function around({ page, first, start, end, inset }: Span): string {
  return (inset?.text ?? page.text(first)).slice(Math.max(0, start - CONTEXT), end + CONTEXT);
}
