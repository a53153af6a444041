import { type Field, parsePage, type Warning, type Wrapper } from "@wrapsmith/core";
import { quote } from "@wrapsmith/core/builder";
import { extractDecoded } from "@wrapsmith/node";
import { concerning, type Data, entriesOf, itemDepth, pathOf, type Route, routeTo, splitFields } from "./link-field.ts";
import type { Frame } from "./list-frame.ts";
import { type Listing, MainList } from "./main-list.ts";
import { baseOf, type Scope } from "./scope.ts";

export interface PlanOptions {
  /** The wrapper for the starting pages, which are the first list pages. */
  readonly wrapper: Wrapper;
  /** Its fields whose links lead to more list pages, such as `next`. */
  readonly follow?: readonly string[] | undefined;
  /** Its field whose links lead to detail pages, such as `items.url`, and their wrapper. */
  readonly detail?: { readonly field: string; readonly wrapper: Wrapper } | undefined;
}

/** A list item with the rest of its page's data and the record of its detail page. */
export interface Joined {
  readonly list: Data;
  readonly item: Data | null;
  readonly detail: Data | null;
}

/** A list page or, where there is a detail wrapper, an item of the list page `from`. */
export type CrawlResult =
  | { readonly page: string; readonly from?: string; readonly data: Data | Joined; readonly warnings: Warnings }
  | { readonly page: string; readonly from?: string; readonly error: string; readonly data?: Joined };

type Warnings = readonly Warning[];

export type Role = "list" | "detail";

/** What a wrapper made of a page. `url` is its address after redirects. */
export interface ReadPage extends Listing {
  readonly url: string;
  readonly base: string;
  readonly data: Data;
  readonly warnings: Warnings;
}

export type Outcome = ReadPage | { readonly error: string };

/** A list item that waits for its detail page. */
export interface Lead {
  readonly url: string;
  readonly from: string;
  readonly list: Data;
  readonly item: Data;
  readonly warnings: Warnings;
}

export type Step = CrawlResult | Lead;

/** Says which links to follow and makes the results. It fetches nothing and remembers nothing. */
export class Plan {
  readonly #options: PlanOptions;
  readonly #follow: readonly Route[];
  readonly #detail: Route | undefined;
  readonly #list: MainList;

  constructor(options: PlanOptions) {
    const { wrapper, follow = [], detail } = options;
    this.#options = options;
    this.#follow = follow.map((path) => routeTo(wrapper.fields, path));
    this.#detail = detail && routeTo(wrapper.fields, detail.field);
    this.#list = new MainList(wrapper, this.#follow, this.#detail);
  }

  /** Whether items lead to detail pages, with no label that shows one without its link. */
  get expectsLinks(): boolean {
    return this.#detail !== undefined && !this.#detail.at(-1)?.profile?.optional;
  }

  /** Throws at a block page, and at a list page without its list. `before` is from the list page that led to this one. */
  read(role: Role, text: string, url: string, before?: Frame): ReadPage {
    const { wrapper } = (role === "detail" && this.#options.detail) || this.#options;
    const page = parsePage(text, url);
    const { data, warnings } = extractDecoded(wrapper, page);
    const listing = role === "list" && this.#list.find(page, before);
    return { url, base: baseOf(page, url), data: data as Data, warnings, ...listing };
  }

  /** The list pages that a list page leads to, and its results, some of which wait for a detail page. */
  expand(reading: ReadPage, scope: Scope): { lists: string[]; steps: Step[] } {
    const { url, base, data } = reading;
    const warnings = reading.warnings.filter((warning) => !this.#isEndOfList(warning));
    const lists = new Set<string>();
    for (const route of this.#follow) {
      const refused: string[] = [];
      for (const { link } of entriesOf(data, route)) {
        if (link === null) continue;
        const target = scope.resolve(link, base);
        if (typeof target === "string") refused.push(notFollowed(link, target));
        else lists.add(target.href);
      }
      const others = refused.length > 1 ? ` Nor were ${refused.length - 1} more.` : "";
      if (refused[0]) warnings.push(linkWarning(route, refused[0] + others));
    }
    const steps = this.#detail
      ? itemSteps({ ...reading, warnings }, this.#detail, scope)
      : [{ page: url, data, warnings }];
    return { lists: [...lists], steps };
  }

  #isEndOfList({ field, kind }: Warning): boolean {
    return kind === "missing" && this.#follow.some((route) => pathOf(route) === field);
  }
}

function itemSteps({ url, base, data, warnings: pageWarnings }: ReadPage, route: Route, scope: Scope): Step[] {
  const items = pathOf(route.slice(0, itemDepth(route)));
  // An item's result has no list for `records` to count in.
  const rename = ({ records, ...warning }: Warning): Warning => ({
    ...warning,
    field: joinedPath(warning.field, items),
  });
  const scoped = pageWarnings.map((own) => ({ warning: rename(own), isAbout: concerning(own, data, route) }));
  const alone = (list: Data, item: Data | null, warnings: Warnings, message: string): Step => ({
    page: url,
    from: url,
    data: { list, item, detail: null },
    warnings: [...warnings, rename(linkWarning(route, message))],
  });
  const steps = entriesOf(data, route).map((entry): Step => {
    const { link, item, list } = entry;
    const warnings = scoped.flatMap(({ warning, isAbout }) => (isAbout(entry) ? warning : []));
    if (link === null) return alone(list, item, warnings, "The item has no link to a detail page.");
    const target = scope.resolve(link, base);
    if (typeof target === "string") return alone(list, item, warnings, notFollowed(link, target));
    if (target.href === url) return alone(list, item, warnings, notFollowed(link, "it leads to the list page itself"));
    return { url: target.href, from: url, list, item, warnings };
  });
  if (steps.length > 0) return steps;
  const { [route[0]?.name ?? ""]: _, ...others } = data;
  return [alone(itemDepth(route) === 1 ? others : data, null, pageWarnings.map(rename), "The list page has no items.")];
}

export function isLead(step: Step): step is Lead {
  return "url" in step;
}

/** An item's result. It keeps the item even where the detail page could not be read. */
export function join({ url, from, list, item, warnings }: Lead, outcome: Outcome): CrawlResult {
  if ("error" in outcome) return { page: url, from, error: outcome.error, data: { list, item, detail: null } };
  const own = outcome.warnings.map((warning) => ({ ...warning, field: within("detail", warning.field) }));
  return { page: outcome.url, from, data: { list, item, detail: outcome.data }, warnings: [...warnings, ...own] };
}

/** The shape of the results' `data`. */
export function resultFields({ wrapper, detail }: PlanOptions): readonly Field[] {
  if (!detail) return wrapper.fields;
  const parts = {
    ...splitFields(wrapper.fields, routeTo(wrapper.fields, detail.field)),
    detail: detail.wrapper.fields,
  };
  return Object.entries(parts).map(([name, fields]) => ({ name, kind: "record", fields }));
}

/** Where a field of the list wrapper is in a joined record. */
function joinedPath(field: string | undefined, items: string): string {
  if (items === "") return within("item", field);
  return `${field}.`.startsWith(`${items}.`) ? `item${field?.slice(items.length)}` : within("list", field);
}

function within(part: keyof Joined, field: string | undefined): string {
  return field === undefined ? part : `${part}.${field}`;
}

function notFollowed(link: string, reason: string): string {
  return `The link ${quote(link)} was not followed: ${reason}.`;
}

function linkWarning(route: Route, message: string): Warning {
  return { kind: "link", field: pathOf(route), message };
}
