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
}

/** The headers and cookies for one party: the starting host, or all the others. No message here quotes a value. */
export class Credentials {
  readonly #headers = new Map<string, string>();
  readonly #jar = new CookieJar(undefined, { prefixSecurity: "unsafe-disabled" });

  /** The user's credentials for the host of `start`, with any that the address itself holds. */
  static of(start: URL, { headers = {}, cookies = [] }: CredentialOptions): Credentials {
    const credentials = new Credentials();
    if (start.username || start.password) credentials.#headers.set("authorization", basicAuthorization(start));
    for (const [name, value] of Object.entries(headers)) {
      checkHeader(name, value);
      if (name.toLowerCase() === "cookie") credentials.#addCookies(value, start);
      else credentials.#headers.set(name.toLowerCase(), value);
    }
    for (const text of cookies) credentials.#addCookies(text, start);
    return credentials;
  }

  headersFor(url: URL): Record<string, string> {
    const cookie = this.#jar.getCookieStringSync(url.href);
    return { ...Object.fromEntries(this.#headers), ...(cookie && { cookie }) };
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
