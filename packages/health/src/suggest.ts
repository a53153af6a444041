// Active learning by committee: the page to label next is the one on which the rules that fit the examples differ most.

import type { Field, Match, PageInput, Span, Warning, WarningKind, Wrapper } from "@wrapsmith/core";
import { sampleEvenly } from "@wrapsmith/core/builder";
import {
  AND_SO_ON,
  allColumns,
  answerOf,
  type Column,
  dataOfField,
  findsOf,
  groupBy,
  inspector,
  isMap,
  matchesOf,
  toPage,
  warningsOf,
} from "@wrapsmith/core/tools";
import { nameOf } from "./check.ts";

/** What some of a field's rules give in the page or record where they differ. */
export interface Reading {
  /** The value, the items, or the text of each record. Empty where they find nothing. */
  readonly values: readonly string[];
  /** The rules in plain words. */
  readonly rules: readonly string[];
}

export interface Doubt {
  readonly field: string;
  /** The wrapper's own reading first, and then those that compete with it, if any. */
  readonly readings: readonly Reading[];
  /** What `extract` says of the field on this page. */
  readonly warning?: string;
}

export interface Suggestion {
  /** The page's place among those given. */
  readonly index: number;
  readonly name?: string;
  /** How much its labels would teach. About 1 for each field that is wholly in doubt. */
  readonly score: number;
  readonly doubts: readonly Doubt[];
  /** The wrapper's reading of the fields in doubt, as an example's `data` for a person to correct. */
  readonly data: Record<string, unknown>;
}

const LESSON: Partial<Record<WarningKind, number>> = {
  missing: 0.6,
  backup: 0.8,
  unlike: 0.8,
  skipped: 0.8,
  unconfirmed: 0.2,
};
/** A backup was picked for agreeing, so its dissent says less than a rival's. */
const BACKUP_VOICE = 0.5;
/** For a field that the rules agree is absent, where no example has said that it may be. */
const UNEXPLAINED_ABSENCE = 0.15;
const WORTH_LABELLING = 0.1;
const SHOWN_ITEMS = 3;

/**
 * The pages whose labels would teach most, best first. Pages that leave nothing in doubt are not among them.
 * With `recordsAsked`, the rules are compared on only that many of a list's records, which is quicker on long lists.
 */
export function suggest(wrapper: Wrapper, pages: Iterable<PageInput>, { recordsAsked = Infinity } = {}): Suggestion[] {
  const inspect = inspector(wrapper.fields, wrapper.pages);
  const suggestions = Array.from(pages, (input, index): Suggestion[] => {
    const inspection = inspect(toPage(input));
    if (inspection.blocked && !inspection.other) return [];
    const warnings = warningsOf(inspection);
    const doubts = allColumns(inspection.columns).flatMap(
      (column) =>
        doubtAbout(
          column,
          warnings.find(({ field }) => field === column.path),
          recordsAsked,
        ) ?? [],
    );
    const score = doubts.reduce((sum, { weight }) => sum + weight, 0);
    if (score < WORTH_LABELLING) return [];
    const [matches = []] = matchesOf(inspection.columns, 1);
    const isInDoubt = ({ field }: Match): boolean =>
      doubts.some(({ doubt }) => `${doubt.field}.`.startsWith(`${field.name}.`));
    const places = doubts.flatMap(({ places }) => places);
    const data = entryOf(matches.filter(isInDoubt), places);
    return [{ index, name: nameOf(input), score, doubts: doubts.map(({ doubt }) => doubt), data }];
  });
  return suggestions.flat().sort((a, b) => b.score - a.score);
}

