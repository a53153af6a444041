// Signs that a field lacks a value that the page has.

import { closest } from "@wrapsmith/html";
import { isNotice, quote } from "@wrapsmith/values";
import { chanceOfAsMany } from "../../linear-model.ts";
import type { Page } from "../../span/page.ts";
import type { Span } from "../../span/span.ts";
import { ENOUGH_SCOPES, isList, isUsual, type Profile } from "../field.ts";
import type { Survey } from "../survey.ts";
import type { Detector, Sign } from "./sign.ts";

/** How unlikely, at the rate that was seen, a run of records without a field must be. */
const SURPRISE = 0.001;

const suchAs = (record: Span | undefined): string => (record?.text ? `, such as ${quote(record.text)}` : "");

function missing({ field, isOfPage, empty, counted, scopes }: Survey): Sign {
  const { present, scopes: seen } = field.profile as Profile;
  const spans = empty.map((at) => scopes[at] as Span);
  // A list's empty pages may not have been counted, so "all" would claim too much.
  const pages = seen === 1 ? "the one page" : present === seen ? `${seen} pages` : `${present} of the ${seen} pages`;
  const says = (): string =>
    isOfPage
      ? `It is missing, but was on ${pages} learned from.`
      : `It is missing from ${empty.length} of ${counted.length} records${suchAs(spans[0])}, but was in ${present} of the ${seen} learned from.`;
  return { kind: "missing", says, spans };
}

/** Whether the gaps are more than the pages learned from would lead one to expect. */
function isSurprising({ field, isOfPage, empty, counted, scopes }: Survey): boolean {
  const { present, scopes: seen, optional } = field.profile as Profile;
  if (isOfPage) return isUsual(field) && !(isList(field) && scopes[0]?.page.cached(saysItIsEmpty));
  const [expected, share] = [(seen - present + 1) / (seen + 2), empty.length / counted.length];
  if (!optional && present === seen && (seen >= ENOUGH_SCOPES || share === 1)) return true;
  // Records of one page go together, so the field must also be lacking from most.
  return share > expected + 0.5 && chanceOfAsMany(share, counted.length, expected) < SURPRISE;
}

/** Whether the page's content has a notice such as "No results". One in its header is the basket's. */
function saysItIsEmpty(page: Page): boolean {
  const [headline = 0] = page.named("h1");
  const isContent = (node: number): boolean =>
    node >= headline && ["aside", "footer", "nav"].every((tag) => closest(page, node, tag) < 0);
  return page.root.textNodes.some((node) => isNotice(page.text(node).trim()) && isContent(node));
}

export const ABSENCE_SIGNS = {
  missing: (survey) => survey.empty.length > 0 && isSurprising(survey) && missing(survey),
  /** The markup has changed, and the field is nowhere. */
  lost: (survey) => survey.isChanged && survey.empty.length > 0 && survey.spans.length === 0 && missing(survey),
} satisfies Record<string, Detector>;
