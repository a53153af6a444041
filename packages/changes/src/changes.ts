import { type Warning, WrapsmithError } from "@wrapsmith/core";
import { chooseKey, PAGE, type Records } from "./key.ts";
import { Pages } from "./pages.ts";
import { pair, UNPAIRED } from "./pairing.ts";
import { type Cells, differences, innermost, isWithin, namesIn, Packer } from "./rows.ts";
import { type Run, type RunResult, type Source, Table, warningsAbout } from "./run.ts";

export interface ChangesOptions {
  /** The columns that identify a record, or "page". By default they are chosen. */
  readonly key?: readonly string[] | undefined;
  /** The fields to compare, and those not to. */
  readonly only?: readonly string[] | undefined;
  readonly ignore?: readonly string[] | undefined;
}

export interface Change {
  readonly change: "added" | "removed" | "changed" | "unknown";
  /** The key's value, or a list of them if it has several columns. */
  readonly key: unknown;
  readonly page: string;
  readonly fields?: Readonly<Record<string, { readonly from: unknown; readonly to: unknown }>>;
  /** The values of a record that only one run has. */
  readonly record?: Readonly<Record<string, unknown>>;
  /** Why it is unknown. */
  readonly reason?: string;
  /** What either run said against the values that it gives. */
  readonly warnings?: readonly Warning[];
}

/** The changes in the new run's order, and then the records that only the old one has. */
export interface Changes extends Iterable<Change> {
  readonly key: readonly string[];
  /** How many values of the key belong to several records of a run. */
  readonly repeatedKeys: number;
  readonly records: { readonly before: number; readonly after: number };
}

/** The data's shape is taken from this many results of each run. */
const FIRST_RESULTS = 1000;
const NAMES_SHOWN = 30;

/** Compares two runs, record by record. It reads each once. */
export async function changes(before: Run, after: Run, options: ChangesOptions = {}): Promise<Changes> {
  const packer = new Packer();
  const { tables, names } = await readBoth([before, after], options.key, packer);
  const [old, next] = tables;
  const known = [...new Set([...names, ...packer.columns])];
  const [only, ignore = []] = [options.only, options.ignore].map((own) => own?.map((name) => columnFor(name, known)));
  const isCompared = (column: string): boolean =>
    column !== PAGE &&
    (only?.some((field) => isWithin(column, field)) ?? true) &&
    !ignore.some((field) => isWithin(column, field));

  const flags = ({ isUnfinished = false, omitsErrors = false }: Run) => ({ isUnfinished, omitsErrors });
  const [oldPages, nextPages] = Pages.of(
    { table: old, name: "old", ...flags(before) },
    { table: next, name: "new", ...flags(after) },
  );
  const pager = new Set([...oldPages.pagerFields(), ...nextPages.pagerFields()]);
  oldPages.notePager(pager, nextPages);
  nextPages.notePager(pager, oldPages);

  const recordsOf = ({ records, sources }: Table, pages: Pages): Records => ({
    length: records.length,
    at: (index) => packer.unpack(records[index] as string).set(PAGE, pages.shared((sources[index] as Source).page)),
  });
  const runs = [recordsOf(old, oldPages), recordsOf(next, nextPages)] as const;
  const key =
    options.key?.map((name) => columnFor(name, known)) ??
    chooseKey(
      runs,
      packer.columns.filter((column) => !ignore.some((field) => isWithin(column, field))),
    );
  const { partners, repeated } = pair(runs, key, isCompared);
  const keyOf = (cells: Cells): unknown => {
    const values = key.map((column) => cells.get(column) ?? null);
    return values.length === 1 ? values[0] : values;
  };

  function alone(change: "added" | "removed", at: number): Change | undefined {
    const isNew = change === "added";
    const [table, own, other] = isNew ? [next, nextPages, oldPages] : [old, oldPages, nextPages];
    const [cells, source] = [runs[isNew ? 1 : 0].at(at), table.sources[at] as Source];
    // Its key was on the page that failed, so the other run's record of that page is the one to report.
    if (source.error !== undefined && key.every((column) => !cells.has(column))) return undefined;
    const reason = other.doubtAbout(source, own);
    const shown = [...cells].filter(([column]) => isCompared(column));
    const found = { key: keyOf(cells), page: source.page, record: Object.fromEntries(shown) };
    if (reason) return { change: "unknown", ...found, reason };
    return { change, ...found, ...carrying(table.warningsOn(at, [...cells.keys()].filter(isCompared))) };
  }

  function paired(from: number, to: number): Change | undefined {
    const [was, is] = [old.sources[from], next.sources[to]] as [Source, Source];
    const error = is.error ?? was.error;
    if (error === undefined && old.records[from] === next.records[to]) return undefined;
    const [a, b] = [runs[0].at(from), runs[1].at(to)];
    // An item whose detail page failed still has what the list says of it.
    const isUnread = (column: string): boolean => error !== undefined && isWithin(column, "detail");
    const columns = differences(a, b).filter((column) => isCompared(column) && !isUnread(column));
    const found = { key: keyOf(b), page: is.page };
    if (columns.length > 0) {
      const warnings = [...next.warningsOn(to, columns), ...old.warningsOn(from, columns)];
      return { change: "changed", ...found, fields: fieldsOf(columns, a, b), ...carrying(warnings) };
    }
    if (!known.some((column) => isUnread(column) && isCompared(column))) return undefined;
    const reason = `Its page could not be read in the ${is.error === undefined ? "old" : "new"} run: ${error}`;
    return { change: "unknown", ...found, reason };
  }

  /** A list page's other fields are no part of its records, which may move. They change under the page's own name. */
  function* ofListPages(): Generator<Change> {
    for (const [page, { own, warnings }] of next.lists) {
      const was = old.lists.get(oldPages.own(nextPages.shared(page)));
      const columns = was ? differences(was.own, own).filter((column) => isCompared(column) && !pager.has(column)) : [];
      if (!was || columns.length === 0) continue;
      const raised = warningsAbout([...(warnings ?? []), ...(was.warnings ?? [])], columns);
      yield { change: "changed", key: page, page, fields: fieldsOf(columns, was.own, own), ...carrying(raised) };
    }
  }

  return {
    key: key.map((column) => (column === PAGE && !known.includes("page") ? "page" : column)),
    repeatedKeys: repeated,
    records: { before: old.records.length, after: next.records.length },
    *[Symbol.iterator](): Generator<Change> {
      const isPaired = new Uint8Array(old.records.length);
      for (const [to, from] of partners.entries()) {
        if (from !== UNPAIRED) isPaired[from] = 1;
        const change = from === UNPAIRED ? alone("added", to) : paired(from, to);
        if (change) yield change;
      }
      for (const [from, isTaken] of isPaired.entries()) {
        const change = isTaken ? undefined : alone("removed", from);
        if (change) yield change;
      }
      if (!options.key || only) yield* ofListPages();
    },
  };
}

