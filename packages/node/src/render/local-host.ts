import { BlockList } from "node:net";

const RANGES = "0.0.0.0/8 10.0.0.0/8 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.168.0.0/16 ::/127 fc00::/7 fe80::/10";

/** Whether the address itself says that its host is this machine or on its network. */
export function isLocalHost({ hostname }: URL): boolean {
  const familyOf = (address: string): "ipv4" | "ipv6" => (address.includes(":") ? "ipv6" : "ipv4");
  const ranges = new BlockList();
  for (const [network = "", prefix] of RANGES.split(" ").map((range) => range.split("/")))
    ranges.addSubnet(network, Number(prefix), familyOf(network));
  const host = hostname.replace(/^\[|\]$|\.$/g, "");
  return /(?:^|\.)(?:localhost|local|internal)$/.test(host) || ranges.check(host, familyOf(host));
}
