// What two runs say of each other's pages.
import { resolveUrl } from "@wrapsmith/values";
import type { Source, Table } from "./run.ts";

export interface Side {
  readonly table: Table;
  readonly name: "old" | "new";
  readonly isUnfinished: boolean;
  readonly omitsErrors: boolean;
}

/** A run's pages, under names that hold for both runs. */
export class Pages {
  readonly #side: Side;
  /** Runs over `monday/` and `tuesday/` have the same pages, so such a folder is no part of a page's name. */
  readonly #folder: string;
  #read: Set<string> | undefined;
  #isUnfinished: boolean;
  readonly #lacksListPage: boolean;

  constructor(side: Side, folder: string) {
    [this.#side, this.#folder, this.#isUnfinished] = [side, folder, side.isUnfinished];
    const { errors, lists, sources } = side.table;
    const details = new Set(sources.flatMap(({ page, error }) => (error === undefined ? [] : page)));
    this.#lacksListPage = [...errors.keys()].some((page) => !details.has(page) && !lists.has(page));
  }

  static of(before: Side, after: Side): [Pages, Pages] {
    const folders = [folderOf(before.table), folderOf(after.table)];
    const [old = "", next = ""] = folders;
    const areApart = !old.startsWith(next) && !next.startsWith(old);
    return [new Pages(before, areApart ? old : ""), new Pages(after, areApart ? next : "")];
  }

  shared(page: string): string {
    return page.slice(this.#folder.length);
  }

  own(shared: string): string {
    return this.#folder + shared;
  }

  /** The fields of list pages that link to other list pages. */
  pagerFields(): string[] {
    const { lists, errors } = this.#side.table;
    const isPage = (page: string, link: unknown): boolean => {
      const target = resolved(link, page);
      return target !== page && (lists.has(target) || errors.has(target));
    };
    return [...lists].flatMap(([page, { own }]) =>
      [...own].flatMap(([field, links]) => ([links].flat().some((link) => isPage(page, link)) ? field : [])),
    );
  }

  /** A crawl that stopped early has a link to a list page which it lacks, and which the `other` run has. */
  notePager(fields: ReadonlySet<string>, other: Pages): void {
    const { lists, errors } = this.#side.table;
    for (const [page, { own }] of lists) {
      for (const link of [...fields].flatMap((field) => own.get(field) ?? [])) {
        const target = resolved(link, page);
        if (!lists.has(target) && !errors.has(target) && other.#side.table.lists.has(target)) this.#isUnfinished = true;
      }
    }
  }

  /** Why this run may lack a record that the `other` has from `source`, though the site had it. */
  doubtAbout({ page, from }: Source, other: Pages): string | undefined {
    const { table, name, omitsErrors } = this.#side;
    const [own, list] = [page, from ?? page].map((one) => this.own(other.shared(one))) as [string, string];
    const error = table.errors.get(own) ?? table.errors.get(list);
    if (error !== undefined) return `Its page could not be read in the ${name} run: ${error}`;
    if (this.#isUnfinished) return `The ${name} run did not get to its end.`;
    const [here, there] = [table.lists.get(list), other.#side.table.lists.get(from ?? page)];
    // Nothing was pushed off a page that has become shorter, and a short page was not filled from another.
    if (this.#lacksListPage && there && !(here && here.count !== there.count))
      return `It may be on a page that could not be read in the ${name} run.`;
    if (!omitsErrors || name === "old") return undefined;
    this.#read ??= new Set([...table.lists.keys(), ...table.sources.map((source) => source.page)]);
    return this.#read.has(own) ? undefined : "Its page is not in the new run, and CSV does not say whether it failed.";
  }
}

/** A file's name serves as an address too, since saved pages link to each other by theirs. */
function resolved(link: unknown, page: string): string {
  if (typeof link !== "string") return "";
  return resolveUrl(link, page) ?? page.replace(/[^\\/]*$/, () => link);
}

function folderOf({ sources, errors, lists }: Table): string {
  let folder: string | undefined;
  for (const page of sources.map((source) => source.page).concat([...errors.keys(), ...lists.keys()])) {
    if (page.includes("://")) return "";
    folder ??= page.replace(/[^\\/]*$/, "");
    while (!page.startsWith(folder)) folder = folder.replace(/[^\\/]*.$/, "");
  }
  return folder ?? "";
}
