// Proposes the data of pages that are JSON. Their keys say what is what, so nothing is scored, and every value is kept.
import { type Bias, learn, type Page, parsePage, WrapsmithError } from "@wrapsmith/core";
import { AND_SO_ON, Locator } from "@wrapsmith/core/tools";
import type { ProposedField } from "../proposal.ts";
import { columnsOf, EXACT_NUMBER, type JsonColumn, presenceOf } from "./columns.ts";
import { onwardIn } from "./onward.ts";
import { type Json, type JsonPath, leavesOf, listsIn, parseJson, valueAt, writeJson } from "./value.ts";

type Data = Record<string, unknown>;

interface JsonProposal {
  readonly fields: ProposedField[];
  /** By the index of their page. */
  readonly labels: Map<number, Data>;
  readonly list: { readonly field: string; readonly count: number } | undefined;
}

/** Columns over the records of all the pages, or over the pages themselves, with the rows that are labelled. */
interface Part {
  readonly isList: boolean;
  /** Each row's page, its index in that page's list, and itself. */
  readonly rows: readonly { readonly page: number; readonly index: number; readonly record: Json }[];
  columns: JsonColumn[];
  readonly shown: Set<number>;
}

const MAX_FIELDS = 50;
const FIRST_ROWS = 3;
const SAMPLES = 10;
const ROUNDS = 4;
const LEARNED_ROWS = 100;
/** With one of these beside its arrays, an answer is about one thing. */
const IDENTITY = /^(?:id|title|name|sku|slug)$/i;

/** Undefined unless the pages are JSON whose values the bias can learn. `listPath` says which array holds the records. */
export function proposeJson(
  pages: readonly Page[],
  bias: Bias,
  listPath?: JsonPath,
): { proposal: JsonProposal; unplaced: string[]; notices: { field: string; message: string }[] } | undefined {
  const roots = pages
    .flatMap(({ isHtml, source }) => (isHtml ? [] : [parseJson(source)]))
    .filter((root) => root !== undefined);
  if (roots.length < pages.length) return undefined;
  const parts = partsOf(roots, readerFor(bias), listPath);
  const all = pathsIn(parts);
  for (const part of parts) {
    part.columns.splice(MAX_FIELDS);
    showEachCase(part);
  }
  const tried = new Set(pathsIn(parts));
  mendLabels(parts, roots, pages, bias);
  const fields = parts.flatMap((part) => part.columns.map((column) => accountOf(part, column)));
  // A framework's payload is JSON too, but the builder decodes it into other values.
  if (2 * fields.length <= tried.size) return undefined;
  const count = parts
    .find(({ isList, columns }) => isList && columns.length > 0)
    ?.rows.filter(({ page }) => page === 0).length;
  const kept = pathsIn(parts);
  const lost = all.filter((path) => !kept.includes(path));
  return {
    proposal: { fields, labels: labelsOf(parts), list: count ? { field: "items", count } : undefined },
    unplaced: [],
    notices: lost.map((field) => ({
      field,
      message: tried.has(field)
        ? "It is left out, as no rule gives just its values."
        : `It is left out, as it is past the first ${MAX_FIELDS} fields.`,
    })),
  };
}

