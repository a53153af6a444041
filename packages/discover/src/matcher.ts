import type { Bias, Page, Span } from "@wrapsmith/core";
import { shareOf } from "@wrapsmith/core/tools";
import type { Named } from "./choose.ts";
import { matchColumns, matchRecords } from "./match.ts";
import type { Wanted } from "./match-options.ts";
import { Survey } from "./survey.ts";

/** The values of each field that could be placed, in each of some records. */
export type Placements = Map<Wanted, readonly (readonly Span[])[]>;

/** A column with more than this share of its values taken is another field's. */
const TAKEN = 0.5;

/** Looks for known fields on a page, as `discover` does with `like`. What it is not confident of, it leaves out. */
export class Matcher {
  readonly #survey: Survey;

  /** `others` are pages of the same kind, which show what is the template. */
  constructor(page: Page, others: readonly Page[], bias: Bias) {
    this.#survey = new Survey([page, ...others.filter(({ source }) => source !== page.source)], bias);
  }

  /** The values of a field of the page, unless one of its `rivals` is surer of them. */
  onPage(field: Wanted, rivals: readonly Wanted[] = []): readonly Span[] {
    return (
      matchColumns([field, ...rivals], this.#survey.details, this.#survey, false).get(field)?.column.cells[0] ?? []
    );
  }

  /** The fields' values in some records of the list that has them, from its first on, and how many records it has. */
  inList(fields: readonly Wanted[]): { placements: Placements; count: number } | undefined {
    const found = matchRecords(fields, this.#survey);
    // Every list has a link, so one field does not show that it is the same list.
    if (!found || found.placed.size < Math.min(2, fields.length)) return undefined;
    return { placements: placementsOf(found.placed), count: found.table.count };
  }

  /** The fields' values in each of these records, which should be few. `taken` are the values of other fields. */
  inRecords(fields: readonly Wanted[], records: readonly Span[], taken: readonly Span[]): Placements {
    const keys = new Set(taken.map(({ trimmed }) => trimmed.key));
    const table = this.#survey.tableOf(records);
    const candidates = table.candidates.filter(
      ({ values }) => shareOf(values, (own) => keys.has(own.trimmed.key)) <= TAKEN,
    );
    return placementsOf(matchColumns(fields, { ...table, candidates }, this.#survey, true));
  }
}

function placementsOf(placed: ReadonlyMap<Wanted, Named>): Placements {
  return new Map([...placed].map(([field, { column }]) => [field, column.cells]));
}
