import { WrapsmithError } from "@wrapsmith/core";
import { checkSize, collect } from "./bytes.ts";
import { causeOf } from "./errors.ts";

export const DEFAULT_TIMEOUT_SECONDS = 30;

export interface Download {
  readonly bytes: Uint8Array;
  /** The address after any redirects. */
  readonly url: string;
  readonly contentType: string | undefined;
}

export function isUrl(page: string): boolean {
  return /^https?:\/\//i.test(page);
}

/** The input without the user name and password that it may have, if it is an address. */
export function withoutPassword(page: string): string {
  return page.replace(/^(https?:\/\/)[^/?#]*@/i, "$1");
}

/** Fetches one page. The timeout covers the whole answer, so a server that trickles cannot hold up a run. */
export async function download(url: string, timeout: number = DEFAULT_TIMEOUT_SECONDS): Promise<Download> {
  const abort = new AbortController();
  const late = new WrapsmithError(`Timed out: the server gave no whole answer in ${timeout} s.`);
  const timer = setTimeout(() => abort.abort(late), Math.min(timeout * 1000, 2 ** 31 - 1));
  try {
    const response = await fetch(url, {
      signal: abort.signal,
      headers: { "user-agent": "wrapsmith", accept: "text/html,application/xhtml+xml,*/*;q=0.8" },
    });
    if (!response.ok)
      throw new WrapsmithError(`The server answered ${`${response.status} ${response.statusText}`.trim()}.`);
    checkSize(Number(response.headers.get("content-length")));
    const bytes = await collect(response.body ?? []);
    return { bytes, url: response.url, contentType: response.headers.get("content-type") ?? undefined };
  } catch (error) {
    if (error instanceof WrapsmithError) throw error;
    // fetch says only "fetch failed", and keeps the reason in `cause`.
    const cause = (error as Error).cause ?? error;
    const reason = causeOf(cause instanceof AggregateError ? cause.errors[0] : cause);
    throw new WrapsmithError(`The download failed (${reason}).`, { cause });
  } finally {
    clearTimeout(timer);
    // Frees the connection of an answer that was not read.
    abort.abort();
  }
}
