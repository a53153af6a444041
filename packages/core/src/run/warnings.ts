import { columnsCarriedInto } from "@wrapsmith/html";
import { chanceOfAsMany, concatMap, mapDefined, oddityOf, quote, type ValueProfile } from "@wrapsmith/values";
import type { Span } from "../span/span.ts";
import { captionWords } from "./caption-profile.ts";
import { type Column, hasValue } from "./column.ts";
import { countOf } from "./dissent.ts";
import { doubtAbout } from "./doubt.ts";
import { breachesIn } from "./expectation.ts";
import { ENOUGH_SCOPES, isUsual, type Profile } from "./field.ts";
import { misfitAmong } from "./looks.ts";
import { skippedRecords } from "./skipped.ts";
import { cellsIn, standsIn } from "./surroundings.ts";
import { surveyOf } from "./survey.ts";

export type WarningKind =
  /** A value breaks what the user expects of its field. */
  | "expectation"
  /** A field that is usually there is not. */
  | "missing"
  /** The field's rule failed, and the value is a backup's. */
  | "backup"
  /** Backups find something else than the field's rule. */
  | "disagreement"
  /** A value, its caption or the length of a list is unlike those seen. */
  | "unlike"
  /** A value does not convert to the field's type. */
  | "conversion"
  /** Look-alikes of the records were left out. */
  | "skipped"
  /** The page's markup has changed, and no backup bears the value out. */
  | "unconfirmed"
  /** The value may well be wrong: a rival reads something else, it is unlike the confirmed ones, or its rule is a poor one. */
  | "doubt"
  /** The field could not be learned. */
  | "unlearned"
  /** The page is of another kind. */
  | "page"
  /** A value has bytes that could not be decoded. For those who decode pages to give. */
  | "encoding"
  /** A link was not followed. For crawlers to give. */
  | "link"
  /** On loading: a backup's builder is not in the bias. */
  | "builder";

export interface Warning {
  readonly kind: WarningKind;
  /** The field's dotted name. A warning about the whole page has none. */
  readonly field?: string;
  readonly message: string;
  /** For a doubt: how likely the value is to be wrong, from 0 to 1. */
  readonly probability?: number;
  /** If it is about only some records of the field's innermost list: their indexes among all of those in the page's data. */
  readonly records?: readonly number[];
}

const TOO_MANY_ITEMS = 5;
/** How unlikely, at the rate that was seen, a run of records without a field must be. */
const SURPRISE = 0.001;

/** The kind, the message, the values and records that it is about unless that is all, and the probability. */
type Finding = readonly [WarningKind, string, (readonly Span[] | undefined)?, number?] | undefined;

/** At most one warning for each field, the gravest. */
export function warningsFor(columns: readonly Column[], isChanged: boolean, outer?: Column): Warning[] {
  return concatMap(columns.map(surveyOf), (column): Warning[] => {
    const { field, path, inner } = column;
    if (field.failed)
      return [{ kind: "unlearned", field: path, message: "This field could not be learned, so it is always empty." }];
    const breach = unexpected(column);
    if (field.kind === "record" && !breach) return warningsFor(inner, isChanged, outer);
    const finding =
      breach ??
      unconverted(column) ??
      fromVerdict(column) ??
      absence(column, isChanged) ??
      unlikeness(column) ??
      skipping(column) ??
      shifting(column) ??
      (isChanged ? undefined : straying(column)) ??
      unconfirmed(column, isChanged) ??
      doubted(column);
    const list = field.kind === "records" ? column : outer;
    const below = warningsFor(inner, isChanged, list);
    if (!finding) return below;
    const [kind, message, about, probability] = finding;
    const records = about && list && recordsWith(new Set(about), column, list);
    return [{ kind, field: path, message, ...(probability && { probability }), ...(records && { records }) }, ...below];
  });
}

