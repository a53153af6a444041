// Signs on the page itself that what a field has there is wrong. Each has a fitted weight.
import { digest, isAdvert, isStruck } from "@wrapsmith/html";
import { concatMap, groupBy, isNotice, mapDefined, minBy, quote, sum, totalIn } from "@wrapsmith/values";
import { isAmbiguous, type Span } from "../span/span.ts";
import type { Column } from "./column.ts";
import type { Reason } from "./dissent.ts";
import { countOf } from "./dissent.ts";
import { ASPECTS, amountIn, noveltyFor } from "./looks.ts";
import { SETTINGS } from "./surroundings.ts";
import type { Survey } from "./survey.ts";
import { surveyOf } from "./survey.ts";
import { readsAlike } from "./vote.ts";

export interface Sign {
  /** For a sign that comes in degrees. One that does not counts as 1, and a label can refute it. */
  readonly strength?: number | undefined;
  explain(): Reason;
}

type Detector = (survey: Survey) => Sign | undefined | false;

const about = (span: Span | undefined, says: string, strength?: number): Sign | undefined =>
  span && { strength, explain: () => ({ span, message: `${quote(span.text)} ${says}.` }) };

/** The first value with a new look in one aspect, if few of the column's values have one. */
function strayIn({ novel, spans }: Survey, aspect: string): Span | undefined {
  if (novel.size === 0) return undefined;
  const having = [...novel.keys()].filter((span) => novel.get(span)?.includes(aspect));
  return 3 * having.length <= spans.length ? having[0] : undefined;
}

const firstNovel = ({ novel }: Survey, test: (span: Span, aspects: string) => boolean): Span | undefined =>
  novel.size === 0 ? undefined : [...novel].find(([span, aspects]) => test(span, aspects))?.[0];

/** The sign that a fact about a page's field is not the steady one. */
function unsettled(name: keyof typeof SETTINGS, says: string): Detector {
  return ({ field, spans }) => {
    const usual = field.profile?.settings?.[name];
    const isOther = usual !== undefined && (SETTINGS[name](field, spans) ?? usual) !== usual;
    return isOther && about(spans.at(name === "parents" ? -1 : 0), says);
  };
}

