import { declaredBase } from "@wrapsmith/html";
import { isDash, linksIn, looksLikeLink, resolveUrl } from "@wrapsmith/values";
import type { Conversion, Converted, Mention, Shown, Value } from "../language/conversion.ts";
import type { Page } from "../span/page.ts";

const ABSOLUTE = /^https?:\/\/\S/i;

export const NO_ADDRESS = "Give the page's address: --base-url on the command line, or `url` beside `page`";

/** Makes a link absolute, as a browser does. */
export const urlConversion: Conversion<"url", "string"> = {
  package: "@wrapsmith/core",
  version: 1,
  name: "url",
  type: "string",
  schemaFormat: "uri",
  claims: (label) => parseLabel(label) !== undefined,
  parseLabel,
  mentions,
  read: () => ({ convert, describe: () => "an absolute URL" }),
};

function parseLabel(label: Value): string | undefined {
  return typeof label === "string" && ABSOLUTE.test(label.trim()) ? resolveUrl(label) : undefined;
}

/** What the page's links are relative to. */
export function baseOf(page: Page): string | undefined {
  const href = declaredBase(page);
  const address = page.url && resolveUrl(page.url);
  return (href === undefined ? undefined : resolveUrl(href, address)) ?? address;
}

function mentions({ text, span: { page, inset } }: Shown): Mention[] {
  return linksIn(text, inset && (inset.kind === "attribute" ? inset.source : "")).flatMap(({ link, start }) => {
    const value = resolveUrl(link, page.cached(baseOf));
    return value ? [{ start, end: start + link.length, values: [value] }] : [];
  });
}

function convert({ text, span: { page, inset } }: Shown): Converted {
  if (isDash(text)) return { value: null };
  if (/^javascript:/i.test(text) || (!inset && !looksLikeLink(text))) return { problem: "is not a link" };
  const base = page.cached(baseOf);
  const value = resolveUrl(text, base);
  if (value) return { value };
  return { problem: base || ABSOLUTE.test(text) ? "is not a valid URL" : `is a relative link. ${NO_ADDRESS}` };
}
