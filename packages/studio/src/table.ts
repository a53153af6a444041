// The table of all pages, with a row for each page or for each record of one list.

import { KEY } from "@wrapsmith/core/tools";
import type { PageResult } from "@wrapsmith/node";
import { own, withKey } from "./json.ts";
import { holdsFields, type PlainName } from "./labels/schema.ts";
import { keysIn } from "./overview.ts";
import type { Cell, Row, Rows, Shape } from "./protocol.ts";
import type { Session } from "./session.ts";
import { wordingFor } from "./wording.ts";

const CELL = { values: 6, length: 200 };

export interface RowQuery {
  readonly from: number;
  readonly count: number;
  /** Only pages whose name has this in it. */
  readonly name: string;
  readonly onlyWarnings: boolean;
  /** The dotted name of the list whose records are the rows. Without one, the pages are. */
  readonly list: string;
  /** The page that is open. */
  readonly page: number;
}

type Warning = Row["warnings"][number] & { readonly records?: readonly number[] | undefined };

/** A page's data with just one record in each list on the way to its row. */
interface Line {
  readonly data: unknown;
  readonly isRecord: boolean;
}

export function rowsOf(session: Session, query: RowQuery): Rows {
  const { library, trainer, draft } = session;
  const { from, count, name, onlyWarnings, list } = query;
  const [keyOf, reword] = [keysIn(session), wordingFor(session)];
  const examples = draft.file.examples.filter(({ data }) => Object.keys(data as object).length > 0);
  const labelled = new Set(examples.map((example) => library.numberOf(example)));
  const route = list ? list.split(".") : [];
  const lines = [...library.entries.keys()]
    .filter((page) => library.shortName(page).toLowerCase().includes(name.toLowerCase()))
    .flatMap((page) => {
      const result = trainer.surveys[page]?.result;
      let records = 0;
      return linesOf(trainer.dataOn(page), route).map(({ data, isRecord }) => {
        const record = isRecord ? records++ : undefined;
        const warnings = warningsOf(result).filter((warning) => isAbout(warning, list, record));
        return { page, record, data, warnings };
      });
    })
    .filter(({ warnings }) => !onlyWarnings || warnings.length > 0);
  const rows = lines.slice(from, from + count).map(
    ({ page, record, data, warnings }): Row => ({
      page,
      record,
      name: library.shortName(page),
      isLabelled: labelled.has(page),
      isStale: trainer.phase !== "idle" && page >= trainer.surveyed,
      cells: data === undefined ? [] : cellsOf(draft.schema, [data], "", trainer.fieldName),
      warnings: warnings.map(({ field, message }) => ({ field: field && keyOf(field), message: reword(message) })),
    }),
  );
  return { total: lines.length, from, rows, firstOfPage: lines.findIndex(({ page }) => page === query.page) };
}

function warningsOf(result: PageResult | undefined): readonly Warning[] {
  return !result ? [] : "error" in result ? [{ message: result.error }] : result.warnings;
}

function isAbout({ field, records }: Warning, list: string, record: number | undefined): boolean {
  return record === undefined || !records || !`${field}.`.startsWith(`${list}.`) || records.includes(record);
}

/** A page or a record whose list is empty still has a row. */
function linesOf(data: unknown, [name, ...rest]: readonly string[]): Line[] {
  if (name === undefined) return [{ data, isRecord: false }];
  const items = [own(data, name) ?? []].flat();
  if (items.length === 0) return [{ data, isRecord: false }];
  return items
    .flatMap((item) => (rest.length > 0 ? linesOf(item, rest) : [{ data: item, isRecord: true }]))
    .map((line) => ({ ...line, data: withKey(data as Record<string, unknown>, name, line.data) }));
}

function cellsOf(
  shapes: readonly Shape[],
  records: readonly unknown[],
  parent: string,
  plain: PlainName,
): [string, Cell][] {
  return shapes.flatMap(({ name, kind, fields }): [string, Cell][] => {
    const found = records.flatMap((record) => own(record, plain(name)) ?? []);
    const isMap = fields[0]?.name === KEY;
    if (holdsFields(kind) && !isMap) return cellsOf(fields, found, `${parent}${name}.`, plain);
    const all = isMap ? found.flatMap((map) => Object.entries(map as object).map((entry) => entry.join(": "))) : found;
    const values = all.slice(0, CELL.values).map((value) => String(value).slice(0, CELL.length));
    return [[parent + name, { values, count: all.length }]];
  });
}
