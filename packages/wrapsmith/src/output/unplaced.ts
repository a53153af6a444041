import { quote } from "@wrapsmith/core/builder";
import type { Discovered } from "@wrapsmith/discover";
import { percent, table } from "./table.ts";

const SAMPLE_LENGTH = 32;

/** The values that the unplaced fields may be, and the notices, as paragraphs to follow a sentence. */
export function unplacedText({ candidates, notices }: Discovered): string {
  const rows = candidates.map(({ field, chance, name, samples }, at) => [
    candidates[at - 1]?.field === field ? "" : field,
    percent(chance),
    name,
    samples.map((sample) => quote(sample, SAMPLE_LENGTH)).join(", "),
  ]);
  const lines = notices.map(({ field, message }) => `\nnotice: ${field}: ${message}`).join("");
  return (rows.length > 0 ? `\n${table([["field", "chance", "candidate", "samples"], ...rows])}` : "") + lines;
}
