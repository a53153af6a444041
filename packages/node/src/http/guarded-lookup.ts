import dns from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import { WrapsmithError } from "@wrapsmith/core";
import type { Guard } from "../guard.ts";

const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, "");

/** The socket connects to the very addresses that were checked, so a name that changes its answer gains nothing. */
export function guardedLookup(url: URL, guard: Guard): LookupFunction {
  // A socket does not look up a host that is an address already.
  if (isIP(hostOf(url))) guard.checkAddress(hostOf(url), url);
  return (host, options, done) =>
    checkedAddresses(host, url, guard, options).then(
      (all) => (options.all ? done(null, all) : done(null, all[0]?.address ?? "", all[0]?.family)),
      (error) => done(error, []),
    );
}

/** A proxy looks the host up for itself, so this can only go by the answer here, and refuses a host that has none. */
export async function checkBeforeProxy(url: URL, guard: Guard): Promise<void> {
  await checkedAddresses(hostOf(url), url, guard).catch((error) => {
    if (error instanceof WrapsmithError) throw error;
    throw new WrapsmithError(`Only the proxy can look up ${url.hostname}, so its address cannot be checked.`);
  });
}

async function checkedAddresses(
  host: string,
  url: URL,
  guard: Guard,
  options: dns.LookupOptions = {},
): Promise<dns.LookupAddress[]> {
  const all = await dns.promises.lookup(host, { ...options, all: true });
  for (const { address } of all) guard.checkAddress(address, url);
  return all;
}
