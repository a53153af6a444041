import { type Field, type Warning, WrapsmithError } from "@wrapsmith/core";
import { isMap } from "@wrapsmith/core/tools";

export type Data = Record<string, unknown>;

/** The fields that lead from the page to a field of text, that field included. */
export type Route = readonly Field[];

/** One link of a page, with the record that holds it and the rest of the page's data. */
export interface Entry {
  readonly link: string | null;
  readonly item: Data;
  readonly list: Data;
  /** The records that hold the link, as they are in the page's data. */
  readonly holders: readonly Data[];
}

export function routeTo(fields: readonly Field[], path: string): Route {
  const routes = routesOf(fields);
  const route = routes.find((candidate) => pathOf(candidate) === path);
  if (!route) {
    const known = routes.map(pathOf).join(", ");
    throw new WrapsmithError(`The wrapper has no field of text "${path}" to take links from. It has ${known}.`);
  }
  if (!route.at(-1)?.rule) throw new WrapsmithError(`The wrapper has no rule for "${path}", so it finds no links.`);
  return route;
}

export function routesOf(fields: readonly Field[]): Route[] {
  return fields
    .filter((field) => !isMap(field))
    .flatMap((field) =>
      field.kind === "text" || field.kind === "list"
        ? [[field]]
        : routesOf(field.fields).map((rest) => [field, ...rest]),
    );
}

export function pathOf(route: Route): string {
  return route.map(({ name }) => name).join(".");
}

/** How many steps of the route lead to the item: the entry of its innermost list of records, or else the page. */
export function itemDepth(route: Route): number {
  return route.findLastIndex(({ kind }) => kind === "records") + 1;
}

/** An entry for each link on the page, and for each item that lacks one. */
export function entriesOf(data: Data, route: Route, depth: number = itemDepth(route)): Entry[] {
  const [field, ...rest] = route as [Field, ...Field[]];
  if (depth === 0) return linksOf(data, route).map(({ link, item }) => ({ link, item, list: {}, holders: [] }));
  const { [field.name]: value, ...others } = data;
  return (Array.isArray(value) ? value : value ? [value] : [])
    .flatMap((record) =>
      entriesOf(record, rest, depth - 1).map((entry) => ({ ...entry, holders: [record, ...entry.holders] })),
    )
    .map((entry) => ({ ...entry, list: depth === 1 ? others : { ...data, [field.name]: entry.list } }));
}

/** The value of `wanted` for an entry of `route`: in the entry's own records, as far as the two routes go together. */
export function valueBeside({ link, holders }: Entry, route: Route, wanted: Route, data: Data): unknown {
  if (wanted.at(-1) === route.at(-1)) return link;
  const step = (value: unknown, field: Field, at: number): unknown =>
    (field === route[at] && holders[at]) || (value as Data | null | undefined)?.[field.name];
  return wanted.reduce(step, data);
}

/**
 * Tells the entries that a warning is about. Where it names records, those are the entries that share a holder with one
 * of them, as deep as the warning's field lies along the route.
 */
export function concerning({ field = "", records }: Warning, data: Data, route: Route): (entry: Entry) => boolean {
  const isUnder = (steps: Route): boolean => `${field}.`.startsWith(`${pathOf(steps)}.`);
  const shared = route.findLastIndex((step, at) => step.kind === "records" && isUnder(route.slice(0, at + 1)));
  if (!records || shared < 0) return () => true;
  const stepsBelow = (steps: Route): Route => {
    const next = steps.at(-1)?.fields.find((own) => isUnder([...steps, own]));
    return next ? stepsBelow([...steps, next]) : steps;
  };
  const down = stepsBelow(route.slice(0, shared + 1));
  // A map's entries are not in the data as records, so they cannot be counted.
  if (down.some(isMap)) return () => true;
  const all = down
    .slice(0, itemDepth(down))
    .reduce(
      (chains: Data[][], { name }) =>
        chains.flatMap((chain) =>
          [(chain.at(-1) ?? data)[name] ?? []].flat().map((record) => [...chain, record as Data]),
        ),
      [[]],
    );
  const holders = new Set(records.map((index) => all[index]?.[shared]));
  return (entry) => holders.has(entry.holders[shared]);
}

/** Where the field is a list of links, each copy of the item has one of them in its place. */
function linksOf(item: Data, [field, ...rest]: Route): Pick<Entry, "link" | "item">[] {
  const { name } = field as Field;
  const value = item[name];
  if (rest.length > 0 && value) {
    return linksOf(value as Data, rest).map((found) => ({ link: found.link, item: { ...item, [name]: found.item } }));
  }
  if (!Array.isArray(value)) return [{ link: value as string | null, item }];
  return (value.length > 0 ? value : [null]).map((link) => ({ link, item: { ...item, [name]: link } }));
}

/** The shapes of an entry's `list` and `item`. */
export function splitFields(fields: readonly Field[], route: Route): { list: Field[]; item: Field[] } {
  const depth = itemDepth(route);
  const items = route[depth - 1];
  const narrow = (field: Field): Field =>
    route.includes(field)
      ? {
          ...field,
          kind: field === route.at(-1) ? "text" : "record",
          fields: field.fields.filter((child) => child !== items).map(narrow),
        }
      : field;
  return {
    list: items ? fields.filter((field) => field !== items).map(narrow) : [],
    item: (items?.fields ?? fields).map(narrow),
  };
}