function partsOf(roots: readonly Json[], read: (text: string) => string, chosen: JsonPath | undefined): Part[] {
  const first = roots[0] as Json;
  const [largest] = listsIn(first);
  const isThing =
    !chosen &&
    [...leavesOf(first, largest?.records)].some(
      ({ path }) =>
        IDENTITY.test(`${path.at(-1)}`) && path.length <= 3 && path.every((step) => typeof step === "string"),
    );
  const isListed =
    largest && (!isThing || (largest.records.length > 1 && 2 * largest.size > [...leavesOf(first)].length));
  const path = chosen ?? (isListed ? largest.path : undefined);
  const pageRows = roots.map((record, page) => ({ page, index: 0, record }));
  // One answer with no list may be an error, and an array with no records is one value.
  if (!path)
    return isThing || roots.length > 1
      ? [{ isList: false, rows: pageRows, columns: columnsOf(roots, read), shown: new Set() }]
      : [];

  const arrays = roots.map((root) => valueAt(root, path)).map((value) => (Array.isArray(value) ? value : []));
  const rows = arrays.flatMap((records, page) => records.map((record, index) => ({ page, index, record })));
  const onward = chosen ? undefined : onwardIn(first, arrays[0] ?? []);
  const own = isThing
    ? columnsOf(roots, read, arrays).filter(({ names: [name] }) => name !== "items" && name !== onward?.name)
    : [];
  if (onward) {
    const cells = roots.map((root) =>
      [...leavesOf(valueAt(root, onward.path) ?? null)].flatMap(({ text }) => read(text) || []),
    );
    own.push({ names: [onward.name], many: false, isNumber: false, cells });
  }
  return [
    { isList: true, rows, columns: columnsOf(arrays.flat(), read), shown: new Set() },
    { isList: false, rows: pageRows, columns: own, shown: new Set() },
  ];
}

/** A label is what a reader would see of a string, which only the builder knows where it has markup. */
function readerFor(bias: Bias): (text: string) => string {
  const locator = new Locator(bias);
  return (text) =>
    spaced(/[&<]/.test(text) ? (locator.decodedIn(parsePage(JSON.stringify({ text })).root)[0]?.text ?? "") : text);
}

const spaced = (text: string): string => text.replace(/\s+/g, " ").trim();
const pathsIn = (parts: readonly Part[]): string[] =>
  parts.flatMap((part) => part.columns.map((column) => pathOf(part, column)));
const pathOf = ({ isList }: Part, { names }: JsonColumn): string => [...(isList ? ["items"] : []), ...names].join(".");

/** The first rows, and as many later ones as it takes to show each field with a value and without. */
function showEachCase({ isList, rows, columns, shown }: Part): void {
  for (let at = 0; at < Math.min(rows.length, isList ? FIRST_ROWS : 2); at++) shown.add(at);
  for (const { cells } of columns)
    for (const hasValue of [true, false]) {
      const isCase = (cell: readonly string[] = []): boolean => cell.length > 0 === hasValue;
      if (![...shown].some((at) => isCase(cells[at])) && cells.some(isCase)) shown.add(cells.findIndex(isCase));
    }
}

/**
 * Learns from the labels, and labels the first row that a field is wrong on, since equal values leave a rule in doubt.
 * A number that stays wrong is tried as text, and any other such field is taken out.
 */
function mendLabels(parts: readonly Part[], roots: readonly Json[], pages: readonly Page[], bias: Bias): void {
  for (let round = 1, isMended = true; isMended && round <= ROUNDS; round++) {
    const extracted = extract(labelsOf(parts), thinned(parts, roots) ?? pages, pages, bias);
    isMended = false;
    for (const part of parts) {
      const known = new Set(part.shown);
      part.columns = part.columns.flatMap((column) => {
        const { names, isNumber } = column;
        const wrong = part.rows.findIndex(({ page, index }, at) => {
          const steps = [...(part.isList ? ["items", index] : []), ...names];
          const value = steps.reduce((own: unknown, step) => (own as Data | null | undefined)?.[step], extracted[page]);
          return lettersOf([value ?? []].flat()) !== lettersOf(valuesIn(column, at));
        });
        if (wrong < 0) return column;
        isMended = true;
        if (round === ROUNDS) return [];
        if (known.has(wrong)) return isNumber ? { ...column, isNumber: false } : [];
        part.shown.add(wrong);
        return column;
      });
    }
  }
}

/**
 * The pages with only the first rows of a long list, and those that are labelled with their neighbours. Learning looks for
 * each label in every row, which takes far longer than to extract them.
 */
