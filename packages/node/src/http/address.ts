import { unescape as decodePercents } from "node:querystring";

export function isWeb(url: URL): boolean {
  return url.protocol === "http:" || url.protocol === "https:";
}

/** The address to ask for in order to follow `link`, without its password, or the reason not to. */
export function resolveLink(link: string, base: string): URL | string {
  const url = URL.parse(link, base);
  if (!url) return "it is not a valid address";
  if (!isWeb(url)) return "it is not an http(s) address";
  url.username = "";
  url.password = "";
  return url;
}

/** The header's value for the user name and password in an address. */
export function basicAuthorization({ username, password }: URL): string {
  return `Basic ${Buffer.from(decodePercents(`${username}:${password}`)).toString("base64")}`;
}
