import { groupBy } from "@wrapsmith/core/tools";
import type { Diff, RuleChange, ValueChange } from "@wrapsmith/health";
import { plural } from "./streams.ts";

const SHOWN_LENGTH = 100;
/** How much of a long value is shown before the first difference. */
const LEAD_LENGTH = 30;

/** Each changed rule, and then the changed values by field. */
export function diffLines({ rules, values }: Diff): string[] {
  const byField = [...groupBy(values, ({ field }) => field)];
  return [...rules.flatMap(ruleLines), ...byField.flatMap(([field, own]) => valueLines(field, own))];
}

export function diffSummary({ rules, values }: Diff, pages: number): string {
  const fields = rules.length === 0 ? "No rule differs" : `The rules differ in ${plural(rules.length, "field")}`;
  if (pages === 0) return `${fields}.`;
  if (values.length === 0) return `${fields}. No value changes on ${plural(pages, "page")}.`;
  return `${fields}. Values change on ${pagesWith(values)} of ${plural(pages, "page")}.`;
}

const pagesWith = (values: readonly ValueChange[]): number => new Set(values.map(({ page }) => page)).size;

function ruleLines({ field, before, after, details }: RuleChange): string[] {
  const lines =
    before === null
      ? [`${field}: added`, `  now: ${after}`]
      : after === null
        ? [`${field}: removed`, `  was: ${before}`]
        : [
            `${field}: changed`,
            ...(before === after ? [`  still: ${after}`] : [`  was: ${before}`, `  now: ${after}`]),
          ];
  return [...lines, ...details.map((detail) => `  ${detail.key}: ${fromTo(detail)}`)];
}

function valueLines(field: string, changes: readonly ValueChange[]): string[] {
  const lost = changes.filter(({ after }) => after === null).length;
  const counts = `${plural(changes.length, "change")} on ${plural(pagesWith(changes), "page")}`;
  return [
    `${field}: ${counts}${lost > 0 ? `, with ${plural(lost, "value")} lost` : ""}`,
    ...changes.map(
      (change) => `  ${change.page}: ${change.place === field ? "" : `${change.place}: `}${fromTo(change)}`,
    ),
  ];
}

/** Long values are cut around their first difference. */
function fromTo({ before, after }: { before: unknown; after: unknown }): string {
  const [old = "", next = ""] = [before, after].map((value) => (value === null ? "nothing" : JSON.stringify(value)));
  let shared = 0;
  while (shared < old.length && old[shared] === next[shared]) shared++;
  const start = Math.max(old.length, next.length) > SHOWN_LENGTH ? Math.max(0, shared - LEAD_LENGTH) : 0;
  const cut = (text: string): string =>
    `${start > 0 ? "…" : ""}${text.slice(start, start + SHOWN_LENGTH)}${text.length > start + SHOWN_LENGTH ? "…" : ""}`;
  return `${cut(old)} → ${cut(next)}`;
}
