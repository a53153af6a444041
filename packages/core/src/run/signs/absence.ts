// Signs that a field lacks a value that the page has.

import { chanceOfAsMany } from "../../linear-model.ts";
import type { Span } from "../../span/span.ts";
import { ENOUGH_SCOPES, isUsual, type Profile } from "../field.ts";
import type { Survey } from "../survey.ts";
import type { Detector, Sign } from "./sign.ts";

/** How unlikely, at the rate that was seen, a run of records without a field must be. */
const SURPRISE = 0.001;

function missing({ field, isOfPage, empty, counted, scopes }: Survey): Sign {
  const { present, scopes: seen } = field.profile as Profile;
  const says = (): string =>
    isOfPage
      ? `It is missing, but was on ${seen === 1 ? "the one page" : `${present} of the ${seen} pages`} learned from.`
      : `It is missing from ${empty.length} of ${counted.length} records, but was in ${present} of the ${seen} learned from.`;
  return { kind: "missing", says, spans: empty.map((at) => scopes[at] as Span) };
}

/** Whether the gaps are more than the pages learned from would lead one to expect. */
function isSurprising({ field, isOfPage, empty, counted }: Survey): boolean {
  const { present, scopes, optional } = field.profile as Profile;
  if (isOfPage) return isUsual(field);
  const [expected, share] = [(scopes - present + 1) / (scopes + 2), empty.length / counted.length];
  if (!optional && present === scopes && (scopes >= ENOUGH_SCOPES || share === 1)) return true;
  // Records of one page go together, so the field must also be lacking from most.
  return share > expected + 0.5 && chanceOfAsMany(share, counted.length, expected) < SURPRISE;
}

export const ABSENCE_SIGNS = {
  missing: (survey) => survey.empty.length > 0 && isSurprising(survey) && missing(survey),
  /** The markup has changed, and the field is nowhere. */
  lost: (survey) => survey.isChanged && survey.empty.length > 0 && survey.spans.length === 0 && missing(survey),
} satisfies Record<string, Detector>;
