// The page to label next is the one with the most doubt, and the entry for it has what the doubt is about.

import type { PageInput, Span, Warning, Wrapper } from "@wrapsmith/core";
import { sampleEvenly } from "@wrapsmith/core/builder";
import {
  allColumns,
  backupFinds,
  breachesIn,
  breachOf,
  doubtAbout,
  inspector,
  readsAlike,
  toPage,
  type Verdict,
  warningsOf,
} from "@wrapsmith/core/tools";
import { nameOf } from "./check.ts";
import { entryFor } from "./entry.ts";
import { isForLabelling, scoreOf } from "./page-to-label.ts";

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
  readonly warning: string;
}

export interface PlacedDoubt {
  readonly field: string;
  readonly warning: Warning;
  /** The values that the warning is about, where it is known to be about only some. */
  readonly suspects: readonly Span[];
  /** The page or record that the readings are of. */
  readonly scope: Span | undefined;
  readonly readings: readonly { readonly spans: readonly Span[]; readonly rules: readonly string[] }[];
}

export interface Suggestion {
  /** The page's place among those given. */
  readonly index: number;
  readonly name?: string;
  /** How many of its fields can be expected to be wrong. */
  readonly score: number;
  readonly doubts: readonly Doubt[];
  /** The wrapper's reading of the fields in doubt, as an example's `data` for a person to correct.
   * Where it reads nothing and a rival reads a value, this has the rival's. */
  readonly data: Record<string, unknown>;
}

/**
 * The pages whose labels would teach most, best first. Pages on which no field warns are not among them.
 * With `recordsAsked`, competing readings are looked for in only that many of a list's records.
 */
export function suggest(wrapper: Wrapper, pages: Iterable<PageInput>, { recordsAsked = Infinity } = {}): Suggestion[] {
  const inspect = inspector(wrapper.fields, wrapper.pages);
  const suggestions = Array.from(pages, (input, index): Suggestion[] => {
    const inspection = inspect(toPage(input));
    const warnings = warningsOf(inspection);
    const score = scoreOf(warnings);
    if (score === 0) return [];
    const warned = warnedAmong(inspection.columns, warnings);
    const doubts = [...warned].map(([column, warning]) => ({
      field: column.path,
      readings: readingsOf(column, warning, recordsAsked).readings.map(({ spans, rules }) => ({
        values: spans.map(({ text }) => text),
        rules,
      })),
      warning: warning.message,
    }));
    return [{ index, name: nameOf(input), score, doubts, data: entryFor(inspection.columns, warned) }];
  });
  return suggestions.flat().sort((a, b) => b.score - a.score);
}

/**
 * The doubts of one page with their places, for a tool that shows them there. A page or record in which a field
 * `isSettled` is passed over, and a doubt that is left with no place has no `scope`.
 */
export function doubtsOn(
  wrapper: Wrapper,
  page: PageInput,
  { recordsAsked = Infinity, isSettled = (_field: string, _scope: Span): boolean => false } = {},
): PlacedDoubt[] {
  const inspection = inspector(wrapper.fields, wrapper.pages)(toPage(page));
  return [...warnedAmong(inspection.columns, warningsOf(inspection))].map(([column, warning]) => ({
    field: column.path,
    warning,
    suspects: suspectsIn(column, warning),
    ...readingsOf(column, warning, recordsAsked, (scope) => isSettled(column.path, scope)),
  }));
}

function suspectsIn(column: Verdict, { kind, probability, records = [] }: Warning): readonly Span[] {
  const { field, spans, finds } = column;
  if (probability !== undefined) return doubtAbout(column)?.suspects ?? [];
  if (kind === "conversion")
    return finds.flat().filter((span) => field.conversion && "problem" in field.conversion.convert(span));
  if (field.kind === "records") return records.flatMap((record) => spans[record] ?? []);
  if (kind !== "expectation") return [];
  // The keywords that are about a list as a whole make no item suspect.
  const { minItems, maxItems, ...ofItems } = field.expect ?? {};
  return finds.flat().filter((span) => breachOf(ofItems, [field.conversion?.valueAt(span) ?? span.text]));
}

function warnedAmong(columns: readonly Verdict[], warnings: readonly Warning[]): Map<Verdict, Warning> {
  const warned = new Map<Verdict, Warning>();
  for (const column of allColumns(columns)) {
    const warning = warnings.find((own) => own.field === column.path && isForLabelling(own));
    if (warning) warned.set(column, warning);
  }
  return warned;
}

function readingsOf(
  column: Verdict,
  warning: Warning,
  recordsAsked: number,
  isSettled: (scope: Span) => boolean = () => false,
): Pick<PlacedDoubt, "scope" | "readings"> {
  const { field, scopes, finds, standIn, isChanged } = column;
  const others = (field.alternatives ?? [])
    .toSorted((a, b) => b.odds - a.odds)
    .map((own) => ({ rule: own.rule, read: (scope: Span) => backupFinds(field, own, scope, isChanged) }));
  const open = suspectScopes(column, warning).filter((at) => !isSettled(scopes[at] as Span));
  const at = likeliestWrong(column, warning, open, sampleEvenly(open, recordsAsked), others);
  if (at === undefined) return { scope: undefined, readings: [] };

  const ownRule = (standIn ?? field).rule;
  const readings = [{ spans: finds[at] ?? [], rules: new Set(ownRule && [ownRule.describe()]) }];
  for (const { rule, read } of others) {
    const spans = read(scopes[at] as Span);
    if (spans.length === 0) continue;
    const same = readings.find((own) => readsAlike(field, own.spans, spans));
    if (same) same.rules.add(rule.describe());
    else readings.push({ spans, rules: new Set([rule.describe()]) });
  }
  return { scope: scopes[at], readings: readings.map(({ spans, rules }) => ({ spans, rules: [...rules] })) };
}

/** The indexes of the scopes that a warning is about. */
function suspectScopes({ field, scopes, counts }: Verdict, { records }: Warning): number[] {
  const counted = [...scopes.keys()].filter(counts);
  // A warning counts the records that are in the data. Those of a list itself are in its scopes, and not among them.
  const named = field.kind === "records" ? [] : (records ?? []).flatMap((record) => counted[record] ?? []);
  return named.length > 0 ? named : counted.length > 0 ? counted : [...scopes.keys()];
}

/** The scope that the warning names, or where the likeliest dissenter differs, or one with an odd value or none. */
function likeliestWrong(
  column: Verdict,
  warning: Warning,
  open: readonly number[],
  asked: readonly number[],
  others: readonly { read(scope: Span): readonly Span[] }[],
): number | undefined {
  const { field, scopes, finds, odd } = column;
  const named = warning.probability === undefined ? breachesIn(column)[0]?.scope : doubtAbout(column)?.span;
  const holding = (span: Span | undefined): number | undefined =>
    span && open.find((at) => scopes[at] === span || finds[at]?.includes(span));
  const differing = ({ read }: (typeof others)[number]): number | undefined =>
    asked.find((at) => {
      const found = read(scopes[at] as Span);
      return found.length > 0 && !readsAlike(field, finds[at] ?? [], found);
    });
  return (
    holding(named) ??
    others.map(differing).find((at) => at !== undefined) ??
    holding(odd[0]) ??
    open.find((at) => finds[at]?.length === 0) ??
    open[0]
  );
}
