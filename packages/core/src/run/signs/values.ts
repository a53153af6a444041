// Signs that a value is not what the field's confirmed values were.

import { isStruck } from "@wrapsmith/html";
import { quote } from "@wrapsmith/values";
import { concatMap, mapDefined } from "../../collections.ts";
import type { Span } from "../../span/span.ts";
import { isTaken, readsAlike } from "../alternatives.ts";
import { captionWords, standsUnder } from "../caption-profile.ts";
import { digestsIn } from "../digest.ts";
import { ENOUGH_SCOPES } from "../field.ts";
import { ASPECTS, amountIn, appendageOf, noveltyFor, subheadingAmong } from "../looks.ts";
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
    field.kind === "list" &&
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
    const { caption } = field.profile ?? {};
    const others = (at: number): readonly Span[] => (standIn ?? field).rule?.execute(scopes[at] as Span) ?? [];
    for (const at of field.profile?.single ? asked : []) {
      const [first] = finds[at] ?? [];
      const captioned =
        first && caption && !standsUnder(first, caption) && others(at).find((own) => standsUnder(own, caption));
      if (captioned) return about(first, `is not under its usual caption, and ${quote(captioned.text)} is`);
      if (!first || !(novel.has(first) || /\p{Sc}/u.test(first.text))) continue;
      const second = others(at).find(({ text }) => text !== first.text);
      if (second && !readsAlike(field, [first], [second]) && (novel.has(first) || !noveltyFor(field)(second)))
        return about(first, `is only the first value that its rule finds. Another is ${quote(second.text)}`);
    }
    return undefined;
  },
  /** In a record that lacks the field, its rule has taken another field's value. */
  taken({ field, finds, suspects, counted, siblings }) {
    const takes = (at: number): boolean => isTaken(field, finds[at] ?? [], at, siblings);
    const taking = suspects.filter(takes);
    // Two fields may be meant to overlap, as they then do in the other records.
    const isRare = taking.length > 0 && counted.some((at) => finds[at]?.[0] && !takes(at));
    const values = isRare ? concatMap(taking, (at) => finds[at] ?? []) : [];
    return about(values, "is another field's value too, so this one may be absent");
  },
  /** A name has gained words in an element of their own, as it does with a badge whose class does not say so. */
  appendage: ({ field, spans }) =>
    field.kind === "text" &&
    field.profile?.uniform &&
    about(
      spans.filter(appendageOf),
      (first) => `has ${quote(appendageOf(first) as string)} in an element of its own, which may be a badge`,
    ),
  former: ({ field, asked, finds }) =>
    field.kind === "text" &&
    about(
      concatMap(asked, (at) => finds[at] ?? []).filter(isFormer),
      "is marked as a former value, as an old price is",
    ),
  strayMarkup: (survey) =>
    about(straysIn(survey, ASPECTS.markup), (first) => `is marked up unlike the others${markupHint(first)}`, FAINT),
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

function markupHint({ page, inset, holder, trimmed }: Span): string {
  const step = (node: number): string => [page.name(node), ...page.classes(node).slice(0, 3)].join(".");
  const inner = page.parent(trimmed.first);
  return inset ? "" : ` (${quote(inner > holder ? `${step(holder)} ${step(inner)}` : step(holder))})`;
}

const isFormer = (value: Span): boolean =>
  !value.inset && amountIn(value) !== undefined && isStruck(value.page, value.trimmed.first, true);
