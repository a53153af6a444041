import type { Agreement } from "@wrapsmith/answers";
import type { Value, Wrapper } from "@wrapsmith/core";
import { quote } from "@wrapsmith/core/builder";
import { table } from "./table.ts";

const OVERRULED_SHOWN = 10;
const VALUE_LENGTH = 60;

/** What `learn --answers` ends with: each field's agreement and rule, and then the answers that were overruled. */
export function agreementText(wrapper: Wrapper, agreement: readonly Agreement[]): string {
  const rows = wrapper.explain().flatMap(({ field, confidence, description, rule }) => {
    const own = agreement.find((one) => one.field === field);
    const counts = own ? [`${own.agreed} of ${own.answers}`, String(own.filled)] : ["", ""];
    return rule ? [[field, ...counts, confidence?.toFixed(2) ?? "-", description]] : [];
  });
  const shown = (value: Value | null): string =>
    typeof value === "string" ? quote(value, VALUE_LENGTH) : String(value ?? "nothing");
  const lists = agreement.flatMap(({ field, overruled }) => {
    if (overruled.length === 0) return [];
    const lines = overruled
      .toSorted((a, b) => Number(a.isReworded) - Number(b.isReworded))
      .slice(0, OVERRULED_SHOWN)
      .map(({ page, answer, value }) => `  ${page}: ${shown(answer)} → ${shown(value)}`);
    const more = overruled.length - lines.length;
    return [
      `${field}: ${overruled.length} overruled`,
      ...lines,
      ...(more > 0 ? [`  and ${more} more, which --report lists`] : []),
    ];
  });
  return [table([["field", "agrees", "fills in", "confidence", "rule"], ...rows]), lists.join("\n")]
    .filter(Boolean)
    .join("\n\n");
}
