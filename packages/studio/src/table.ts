// The table of all pages, with a row for each page or for each record of one list.

import type { Warning as PageWarning } from "@wrapsmith/core";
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

type Warning = Pick<PageWarning, "field" | "message" | "records">;

/** A page's data with just one record in each list on the way to its row. */
interface Line {
  readonly data: unknown;
  /** By the dotted name of each of those lists, the index of that record among all of the list's in the page. */
  readonly records: ReadonlyMap<string, number>;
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
      return linesOf(trainer.dataOn(page), route, new Map()).map(({ data, records }, at) => {
        const warnings = warningsOf(result).flatMap((warning) => {
          const isOfRow = isAbout(warning, list, records);
          // What is about no record in particular is said once.
          return isOfRow || (isOfRow === undefined && at === 0) ? { ...warning, isOfRow } : [];
        });
        return { page, record: records.get(list), data, warnings };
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
      warnings: warnings.map(({ field, message, isOfRow }) => ({
        field: field && keyOf(field),
        message: reword(message),
        marksCells: isOfRow === true || !`${list}.`.startsWith(`${field}.`),
      })),
    }),
  );
  return { total: lines.length, from, rows, firstOfPage: lines.findIndex(({ page }) => page === query.page) };
}

function warningsOf(result: PageResult | undefined): readonly Warning[] {
  return !result ? [] : "error" in result ? [{ message: result.error }] : result.warnings;
}

/** Whether a warning is about a row's records. Undefined if it is about the page, or about a list as a whole. */
function isAbout({ field, records }: Warning, list: string, own: Line["records"]): boolean | undefined {
  if (!list) return true;
  const holder = [...own.keys()].findLast((name) => `${field}.`.startsWith(`${name}.`));
  if (holder === undefined || (!records && `${list}.`.startsWith(`${field}.`))) return undefined;
  // The record has none of the rows' list, whose own records the warning counts.
  if (holder !== list && `${field}.`.startsWith(`${list}.`)) return false;
  return !records || records.includes(own.get(holder) as number);
}

/** A page or a record whose list is empty still has a row. `counts` has how many records of each list came before. */
function linesOf(data: unknown, route: readonly string[], counts: Map<string, number>, depth = 0): Line[] {
  const name = route[depth];
  const value = name === undefined ? [] : (own(data, name) ?? []);
  const items = [value].flat();
  if (name === undefined || items.length === 0) return [{ data, records: new Map() }];
  const list = route.slice(0, depth + 1).join(".");
  return items.flatMap((item) => {
    const index = counts.get(list) ?? 0;
    counts.set(list, index + 1);
    return linesOf(item, route, counts, depth + 1).map((line) => ({
      data: withKey(data as Record<string, unknown>, name, line.data),
      records: Array.isArray(value) ? new Map([[list, index], ...line.records]) : line.records,
    }));
  });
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
