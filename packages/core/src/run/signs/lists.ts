// Signs that a list has something that is none of its items, or lacks some that are.

import { closest, columnsCarriedInto, headingBefore, isAdvert } from "@wrapsmith/html";
import { isNotice, quote, totalIn } from "@wrapsmith/values";
import { concatMap, groupBy } from "../../collections.ts";
import { holdsListItems } from "../../language/groups.ts";
import { secondListIn } from "../../span/second-list.ts";
import type { Span } from "../../span/span.ts";
import { ENOUGH_SCOPES, isList } from "../field.ts";
import { ASPECTS } from "../looks.ts";
import { skippedRecords } from "../skipped.ts";
import { cellsIn, isUnsettled } from "../surroundings.ts";
import { about, countOf, type Detector, FAINT, UNLIKE } from "./sign.ts";

/** How many times its longest length a list may grow to. */
const GROWTH = 5;
const NODES_PER_ITEM = 8;
/** Words with a capital, which are neither a caption nor a note in brackets. */
const NAME = /^(?:[\s,;&]|and )*(\p{Lu}[^:(),\d]* \p{Lu}[^:(),\d\s]*)[\s,;&]*(?:and )?$/u;

/** Where the items are links: a name in their line or list that is none. */
function unlinkedNameAmong(items: readonly Span[]): string | undefined {
  const [first, last] = [items[0], items.at(-1)];
  if (!first || !last || first.inset || first.page.name(first.holder) !== "a") return undefined;
  const { page } = first;
  const line = page.span(page.commonAncestor(page.parent(first.holder), last.holder));
  if (line.last - line.first > NODES_PER_ITEM * (items.length + 1)) return undefined;
  const rest = line.textNodes.filter((node) => !items.some((item) => item.first <= node && node <= item.last));
  return rest.map((node) => NAME.exec(closest(page, node, "a") < 0 ? page.text(node) : "")?.[1]).find(Boolean);
}

/** These are asked of lists of text too. */
export const LIST_SIGNS = {
  longList({ field: { kind, profile }, finds }) {
    const { present = 0, count: [, most] = [0, Infinity] } = profile ?? {};
    const long = present >= ENOUGH_SCOPES && finds.find(({ length }) => length > GROWTH * most);
    if (!long) return undefined;
    return {
      ...UNLIKE,
      says: () => `It has ${countOf(kind, long.length)}, but had at most ${most} when it was learned.`,
    };
  },
  advert: ({ novel }) =>
    novel.size > 0 &&
    about(
      [...novel.keys()].filter(({ page, first, textNodes }) => isAdvert(page, first, textNodes)),
      "is marked as an advert",
    ),
  parents({ field, spans }) {
    const second = field.profile?.settings?.lists ? secondListIn(spans)?.start : undefined;
    const stray = second ?? (isUnsettled("parents", field, spans) ? spans.at(-1) : undefined);
    const heading = second && headingBefore(second.page, second.first);
    return about(
      stray,
      `is in a second list${heading ? ` under ${quote(heading)}` : ""}, and the labelled pages had one`,
    );
  },
  sublist: ({ field, spans }) =>
    field.kind === "list" && about(spans.filter(holdsListItems), "has a list in it, whose items it joins"),
  unlinked({ field, finds, asked }) {
    const items = field.kind === "list" ? asked.map((at) => finds[at] ?? []).find(unlinkedNameAmong) : undefined;
    const says = (): string =>
      `is a link, and ${quote(unlinkedNameAmong(items ?? []) ?? "")} beside it is none and was left out`;
    return about(items?.[0], says, { kind: "skipped" });
  },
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
    if (usual === undefined || inner.some(({ field }) => isList(field))) return undefined;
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
  thinRecord({ inner }) {
    // A group that has its items is a record, with a heading or without.
    const hasItems = (at: number): boolean => inner.some((own) => isList(own.field) && own.finds[at]?.[0]);
    const gaps = inner.length > 1 ? concatMap(inner, (own) => own.gaps).filter((at) => !hasItems(at)) : [];
    if (2 * gaps.length < inner.length) return undefined;
    const thin = [...groupBy(gaps, (at) => at)].filter(([, { length }]) => 2 * length >= inner.length);
    const records = thin.map(([at]) => inner[0]?.scopes[at] as Span);
    return about(records, "lacks half or more of the fields, so it may not be a record", FAINT);
  },
  heading: ({ field, spans }) =>
    isUnsettled("heading", field, spans) && about(spans, "stands under another heading than usual"),
  total({ inner, finds: [records = []], isOfPage }) {
    const columns =
      isOfPage && inner.some(({ spans }) => spans.length > 1 && /^\P{L}*\d/u.test(spans[1]?.text ?? ""))
        ? inner.flatMap(({ field, finds }) => (field.kind === "text" ? [finds.map((cell) => cell[0]?.text)] : []))
        : [];
    return about(records[totalIn(columns)], "adds up the other records, as a total does");
  },
} satisfies Record<string, Detector>;
