import { setTimeout as sleep } from "node:timers/promises";
import { WrapsmithError } from "@wrapsmith/core";
import { HttpClient } from "./http/client.ts";
import { FetchFault } from "./http/fault.ts";
import { followRedirects } from "./http/redirects.ts";
import type { PageBytes } from "./source.ts";

export interface DownloadOptions {
  /** Seconds to wait for each answer. */
  readonly timeout?: number | undefined;
  /** How often to ask again for a page that came cut short. The default is 2. */
  readonly retries?: number | undefined;
  /** Gives up on the download. */
  readonly signal?: AbortSignal | undefined;
}

export const NO_PASSWORDS = "Only crawl takes an address with a user name or password.";

const DEFAULT_RETRIES = 2;
const RETRY_DELAY_MS = 500;

/** Its idle connections do not keep the process alive. */
const client = new HttpClient();

export function isUrl(page: string): boolean {
  return /^https?:\/\//i.test(page);
}

/** The input without the user name and password that it may have, if it is an address. */
export function withoutPassword(page: string): string {
  return page.replace(/^(https?:\/\/)[^/?#]*@/i, "$1");
}

/** Fetches one page, and gives it with its address after any redirects. */
export async function download(address: string, options: DownloadOptions): Promise<PageBytes> {
  const { timeout, signal, retries = DEFAULT_RETRIES } = options;
  const first = URL.parse(address);
  if (!first) throw new WrapsmithError("This is not a valid address.");
  if (first.username || first.password) throw new WrapsmithError(NO_PASSWORDS);
  for (let tried = 0; ; tried++) {
    try {
      const { url, bytes, contentType } = await followRedirects(first, (hop) => client.get(hop, { timeout, signal }));
      url.hash = "";
      return { bytes, url: url.href, contentType };
    } catch (error) {
      if (!(error instanceof FetchFault && error.isCutShort) || tried >= retries) throw error;
      await sleep(RETRY_DELAY_MS * 2 ** tried);
    }
  }
}
