import { BlockList, isIP } from "node:net";
import { WrapsmithError } from "@wrapsmith/core";
import { getProxyForUrl } from "proxy-from-env";
import { isWeb } from "./address.ts";

/** Reads a proxy's address. The error does not quote it, as it may hold a password. */
export function proxyAddress(proxy: string, name = "The proxy"): URL {
  const url = URL.parse(proxy.includes("://") ? proxy : `http://${proxy}`);
  if (url && isWeb(url) && url.pathname + url.search + url.hash === "/") return url;
  throw new WrapsmithError(`${name} must be an address such as http://user:password@proxy.example.com:8080.`);
}

/** The proxy for `url`: the one given, or else the environment's. One that cannot be used is an error, never a direct request. */
export function proxyFor(url: URL, given?: string): URL | undefined {
  if (given !== undefined) return proxyAddress(given);
  const { WRAPSMITH_PROXY: own } = process.env;
  if (own) return proxyAddress(own, "WRAPSMITH_PROXY");
  const proxy = getProxyForUrl(url.href);
  // As in curl, and unlike in the library, a name in NO_PROXY covers the hosts below it.
  if (!proxy || isInExemptRange(url) || domainsAbove(url).some((domain) => !getProxyForUrl(domain))) return undefined;
  // The library gives a bare host:port the page's scheme, where curl speaks plain http to it.
  const isAsWritten = Object.values(process.env).some((value) => value === proxy);
  const name = `The proxy in ${url.protocol === "https:" ? "HTTPS" : "HTTP"}_PROXY or ALL_PROXY`;
  return proxyAddress(isAsWritten ? proxy : proxy.replace(/^https:/, "http:"), name);
}

/** Whether the host is an IP address in a range that NO_PROXY lists, such as 10.0.0.0/8. The library knows no ranges. */
function isInExemptRange({ hostname }: URL): boolean {
  const address = hostname.replace(/^\[|\]$/g, "");
  const version = isIP(address);
  const [family, bits] = version === 6 ? (["ipv6", 128] as const) : (["ipv4", 32] as const);
  const ranges = new BlockList();
  for (const entry of (process.env.no_proxy || process.env.NO_PROXY || "").split(/[,\s]+/)) {
    const [, network = "", prefix] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
    if (version > 0 && isIP(network) === version && Number(prefix) <= bits)
      ranges.addSubnet(network, Number(prefix), family);
  }
  return version > 0 && ranges.check(address, family);
}

/** The address's origin on each domain that its host lies under. An IP address has none. */
function domainsAbove({ protocol, host, hostname }: URL): string[] {
  if (/^[\d.]+$/.test(hostname)) return [];
  return [...hostname.matchAll(/\.(?=.)/g)].map(({ index }) => `${protocol}//${host.slice(index + 1)}`);
}