const DETECTORS = {
  absent: ({ isOfPage, gaps }) =>
    isOfPage &&
    gaps.length > 0 && { explain: () => ({ message: "It is missing, and no example says that it may be." }) },
  rareGap: ({ isOfPage, gaps, scopes }) =>
    !isOfPage &&
    10 * gaps.length <= scopes.length &&
    about(scopes[gaps[0] ?? -1], "is one of few records that lack it"),
  /** The rule finds a second value that is a better fit than the first, or another amount, as in a sale. */
  secondValue({ field, asked, scopes, novel, finds }) {
    for (const at of field.profile?.single ? asked : []) {
      const [first] = finds[at] ?? [];
      if (!first || !(novel.has(first) || /\p{Sc}/u.test(first.text))) continue;
      const second = field.rule?.execute(scopes[at] as Span).find(({ text }) => text !== first.text);
      if (second && !readsAlike(field, [first], [second]) && (novel.has(first) || !noveltyFor(field)(second)))
        return about(first, `is only the first value that its rule finds. Another is ${quote(second.text)}`);
    }
    return undefined;
  },
  strayMarkup: (survey) =>
    survey.field.kind !== "records" && about(strayIn(survey, ASPECTS.markup), "is marked up unlike the other values"),
  strayRecord: (survey) =>
    survey.field.kind === "records" && about(strayIn(survey, ASPECTS.markup), "is marked up unlike the other records"),
  straySigns: (survey) =>
    about(strayIn(survey, ASPECTS.signs), "has a sign that the other values lack, so it may be cut wrongly"),
  unlikeTwice: (survey) =>
    about(
      firstNovel(survey, (_, aspects) => new Set(aspects).size > 1),
      "is unlike the confirmed values in more than one way",
    ),
  /** The list is longer or shorter than the confirmed ones, by the logarithm of how many times. */
  count({ field: { kind, profile }, spans: { length }, isOfPage }) {
    const [least, most] = profile?.count ?? [0, Infinity];
    const strength = isOfPage && length > 0 ? Math.max(Math.log(length / most), Math.log(least / length)) : 0;
    return (
      strength > 0 && {
        strength,
        explain: () => ({
          message: `It has ${countOf(kind, length)}, and the confirmed lists had ${least} to ${most}.`,
        }),
      }
    );
  },
  thinRecord({ field, inner, finds }) {
    if (field.kind !== "records" || inner.length < 2 || inner.every(({ gaps }) => gaps.length === 0)) return false;
    const gaps = groupBy(
      concatMap(inner, (own) => own.gaps),
      (at) => at,
    );
    const [at = -1] = [...gaps].find(([, { length }]) => 2 * length >= inner.length) ?? [];
    return about(finds.flat()[at], "lacks half or more of a record's fields");
  },
  /** A record has several values for a field that had one in each example, so it may be several records. */
  crowdedRecord({ field, inner, spans }) {
    // Such a record is larger than the others.
    const largest = field.kind === "records" ? minBy(spans, ({ first, last }) => first - last) : undefined;
    const isCrowded = ({ field: { profile, rule } }: Survey): boolean =>
      Boolean(largest && profile?.single && rule && isAmbiguous(rule.execute(largest)));
    return inner.some(isCrowded) && about(largest, "has several values for one field");
  },
  /** One record has more fields that are missing or look new than the others have. */
  strangeRecord({ field, inner, finds, spans }) {
    if (field.kind !== "records" || spans.length === 0) return undefined;
    const marked = groupBy(
      concatMap(inner, ({ suspects, gaps }) => suspects.concat(gaps)),
      (at) => at,
    );
    const [at, { length }] = minBy(marked, ([, own]) => -own.length) ?? [-1, []];
    const usual = sum([...marked.values()].map((own) => own.length)) / spans.length;
    return (
      length > usual &&
      about(
        concatMap(finds, (own) => own)[at],
        "has values unlike those of the other records",
        ((length - usual) / inner.length) ** 2,
      )
    );
  },
  advert: (survey) => survey.field.kind !== "text" && about(firstNovel(survey, isSponsored), "is marked as an advert"),
  total({ field, inner, finds: [records = []], isOfPage }) {
    const columns =
      isOfPage && field.kind === "records" ? inner.map((own) => own.finds.map((cell) => cell[0]?.text)) : [];
    return about(records[totalIn(columns)], "adds up the other records, as a total does");
  },
  former: ({ field, asked, finds }) =>
    field.kind === "text" &&
    about(mapDefined(asked, (at) => finds[at]?.[0]).find(isFormer), "is marked as a former value, as an old price is"),
  twins: unsettled("twins", "has more or fewer siblings like it than usual, so it may be a neighbour"),
  heading: unsettled("heading", "and the other records stand under another heading than usual"),
  parents: unsettled("parents", "is in a second list, and the pages learned from had one"),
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

type SignName = keyof typeof DETECTORS;
const SIGN_NAMES = Object.keys(DETECTORS) as SignName[];

const isFormer = (value: Span): boolean =>
  !value.inset && amountIn(value) !== undefined && isStruck(value.page, value.trimmed.first, true);

const isSponsored = ({ page, first, textNodes }: Span): boolean => isAdvert(page, first, textNodes);

/** That one record is no total, advert or notice says nothing of those with other words. */
export function refutationOf(name: SignName, span: Span | undefined): string {
  const lead = ["advert", "total", "notice"].includes(name) ? span?.textNodes[0] : undefined;
  return span && lead !== undefined ? `${name} ${digest(span.page.text(lead).trim())}` : name;
}

/** The signs on a column, but for those that a label has refuted. */
export function signsIn(column: Column): Map<SignName, Sign> {
  const [survey, signs] = [surveyOf(column), new Map<SignName, Sign>()];
  for (const name of SIGN_NAMES) {
    const sign: ReturnType<Detector> = DETECTORS[name](survey);
    const refuted = column.field.profile?.refuted;
    if (sign && !refuted?.includes(refutationOf(name, sign.explain().span))) signs.set(name, sign);
  }
  return signs;
}
