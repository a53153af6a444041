import { existsSync } from "node:fs";
import { join } from "node:path";
import { WrapsmithError } from "@wrapsmith/core";
import { type LoadedPage, type ReadOptions, readPage } from "./read-page.ts";
import { renderingOf } from "./render/options.ts";
import { addressPathOf, savedAddress } from "./saved-address.ts";
import { writeAtomically } from "./write-file.ts";

export interface SaveOptions extends ReadOptions {
  /** The folder of the examples file. Fetched pages are kept in its `pages` folder. */
  readonly folder: string;
  /** Fails on a page that has no saved copy, rather than fetching it. */
  readonly savedOnly?: boolean;
  /** Fetch the page as it is now. No copy is read or saved. */
  readonly isFresh?: boolean;
}

const MAX_SLUG_LENGTH = 80;

/** The page at `url`, fetched the first time and read from its saved copy after that, so that its labels stay true. */
export async function savedPage(url: string, options: SaveOptions): Promise<LoadedPage> {
  const path = await savedPath(url, options);
  for (const own of [path, addressPathOf(path)]) options.guard?.checkRead(own);
  if (existsSync(path)) {
    options.onNotice?.(`Using ${path}, the saved copy of ${url}. Delete it to fetch the page again.`);
    return readPage({ kind: "file", name: path }, { baseUrl: url });
  }
  if (options.savedOnly) throw new WrapsmithError("It has no saved copy.");
  return savePage(url, await readPage({ kind: "url", name: url }, options), options);
}

/** Keeps a page that was fetched from `url` as its saved copy, and gives it under that file's name. */
export async function savePage(url: string, fetched: LoadedPage, options: SaveOptions): Promise<LoadedPage> {
  const path = await savedPath(url, options);
  const write = options.guard?.write.bind(options.guard) ?? writeAtomically;
  const address = fetched.url ?? url;
  // The file stays when a copy is deleted, and a guard may not let it be replaced.
  if (savedAddress(path, options.guard) !== address) await write(addressPathOf(path), `${address}\n`);
  // The header that gave the charset is gone, and a byte-order mark outranks what the page declares.
  await write(path, /\P{ASCII}/u.test(fetched.page) ? `\ufeff${fetched.page}` : fetched.page);
  options.onNotice?.(`Saved ${url} as ${path}.`);
  for (const { message } of fetched.warnings ?? []) options.onNotice?.(`warning: ${url}: ${message}`);
  return { ...fetched, name: path };
}

/**
 * Where the copy of a page is kept. A rendered one has a name of its own, so that it neither replaces a labelled copy nor is
 * passed over for an empty shell. Where the options do not say how to fetch, the fullest copy that exists is meant.
 */
export async function savedPath(url: string, options: SaveOptions): Promise<string> {
  const { createHash } = await import("node:crypto");
  const { host, pathname } = new URL(url);
  const slug = `${host}${pathname.replace(/\.html?$/, "")}`.match(/[a-z\d]+/gi)?.join("-") ?? "page";
  const digest = createHash("sha256").update(url).digest("hex").slice(0, 8);
  const [plain, rendered, lengthened] = ["", ".rendered", ".more"].map((ending) =>
    join(options.folder, "pages", `${slug.slice(0, MAX_SLUG_LENGTH)}-${digest}${ending}.html`),
  ) as [string, string, string];
  const rendering = renderingOf(options);
  if (rendering) return rendering.more ? lengthened : rendered;
  return (options.render === undefined && [lengthened, rendered].find(existsSync)) || plain;
}
