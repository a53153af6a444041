// Signs that a value is not what the field's confirmed values were.

import { isStruck } from "@wrapsmith/html";
import { quote } from "@wrapsmith/values";
import { concatMap, mapDefined } from "../../collections.ts";
import type { Span } from "../../span/span.ts";
import { readsAlike } from "../alternatives.ts";
import { captionWords, standsUnder } from "../caption-profile.ts";
import { digestsIn } from "../digest.ts";
import { ENOUGH_SCOPES } from "../field.ts";
import { ASPECTS, amountIn, noveltyFor, subheadingAmong } from "../looks.ts";
import { isUnsettled, layoutOf, standsIn } from "../surroundings.ts";
import type { Survey } from "../survey.ts";
import { oddityOf, type ValueProfile } from "../value-profile.ts";
import { about, type Detector, FAINT, UNLIKE } from "./sign.ts";

export const VALUE_SIGNS = {
  odd({ field: { profile, conversion }, odd }) {
    const how = ({ text }: Span) => (conversion ? "does not convert" : oddityOf(text, profile?.values as ValueProfile));
    return about(odd, (first) => `is unlike the values learned from: it ${how(first)}`, UNLIKE);
  },
  subheading: ({ field, finds }) =>
    field.profile?.uniform &&
    about(mapDefined(finds, subheadingAmong), "stands out from the other items, as a subheading would", UNLIKE),
  caption({ field: { profile }, spans: [first], standIn, isChanged, isOfPage }) {
    if (standIn || !first || !profile?.caption || standsUnder(first, profile.caption)) return undefined;
    const caption = captionWords(first).join(" ");
    if (isChanged && !caption) return undefined;
    const says = caption ? `has the caption ${quote(caption)}, not its usual one` : "has lost its usual caption";
    // What stood before a value or two may have been other data, and markup alone can part a value from its caption.
    const isFaint = (isOfPage ? profile.present : (profile.values?.distinct ?? 0)) < ENOUGH_SCOPES || !caption;
    return about(first, says, { ...UNLIKE, strength: isFaint ? 1 / ENOUGH_SCOPES : undefined });
  },
  container: ({ field: { profile }, spans: [first], isChanged, standIn }) =>
    !isChanged &&
    !standIn &&
    first &&
    profile?.containers !== undefined &&
    !standsIn(first, profile.containers) &&
    about(first, "stands in another part of the page than the values learned from", UNLIKE),
  /** A field that has needed two layouts may well have a third, which its rule was never shown. */
  newLayout({ field: { profile }, spans: [first], gaps, scopes, standIn }) {
    const layouts = digestsIn(profile?.settings?.layouts ?? "");
    if (layouts.length === 0 || standIn) return undefined;
    const known = `the ${layouts.length} places where the examples have it`;
    if (first) return !layouts.includes(layoutOf(first)) && about(first, `stands in none of ${known}`);
    return gaps.length > 0 && { kind: "missing", spans: scopes, says: () => `It is in none of ${known}.` };
  },
  twins: ({ field, spans, scopes, standIn }) =>
    !standIn &&
    isUnsettled("twins", field, spans) &&
    (field.rule?.traits.byPosition || field.rule?.execute(scopes[0] as Span)[1] !== undefined) &&
    about(spans[0], "has more or fewer siblings like it than usual, so it may be a neighbour"),
  /** The rule finds a second value that is a better fit than the first, or another amount, as in a sale. */
  secondValue({ field, asked, scopes, novel, finds, standIn }) {
    for (const at of field.profile?.single ? asked : []) {
      const [first] = finds[at] ?? [];
      if (!first || !(novel.has(first) || /\p{Sc}/u.test(first.text))) continue;
      const second = (standIn ?? field).rule?.execute(scopes[at] as Span).find(({ text }) => text !== first.text);
      if (second && !readsAlike(field, [first], [second]) && (novel.has(first) || !noveltyFor(field)(second)))
        return about(first, `is only the first value that its rule finds. Another is ${quote(second.text)}`);
    }
    return undefined;
  },
  former: ({ field, asked, finds }) =>
    field.kind === "text" &&
    about(
      concatMap(asked, (at) => finds[at] ?? []).filter(isFormer),
      "is marked as a former value, as an old price is",
    ),
  strayMarkup: (survey) => about(straysIn(survey, ASPECTS.markup), "is marked up unlike the others", FAINT),
  straySigns: (survey) =>
    about(straysIn(survey, ASPECTS.signs), "has a sign that the other values lack, so it may be cut wrongly", FAINT),
  unlikeTwice: ({ novel, odd }) =>
    novel.size > 0 &&
    odd.length === 0 &&
    about(
      [...novel.keys()].filter((span) => (novel.get(span) as string).length > 1),
      "starts, ends or is marked up unlike the values learned from",
      FAINT,
    ),
} satisfies Record<string, Detector>;

/** The values or records with a new look in an aspect. One that all of them have is the page's, and marks no stray. */
function straysIn({ novel, spans }: Survey, aspect: string): Span[] {
  const having = novel.size === 0 ? [] : [...novel.keys()].filter((span) => novel.get(span)?.includes(aspect));
  return having.length < spans.length ? having : [];
}

const isFormer = (value: Span): boolean =>
  !value.inset && amountIn(value) !== undefined && isStruck(value.page, value.trimmed.first, true);
