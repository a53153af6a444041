import { validateHeaderName, validateHeaderValue } from "node:http";
import { WrapsmithError } from "@wrapsmith/core";
import { basicAuthorization } from "@wrapsmith/node";
import { Cookie, CookieJar } from "tough-cookie";

/** They promise a body or another protocol, which a request for a page does not have. */
const UNSENDABLE = /^(content-length|transfer-encoding|trailer|expect|upgrade)$/i;

export interface CredentialOptions {
  /** Headers for the starting host. */
  readonly headers?: Readonly<Record<string, string>> | undefined;
  /** Cookies for the starting host, each as `name=value` or several as `a=1; b=2`. */
  readonly cookies?: readonly string[] | undefined;
  /** Query parameters for the starting host, such as an API key. They are in no result, message or state. */
  readonly params?: Readonly<Record<string, string>> | undefined;
}

/** The headers and cookies for one party: the starting host, or all the others. No message here quotes a value. */
export class Credentials {
  readonly #headers = new Map<string, string>();
  readonly #params = new Map<string, string>();
  #isPersonal = false;
  readonly #jar = new CookieJar(undefined, { prefixSecurity: "unsafe-disabled" });

  /** The user's credentials for the host of `start`, with any that the address itself holds. */
  static of(start: URL, { headers = {}, cookies = [], params = {} }: CredentialOptions): Credentials {
    const credentials = new Credentials();
    if (start.username || start.password) credentials.#headers.set("authorization", basicAuthorization(start));
    for (const [name, value] of Object.entries(headers)) {
      checkHeader(name, value);
      if (name.toLowerCase() === "cookie") credentials.#addCookies(value, start);
      else credentials.#headers.set(name.toLowerCase(), value);
    }
    for (const text of cookies) credentials.#addCookies(text, start);
    for (const [name, value] of Object.entries(params)) credentials.#params.set(name, value);
    credentials.#isPersonal = credentials.#params.size + Object.keys(credentials.headersFor(start)).length > 0;
    return credentials;
  }

  headersFor(url: URL): Record<string, string> {
    const cookie = this.#jar.getCookieStringSync(url.href);
    return { ...Object.fromEntries(this.#headers), ...(cookie && { cookie }) };
  }

  /** A browser's headers with these on top. Its own cookies win, since a script may have changed them. */
  addedTo(headers: Readonly<Record<string, string>>, url: URL): Record<string, string> {
    const own = this.headersFor(url);
    const names = new Set(pairsOf(headers.cookie).map(nameOf));
    const pairs = [...pairsOf(own.cookie).filter((pair) => !names.has(nameOf(pair))), ...pairsOf(headers.cookie)];
    return withCookies({ ...headers, ...own }, pairs);
  }

  /**
   * A browser's headers for another host. It shares cookies between ports and subdomains, so where the user has logged
   * in, the session that the site set is taken out.
   */
  keptFrom(headers: Readonly<Record<string, string>>): Record<string, string> {
    const kept = this.#isPersonal ? (this.#jar.serializeSync()?.cookies ?? []) : [];
    const own = new Set(kept.map(({ key, value = "" }) => `${key}=${value}`));
    return withCookies(
      headers,
      pairsOf(headers.cookie).filter((pair) => !own.has(pair)),
    );
  }

  /** The address as it is sent. */
  withParams(url: URL): URL {
    if (this.#params.size === 0) return url;
    const sent = this.withoutParams(url);
    sent.search += `${sent.search && "&"}${new URLSearchParams([...this.#params])}`;
    return sent;
  }

  /** The address as it is shown and kept, where a redirect has repeated the parameters. The others keep their spelling. */
  withoutParams(url: URL): URL {
    const shown = new URL(url);
    const isOwn = (pair: string): boolean =>
      [...new URLSearchParams(pair).keys()].some((name) => this.#params.has(name));
    if (isOwn(url.search))
      shown.search = url.search
        .slice(1)
        .split("&")
        .filter((pair) => !isOwn(pair))
        .join("&");
    return shown;
  }

  /** Takes an answer's Set-Cookie headers, so that a site can start or renew a session. */
  remember(url: URL, setCookies: readonly string[]): void {
    for (const text of setCookies) this.#jar.setCookieSync(text, url.href, { ignoreError: true });
  }

  #addCookies(text: string, start: URL): void {
    checkHeader("Cookie", text);
    for (const pair of text.split(";").filter((part) => part.trim())) {
      const cookie = Cookie.parse(`${pair}; Path=/`);
      if (!cookie) throw new WrapsmithError("A cookie must be written as name=value.");
      this.#jar.setCookieSync(cookie, start.href);
    }
  }
}

const pairsOf = (header: string | undefined): string[] => (header ? header.split("; ") : []);
const nameOf = (pair: string): string => pair.slice(0, pair.indexOf("="));

function withCookies(
  { cookie: _, ...others }: Readonly<Record<string, string>>,
  pairs: readonly string[],
): Record<string, string> {
  return pairs.length > 0 ? { ...others, cookie: pairs.join("; ") } : others;
}

function checkHeader(name: string, value: string): void {
  try {
    validateHeaderName(name);
  } catch {
    throw new WrapsmithError("A header's name may hold only letters, digits, hyphens and a few other signs.");
  }
  if (UNSENDABLE.test(name)) throw new WrapsmithError(`The header ${name} cannot be sent in a request for a page.`);
  try {
    validateHeaderValue(name, value);
  } catch {
    throw new WrapsmithError(`The header ${name} has a line break or another character that HTTP cannot carry.`);
  }
}
