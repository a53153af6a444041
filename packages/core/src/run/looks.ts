// A value's looks are small facts about it that its like share. One that no confirmed value had is a sign of a stray.

import { childTags, isAllBold, tagAndClasses } from "@wrapsmith/html";
import { amountDigits, characterKinds, endsInColon, signsOf } from "@wrapsmith/values";
import { groupBy, memoised, minBy } from "../collections.ts";
import type { Span } from "../span/span.ts";
import { isDecoded } from "../span/span.ts";
import { digest, digestsIn } from "./digest.ts";
import type { Field } from "./field.ts";

/** Subheadings are few among a list's items. */
const RARE = 1 / 3;
const REMEMBERED = 2000;

/** The first character of a look says what it is about. */
export const ASPECTS = { markup: "<", start: "^", end: "$", signs: "~" } as const;
type Aspect = (typeof ASPECTS)[keyof typeof ASPECTS];

/** The element's tag and classes, and the tags of a record's children or of the child that a value starts with. */
function markupOf(span: Span, isRecord: boolean): string {
  const { page, first, inset } = span;
  if (isDecoded(span)) return inset?.role ?? "";
  if (page.isText(first)) return isRecord ? "" : tagAndClasses(page, span.holder);
  return tagAndClasses(page, first) + childTags(page, first, isRecord, Boolean(inset));
}

/** Each aspect that a field's spans have, with the function that gives a span's text in it. */
function aspectsOf({ kind, rule, conversion }: Field): [Aspect, (span: Span) => string][] {
  // A value that converts is of the right kind, however it is written.
  if (kind === "records" || conversion) return [[ASPECTS.markup, (span) => markupOf(span, kind === "records")]];
  const aspects: ReturnType<typeof aspectsOf> = [
    [ASPECTS.markup, (span) => markupOf(span, false)],
    [ASPECTS.start, ({ text }) => text.charAt(0)],
    [ASPECTS.end, ({ text }) => text.charAt(text.length - 1)],
  ];
  // Where a rule cuts a text, a new sign in the value shows a cut in the wrong place.
  return rule?.traits.byWords ? [...aspects, [ASPECTS.signs, ({ text }) => signsOf(text)]] : aspects;
}

function looksIn(aspect: Aspect, text: string): string[] {
  const looks =
    aspect === ASPECTS.markup
      ? text.split(/\s+/).flatMap((mark) => (/^$|(?:odd|even|first|last)$/i.test(mark) ? [] : mark.replace(/\d+/g, "")))
      : characterKinds(text);
  return [...new Set(looks)].map((look) => aspect + look);
}

export function looksOf(span: Span, field: Field): string[] {
  return aspectsOf(field).flatMap(([aspect, textOf]) => looksIn(aspect, textOf(span)));
}

/** Makes the function that gives the aspects in which a span has a look that the field's profile lacks. */
export const noveltyFor = memoised((field: Field): ((span: Span) => string) => {
  const usual = new Set(digestsIn(field.profile?.looks ?? ""));
  const tests = aspectsOf(field).map(([aspect, textOf]) => ({ aspect, textOf, known: new Map<string, boolean>() }));
  if (usual.size === 0) return () => "";
  return (span) => {
    let aspects = "";
    for (const { aspect, textOf, known } of tests) {
      const text = textOf(span);
      let isNew = known.get(text);
      if (isNew === undefined) {
        isNew = looksIn(aspect, text).some((look) => !usual.has(digest(look)));
        if (known.size === REMEMBERED) known.clear();
        // A slice of a page's source would keep all of it alive. Splitting and joining makes a copy.
        known.set(text.split("").join(""), isNew);
      }
      if (isNew) aspects += aspect;
    }
    return aspects;
  };
});

/** An item that is marked up or ends unlike most of its list, as a subheading among them is. */
export function subheadingAmong(items: readonly Span[]): Span | undefined {
  const lookOf = ({ page, element, text }: Span): string => {
    const ending = endsInColon(text) ? ":" : "";
    if (element === undefined) return ending;
    return `${ending} ${isAllBold(page, element)} ${page.attribute(element, "class") ?? ""}`;
  };
  const rarest = minBy(groupBy(items, lookOf).values(), ({ length }) => length);
  return rarest && rarest.length <= RARE * items.length ? rarest[0] : undefined;
}

export const amountIn = (value: Span | undefined): string | undefined => value && amountDigits(value.text);

/** A word or two at an end of a text, in an element that has a class: after a gap, or before a capital with no gap. */
export function appendageOf(span: Span): string | undefined {
  if (span.inset || span.last - span.first < 3) return undefined;
  const { page, text, trimmed } = span;
  const wordsAt = (node: number): string => {
    const element = page.parent(node);
    const isOwn = page.last(element) === element + 1 && /^(?:span|small|abbr|sup)$/.test(page.name(element));
    return isOwn && page.attribute(element, "class") ? page.text(node).trim() : "";
  };
  const [opening, closing] = [wordsAt(trimmed.first), wordsAt(trimmed.last)];
  if (/^\p{L}+ \p{L}+$/u.test(opening) && /^\p{Lu}/u.test(text.slice(opening.length))) return opening;
  const isHighlight = (): boolean =>
    /light|match|search|term|hit/i.test(page.classes(page.parent(trimmed.last)).join());
  return /^\p{L}+(?: \p{L}+)?$/u.test(closing) && text.endsWith(` ${closing}`) && !isHighlight() ? closing : undefined;
}
