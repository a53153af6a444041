// Puts chosen columns together as examples, with an account of each field.
import { AND_SO_ON, type Locator, minBy, shareOf } from "@wrapsmith/core/tools";
import type { FactList } from "./fact-lists.ts";
import { cellLabel, mapLabel, type Placed, recordLabels } from "./labels.ts";
import type { Table } from "./survey.ts";
import { AS_SHOWN } from "./typing.ts";

export interface ProposedField {
  /** Its dotted name, with any ending that asks for a conversion. */
  readonly field: string;
  /** Whether each page or record has a list of values. */
  readonly many: boolean;
  /** Whether it is a map: a table of facts, whose keys are read from the page too. */
  readonly isMap?: true;
  /** What its samples and its presence are of: the records of one page's list, or the pages. */
  readonly per: "record" | "page";
  /** Its values in the first records or pages, in order, with null where there is none. Of a list or a map, the first item. */
  readonly samples: readonly (string | null)[];
  /** The share of the records or pages that have it. */
  readonly presence: number;
  /** The conversion that its values seem to suit, if its key asks for none, as in the key "price:number". */
  readonly looksLike?: "number" | "date";
}

type Data = Record<string, unknown>;

const SAMPLES = 10;
const CONVERSION_OF_KIND = new Map<string, "number" | "date">([
  ["number", "number"],
  ["price", "number"],
  ["date", "date"],
]);

export class Proposal {
  readonly fields: ProposedField[] = [];
  /** The labels, by the index of their page. */
  readonly labels = new Map<number, Data>();
  /** The main list of records. */
  list: { readonly field: string; readonly count: number } | undefined;
  readonly #locator: Locator | undefined;

  /** With a `locator`, a label whose text the page shows several times says which it means. */
  constructor(locator?: Locator) {
    this.#locator = locator;
  }

  addList(path: readonly string[], table: Table, fields: readonly Placed[], mayBeMain = true): void {
    const records = recordLabels(table, fields, this.#locator).map((record) => {
      if (record === AND_SO_ON) return record;
      const nested: Data = {};
      for (const [{ key, groups = [] }, label] of record) setIn(nested, [...groups, key], label);
      return nested;
    });
    this.#label(table.page ?? 0, path, records);
    if (mayBeMain) this.list ??= { field: path.join("."), count: table.count };
    for (const field of fields) this.#account(path, field);
  }

  /** Labels a field of the page on the first page that has it. */
  addField(field: Placed): void {
    const page = field.column.cells.findIndex(({ length }) => length > 0);
    this.#label(page, [...(field.groups ?? []), field.key], cellLabel(field, page, this.#locator));
    this.#account([], field);
  }

  /** Labels a map on the page that has most of its facts. */
  addMap(key: string, { pages }: FactList): void {
    const page = minBy([...pages.keys()], (at) => -(pages[at]?.length ?? 0)) as number;
    this.#label(page, [key], mapLabel(pages[page] ?? []));
    const samples = pages.map(([first]) => (first ? `${first.caption.text}: ${first.value.text}` : null));
    this.fields.push({
      field: key,
      many: false,
      isMap: true,
      per: "page",
      samples,
      presence: shareOf(samples, Boolean),
    });
  }

  addLink(key: string, address: string): void {
    this.#label(0, [key], address);
    this.fields.push({ field: key, many: false, per: "page", samples: [address], presence: 1 });
  }

  #label(page: number, path: readonly string[], label: unknown): void {
    const data = this.labels.get(page) ?? {};
    this.labels.set(page, data);
    setIn(data, path, label);
  }

  #account(path: readonly string[], { key, column, groups = [], many = column.many }: Placed): void {
    // As a number, a code such as "01067" would lose its zero.
    const isPadded = column.kind === "number" && column.texts.some((text) => /^0\d/.test(text));
    const looksLike =
      key.includes(":") || key.endsWith(AS_SHOWN) || isPadded ? undefined : CONVERSION_OF_KIND.get(column.kind);
    this.fields.push({
      field: [...path, ...groups, key].join("."),
      many,
      per: path.length > 0 ? "record" : "page",
      samples: column.cells.slice(0, SAMPLES).map(([first]) => first?.text ?? null),
      presence: shareOf(column.cells, ({ length }) => length),
      ...(looksLike && { looksLike }),
    });
  }
}

/** Names come from pages and files, so "__proto__" must be a key like any other. */
function setIn(data: Data, path: readonly string[], label: unknown): void {
  let record = data;
  path.forEach((key, depth) => {
    const value = depth === path.length - 1 ? label : Object.hasOwn(record, key) ? record[key] : {};
    Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
    record = value as Data;
  });
}
