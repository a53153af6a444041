// The clean tree is built from a list of what may be in it, so whatever is not named here cannot get through.

import type { Page } from "@wrapsmith/core/builder";
import type { Element, Properties } from "hast";
import { imageAddress, linkAddress } from "./addresses.ts";
import { element } from "./nodes.ts";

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
const BLOCK_STYLE = /(?:^|[;\s])display\s*:\s*(?:block|flex|grid|list-item)\b/i;
/** How many elements that hold only a `pre` may name its language. */
const CODE_WRAPPERS = 2;

/** An element's tag in the clean tree. Without one, its content takes its place. */
export function cleanTag(page: Page, node: number): string | undefined {
  const name = page.name(node);
  const isBlock = (): boolean => page.isBlock(node) || BLOCK_STYLE.test(page.attribute(node, "style") ?? "");
  return KEPT.has(name) ? name : (RENAMED.get(name) ?? (isBlock() ? "div" : undefined));
}

/** An element's attributes in the clean tree. Without any, even empty ones, it is of no use as a link or an image. */
export function cleanProperties(page: Page, node: number): Properties | undefined {
  const attribute = (name: string): string | undefined => page.attribute(node, name);
  const count = (name: string): number | undefined => {
    const digits = /^\s*\+?(-?\d{1,9})(?!\d)/.exec(attribute(name) ?? "")?.[1];
    return digits === undefined ? undefined : Number(digits);
  };
  const words = (name: string): string | undefined => attribute(name)?.replace(/\s+/g, " ").trim();
  switch (page.name(node)) {
    case "a": {
      const href = linkAddress(page, node);
      return href === undefined ? undefined : { href, title: words("title") };
    }
    case "img": {
      const src = imageAddress(page, node);
      const isTracker = (count("width") ?? 2) <= 1 && (count("height") ?? 2) <= 1;
      return src === undefined || isTracker ? undefined : { src, alt: words("alt"), title: words("title") };
    }
    case "ol":
      return { start: count("start"), reversed: attribute("reversed") !== undefined };
    case "li":
      return { value: count("value")?.toString() };
    case "td":
    case "th":
      return { colSpan: count("colspan"), rowSpan: count("rowspan") };
    case "pre":
    case "code": {
      const language = languageOf(page, node);
      return language ? { className: [`language-${language}`] } : {};
    }
    default:
      return {};
  }
}

function languageOf(page: Page, code: number): string | undefined {
  const names: string[] = [];
  for (let node = code, up = 0; up <= CODE_WRAPPERS; node = page.parent(node), up++) {
    names.push(
      ...page.classes(node),
      `lang-${page.attribute(node, "data-lang") ?? page.attribute(node, "data-language") ?? ""}`,
    );
    if (page.name(code) === "code" || page.previous(node) >= 0 || page.next(node) >= 0) break;
  }
  return names.map((name) => /^lang(?:uage)?-([\w+#-]+)$/.exec(name)?.[1]).find(Boolean);
}

/** The box of a task: a checkbox that comes before its item's first word. */
export function boxOf(page: Page, item: number): Element | undefined {
  for (let node = item + 1; node <= page.last(item); node++) {
    if (page.isText(node) ? !page.isBlank(node) : /^(?:[ou]l|li|table)$/.test(page.name(node))) break;
    if (page.name(node) !== "input" || page.attribute(node, "type")?.toLowerCase() !== "checkbox") continue;
    const checked = page.attribute(node, "checked") !== undefined;
    return { ...element("input"), properties: { type: "checkbox", checked, disabled: true } };
  }
  return undefined;
}
