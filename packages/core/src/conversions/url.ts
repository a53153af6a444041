import { declaredBase } from "@wrapsmith/html";
import { isDash, linksIn, looksLikeLink, resolveUrl } from "@wrapsmith/values";
import type { Conversion, Converted, Mention, Shown, Value } from "../language/conversion.ts";
import type { Page } from "../span/page.ts";

const ABSOLUTE = /^https?:\/\/\S/i;
/** Each nested `xml:base` may lengthen the one around it. */
const LONGEST_BASE = 2048;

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

/** What the page's links are relative to. In XML, those of a node follow each `xml:base` around it. */
export function baseOf(page: Page, node = 0): string | undefined {
  return page.isXml ? page.cached(xmlBases)[node] : page.cached(documentBase);
}

function documentBase(page: Page): string | undefined {
  const href = declaredBase(page);
  const address = page.url && resolveUrl(page.url);
  return (href === undefined ? undefined : resolveUrl(href, address)) ?? address;
}

function xmlBases(page: Page): (string | undefined)[] {
  const bases = [documentBase(page)];
  for (let node = 1; node < page.size; node++) {
    const [own, outer] = [page.attribute(node, "xml:base"), bases[page.parent(node)]];
    bases.push((own !== undefined && (outer?.length ?? 0) < LONGEST_BASE && resolveUrl(own, outer)) || outer);
  }
  return bases;
}

function mentions({ text, span: { page, inset, first } }: Shown): Mention[] {
  return linksIn(text, inset && (inset.kind === "attribute" ? inset.source : "")).flatMap(({ link, start }) => {
    const value = resolveUrl(link, baseOf(page, first));
    return value ? [{ start, end: start + link.length, values: [value] }] : [];
  });
}

function convert({ text, span: { page, inset, first } }: Shown): Converted {
  if (isDash(text)) return { value: null };
  if (/^javascript:/i.test(text) || (!inset && !looksLikeLink(text))) return { problem: "is not a link" };
  const base = baseOf(page, first);
  const value = resolveUrl(text, base);
  if (value) return { value };
  return { problem: base || ABSOLUTE.test(text) ? "is not a valid URL" : `is a relative link. ${NO_ADDRESS}` };
}