function doubtAbout(
  { field, path, scopes, finds, odd, verdict }: Column,
  warning: Warning | undefined,
  recordsAsked: number,
): { doubt: Doubt; weight: number; places: Span[] } | undefined {
  if (!field.rule || scopes.length === 0) return undefined;
  const committee = [
    ...(field.rivals ?? []).map(({ rule, trust }) => ({ rule, voice: trust })),
    ...(field.backups ?? []).map(({ rule, trust }) => ({ rule, voice: BACKUP_VOICE * trust })),
  ];
  const differs = (spans: readonly Span[], at: number): boolean => {
    const own = finds[at] ?? [];
    const isSame = own.length === spans.length && own.every((span, item) => span === spans[item]);
    return !isSame && meaningOf(field, spans) !== meaningOf(field, own);
  };
  const asked = sampleEvenly([...scopes.keys()], recordsAsked);
  const dissent = committee.flatMap(({ rule, voice }) => {
    const at = asked.find((index) => {
      const found = findsOf(field, rule, scopes[index] as Span);
      return found.length > 0 && differs(found, index);
    });
    return at === undefined ? [] : { at, voice };
  });
  const gap = finds.findIndex(({ length }) => length === 0);
  const weights = [
    ...dissent.map(({ voice }) => voice),
    warning ? (LESSON[warning.kind] ?? 0) : 0,
    gap >= 0 && !field.profile?.optional ? UNEXPLAINED_ABSENCE : 0,
  ];
  const weight = 1 - weights.reduce((sure, own) => sure * (1 - 0.9 * own), 1);
  if (weight === 0) return undefined;

  const oddAt = odd[0] ? finds.findIndex((found) => found.includes(odd[0] as Span)) : -1;
  const at = dissent.toSorted((a, b) => b.voice - a.voice)[0]?.at ?? [oddAt, gap].find((index) => index >= 0) ?? 0;
  const scope = scopes[at] as Span;
  const answers = [
    { rule: "backup" in verdict ? verdict.backup.rule : field.rule, spans: finds[at] ?? [] },
    ...committee
      .map(({ rule }) => ({ rule, spans: findsOf(field, rule, scope) }))
      .filter(({ spans }) => spans.length > 0),
  ];
  const readings = [...groupBy(answers, ({ spans }) => meaningOf(field, spans)).values()].map((same) => ({
    values: same[0]?.spans.map(({ text }) => text) ?? [],
    rules: [...new Set(same.map(({ rule }) => rule.describe()))],
  }));
  const places = [
    scope,
    ...odd.slice(0, 1),
    ...firstUnshared(
      field,
      answers.map(({ spans }) => spans),
    ),
  ];
  return { doubt: { field: path, readings, ...(warning && { warning: warning.message }) }, weight, places };
}

/** Equal for finds that give the same data, as "$7.99" and "7.99" do for a number. */
function meaningOf(field: Field, spans: readonly Span[]): string {
  const { conversion } = field;
  if (!conversion) return answerOf(field, spans);
  const values = spans.map((span) => conversion.valueAt(span) ?? [span.text]);
  return JSON.stringify(spans.length > 0 ? values : [conversion.valueAt(undefined)]);
}

/** The first of the wrapper's items that another rule leaves out. */
function firstUnshared({ kind }: Field, [own = [], ...others]: readonly (readonly Span[])[]): Span[] {
  if (kind === "text") return [];
  const texts = others.map((spans) => new Set(spans.map(({ text }) => text)));
  return own.filter(({ text }) => texts.some((other) => !other.has(text))).slice(0, 1);
}

/** Long lists are cut to their first items and those with one of the `places` in doubt. */
function entryOf(matches: readonly Match[], places: readonly Span[]): Record<string, unknown> {
  const label = (text: string): unknown => (text === AND_SO_ON || text === "…" ? { $text: text } : text);
  const labelsOf = (match: Match): unknown => {
    const { field, spans, records } = match;
    const conversion = field.conversion?.plugIn.long ? undefined : field.conversion;
    if (conversion && field.kind === "text") return dataOfField(match);
    if (field.kind === "text") return spans[0] ? label(spans[0].text) : null;
    if (field.kind === "record") return dataOfField(match) && entryOf(records[0] ?? [], places);
    if (isMap(field)) return mapLabel(dataOfField(match) as Record<string, string>);
    const items: unknown[] = [];
    spans.forEach((span, index) => {
      const isShown = index < SHOWN_ITEMS || places.some((place) => span.contains(place));
      if (isShown)
        items.push(
          field.kind === "list"
            ? (conversion?.valueAt(span) ?? label(span.text))
            : entryOf(records[index] ?? [], places),
        );
      else if (items.at(-1) !== AND_SO_ON) items.push(AND_SO_ON);
    });
    return items;
  };
  return Object.fromEntries(matches.map((match) => [match.field.name, labelsOf(match)]));
}

/** A map is shown whole, since any of its entries may be the one in doubt. */
function mapLabel(map: Record<string, string>): unknown {
  const entries = Object.entries(map).map(([key, text]) => [key, text.includes("\n") ? text.split("\n") : text]);
  return entries.length > 0 ? Object.fromEntries([...entries, [AND_SO_ON, AND_SO_ON]]) : [];
}
