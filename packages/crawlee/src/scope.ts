import { type Page, WrapsmithError } from "@wrapsmith/core";
import { isWeb, resolveLink } from "@wrapsmith/node";

/** A single-page application's fragment names a page, where any other names a place on one. */
const ROUTE = /^#[/!]/;

export interface ScopeOptions {
  /** Hosts other than the starting one that links and redirects may lead to, as in `cdn.example.com:8443`. */
  readonly allowHosts?: readonly string[] | undefined;
}

/** The addresses that a crawl may ask for. */
export class Scope {
  readonly #start: URL;
  readonly #others: ReadonlySet<string>;
  readonly #keepsRoutes: boolean;

  constructor(start: string, { allowHosts = [] }: ScopeOptions, keepsRoutes = false) {
    this.#start = new URL(start);
    this.#others = new Set(allowHosts.flatMap(spellingsOf));
    this.#keepsRoutes = keepsRoutes;
  }

  /** The same scheme, host and port as the start, or its move from http to https on the default ports. */
  isStartingHost(url: URL): boolean {
    if (url.origin === this.#start.origin) return true;
    return url.protocol === "https:" && url.port === "" && url.host === this.#start.host;
  }

  /** The address to ask for in order to follow `link`, or the reason not to. */
  resolve(link: string, base: string): URL | string {
    const url = resolveLink(link, base);
    if (typeof url === "string") return url;
    if (!(this.#keepsRoutes && ROUTE.test(url.hash))) url.hash = "";
    // A secure site's stale http links must not take its cookies along in the clear.
    if (this.#start.protocol === "https:" && url.port === "" && url.host === this.#start.host) url.protocol = "https:";
    return this.isStartingHost(url) || this.#others.has(url.host) ? url : `${url.origin} is not the starting host`;
  }
}

/** What a page's relative links resolve against. */
export function baseOf(page: Page, url: string): string {
  const hrefs = page.named("base").map((node) => page.attribute(node, "href"));
  const base = URL.parse(hrefs.find((href) => href !== undefined) ?? "", url);
  return base && isWeb(base) ? base.href : url;
}

/** A default port is left out of an address, and which port that is depends on the scheme. */
function spellingsOf(host: string): string[] {
  const urls = (host.includes("://") ? [host] : [`http://${host}`, `https://${host}`]).map((text) => URL.parse(text));
  return urls.map((url) => {
    if (url && isWeb(url) && url.pathname === "/" && !url.host.includes("*")) return url.host;
    throw new WrapsmithError(`"${host}" is not a host. Name one as in www.example.com or example.com:8080.`);
  });
}
