import type { Field, Match, Page, Span, Wrapper } from "@wrapsmith/core";
import { isMap, ownFields } from "@wrapsmith/core/tools";
import { FetchFault } from "@wrapsmith/node";
import type { Route } from "./link-field.ts";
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
    const isOfText = !detail && this.#field?.kind === "list";
    this.#singles = isOfText ? own.filter((field) => field.kind === "text" && !isLink(field)) : [];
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
