import { declaredBase } from "@wrapsmith/html";
import { isDash, linksAmong, resolveUrl } from "@wrapsmith/values";
import type { Conversion, Converted, Mention, Shown, Value } from "../language/conversion.ts";
import type { Page } from "../span/page.ts";

const ABSOLUTE = /^https?:\/\/\S/i;
const LINK_ATTRIBUTE = /href|src|url|link|action|poster|cite|^data$/;
const LOOKS_LIKE_LINK = /^(?:[a-z][a-z\d+.-]*:\S|\.{0,2}\/|\?)/i;
/** Attributes that hold links among other things. */
const LINKS_WITHIN = /srcset$|^style$|^on/;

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
  const name = inset?.kind === "attribute" ? inset.source : "";
  const mention = (link: string, start: number): Mention[] => {
    const value = resolveUrl(link, page.cached(baseOf));
    return value ? [{ start, end: start + link.length, values: [value] }] : [];
  };
  if (LINKS_WITHIN.test(name)) return linksAmong(text).flatMap(({ 0: link, index }) => mention(link, index));
  const isLink = LINK_ATTRIBUTE.test(name) || (!/\s/.test(text) && (inset ? /[/.?]/ : LOOKS_LIKE_LINK).test(text));
  return isLink ? mention(text, 0) : [];
}

function convert({ text, span: { page, inset } }: Shown): Converted {
  if (isDash(text)) return { value: null };
  if (/^javascript:/i.test(text) || (!inset && !LOOKS_LIKE_LINK.test(text))) return { problem: "is not a link" };
  const base = page.cached(baseOf);
  const value = resolveUrl(text, base);
  if (value) return { value };
  return { problem: base || ABSOLUTE.test(text) ? "is not a valid URL" : `is a relative link. ${NO_ADDRESS}` };
}