/** The records are the items of the list that the key lies in. With no key they are a crawl's items, or the rows of a CSV file. */
async function readBoth(
  runs: readonly Run[],
  key: ChangesOptions["key"],
  packer: Packer,
): Promise<{ tables: [Table, Table]; names: string[] }> {
  const names = new Map<string, boolean>();
  const started = [];
  for (const run of runs) {
    const rest = Symbol.asyncIterator in run ? run[Symbol.asyncIterator]() : run[Symbol.iterator]();
    const first: RunResult[] = [];
    for (let step = await rest.next(); !step.done; step = await rest.next()) {
      if (step.value.data) namesIn(step.value.data, names);
      if (first.push(step.value) === FIRST_RESULTS) break;
    }
    started.push({ first, rest });
  }
  const lists = [...names].flatMap(([name, isList]) => (isList ? name : []));
  const isJoined = started.some(({ first }) => first.some(({ from }) => from !== undefined));
  const columns = key?.map((name) => columnFor(name, [...names.keys()]));
  const list = innermost(lists.filter((own) => columns?.some((column) => isWithin(column, own)) ?? !isJoined));
  const tables: Table[] = [];
  for (const { first, rest } of started) {
    const table = new Table(list, columns ?? [], packer);
    for (const result of first.splice(0)) table.add(result);
    for (let step = await rest.next(); !step.done; step = await rest.next()) table.add(step.value);
    table.finish();
    tables.push(table);
  }
  return { tables: tables as [Table, Table], names: [...names.keys()] };
}

/** A column, or a field that holds columns, by its whole name or by an ending that only one has. */
function columnFor(name: string, known: readonly string[]): string {
  if (known.some((column) => isWithin(column, name))) return name;
  if (name === "page" || name === PAGE) return PAGE;
  const endings = known.filter((column) => column.endsWith(`.${name}`));
  if (endings.length === 1 || known.length === 0) return endings[0] ?? name;
  if (endings.length > 1) throw new WrapsmithError(`"${name}" could be ${endings.join(" or ")}. Write the whole name.`);
  throw new WrapsmithError(`There is no field "${name}". The fields are ${known.slice(0, NAMES_SHOWN).join(", ")}.`);
}

function fieldsOf(columns: readonly string[], before: Cells, after: Cells): Change["fields"] & object {
  const valueIn = (cells: Cells, other: Cells, column: string): unknown =>
    cells.get(column) ?? (Array.isArray(other.get(column)) ? [] : null);
  return Object.fromEntries(
    columns.map((column) => [column, { from: valueIn(before, after, column), to: valueIn(after, before, column) }]),
  );
}

function carrying(all: readonly Warning[]): Pick<Change, "warnings"> {
  const distinct = new Map(all.map(({ records, ...warning }) => [`${warning.field} ${warning.message}`, warning]));
  return distinct.size > 0 ? { warnings: [...distinct.values()] } : {};
}
