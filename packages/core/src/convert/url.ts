import type { Page } from "../page/page.ts";
import { BUILT_IN, type Conversion, type Converted, type Mention, type Shown, type Value } from "./conversion.ts";
import { isDash } from "./shown.ts";

// Browsers and Node both have it, but core is compiled without the types of either.
declare const URL: new (url: string, base?: string) => { readonly href: string };

const ABSOLUTE = /^https?:\/\/\S/i;
const LINK_ATTRIBUTE = /href|src|url|link|action|poster|cite|^data$/;
const LOOKS_LIKE_LINK = /^(?:[a-z][a-z\d+.-]*:\S|\.{0,2}\/|\?)/i;
/** Attributes that hold links among other things. */
const LINKS_WITHIN = /srcset$|^style$|^on/;

export const NO_ADDRESS = "Give the page's address: --base-url on the command line, or `url` beside `page`";

/** Makes a link absolute, as a browser does. */
export const urlConversion: Conversion<"url", "string"> = {
  ...BUILT_IN,
  name: "url",
  type: "string",
  schemaFormat: "uri",
  claims: (label) => parseLabel(label) !== undefined,
  parseLabel,
  mentions,
  read: () => ({ convert, describe: () => "an absolute URL" }),
};

function parseLabel(label: Value): string | undefined {
  return typeof label === "string" && ABSOLUTE.test(label.trim()) ? resolve(label, undefined) : undefined;
}

function resolve(link: string, base: string | undefined): string | undefined {
  try {
    return new URL(link, base).href;
  } catch {
    return undefined;
  }
}

/** What the page's links are relative to. */
export function baseOf(page: Page): string | undefined {
  const href = page.named("base").flatMap((node) => page.attribute(node, "href") ?? [])[0];
  const address = page.url && resolve(page.url, undefined);
  return (href === undefined ? undefined : resolve(href, address)) ?? address;
}

function mentions({ text, span: { page, inset } }: Shown): Mention[] {
  const name = inset?.kind === "attribute" ? inset.source : "";
  const mention = (link: string, start: number): Mention[] => {
    const value = resolve(link, page.cached(baseOf));
    return value ? [{ start, end: start + link.length, values: [value] }] : [];
  };
  if (LINKS_WITHIN.test(name))
    return [...text.matchAll(/[^\s'"(),][^\s'"()]*(?<!,)/g)].flatMap(({ 0: link, index }) =>
      /[/.]/.test(link) ? mention(link, index) : [],
    );
  const isLink = LINK_ATTRIBUTE.test(name) || (!/\s/.test(text) && (inset ? /[/.?]/ : LOOKS_LIKE_LINK).test(text));
  return isLink ? mention(text, 0) : [];
}

function convert({ text, span: { page, inset } }: Shown): Converted {
  if (isDash(text)) return { value: null };
  if (/^javascript:/i.test(text) || (!inset && !LOOKS_LIKE_LINK.test(text))) return { problem: "is not a link" };
  const base = page.cached(baseOf);
  const value = resolve(text, base);
  if (value) return { value };
  return { problem: base || ABSOLUTE.test(text) ? "is not a valid URL" : `is a relative link. ${NO_ADDRESS}` };
}
