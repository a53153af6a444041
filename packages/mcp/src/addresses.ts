import { WrapsmithError } from "@wrapsmith/core";
import ipaddr from "ipaddr.js";

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");
/** On a network with only IPv6, these stand for the IPv4 address in their last four bytes. */
const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");
const DEFAULT_PORTS: Readonly<Record<string, string>> = { "http:": "80", "https:": "443" };

/** Whether an IP address is an ordinary one on the internet: not loopback, private, link-local, reserved or the like. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address instanceof ipaddr.IPv4) return address.range() === "unicast";
  if (address.match(NAT64)) return isPublicAddress(address.toByteArray().slice(-4).join("."));
  return address.range() === "unicast" && address.match(GLOBAL_IPV6);
}

/** Gives a test of whether a URL is on one of these hosts. One that is written with a port stands for that port alone. */
export function hostsAllowed(written: readonly string[]): (url: URL) => boolean {
  const allowed = written.map((text) => {
    const host = ipaddr.IPv6.isValid(text) ? `[${text}]` : text;
    const url = /[/?#@*]/.test(host) ? undefined : URL.parse(`http://${host}`);
    if (!url) throw new WrapsmithError(`"${text}" is no host. Write such as localhost, localhost:3000 or 10.0.0.5.`);
    return { hostname: url.hostname, port: /:(\d+)$/.exec(host)?.[1] };
  });
  return (url) =>
    allowed.some(
      ({ hostname, port }) =>
        hostname === url.hostname && (!port || port === (url.port || DEFAULT_PORTS[url.protocol])),
    );
}
