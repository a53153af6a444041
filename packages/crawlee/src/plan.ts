import { type Field, parsePage, type Warning, type Wrapper, WrapsmithError } from "@wrapsmith/core";
import { extractDecoded } from "@wrapsmith/node";
import { concerning, type Data, entriesOf, itemDepth, pathOf, type Route, splitFields } from "./link-field.ts";
import { type Links, linksOf, notFollowed } from "./links.ts";
import type { Frame } from "./list-frame.ts";
import { type Listing, MainList } from "./main-list.ts";
import type { Position } from "./paging.ts";
import { idOf, type PageRequest } from "./request.ts";
import { baseOf, type Scope } from "./scope.ts";
import { listsOn, Template } from "./template.ts";

export interface PlanOptions {
  /** The wrapper for the starting pages, which are the first list pages. */
  readonly wrapper: Wrapper;
  /** Its fields whose links lead to more list pages, such as `next`, or templates such as `/api/jobs?after={cursor}`. */
  readonly follow?: readonly string[] | undefined;
  /** JSON to POST for list pages. With placeholders it leads to the next page, by default at the same address. */
  readonly body?: string | undefined;
  /** JSON to POST for the starting pages. By default it is `body`, with fields null and counters at their start. */
  readonly firstBody?: string | undefined;
  readonly detail?: DetailOptions | undefined;
}

interface DetailOptions {
  /** The field whose links lead to detail pages, such as `items.url`, or a template such as `/api/jobs/{items.id}`. */
  readonly field: string;
  readonly wrapper: Wrapper;
  /** JSON to POST for them, with placeholders. */
  readonly body?: string | undefined;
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
export interface Lead extends PageRequest {
  readonly from: string;
  readonly list: Data;
  readonly item: Data;
  readonly warnings: Warnings;
}

export type Step = CrawlResult | Lead;

export interface ListRequest extends PageRequest {
  readonly position?: Position | undefined;
}

/** The list pages that a list page leads to, and its results, some of which wait for a detail page. */
export interface Expansion {
  readonly lists: ListRequest[];
  readonly steps: Step[];
}

type DetailLinks = Links & { readonly route: Route };

/** Says which links to follow and makes the results. It fetches nothing and remembers nothing. */
export class Plan {
  readonly list: MainList;
  /** The template that leads to the next page, where any other leads to a page for each record of a side list. */
  readonly pager: Template | undefined;
  /** The body of the starting requests, if they are POSTs. */
  readonly firstBody: string | undefined;
  readonly #options: PlanOptions;
  readonly #follow: readonly Links[];
  readonly #detail: DetailLinks | undefined;

  constructor(options: PlanOptions) {
    const { wrapper, follow = [], body, firstBody } = options;
    const own = new Template(wrapper.fields, "", body);
    this.#options = options;
    this.firstBody = firstBody === undefined ? own.firstBody : new Template(wrapper.fields, "", firstBody).firstBody;
    const texts = follow.length > 0 || own.isConstant ? follow : [""];
    this.#follow = texts.map((text) => linksOf(wrapper.fields, text, body));
    this.#detail = detailLinks(options);
    // A template may take its cursor from the very list that the crawl is for.
    const linkRoutes = this.#follow.flatMap(({ route, template }) =>
      template ? template.routes.filter((used) => listsOn(used).length === 0) : [route ?? []],
    );
    this.list = new MainList(wrapper, linkRoutes, this.#detail?.route);
    const isPager = ({ route = [] }: Template): boolean => listsOn(route).length === 0 || this.list.isOn(route);
    const templates = this.#follow.flatMap(({ template }) => template ?? []);
    if (templates.filter(isPager).length > 1) throw new WrapsmithError("Only one template may lead to the next page.");
    if (templates.some((template) => template.counts && !isPager(template)))
      throw new WrapsmithError(
        "A counter cannot go with a side list's values. Give it a template of its own, such as ?page={page}.",
      );
    this.pager = templates.find(isPager);
  }

