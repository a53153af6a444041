// Signs that a list has something that is none of its items, or lacks some that are.

import { columnsCarriedInto, isAdvert } from "@wrapsmith/html";
import { isNotice, totalIn } from "@wrapsmith/values";
import type { Span } from "../../span/span.ts";
import { ENOUGH_SCOPES } from "../field.ts";
import { ASPECTS } from "../looks.ts";
import { skippedRecords } from "../skipped.ts";
import { cellsIn, isUnsettled } from "../surroundings.ts";
import type { Survey } from "../survey.ts";
import { about, countOf, type Detector, type Sign, UNLIKE } from "./sign.ts";

/** How many times its longest length a list may grow to. */
const GROWTH = 5;

function otherLength({ field: { kind, profile } }: Survey, length: number): Sign {
  const [least, most] = profile?.count ?? [];
  const seen = least === most ? least : `${least} to ${most}`;
  return {
    kind: "unlike",
    says: () => `It has ${countOf(kind, length)}, but had ${seen} in what it was learned from.`,
  };
}

/** These are asked of lists of text too. */
export const LIST_SIGNS = {
  /** The list is longer or shorter than the confirmed ones, by the logarithm of how many times. */
  count(survey) {
    const [{ length }, [least, most]] = [survey.spans, survey.field.profile?.count ?? [0, Infinity]];
    const strength = survey.isOfPage && length > 0 ? Math.max(Math.log(length / most), Math.log(least / length)) : 0;
    return strength > 0 && { ...otherLength(survey, length), strength };
  },
  longList(survey) {
    const { present = 0, count: [, most] = [0, Infinity] } = survey.field.profile ?? {};
    const long = present >= ENOUGH_SCOPES && survey.finds.find(({ length }) => length > GROWTH * most);
    return long && otherLength(survey, long.length);
  },
  advert: ({ novel }) =>
    novel.size > 0 &&
    about(
      [...novel.keys()].filter(({ page, first, textNodes }) => isAdvert(page, first, textNodes)),
      "is marked as an advert",
    ),
  /** A list that had several items has one, which looks new or reads like a notice. */
  notice({ field, spans, isOfPage, novel }) {
    const only = isOfPage && spans.length === 1 && (field.profile?.count?.[1] ?? 0) > 1 ? spans[0] : undefined;
    return (
      only &&
      (novel.get(only)?.includes(ASPECTS.end) || isNotice(only.text)) &&
      about(only, "is its only item, and may be a notice that it is empty")
    );
  },
} satisfies Record<string, Detector>;

export const RECORD_SIGNS = {
  skipped(survey) {
    const { among, elsewhere } = skippedRecords(survey);
    const spans = survey.field.profile?.selective ? elsewhere : [...among, ...elsewhere];
    return about(spans, "looks like its records, but was left out", { kind: "skipped" });
  },
  cells({ field: { profile }, spans, inner }) {
    const usual = profile?.cells;
    if (usual === undefined) return undefined;
    const isCounting = inner.some(({ field }) => field.rule?.traits.byPosition);
    // A rule that goes by its heading knows of the cells that reach down from above.
    const uneven = spans.filter((record) => {
      const lack = usual - (cellsIn(record) ?? usual);
      return lack !== 0 && (isCounting || lack !== columnsCarriedInto(record.page, record.first));
    });
    const says = (first: Span): string =>
      `has ${cellsIn(first)} cells, not ${usual} like the records learned from, so its values may have shifted`;
    // Nor does a column that every row has gained or lost mislead it.
    return (isCounting || uneven.length < spans.length) && about(uneven, says, UNLIKE);
  },
  heading: ({ field, spans }) =>
    isUnsettled("heading", field, spans) && about(spans, "stands under another heading than usual"),
  parents: ({ field, spans }) =>
    isUnsettled("parents", field, spans) &&
    about(spans.at(-1), "is in a second list, and the pages learned from had one"),
  total({ inner, finds: [records = []], isOfPage }) {
    const columns = isOfPage ? inner.map((own) => own.finds.map((cell) => cell[0]?.text)) : [];
    return about(records[totalIn(columns)], "adds up the other records, as a total does");
  },
} satisfies Record<string, Detector>;