function thinned(parts: readonly Part[], roots: readonly Json[]): Page[] | undefined {
  const dropped = new Set<Json>();
  for (const { rows, shown } of parts)
    for (const [at, { index, record }] of rows.entries())
      if (index >= LEARNED_ROWS && record instanceof Map && ![at - 1, at, at + 1].some((own) => shown.has(own)))
        dropped.add(record);
  return dropped.size > 0 ? roots.map((root) => parsePage(writeJson(root, JSON.stringify, dropped))) : undefined;
}

const valuesIn = ({ cells, isNumber }: JsonColumn, at: number): readonly (string | number)[] =>
  (cells[at] ?? []).map((text) => (isNumber ? Number(text) : text));
const endingOf = ({ isNumber }: JsonColumn): string => (isNumber ? ":number" : "");

/** The builder also leaves out characters that have no width. */
const lettersOf = (values: readonly unknown[]): string =>
  values
    .join("|")
    .replace(/[\s\p{C}]/gu, "")
    .normalize();

function extract(
  labels: ReadonlyMap<number, Data>,
  lessons: readonly Page[],
  pages: readonly Page[],
  bias: Bias,
): unknown[] {
  try {
    const examples = [...labels].map(([at, data]) => ({ page: lessons[at] as Page, data }));
    const unlabelled = lessons.filter((_, at) => !labels.has(at));
    const { wrapper } = learn({ examples, unlabelled, bias, partial: true, rulesOnly: true });
    return pages.map((page) => wrapper.extract(page).data);
  } catch (error) {
    if (error instanceof WrapsmithError) return [];
    throw error;
  }
}

function labelsOf(parts: readonly Part[]): Map<number, Data> {
  const labels = new Map<number, Data>();
  for (const { isList, rows, columns, shown } of parts) {
    for (const at of columns.length > 0 ? [...shown].sort((a, b) => a - b) : []) {
      const { page, index } = rows[at] as Part["rows"][number];
      const data = labels.get(page) ?? {};
      labels.set(page, data);
      if (!isList) {
        Object.assign(data, rowLabel(columns, at));
        continue;
      }
      data.items ??= index > 0 ? [AND_SO_ON] : [];
      const hasGap = rows[at + 1]?.page === page && !shown.has(at + 1);
      (data.items as unknown[]).push(rowLabel(columns, at), ...(hasGap ? [AND_SO_ON] : []));
    }
  }
  return new Map([...labels].sort(([a], [b]) => a - b));
}

function rowLabel(columns: readonly JsonColumn[], at: number): Data {
  const row: Data = {};
  for (const column of columns) {
    const { names, many } = column;
    const values = valuesIn(column, at).map((value) => (value === AND_SO_ON ? { $text: value } : value));
    const group = names.slice(0, -1).reduce((own, name) => {
      if (!Object.hasOwn(own, name)) own[name] = {};
      return own[name] as Data;
    }, row);
    const list = values.length > 2 * FIRST_ROWS ? [...values.slice(0, FIRST_ROWS), AND_SO_ON, values.at(-1)] : values;
    group[names.at(-1) + endingOf(column)] = many ? list : (values[0] ?? null);
  }
  return row;
}

function accountOf(part: Part, column: JsonColumn): ProposedField {
  const texts = column.cells.flat();
  const allAre = (form: RegExp): boolean => texts.every((text) => form.test(text));
  const isNumeric = !column.isNumber && allAre(EXACT_NUMBER) && column.names[0] !== "cursor";
  const looksLike = isNumeric ? "number" : allAre(/^\d{4}-\d\d-\d\d(?:T|$)/) ? "date" : undefined;
  return {
    field: pathOf(part, column) + endingOf(column),
    many: column.many,
    per: part.isList ? "record" : "page",
    samples: column.cells.slice(0, SAMPLES).map(([first]) => first ?? null),
    presence: presenceOf(column),
    ...(looksLike && { looksLike }),
  };
}
