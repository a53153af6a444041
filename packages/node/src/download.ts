import { setTimeout as sleep } from "node:timers/promises";
import { WrapsmithError } from "@wrapsmith/core";
import type { CookieJar } from "tough-cookie";
import type { Guard } from "./guard.ts";
import { type Answer, HttpClient } from "./http/client.ts";
import { FetchFault } from "./http/fault.ts";
import { followRedirects } from "./http/redirects.ts";

export interface DownloadOptions {
  /** Seconds to wait for each answer. */
  readonly timeout?: number | undefined;
  /** How often to ask again for a page that came cut short. The default is 2. */
  readonly retries?: number | undefined;
  /** An http(s) proxy for every request. By default WRAPSMITH_PROXY, or else HTTP_PROXY, HTTPS_PROXY and NO_PROXY decide. */
  readonly proxy?: string | undefined;
  /** Gives up on the download. */
  readonly signal?: AbortSignal | undefined;
  /** Refuses some addresses and paths. */
  readonly guard?: Guard | undefined;
}

export const NO_PASSWORDS = "Only crawl takes an address with a user name or password.";

const DEFAULT_RETRIES = 2;
const RETRY_DELAY_MS = 500;

/** By their `guard` and `proxy` options, since a kept connection is not checked again. Idle ones do not keep the process alive. */
const clients = new Map<Guard | undefined, Map<string | undefined, HttpClient>>();

export function isUrl(page: string): boolean {
  return /^https?:\/\//i.test(page);
}

/** The input without the user name and password that it may have, if it is an address. */
export function withoutPassword(page: string): string {
  return page.replace(/^(https?:\/\/)[^/?#]*@/i, "$1");
}

/** Fetches one page, and gives it with its address after any redirects. */
export async function download(address: string, options: DownloadOptions): Promise<Answer> {
  const { retries = DEFAULT_RETRIES } = options;
  const first = URL.parse(address);
  if (!first) throw new WrapsmithError("This is not a valid address.");
  if (first.username || first.password) throw new WrapsmithError(NO_PASSWORDS);
  const ask = session(options);
  for (let tried = 0; ; tried++) {
    try {
      const answer = await followRedirects(first, ask);
      // As in a browser, a redirect keeps the fragment, which may be an application's route.
      answer.url.hash ||= first.hash;
      return answer;
    } catch (error) {
      if (!(error instanceof FetchFault && error.isCutShort) || tried >= retries) throw error;
      await sleep(RETRY_DELAY_MS * 2 ** tried);
    }
  }
}

export function clientFor({ proxy, guard }: DownloadOptions): HttpClient {
  const own = clients.get(guard) ?? new Map<string | undefined, HttpClient>();
  const client = own.get(proxy) ?? new HttpClient(proxy, guard);
  clients.set(guard, own.set(proxy, client));
  return client;
}

/** Makes the requests for one page, and sends back the cookies that its redirects set. No other page gets them. */
function session(options: DownloadOptions): (url: URL) => Promise<Answer> {
  const { timeout, signal } = options;
  const client = clientFor(options);
  let jar: CookieJar | undefined;
  return async (url) => {
    const cookies = jar?.getCookiesSync(url.href) ?? [];
    const cookie = cookies.map((own) => own.cookieString()).join("; ");
    const answer = await client.get(url, { headers: cookie ? { cookie } : {}, timeout, signal });
    // A browser that renders the page must have them too.
    if (answer.location === undefined)
      return { ...answer, headers: [...cookies.map((own) => ["set-cookie", String(own)] as const), ...answer.headers] };
    for (const [, text] of answer.headers.filter(([name]) => name === "set-cookie")) {
      jar ??= new (await import("tough-cookie")).CookieJar();
      jar.setCookieSync(text, url.href, { ignoreError: true });
    }
    return answer;
  };
}
