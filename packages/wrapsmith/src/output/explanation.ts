import type { Explanation, Wrapper } from "@wrapsmith/core";
import { allColumns, readColumns } from "@wrapsmith/core/tools";
import { printable } from "./streams.ts";
import { table } from "./table.ts";
import { TERMS } from "./terms.ts";

export interface Reasons extends Explanation {
  /** The rules that may be right instead, each with its odds against the field's own. */
  readonly rivals?: readonly { readonly description: string; readonly odds: number }[];
}

/** With `why`, each field has its rivals. */
export function reasonsOf(wrapper: Wrapper, why = false): Reasons[] {
  if (!why) return wrapper.explain();
  const fields = new Map(allColumns(readColumns(wrapper.fields, [], "none")).map(({ path, field }) => [path, field]));
  return wrapper.explain().map((own) => ({
    ...own,
    rivals: (fields.get(own.field)?.alternatives ?? []).flatMap(({ rule, odds, isBackup }) =>
      isBackup ? [] : { description: rule.describe(), odds },
    ),
  }));
}

/** Each field with the builders that made its rule and its confidence, and under it the rule in plain words. */
export function explanation(wrapper: Wrapper, why = false): string {
  const entries = reasonsOf(wrapper, why).map((own) => {
    const { field, description, builders, confidence, rule } = own;
    const made = builders.length > 0 ? ` (${builders.join(", ")})` : "";
    const sure = confidence === undefined ? "" : `, confidence ${confidence.toFixed(2)}`;
    return [field + made + sure, description, ...(why && rule ? [...scoreLines(own), ...rivalLines(own)] : [])].join(
      "\n  ",
    );
  });
  return printable(entries.join(why ? "\n\n" : "\n"));
}

const signed = (score: number): string => `${score > 0 ? "+" : ""}${score.toFixed(2)}`;

function scoreLines({ terms }: Reasons): string[] {
  if (!terms) return ["It has no score: it was pinned, chosen by another ranking, or saved by an earlier release."];
  const entries = Object.entries(terms).sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
  const rows = entries.map(([name, term]) => ["", signed(term).padStart(6), name, TERMS.get(name) ?? ""]);
  return [`Score ${signed(entries.reduce((sum, [, term]) => sum + term, 0))}:`, ...table(rows).split("\n")];
}

function rivalLines({ rivals = [] }: Reasons): string[] {
  if (rivals.length === 0) return ["No rivals."];
  return [
    "Rivals, with their odds against it:",
    ...rivals.map(({ odds, description }) => `  ${odds.toFixed(2).padStart(6)}  ${description}`),
  ];
}
