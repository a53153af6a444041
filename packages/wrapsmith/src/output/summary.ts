import { PageToLabel } from "@wrapsmith/health";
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
  /** For each field, the pages that warned, how many of those only doubted, and the first of the warnings. */
  readonly #fields = new Map<string, { pages: number; doubts: number; first: string }>();
  readonly #toLabel = new PageToLabel();

  /** A result with `from` is an item of that list page, joined with its detail page. */
  add(result: PageResult & { readonly from?: string }): void {
    this.pages++;
    if ("error" in result) {
      if (this.failed++ === 0) this.#firstError = `${result.page}: ${result.error}`;
      return;
    }
    const { page, from, warnings } = result;
    if (warnings.length === 0) return;
    this.#warned++;
    const ofList = from === undefined ? [] : warnings.filter(({ field }) => !`${field}.`.startsWith("detail."));
    this.#toLabel.add(ofList, from ?? page);
    this.#toLabel.add(
      warnings.filter((warning) => !ofList.includes(warning)),
      page,
    );
    const counted = new Set<string>();
    for (const { field = "the whole page", kind, message } of warnings) {
      const tally = this.#fields.get(field) ?? { pages: 0, doubts: 0, first: `${page}: ${message}` };
      if (!counted.has(field)) tally.pages++;
      if (kind === "doubt") tally.doubts++;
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
    for (const [field, { pages, doubts, first }] of this.#fields) {
      const where = `${doubts === pages ? "in doubt " : ""}on ${plural(pages, "page")}`;
      lines.push(`  ${field}, ${where}${doubts > 0 && doubts < pages ? `, in doubt on ${doubts}` : ""}. ${first}`);
    }
    if (this.#toLabel.best) lines.push(labelAdvice(this.#toLabel.best));
    if (this.failed > 0) lines.push(`error: ${this.failed} of ${all} could not be read. ${this.#firstError}`);
    if (this.pages === 0) lines.push("error: The input holds no pages.");
    return lines;
  }
}

export function labelAdvice({ page, fields }: { page: string | undefined; fields: readonly string[] }): string {
  return `The page to label next is ${page}, for ${fields.join(", ")}. "wrapsmith suggest" writes its entry.`;
}

/** A result's error or warnings, for a format that has no place for them. */
export function messagesOf(result: PageResult): string[] {
  if ("error" in result) return [`error: ${result.page}: ${result.error}`];
  return result.warnings.map(({ field, message }) => `warning: ${result.page}: ${field ? `${field}: ` : ""}${message}`);
}