  /** Whether items lead to detail pages, with no label that shows one without its link. */
  get expectsLinks(): boolean {
    return this.#detail !== undefined && !this.#detail.route.at(-1)?.profile?.optional;
  }

  /** Throws if a template names a host outside the scope. */
  check(scope: Scope, start: string): void {
    for (const links of [...this.#follow, this.#detail]) links?.template?.check(scope, start);
  }

  /** Throws at a block page, and at a list page without its list. `before` is from the list page that led to this one. */
  read(role: Role, text: string, url: string, before?: Frame): ReadPage {
    const { wrapper } = (role === "detail" && this.#options.detail) || this.#options;
    const page = parsePage(text, url);
    const { data, warnings } = extractDecoded(wrapper, page);
    const listing = role === "list" && this.list.find(page, before);
    return { url, base: baseOf(page, url), data: data as Data, warnings, ...listing };
  }

  /** The pager is followed only with `paging`: the address that this page was asked for at, and the next one's position. */
  expand(reading: ReadPage, scope: Scope, paging?: { url: string; position: Position }): Expansion {
    const { url, base, data } = reading;
    const warnings = reading.warnings.filter((warning) => !this.#isEndOfList(warning));
    const lists = new Map<string, ListRequest>();
    for (const { route, template, request } of this.#follow) {
      const isPager = template !== undefined && template === this.pager;
      if (isPager && !paging) continue;
      const position = isPager ? paging?.position : undefined;
      const entries = route ? entriesOf(data, route) : [undefined];
      // The answer to a POST may have been sent on to an address that takes none.
      const filling = { data, counters: position?.counters, base: this.#options.body && paging ? paging.url : url };
      const refused: string[] = [];
      for (const entry of isPager ? entries.slice(-1) : entries) {
        const target = request({ ...filling, entry }, base, scope);
        if (typeof target === "string") refused.push(target);
        else if (target) lists.set(idOf(target), { ...target, ...(position && { position }) });
      }
      const others = refused.length > 1 ? ` Nor were ${refused.length - 1} more.` : "";
      if (refused[0]) warnings.push(linkWarning(route ?? [], refused[0] + others));
    }
    const steps = this.#detail
      ? itemSteps({ ...reading, warnings }, this.#detail, scope)
      : [{ page: url, data, warnings }];
    return { lists: [...lists.values()], steps };
  }

  #isEndOfList({ field, kind }: Warning): boolean {
    const routes = this.#follow.flatMap(
      ({ route = [], template }) => template?.routes.filter((used) => !this.list.isOn(used)) ?? [route],
    );
    return kind === "missing" && routes.some((route) => pathOf(route) === field);
  }
}

function detailLinks({ wrapper, detail }: PlanOptions): DetailLinks | undefined {
  if (!detail) return undefined;
  const { route, ...links } = linksOf(wrapper.fields, detail.field, detail.body);
  if (route && !links.template?.counts) return { ...links, route };
  throw new WrapsmithError(
    "A detail page's address is made from fields, as in /api/jobs/{items.id}, and has no counter.",
  );
}

function itemSteps({ url, base, data, warnings: pageWarnings }: ReadPage, links: DetailLinks, scope: Scope): Step[] {
  const { route } = links;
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
    const target = links.request({ data, entry, base: url }, base, scope);
    if (link === null || target === null) return alone(list, item, warnings, "The item has no link to a detail page.");
    if (typeof target === "string") return alone(list, item, warnings, target);
    if (idOf(target) === url) return alone(list, item, warnings, notFollowed(link, "it leads to the list page itself"));
    return { ...target, from: url, list, item, warnings };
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
export function resultFields(options: PlanOptions): readonly Field[] {
  const { wrapper, detail } = options;
  const links = detailLinks(options);
  if (!detail || !links) return wrapper.fields;
  const parts = {
    ...splitFields(wrapper.fields, links.route),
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

function linkWarning(route: Route, message: string): Warning {
  return { kind: "link", field: pathOf(route), message };
}
