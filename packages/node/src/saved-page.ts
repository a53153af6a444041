import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { WrapsmithError } from "@wrapsmith/core";
import { type LoadedPage, type ReadOptions, readPage } from "./read-page.ts";
import { writeAtomically } from "./write-file.ts";

export interface SaveOptions extends ReadOptions {
  /** The folder of the examples file. Fetched pages are kept in its `pages` folder. */
  readonly folder: string;
  /** Told where each page was saved, and which saved copies were used. */
  readonly onNotice?: (message: string) => void;
  /** Fails on a page that has no saved copy, rather than fetching it. */
  readonly savedOnly?: boolean;
  /** Fetch the page as it is now. No copy is read or saved. */
  readonly isFresh?: boolean;
}

const MAX_SLUG_LENGTH = 80;

/** The page at `url`, fetched the first time and read from its saved copy after that, so that its labels stay true. */
export async function savedPage(url: string, options: SaveOptions): Promise<LoadedPage> {
  const path = await savedPath(url, options.folder);
  // Links are relative to the address that a redirect ended at, so that is kept too.
  const addressPath = `${path}.url`;
  for (const own of [path, addressPath]) options.guard?.checkRead(own);
  if (existsSync(path)) {
    options.onNotice?.(`Using ${path}, the saved copy of ${url}. Delete it to fetch the page again.`);
    const address = existsSync(addressPath) ? readFileSync(addressPath, "utf8").trim() : url;
    return { ...(await readPage({ kind: "file", name: path })), url: address };
  }
  if (options.savedOnly) throw new WrapsmithError("It has no saved copy.");
  const fetched = await readPage({ kind: "url", name: url }, options);
  const write = options.guard?.write.bind(options.guard) ?? writeAtomically;
  if (fetched.url !== url || existsSync(addressPath)) await write(addressPath, `${fetched.url}\n`);
  // The header that gave the charset is gone, and a byte-order mark outranks what the page declares.
  await write(path, /\P{ASCII}/u.test(fetched.page) ? `\ufeff${fetched.page}` : fetched.page);
  options.onNotice?.(`Saved ${url} as ${path}.`);
  return { ...fetched, name: path };
}

/** Where the copy of a page is kept. */
export async function savedPath(url: string, folder: string): Promise<string> {
  const { createHash } = await import("node:crypto");
  const { host, pathname } = new URL(url);
  const slug = `${host}${pathname.replace(/\.html?$/, "")}`.match(/[a-z\d]+/gi)?.join("-") ?? "page";
  const digest = createHash("sha256").update(url).digest("hex").slice(0, 8);
  return join(folder, "pages", `${slug.slice(0, MAX_SLUG_LENGTH)}-${digest}.html`);
}
