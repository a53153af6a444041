// The clean tree is built from a list of what may be in it, so whatever is not named here cannot get through.

import { baseOf, type Page, sourceAttribute } from "@wrapsmith/core/builder";
import type { Properties } from "hast";

// Browsers and Node both have it, but this package is compiled without the types of either.
declare const URL: {
  new (url: string, base: string): { readonly href: string; readonly protocol: string };
  canParse(url: string, base?: string): boolean;
};

const names = (list: string): ReadonlySet<string> => new Set(list.split(" "));

const KEPT = names(
  "a abbr b blockquote br caption cite code dd del dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr i img ins kbd li " +
    "mark ol p pre q s samp small strong sub sup table tbody td tfoot th thead tr u ul var",
);
const RENAMED = new Map([
  ["strike", "s"],
  ["tt", "code"],
  ["xmp", "pre"],
  ["listing", "pre"],
]);
const LINK_SCHEME = /^(?:https?|mailto|tel|ftp):$/;
const IMAGE_SCHEME = /^https?:$/;
/** Markdown writes a cell for each column that one spans. */
const WIDEST_CELL = 50;
/** Stands in for an unknown address, so that a relative link's scheme can be checked as a browser reads it. */
const ANY_BASE = "https://base.invalid/";

/** An element's tag in the clean tree. Without one, its content takes its place. */
export function cleanTag(page: Page, node: number): string | undefined {
  const name = page.name(node);
  return KEPT.has(name) ? name : (RENAMED.get(name) ?? (page.isBlock(node) ? "div" : undefined));
}

/** An element's attributes in the clean tree. Without any, even empty ones, it is of no use as a link or an image. */
export function cleanProperties(page: Page, node: number): Properties | undefined {
  const attribute = (name: string): string | undefined => page.attribute(node, name);
  const count = (name: string): number | undefined =>
    /^\d{1,3}$/.test(attribute(name) ?? "") ? Number(attribute(name)) : undefined;
  switch (page.name(node)) {
    case "a": {
      const href = addressOf(attribute("href"), page, LINK_SCHEME);
      return href === undefined ? undefined : { href, title: attribute("title") };
    }
    case "img": {
      const src =
        addressOf(attribute(sourceAttribute(page, node)), page, IMAGE_SCHEME) ??
        addressOf(/\S*[^\s,]/.exec(attribute("srcset") ?? attribute("data-srcset") ?? "")?.[0], page, IMAGE_SCHEME);
      const isTracker = (count("width") ?? 2) <= 1 && (count("height") ?? 2) <= 1;
      return src === undefined || isTracker ? undefined : { src, alt: attribute("alt"), title: attribute("title") };
    }
    case "ol":
      return { start: count("start") };
    case "td":
    case "th":
      return { colSpan: Math.min(count("colspan") ?? 0, WIDEST_CELL) || undefined, rowSpan: count("rowspan") };
    case "code": {
      const classes = [...page.classes(node), ...page.classes(page.parent(node))];
      const language = classes.map((name) => /^lang(?:uage)?-([\w+#-]+)$/.exec(name)?.[1]).find(Boolean);
      return language ? { className: [`language-${language}`] } : {};
    }
    default:
      return {};
  }
}

/** A link with a harmless scheme, absolute if the page's address is known. */
function addressOf(link: string | undefined, page: Page, scheme: RegExp): string | undefined {
  const base = page.cached(baseOf);
  if (!link?.trim() || !URL.canParse(link, base ?? ANY_BASE)) return undefined;
  const { protocol, href } = new URL(link, base ?? ANY_BASE);
  if (!scheme.test(protocol)) return undefined;
  return base || URL.canParse(link) ? href : link.trim().replace(/[\t\n\r]/g, "");
}
