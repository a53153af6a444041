import type { Wrapper } from "@wrapsmith/core";
import { quote } from "@wrapsmith/core/builder";
import type { Accuracy, Health, LearnedField, Reading, Suggestion, Trouble } from "@wrapsmith/health";
import { printable, tell } from "./streams.ts";
import { percent, table } from "./table.ts";

const SAMPLE_LENGTH = 32;
const SHOWN = { samples: 2, readings: 4 };

export const samplesOf = (samples: readonly (string | number | boolean)[]): string =>
  samples
    .slice(0, SHOWN.samples)
    .map((value) => (typeof value === "string" ? quote(value, SAMPLE_LENGTH) : value))
    .join(", ");

/** Tells of the backups that a wrapper was loaded without. */
export function tellLoadWarnings({ loadWarnings }: Wrapper): void {
  for (const { field, message } of loadWarnings) tell(`warning: ${field}: ${message}`);
}

/** What `learn` ends with: each field's coverage, confidence, sample values and rule. */
export function learnedTable(fields: readonly LearnedField[]): string {
  const rows = fields.map(({ field, coverage, samples, values, description, builders, confidence }) => {
    const found = samples.length > 0 || values === 0 ? samplesOf(samples) : `${values} found`;
    return [
      field,
      percent(coverage),
      confidence?.toFixed(2) ?? "-",
      found,
      builders.length > 0 ? `${description} (${builders.join(", ")})` : description,
    ];
  });
  return table([["field", "pages", "confidence", "values", "rule"], ...rows]);
}

export function healthTable({ fields, wholePages }: Health): string {
  const kinds = ({ warnings }: Trouble): string =>
    Object.entries(warnings)
      .map(([kind, pages]) => `${kind} ${pages}`)
      .join(", ");
  const rows = fields.map((own) => [
    own.field,
    percent(own.coverage),
    String(own.values),
    percent(own.warned),
    kinds(own) || "ok",
  ]);
  if (wholePages.firstWarning) rows.push(["(whole page)", "", "", percent(wholePages.warned), kinds(wholePages)]);
  const firsts = [wholePages, ...fields].flatMap(({ firstWarning: first }) =>
    first ? printable(`${first.page}: ${first.field === undefined ? "" : `${first.field}: `}${first.message}`) : [],
  );
  return [table([["field", "pages", "values", "warned", "health"], ...rows]), firsts.join("\n")]
    .filter(Boolean)
    .join("\n\n");
}

export function accuracyTable({ fields, mistakes }: Accuracy): string {
  const rows = fields.map(({ field, precision, recall, labelled }) => [
    field,
    percent(precision),
    percent(recall),
    String(labelled),
  ]);
  const show = (text: string | null): string => (text === null ? "nothing" : quote(text, 200));
  const lines = mistakes.map(({ page, field, expected, found }) =>
    printable(`${page}: ${field}: expected ${show(expected)}, found ${show(found)}`),
  );
  return [table([["field", "precision", "recall", "labels"], ...rows]), lines.join("\n")].filter(Boolean).join("\n\n");
}

/** A page's competing values, and the entry for an examples file that names the page as `page`. */
export function suggestionText({ name, doubts, data }: Suggestion, page: string): string {
  const lines = doubts.flatMap(({ field, readings, warning }) => [
    `  ${field}: ${warning}`,
    ...readings
      .slice(0, SHOWN.readings)
      .map((reading) => `    ${readingText(reading, readings)}  from ${reading.rules[0]}`),
  ]);
  return printable(
    [name, ...lines, "Correct this entry, and add it to the examples:", entryText({ page, data })].join("\n"),
  );
}

/** Indented JSON with each of a list's items on one line, so that it can be deleted or compared at a glance. */
function entryText(value: unknown, indent = ""): string {
  if (value === null || typeof value !== "object" || Object.keys(value).length === 0) return JSON.stringify(value);
  const inner = `${indent}  `;
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const lines = Array.isArray(value)
    ? value.map((item) => JSON.stringify(item))
    : Object.entries(value).map(([key, own]) => `${JSON.stringify(key)}: ${entryText(own, inner)}`);
  return `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** Of a list, the items that set it apart from the other readings. */
function readingText({ values }: Reading, all: readonly Reading[]): string {
  if (values.length <= 1) return values[0] === undefined ? "nothing" : quote(values[0]);
  const others = all.map((reading) => new Set(reading.values));
  const own = values.filter((value) => others.some((other) => !other.has(value)));
  return `${values.length} items${own.length > 0 ? `, with ${samplesOf(own)}` : ""}`;
}
