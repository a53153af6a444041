// A value's looks are small facts about it that its like share. One that no confirmed value had is a sign of a stray.

import { digest, digestsIn } from "@wrapsmith/html";
import { endsInColon, groupBy, memoised, minBy } from "@wrapsmith/values";
import type { Span } from "../span/span.ts";
import { isDecoded } from "../span/span.ts";
import type { Field } from "./field.ts";

/** Subheadings are few among a list's items. */
const RARE = 1 / 3;
const SIGNS_READ = 80;
const REMEMBERED = 2000;

/** The first character of a look says what it is about. */
export const ASPECTS = { markup: "<", start: "^", end: "$", signs: "~" } as const;
type Aspect = (typeof ASPECTS)[keyof typeof ASPECTS];

/** A letter is "a", a digit is "9", and a sign is itself. */
function kindOf(character: string): string {
  return /[\p{L}\p{M}]/u.test(character) ? "a" : /\p{N}/u.test(character) ? "9" : character;
}

/** The element's tag and classes, and the tags of a record's children or of the child that a value starts with. */
function markupOf(span: Span, isRecord: boolean): string {
  const { page, first, inset } = span;
  if (isDecoded(span)) return inset?.role ?? "";
  const element = page.isText(first) ? (isRecord ? -1 : span.holder) : first;
  const classes = page.hasAttributes(element) ? page.attribute(element, "class") : undefined;
  let markup = classes ? `${page.name(element)} ${classes}` : page.name(element);
  for (
    let child = element + 1, seen = "";
    element === first && child <= page.last(element);
    child = page.last(child) + 1
  ) {
    if (page.isText(child) && (isRecord || page.isBlank(child))) continue;
    if (!page.isText(child) && page.name(child) !== seen) markup += ` >${page.name(child)}`;
    seen = page.name(child);
    if (!isRecord) break;
  }
  return markup;
}

/** Calls `meet` with each aspect of a span and its text in that aspect. */
function eachAspect(span: Span, { kind, rule }: Field, meet: (aspect: Aspect, text: string) => void): void {
  meet(ASPECTS.markup, markupOf(span, kind === "records"));
  if (kind === "records") return;
  const { text } = span;
  meet(ASPECTS.start, text.charAt(0));
  meet(ASPECTS.end, text.charAt(text.length - 1));
  // Where a rule cuts a text, a new sign in the value shows a cut in the wrong place.
  if (rule?.traits.byWords)
    meet(
      ASPECTS.signs,
      text
        .slice(0, SIGNS_READ)
        .replace(/[a-z]+/gi, "a")
        .replace(/\d+/g, "9"),
    );
}

function looksIn(aspect: Aspect, text: string): string[] {
  const looks =
    aspect === ASPECTS.markup
      ? text.split(/\s+/).flatMap((mark) => (/^$|(?:odd|even|first|last)$/i.test(mark) ? [] : mark.replace(/\d+/g, "")))
      : Array.from(text, kindOf);
  return [...new Set(looks)].map((look) => aspect + look);
}

export function looksOf(span: Span, field: Field): string[] {
  const looks: string[] = [];
  eachAspect(span, field, (aspect, text) => looks.push(...looksIn(aspect, text)));
  return looks;
}

/** Makes the function that gives the aspects in which a span has a look that the field's profile lacks. */
export const noveltyFor = memoised((field: Field): ((span: Span) => string) => {
  const usual = new Set(digestsIn(field.profile?.looks ?? ""));
  const known: Record<Aspect, Map<string, boolean>> = { "<": new Map(), "^": new Map(), $: new Map(), "~": new Map() };
  let aspects = "";
  const meet = (aspect: Aspect, text: string): void => {
    let isNew = known[aspect].get(text);
    if (isNew === undefined) {
      isNew = looksIn(aspect, text).some((look) => !usual.has(digest(look)));
      if (known[aspect].size === REMEMBERED) known[aspect].clear();
      // A slice of a page's source would keep all of it alive. Splitting and joining makes a copy.
      known[aspect].set(text.split("").join(""), isNew);
    }
    if (isNew) aspects += aspect;
  };
  return (span) => {
    aspects = "";
    if (usual.size > 0) eachAspect(span, field, meet);
    return aspects;
  };
});

/** An item that is marked up or ends unlike most of its list, as a subheading among them is. */
export function misfitAmong(items: readonly Span[]): Span | undefined {
  const lookOf = ({ page, element, text }: Span): string => {
    const ending = endsInColon(text) ? ":" : "";
    if (element === undefined) return ending;
    const isAllBold =
      /^(?:b|strong|h\d)$/.test(page.name(element + 1)) && page.last(element + 1) === page.last(element);
    return `${ending} ${isAllBold} ${page.attribute(element, "class") ?? ""}`;
  };
  const rarest = minBy(groupBy(items, lookOf).values(), ({ length }) => length);
  return rarest && rarest.length <= RARE * items.length ? rarest[0] : undefined;
}

/** The digits that matter of a value that is an amount and no more, so that "$7.50" and "7.5" give the same. */
export function amountIn(value: Span | undefined): string | undefined {
  return /^\D{0,4}(\d[\d.,]*)\D{0,4}$/
    .exec(value?.text ?? "")?.[1]
    ?.replace(/[.,]/g, "")
    .replace(/0+$/, "");
}
