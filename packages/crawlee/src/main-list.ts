import type { Field, Match, Page, Span, Warning, Wrapper } from "@wrapsmith/core";
import { isMap, ownFields } from "@wrapsmith/core/tools";
import { FetchFault } from "@wrapsmith/node";
import { type Data, itemDepth, pathOf, type Route, routesOf } from "./link-field.ts";
import { type Frame, frameAround, isBareList } from "./list-frame.ts";

/** What a list page shows of its list. */
export interface Listing {
  readonly frame?: Frame | undefined;
  /** It has no rows, which is right only if it lies past the last page that has. */
  readonly isBare?: boolean;
}

export const EMPTY_LIST_ADVICE = "If the list may be empty, label such a page with [] and learn again.";

/** The list that a crawl is for: the one with the detail links, or else the wrapper's largest. */
export class MainList {
  readonly #wrapper: Wrapper;
  readonly #field: Field | undefined;
  /** The fields that lead to it, itself included. */
  readonly #route: Route;
  /** The page's single values, where enough of them would make it a page about one thing, such as an article with tags. */
  readonly #singles: readonly Field[];

  constructor(wrapper: Wrapper, follow: readonly Route[], detail: Route | undefined) {
    const own = ownFields(wrapper.fields).filter((field) => field.rule && !isMap(field));
    const isLink = (field: Field): boolean => follow.some((route) => route.includes(field));
    const lists = own.filter((field) => field.kind !== "text" && (detail ? detail.includes(field) : !isLink(field)));
    this.#wrapper = wrapper;
    [this.#field] = lists.sort(
      (a, b) => Number(b.kind === "records") - Number(a.kind === "records") || sizeOf(b) - sizeOf(a),
    );
    const through = routesOf(wrapper.fields).find((route) => this.isOn(route)) ?? [];
    this.#route = this.#field ? through.slice(0, through.indexOf(this.#field) + 1) : [];
    const isOfText = !detail && this.#field?.kind === "list";
    this.#singles = isOfText ? own.filter((field) => field.kind === "text" && !isLink(field)) : [];
  }

  isOn(route: Route): boolean {
    return route.some((field) => field === this.#field);
  }

  /** Its records in a page's data. A page of a wrapper with no list is one record. */
  recordsIn(data: Data): unknown[] {
    return [this.#route.reduce((value: unknown, { name }) => (value as Data | null)?.[name], data) ?? []].flat();
  }

  /** The reading without the list's first `count` records. */
  without<Reading extends { data: Data; warnings: readonly Warning[] }>(count: number, reading: Reading): Reading {
    const cut = (data: Data, [field, ...rest]: Route): Data => {
      if (!field) return data;
      const value = data[field.name];
      return { ...data, [field.name]: Array.isArray(value) ? value.slice(count) : cut(value as Data, rest) };
    };
    const routes = routesOf(this.#wrapper.fields);
    const warnings = reading.warnings.flatMap(({ records, ...warning }): Warning[] => {
      const below = routes.filter((route) => `${pathOf(route)}.`.startsWith(`${warning.field}.`) && this.isOn(route));
      if (!records || below.length === 0) return [{ ...warning, ...(records && { records }) }];
      // The indexes count the records of the field's innermost list, so those of an inner list are no longer known.
      if (below.some((route) => itemDepth(route) > this.#route.length)) return [warning];
      const left = records.filter((index) => index >= count).map((index) => index - count);
      return left.length > 0 ? [{ ...warning, records: left }] : [];
    });
    return { ...reading, data: cut(reading.data, this.#route), warnings };
  }

  /** Throws, as a fault that may pass, if the page lacks the list. `before` is from the page that led to it. */
  find(page: Page, before: Frame | undefined): Listing {
    const list = this.#field;
    if (!list || list.profile?.optional) return {};
    const matches = flattened(this.#wrapper.match(page));
    const spansOf = (field: Field): readonly Span[] => matches.find((match) => match.field === field)?.spans ?? [];
    const rows = spansOf(list);
    if (rows.length > 0) return { frame: frameAround(rows, before) };
    if (this.#singles.filter((field) => spansOf(field).length > 0).length > 1) return {};
    if (before && isBareList(page, before)) return { frame: before, isBare: true };
    const cause = `This page lacks its list "${list.name}": it may be a block page, or the site has changed.`;
    throw new FetchFault(`${cause} ${EMPTY_LIST_ADVICE}`, { isTransient: true });
  }
}

/** The most values that it had on a page. */
function sizeOf({ profile, fields }: Field): number {
  return (profile?.count?.[1] ?? 1) * Math.max(fields.length, 1);
}

/** The matches of the page's own fields, looking through the records that only group. */
function flattened(matches: readonly Match[]): Match[] {
  return matches.flatMap((match) => (match.field.kind === "record" ? flattened(match.records[0] ?? []) : match));
}
