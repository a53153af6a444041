// Signs that a span is something else than the labelled values. Each counts only if none of those has it.

import { isInTemplate, isStruck, sourceAttribute } from "@wrapsmith/html";
import { placeOf } from "../span/place.ts";
import type { Span } from "../span/span.ts";
import { modelsOf } from "./likeness.ts";
import { isInNamedBlock, mentions, wordsOfField } from "./naming.ts";
import type { Alignment, Evidence } from "./ranking.ts";
import { headingsAbove, steadyHeading } from "./sections.ts";

const MARGINS = ["aside", "footer", "nav", "tfoot", "thead"];

type Test = (span: Span) => boolean;

const ODDITIES = {
  /** It is marked as no longer true. */
  struckOut: (_, { kind }) => (kind === "records" ? [] : [isStruckOut]),
  /** It ends in an ellipsis, as a text that was shortened for show does. */
  shortened: (_, { kind }) => (kind === "records" ? [] : [({ text }) => text.endsWith("…") || text.endsWith("...")]),
  /** It is what a script replaces: a template, or an image's stand-in. */
  placeholder: () => [isImageStandIn, ({ page, first }) => isInTemplate(page, first)],
  /** It is in a footer, a menu or the like. */
  inMargin: () => MARGINS.map((tag) => (span) => placeOf(span).route.includes(tag)),
  /**
   * It is not under the heading that names the list on every page. Records have their fields to know them by, and may
   * go on under other headings, unless the user calls them what that one does.
   */
  otherSection(models, { kind, key, labelled, unlabelled }) {
    const section =
      kind !== "text" && labelled[0]?.isPage ? steadyHeading(models, [...labelled, ...unlabelled]) : undefined;
    const isMeant = section !== undefined && (kind === "list" || mentions([section], wordsOfField(key)));
    return isMeant ? [(span) => !headingsAbove(span).includes(section)] : [];
  },
  /** The labelled items are in a block that the page calls what the user does, and it is in none. */
  otherBlock(_, { kind, key, labelled }) {
    const words = wordsOfField(key);
    return kind !== "text" && labelled[0]?.isPage ? [(span) => !span.inset && !isInNamedBlock(span, words)] : [];
  },
} satisfies Record<string, (models: readonly Span[], evidence: Evidence) => Test[]>;

export type Oddity = keyof typeof ODDITIES;
export const ODDITY_NAMES = Object.keys(ODDITIES) as Oddity[];

/** Makes the function that names a span's oddity, if it has one. */
export function oddityBeside(alignment: Alignment, evidence: Evidence): (span: Span) => Oddity | undefined {
  const models = modelsOf(alignment);
  const tests = ODDITY_NAMES.flatMap((name) =>
    ODDITIES[name](models, evidence).flatMap((test: Test) => (models.some(test) ? [] : { name, test })),
  );
  return (span) => tests.find(({ test }) => test(span))?.name;
}

function isImageStandIn({ page, first, inset }: Span): boolean {
  return inset?.source === "src" && sourceAttribute(page, first) !== "src";
}

function isStruckOut({ page, trimmed, inset }: Span): boolean {
  return !inset && (isStruck(page, trimmed.first) || isStruck(page, trimmed.last));
}
