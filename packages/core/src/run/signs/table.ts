// The one table of signs. Each has a fitted weight under its name.

import { kindsWithin } from "@wrapsmith/html";
import { logOddsOf } from "../../linear-model.ts";
import type { Span } from "../../span/span.ts";
import type { Poll } from "../alternatives.ts";
import { digest } from "../digest.ts";
import type { Field } from "../field.ts";
import type { Survey } from "../survey.ts";
import { ABSENCE_SIGNS } from "./absence.ts";
import { LIST_SIGNS, RECORD_SIGNS } from "./lists.ts";
import { RULE_SIGNS } from "./rules.ts";
import type { Detector, Sign } from "./sign.ts";
import { VALUE_SIGNS } from "./values.ts";

const ON_TEXT = { ...ABSENCE_SIGNS, ...VALUE_SIGNS };
const ON_LIST = { ...ON_TEXT, ...LIST_SIGNS };
const ON_RECORDS = { ...ON_LIST, ...RECORD_SIGNS };

export type SignName = keyof typeof ON_RECORDS | keyof typeof RULE_SIGNS | "confidence";
export type Signs = ReadonlyMap<SignName, Sign>;

const rowsOf = <Own>(table: Record<string, Own>) => Object.entries(table) as [SignName, Own][];
const ON_PAGE = {
  text: rowsOf<Detector>(ON_TEXT),
  list: rowsOf<Detector>(ON_LIST),
  records: rowsOf<Detector>(ON_RECORDS),
  record: [],
};
const IN_RULES = rowsOf<Detector<[Poll]>>(RULE_SIGNS);

/** That one record is no total, advert or notice says nothing of those with other words, nor one look-alike of those in other places. */
export function refutationOf(name: SignName, span: Span | undefined): string {
  if (span && name === "skipped") return `${name} ${digest(kindsWithin(span.page, span.first, 0))}`;
  const lead = ["advert", "total", "notice"].includes(name) ? span?.textNodes[0] : undefined;
  return span && lead !== undefined ? `${name} ${digest(span.page.text(lead).trim())}` : name;
}

/** The signs that the page itself gives, but for those that a label has refuted. */
export function signsOnPage(survey: Survey): Map<SignName, Sign> {
  const signs = new Map<SignName, Sign>();
  const { kind, profile } = survey.field;
  for (const [name, detect] of ON_PAGE[kind]) {
    const sign = detect(survey);
    if (!sign) continue;
    const spans = sign.spans?.filter((span) => !profile?.refuted?.includes(refutationOf(name, span)));
    if (spans?.length !== 0) signs.set(name, { ...sign, spans });
  }
  return signs;
}

/** For a wrapper that was saved before fields had a confidence. */
const USUAL_CONFIDENCE = 0.9;

export const confidenceSign = ({ confidence = USUAL_CONFIDENCE }: Field): Sign => ({ strength: logOddsOf(confidence) });

/** Adds the signs that rest on the field's rules. */
export function withRuleSigns(signs: Map<SignName, Sign>, survey: Survey, poll: Poll): Signs {
  for (const [name, detect] of IN_RULES) {
    const sign = detect(survey, poll);
    if (sign) signs.set(name, sign);
  }
  // A confidence is earned on usual pages, and says less of one on which something is plainly odd.
  if (!survey.standIn && !survey.isChanged && !hasPlainSign(signs))
    signs.set("confidence", confidenceSign(survey.field));
  return signs;
}

export function hasPlainSign(signs: Signs): boolean {
  for (const { strength } of signs.values()) if (strength === undefined) return true;
  return false;
}