function recordsWith(about: ReadonlySet<Span>, { field, finds }: Column, list: Column): number[] | undefined {
  const spansAt = (record: Span, at: number): Span[] => [record, ...((field !== list.field && finds[at]) || [])];
  const kept = list.finds.flat().flatMap((record, at) => (hasValue(list.inner, at) ? [spansAt(record, at)] : []));
  const own = kept.flatMap((spans, index) => (spans.some((span) => about.has(span)) ? index : []));
  return own.length > 0 && own.length < kept.length ? own : undefined;
}

function unexpected(column: Column): Finding {
  const breaches = breachesIn(column);
  if (!breaches[0]) return undefined;
  const more = breaches.length > 1 ? ` It is broken in ${breaches.length} records.` : "";
  return ["expectation", `${breaches[0].message}.${more}`, breaches.map(({ scope }) => scope)];
}

function unconverted({ field: { conversion, kind }, finds }: Column): Finding {
  if (!conversion) return undefined;
  const [first, ...others] = finds.flat().flatMap((span) => {
    const converted = conversion.convert(span);
    return "problem" in converted ? `${quote(span.text)} ${converted.problem}.` : [];
  });
  const outcome = kind === "list" ? "left out" : String(conversion.valueAt(undefined));
  const more = others.length > 0 ? `, as ${others.length === 1 ? "is 1 more" : `are ${others.length} more`}` : "";
  const failed = first && finds.flat().filter((span) => "problem" in conversion.convert(span));
  return failed ? ["conversion", `${first} It is ${outcome}${more}.`, failed] : undefined;
}

function fromVerdict({ field, verdict }: Column): Finding {
  if ("backup" in verdict) {
    const fault = verdict.kind === "carried" ? "found nothing" : "was outvoted";
    return ["backup", `Its rule ${fault}, so a backup was used: ${verdict.backup.rule.describe()}.`];
  }
  if (verdict.kind !== "disputed") return undefined;
  const { own, other } = verdict;
  const at = own.length === other.length ? own.findIndex(({ text }, index) => text !== other[index]?.text) : -1;
  const show = (spans: readonly Span[]): string =>
    at < 0 ? countOf(field.kind, spans.length) : quote(spans[at]?.text ?? "");
  return ["disagreement", `Its rule gives ${show(own)}, but a backup gives ${show(other)}.`];
}

function absence({ field, scopes, finds, inner, counts }: Column, isChanged: boolean): Finding {
  const { profile } = field;
  if (!profile) return undefined;
  let [all, lacking, next] = [0, 0, 0];
  finds.forEach((found, scope) => {
    const first = next;
    next += found.length;
    if (!counts(scope)) return;
    all++;
    if (field.kind === "records" ? !found.some((_, at) => hasValue(inner, first + at)) : found.length === 0) lacking++;
  });
  if (lacking === 0) return undefined;
  const empty = scopes.filter((_, at) => counts(at) && !finds[at]?.length);
  const unshown = field.conversion?.doubtAboutEmpty(empty);
  if (unshown)
    return [
      "missing",
      `Its rule finds nothing${all > 1 ? ` in ${lacking} of ${all} records` : ""}, but ${unshown}. Label this page.`,
      empty,
    ];
  const isLost = isChanged && lacking === all;
  const seen = `${profile.present} of the ${profile.scopes}`;
  if (scopes[0]?.isPage) {
    return isUsual(field) || isLost ? ["missing", `It is missing, but was on ${seen} pages learned from.`] : undefined;
  }
  const wasAlwaysThere =
    !profile.optional && profile.present === profile.scopes && (profile.scopes >= ENOUGH_SCOPES || lacking === all);
  if (!wasAlwaysThere && !isLost && !isSurprising(lacking, all, profile)) return undefined;
  return ["missing", `It is missing from ${lacking} of ${all} records, but was in ${seen} learned from.`, empty];
}

