import { expect, it } from "vitest";
import { hostsAllowed, isPublicAddress } from "../src/addresses.ts";

// These are pure functions: no test here looks a name up or makes a connection.
it.each(
  `127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1 224.0.0.1
  255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fd00::1 fec0::1 ff02::1 ::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1 64:ff9b::a00:1
  2002:7f00:1::1 localhost`.split(/\s+/),
)("%s is not public", (address) => expect(isPublicAddress(address)).toBe(false));

it.each(["93.184.215.14", "172.32.0.1", "2606:2800::1", "::ffff:93.184.215.14", "64:ff9b::5db8:d70e"])(
  "%s is public",
  (address) => expect(isPublicAddress(address)).toBe(true),
);

it.each([
  ["LocalHost", "http://localhost:3000/", true],
  ["localhost:3000", "http://localhost:3000/", true],
  ["localhost:3000", "http://localhost:3001/", false],
  ["localhost:80", "http://localhost/", true],
  ["localhost:80", "https://localhost/", false],
  ["localhost", "http://localhost.example/", false],
  ["::1", "http://[::1]:3000/", true],
  ["[::1]:3000", "http://[::1]:3001/", false],
])("allowing %s, %s gives %s", (host, url, isAllowed) => expect(hostsAllowed([host])(new URL(url))).toBe(isAllowed));

it.each(["http://localhost", "*", "10.0.0.0/8", ""])("%j is refused as a host", (host) =>
  expect(() => hostsAllowed([host])).toThrow("is no host"),
);
