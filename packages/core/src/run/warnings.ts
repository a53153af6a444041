import { quote } from "@wrapsmith/values";
import { concatMap } from "../collections.ts";
import { lossToLooks, type Omitting } from "../language/omission.ts";
import { rounded } from "../linear-model.ts";
import type { Span } from "../span/span.ts";
import type { Column } from "./column.ts";
import { doubtAbout } from "./doubt.ts";
import { breachesIn } from "./expectation.ts";
import type { Verdict } from "./judge.ts";
import type { WarningKind } from "./warning-kind.ts";

export type { WarningKind };

export interface Warning {
  readonly kind: WarningKind;
  /** The field's dotted name. A warning about the whole page has none. */
  readonly field?: string;
  readonly message: string;
  /** How likely the field is to be wrong on this page, from 0 to 1. A warning of a plain fact has none. */
  readonly probability?: number;
  /** If it is about only some records of the field's innermost list: their indexes among all of those in the page's data. */
  readonly records?: readonly number[];
}

interface Finding {
  readonly kind: WarningKind;
  readonly message: string;
  readonly probability?: number;
  /** The values and records that it is about, unless that is all of them. */
  readonly suspects?: readonly Span[] | undefined;
}

/** At most one warning for each field: a fact, or else the judge's doubt. */
export function warningsFor(columns: readonly Verdict[], list?: Verdict): Warning[] {
  return concatMap(columns, (column): Warning[] => {
    const { field, path, inner } = column;
    if (field.failed)
      return [{ kind: "unlearned", field: path, message: "This field could not be learned, so it is always empty." }];
    const own = field.kind === "records" ? column : list;
    const isInData = !list || list.spans.length > 0;
    const finding = isInData && (unexpected(column) ?? unconverted(column) ?? abridged(column) ?? doubtAbout(column));
    const below = warningsFor(inner, own);
    if (!finding) return below;
    const { kind, message, probability, suspects } = finding;
    const records = suspects && own && recordsWith(new Set(suspects), column, own);
    const judged = probability !== undefined && { probability: rounded(probability) };
    return [{ kind, field: path, message, ...judged, ...(records && { records }) }, ...below];
  });
}

function recordsWith(suspects: ReadonlySet<Span>, column: Column, list: Verdict): number[] | undefined {
  const values = new Map(column === list ? [] : column.scopes.map((scope, at) => [scope, column.finds[at]]));
  const own = list.spans.flatMap((record, index) =>
    [record, ...(values.get(record) ?? [])].some((span) => suspects.has(span)) ? index : [],
  );
  return own.length > 0 && own.length < list.spans.length ? own : undefined;
}

function unexpected(column: Column): Finding | undefined {
  const breaches = breachesIn(column);
  if (!breaches[0]) return undefined;
  const more = breaches.length > 1 ? ` It is broken in ${breaches.length} records.` : "";
  const suspects = breaches.map(({ scope }) => scope);
  return { kind: "expectation", message: `${breaches[0].message}.${more}`, suspects };
}

/** A text that does not convert, or the lack of one where no example shows what that means. */
function unconverted({ field: { conversion, kind, profile }, finds, scopes, empty }: Verdict): Finding | undefined {
  if (!conversion) return undefined;
  const failed = concatMap(finds, (spans) => spans.filter((span) => "problem" in conversion.convert(span)));
  if (failed[0]) {
    const { problem } = conversion.convert(failed[0]) as { problem: string };
    const outcome = kind === "list" ? "left out" : String(conversion.valueAt(undefined));
    const more = failed.length > 1 ? `, as ${failed.length === 2 ? "is 1 more" : `are ${failed.length - 1} more`}` : "";
    const message = `${quote(failed[0].text)} ${problem}. It is ${outcome}${more}.`;
    return { kind: "conversion", message, suspects: failed };
  }
  const suspects = empty.map((at) => scopes[at] as Span);
  const unshown = profile && empty.length > 0 && conversion.doubtAboutEmpty(suspects);
  if (!unshown) return undefined;
  const where = scopes.length > 1 ? ` in ${empty.length} of ${scopes.length} records` : "";
  return { kind: "missing", message: `Its rule finds nothing${where}, but ${unshown}. Label this page.`, suspects };
}

/** The rule itself says that it left much out. */
function abridged({ field, scopes, counted, standIn }: Verdict): Finding | undefined {
  const { rule } = field;
  if (!rule || standIn || !(rule as Omitting).omissions) return undefined;
  const suspects = counted.map((at) => scopes[at] as Span).filter((scope) => lossToLooks(rule, scope));
  return suspects[0] && { kind: "skipped", message: lossToLooks(rule, suspects[0]) as string, suspects };
}
