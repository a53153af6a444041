import type { PageResult } from "@wrapsmith/node";
import { plural } from "./streams.ts";

/** Counts what went wrong in a run, for the lines that end it on stderr. */
export class Summary {
  pages = 0;
  failed = 0;
  #warned = 0;
  #skipped = 0;
  #firstSkipped = "";
  #firstError = "";
  /** For each field, the pages that warned and the first of the warnings. */
  readonly #fields = new Map<string, { pages: number; first: string }>();

  add(result: PageResult): void {
    this.pages++;
    if ("error" in result) {
      if (this.failed++ === 0) this.#firstError = `${result.page}: ${result.error}`;
      return;
    }
    if (result.warnings.length > 0) this.#warned++;
    const counted = new Set<string>();
    for (const { field = "the whole page", message } of result.warnings) {
      const tally = this.#fields.get(field) ?? { pages: 0, first: `${result.page}: ${message}` };
      if (!counted.has(field)) tally.pages++;
      counted.add(field);
      this.#fields.set(field, tally);
    }
  }

  /** Notes something in a folder that was not taken as a page. */
  skip(path: string): void {
    if (this.#skipped++ === 0) this.#firstSkipped = path;
  }

  /** Nothing, if all went well. */
  lines(): string[] {
    const lines: string[] = [];
    const all = plural(this.pages, "page");
    if (this.#skipped > 0)
      lines.push(`Passed over ${this.#skipped} that did not look like pages, such as ${this.#firstSkipped}.`);
    if (this.#warned > 0) lines.push(`${this.#warned} of ${all} had warnings:`);
    for (const [field, { pages, first }] of this.#fields)
      lines.push(`  ${field}, on ${plural(pages, "page")}. ${first}`);
    if (this.failed > 0) lines.push(`error: ${this.failed} of ${all} could not be read. ${this.#firstError}`);
    if (this.pages === 0) lines.push("error: The input holds no pages.");
    return lines;
  }
}

/** A result's error or warnings, for a format that has no place for them. */
export function messagesOf(result: PageResult): string[] {
  if ("error" in result) return [`error: ${result.page}: ${result.error}`];
  return result.warnings.map(({ field, message }) => `warning: ${result.page}: ${field ? `${field}: ` : ""}${message}`);
}
