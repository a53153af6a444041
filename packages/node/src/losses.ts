import type { Field, Warning, Wrapper } from "@wrapsmith/core";
import { fieldPath, isUsual } from "@wrapsmith/core/tools";

/**
 * Tells from a page's warnings that it was read but lacks the data, as after a redesign or at a challenge in the
 * site's own template. It goes by the fields that the pages learned from nearly always had.
 */
export class Losses {
  readonly #usual: readonly string[];
  readonly #lists: readonly string[];

  constructor({ fields }: Pick<Wrapper, "fields">) {
    const usual = usualFields(fields, "");
    this.#usual = usual.map(([path]) => path);
    this.#lists = usual.flatMap(([path, { kind }]) => (kind === "records" ? path : []));
  }

  /** Whether most of those fields are missing. A backup finds some heading on any page, so it does not break a tie. */
  lacksMost(warnings: readonly Warning[]): boolean {
    const { length } = this.#usual;
    const missing = count(this.#usual, warnings, "missing");
    // A lone field may be absent from a sound page.
    if (length < 2) return missing > 0 && warnings.some(({ kind }) => kind === "page");
    return 2 * missing > length || (2 * missing === length && count(this.#usual, warnings, "backup") === missing);
  }

  /** Whether there should be lists of records, and all are missing. */
  lacksRecords(warnings: readonly Warning[]): boolean {
    return this.#lists.length > 0 && count(this.#lists, warnings, "missing") === this.#lists.length;
  }
}

function count(paths: readonly string[], warnings: readonly Warning[], kind: Warning["kind"]): number {
  return paths.filter((path) => warnings.some((warning) => warning.kind === kind && warning.field === path)).length;
}

/** By their dotted names, looking through the records that only group. */
function usualFields(fields: readonly Field[], parent: string): [string, Field][] {
  return fields.flatMap((field): [string, Field][] => {
    const path = fieldPath(parent, field.name);
    if (field.kind === "record") return usualFields(field.fields, path);
    return isUsual(field) ? [[path, field]] : [];
  });
}
