// The browser never parses a stranger's HTML. It is sent our own tree, less whatever acts or loads, and builds
// that in a frame whose sandbox and content security policy would stop anything that was missed here.
import type { Page } from "@wrapsmith/core";
import type { ShownNode, ShownPage } from "../protocol.ts";

export interface ViewOptions {
  /** Load the site's styles and images. */
  readonly remote: boolean;
  /** Leave out all the page's styles, for when they hide or cover what the user wants. */
  readonly plain: boolean;
}

const names = (list: string): ReadonlySet<string> => new Set(list.split(" "));

const LEFT_OUT = names(
  "script meta base title template noscript noembed param source track datalist " +
    "animate animatemotion animatetransform set discard",
);
const EMPTIED = names("iframe frame frameset embed fencedframe portal");
/** These become plain containers, since their fallback content is part of the page's text. */
const DISARMED = names("object applet audio video canvas marquee noframes");

const ACTING = names(
  "action formaction ping target download srcdoc data code codebase manifest poster lowsrc dynsrc imagesrcset " +
    "referrerpolicy attributionsrc autofocus autoplay contenteditable draggable disabled inert is nonce usemap " +
    "popovertarget commandfor interestfor for accesskey xml:base",
);
const LOADING = names("src srcset background href xlink:href");
const CSS_LOADS = /url\((?![\s'"]{0,9}(?:data:|#))|image-set\(|(?<=@)import/gi;

/** Browsers flatten what is nested deeper, and may crash if it is not. */
const MAX_DEPTH = 400;

export function shownPage(page: Page, options: ViewOptions): Omit<ShownPage, "name"> {
  const nodes: ShownNode[] = [];
  const depths = new Int32Array(page.size);
  const holders = new Int32Array(page.size);
  for (let node = 1; node < page.size; node++) {
    const parent = holders[page.parent(node)] as number;
    if (page.isText(node)) {
      nodes.push([node, parent, textOf(page, node, options)]);
      continue;
    }
    const tag = tagOf(page, node);
    depths[node] = (depths[parent] as number) + 1;
    holders[node] = (depths[node] as number) < MAX_DEPTH ? node : parent;
    const isShown = !isLeftOut(page, node, options);
    const shownTag = EMPTIED.has(tag) || DISARMED.has(tag) || !/^[a-z][a-z\d-]*$/.test(tag) ? "studio-inert" : tag;
    if (isShown) nodes.push([node, parent, shownTag, attributesOf(page, node, options)]);
    if (!isShown || tag === "iframe") node = page.last(node);
  }
  const hasRemoteStyles = page.named("link").some((node) => isStylesheet(page, node));
  return { hasRemoteStyles, base: baseOf(page), isHtml: page.isHtml, nodes };
}

/** The names of XML mean nothing to a browser, and a shadow root is shown as its host's content. */
function tagOf(page: Page, node: number): string {
  if (page.isXml) return page.isBlock(node) ? "div" : "span";
  return page.shadowRootOf(node) === node ? "slot" : page.name(node);
}

function isLeftOut(page: Page, node: number, { remote, plain }: ViewOptions): boolean {
  const tag = tagOf(page, node);
  if (tag === "link") return plain || !remote || !isStylesheet(page, node);
  return LEFT_OUT.has(tag) || (tag === "style" && (plain || page.shadowRootOf(node) > 0));
}

function isStylesheet(page: Page, link: number): boolean {
  return /(^|\s)stylesheet(\s|$)/i.test(page.attribute(link, "rel") ?? "");
}

/** The text with its white space as it was written. Each run of that is one character in `page.text`. */
function textOf(page: Page, node: number, options: ViewOptions): string {
  const text = page.decodedText(node);
  return tagOf(page, page.parent(node)) === "style" ? styleOf(text, options) : text.normalize("NFC");
}

function styleOf(css: string, { remote }: ViewOptions): string {
  return remote ? css : css.replace(CSS_LOADS, "blocked-$&");
}

function attributesOf(page: Page, node: number, options: ViewOptions): [string, string][] {
  const tag = page.name(node);
  return [...page.attributes(node)].flatMap(([name, value]): [string, string][] => {
    if (name.startsWith("on") || ACTING.has(name) || !/^[a-z_][\w:.-]*$/.test(name)) return [];
    if (name === "style") return options.plain ? [] : [[name, styleOf(value, options)]];
    if (tag === "link" && name === "rel") return [[name, "stylesheet"]];
    if (!LOADING.has(name)) return [[name, value]];
    // A link keeps an address so that it still looks like one.
    if (tag === "a" || tag === "area") return name === "href" ? [[name, "about:blank"]] : [];
    const isLocal = name !== "srcset" && (value.startsWith("data:image/") || (tag === "use" && value.startsWith("#")));
    return isLocal || options.remote ? [[name, value]] : [];
  });
}

/** Where the page came from: as we were told, or else as it says itself. */
function baseOf(page: Page): string | undefined {
  const find = (tag: string, key: string, value: string): number =>
    page.named(tag).find((node) => page.attribute(node, key)?.toLowerCase() === value) ?? 0;
  const address = [
    page.url,
    page.attribute(find("link", "rel", "canonical"), "href"),
    page.attribute(find("meta", "property", "og:url"), "content"),
  ].find((url) => url && URL.canParse(url));
  const declared = page.attribute(page.named("base")[0] ?? 0, "href") ?? "";
  const base = URL.canParse(declared, address) ? new URL(declared, address).href : address;
  return base && /^https?:/.test(base) ? base : undefined;
}

/** The empty document that a page is built in. It has the page's doctype, which decides on quirks mode. */
export function emptyFrame({ source }: Page): string {
  return /<!doctype [\w\s"'./:+-]*>/i.exec(source.slice(0, 2048))?.[0] ?? "";
}

export function framePolicy({ remote }: ViewOptions): string {
  const site = remote ? " http: https:" : "";
  return (
    `sandbox allow-same-origin; default-src 'none'; style-src 'unsafe-inline'${site}; img-src data:${site}; ` +
    `font-src data:${site}; form-action 'none'; frame-ancestors 'self'`
  );
}
