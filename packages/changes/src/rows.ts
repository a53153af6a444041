// How a page's data is cut into records, and those into columns that are named as in a CSV file.
import { fieldPath, isObject } from "@wrapsmith/core/tools";

/** A record's values by column. One that is absent has no entry. */
export type Cells = Map<string, unknown>;

/** Whether `column` is `field`, or lies in it. */
export function isWithin(column: string, field: string): boolean {
  return field === "" || column === field || column.startsWith(`${field}.`);
}

/** The dotted names in `data`, each with whether it is a list of records. */
export function namesIn(data: unknown, names: Map<string, boolean>, path = ""): void {
  if (Array.isArray(data) && data.some(isObject)) {
    names.set(path, true);
    for (const item of data) namesIn(item, names, path);
  } else if (isObject(data))
    for (const [name, inner] of Object.entries(data)) namesIn(inner, names, fieldPath(path, name));
  else if (!names.has(path)) names.set(path, false);
}

/** The innermost of these lists that has none beside it, or "" for the page. */
export function innermost(lists: readonly string[]): string {
  const onRoute = lists.filter((list) => lists.every((other) => isWithin(list, other) || isWithin(other, list)));
  return onRoute.sort((a, b) => b.length - a.length)[0] ?? "";
}

/** The values of `data` that lie outside the lists on the way to `list`, and a record for each item of that. */
export function cut(data: unknown, list: string, path = ""): { own: Cells; records: Cells[] } {
  const own: Cells = new Map();
  const records: Cells[] = [];
  const visit = (value: unknown, column: string): void => {
    if (isObject(value)) for (const name of Object.keys(value)) visit(value[name], fieldPath(column, name));
    else if (Array.isArray(value) && isWithin(list, column)) {
      for (const item of value) {
        const inner = cut(item, list, column);
        // A parent with an empty list is still a record, or its own fields would be lost.
        if (inner.records.length === 0) records.push(inner.own);
        for (const record of inner.records) records.push(new Map([...inner.own, ...record]));
      }
    } else if (Array.isArray(value) ? value.length > 0 : (value ?? null) !== null) own.set(column, value);
  };
  visit(data, path);
  return { own, records };
}

/** Text that is equal for equal values, in whatever order their items and keys are. */
export function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).sort()}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  return `{${Object.entries(value).map(canonicalEntry).sort()}}`;
}

const canonicalEntry = ([name, value]: [string, unknown]): string => `${JSON.stringify(name)}:${canonical(value)}`;

/** The columns in which two records differ. */
export function differences(before: Cells, after: Cells): string[] {
  return [...new Set([...after.keys(), ...before.keys()])].filter((column) => {
    const [from, to] = [before.get(column), after.get(column)];
    return from !== to && canonical(from) !== canonical(to);
  });
}

/** Keeps records as text, which takes a fraction of the room of objects: each column's number, and then its value. */
export class Packer {
  readonly columns: string[] = [];
  readonly #numbers = new Map<string, number>();

  /** Most records and pages are the same in both runs, and are kept once. */
  readonly #texts = new Map<string, string>();
  #isFirstRun = true;

  once(text: string): string {
    const known = this.#texts.get(text);
    if (known === undefined && this.#isFirstRun) this.#texts.set(text, text);
    return known ?? text;
  }

  endRun(): void {
    if (!this.#isFirstRun) this.#texts.clear();
    this.#isFirstRun = false;
  }

  pack(cells: Cells): string {
    const flat: unknown[] = [];
    for (const [column, value] of cells) {
      if (!this.#numbers.has(column)) this.#numbers.set(column, this.columns.push(column) - 1);
      flat.push(this.#numbers.get(column), value);
    }
    // Joining makes one flat string of the pieces that `stringify` may leave.
    return this.once([JSON.stringify(flat), ""].join(" "));
  }

  unpack(text: string): Cells {
    const flat = JSON.parse(text) as unknown[];
    const cells: Cells = new Map();
    for (let at = 0; at < flat.length; at += 2) cells.set(this.columns[flat[at] as number] as string, flat[at + 1]);
    return cells;
  }
}