/** Records of one page go together, so the field must also be lacking from most. */
function isSurprising(lacking: number, all: number, { present, scopes }: Profile): boolean {
  const [expected, share] = [(scopes - present + 1) / (scopes + 2), lacking / all];
  return share > expected + 0.5 && chanceOfAsMany(share, all, expected) < SURPRISE;
}

function unlikeness({ field, finds, odd, misplaced, verdict }: Column): Finding {
  const { profile } = field;
  if (!profile) return undefined;
  if (odd[0]) {
    const others = odd.length > 1 ? ` So ${odd.length === 2 ? "is 1 more" : `are ${odd.length - 1} more`}.` : "";
    const oddity = oddityOf(odd[0].text, profile.values as ValueProfile);
    return ["unlike", `${quote(odd[0].text)} is unlike the values learned from: it ${oddity}.${others}`, odd];
  }
  const misfit = profile.uniform && mapDefined(finds, misfitAmong)[0];
  if (misfit) return ["unlike", `${quote(misfit.text)} stands out from the other items, as a subheading would.`];
  if (profile.present < ENOUGH_SCOPES) return undefined;
  if (misplaced && verdict.kind !== "confirmed") {
    const caption = captionWords(misplaced).join(" ");
    return [
      "unlike",
      `${quote(misplaced.text)} has ${caption ? `the caption ${quote(caption)}, not` : "lost"} its usual ${caption ? "one" : "caption"}.`,
    ];
  }
  const most = profile.count?.[1];
  const long = most && finds.find(({ length }) => length > TOO_MANY_ITEMS * most);
  return long
    ? ["unlike", `It has ${countOf(field.kind, long.length)}, but had at most ${most} when it was learned.`]
    : undefined;
}

function skipping(column: Column): Finding {
  const { kind, profile } = column.field;
  const [skipped] = kind === "records" && profile && !profile.selective ? skippedRecords(column) : [];
  return skipped && ["skipped", `Something that looks like its records was left out: ${quote(skipped.text)}.`];
}

function shifting({ field: { profile }, finds, inner }: Column): Finding {
  if (profile?.cells === undefined) return undefined;
  const records = concatMap(finds, (spans) => spans);
  const isCounting = inner.some(({ field }) => field.rule?.traits.byPosition);
  // A rule that goes by its heading knows of the cells that reach down from above.
  const lackOf = (record: Span): number => (profile.cells as number) - (cellsIn(record) ?? (profile.cells as number));
  const isEven = (own: Span): boolean =>
    lackOf(own) === 0 || (!isCounting && lackOf(own) === columnsCarriedInto(own.page, own.first));
  const uneven = records.find((record, index) => !isEven(record) && hasValue(inner, index));
  // A column that every row has gained or lost does not mislead a rule that goes by its heading.
  if (!uneven || !(records.some(isEven) || isCounting)) return undefined;
  const counts = `${cellsIn(uneven)} cells, not ${profile.cells} like those learned from`;
  const shifted = records.filter((record) => !isEven(record));
  return ["unlike", `The record ${quote(uneven.text)} has ${counts}, so its values may have shifted.`, shifted];
}

function straying({ field: { profile }, finds }: Column): Finding {
  const first = finds[0]?.[0];
  if (!first || !profile?.containers || standsIn(first, profile.containers)) return undefined;
  return ["unlike", `${quote(first.text)} stands in another part of the page than the values learned from.`];
}

function unconfirmed({ field, finds, verdict }: Column, isChanged: boolean): Finding {
  if (!isChanged || verdict.kind === "confirmed" || field.kind === "records") return undefined;
  if (finds.every(({ length }) => length === 0) || (field.kind === "text" && field.rule?.traits.declared))
    return undefined;
  return ["unconfirmed", "The page's markup has changed, and no backup bears this field out."];
}

function doubted(column: Column): Finding {
  const doubt = doubtAbout(column);
  return doubt && ["doubt", doubt.message, doubt.suspects, doubt.probability];
}
