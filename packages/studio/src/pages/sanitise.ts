// The browser never parses a stranger's HTML. It is sent our own tree, less whatever acts or loads, and builds
// that in a frame whose sandbox and content security policy would stop anything that was missed here.
import type { Page } from "@wrapsmith/core";
import type { SavedResources } from "@wrapsmith/node";
import type { ShownNode, ShownPage } from "../protocol.ts";
import { imageAddresses } from "./images.ts";
import { contentStarts } from "./main-content.ts";
import { Resources } from "./resources.ts";

export interface ViewOptions {
  /** Load the site's styles and images. */
  readonly remote: boolean;
  /** Leave out all the page's styles, for when they hide or cover what the user wants. */
  readonly plain: boolean;
}

interface View extends ViewOptions {
  readonly resources: Resources;
}

type Attribute = [name: string, value: string];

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
    "popovertarget commandfor interestfor for accesskey xml:base srcset crossorigin",
);
const LOADING = names("src background href xlink:href");

/** Browsers flatten what is nested deeper, and may crash if it is not. */
const MAX_DEPTH = 400;

export function shownPage(page: Page, options: ViewOptions, saved?: SavedResources): Omit<ShownPage, "name"> {
  const base = baseOf(page);
  const view = { ...options, resources: new Resources(saved, base, options.remote) };
  const nodes: ShownNode[] = [];
  const depths = new Int32Array(page.size);
  const holders = new Int32Array(page.size);
  for (let node = 1; node < page.size; node++) {
    const parent = holders[page.parent(node)] as number;
    if (page.isText(node)) {
      nodes.push([node, parent, textOf(page, node, view)]);
      continue;
    }
    const tag = tagOf(page, node);
    depths[node] = (depths[parent] as number) + 1;
    holders[node] = (depths[node] as number) < MAX_DEPTH ? node : parent;
    const isShown = !isLeftOut(page, node, options);
    const shownTag = EMPTIED.has(tag) || DISARMED.has(tag) || !/^[a-z][a-z\d-]*$/.test(tag) ? "studio-inert" : tag;
    if (isShown) nodes.push([node, parent, shownTag, attributesOf(page, node, view)]);
    if (!isShown || tag === "iframe") node = page.last(node);
  }
  const showsSheet = nodes.some(([, , tag, attributes]) => tag === "link" && attributes?.length);
  const lacksStyles = !showsSheet && page.named("link").some((node) => isStylesheet(page, node));
  return { lacksStyles, base, isHtml: page.isHtml, starts: contentStarts(page), nodes };
}

/** The names of XML mean nothing to a browser, and a shadow root is shown as its host's content. */
function tagOf(page: Page, node: number): string {
  if (page.isXml) return page.isBlock(node) ? "div" : "span";
  return page.shadowRootOf(node) === node ? "slot" : page.name(node);
}

function isLeftOut(page: Page, node: number, { plain }: ViewOptions): boolean {
  const tag = tagOf(page, node);
  if (tag === "link") return plain || !isStylesheet(page, node);
  return LEFT_OUT.has(tag) || (tag === "style" && (plain || page.shadowRootOf(node) > 0));
}

/** A sheet that is preloaded with a handler becomes one as it arrives. */
function isStylesheet(page: Page, link: number): boolean {
  const relations = page.attribute(link, "rel")?.toLowerCase().split(/\s+/) ?? [];
  const isPreloaded = page.attribute(link, "as") === "style" && page.attribute(link, "onload") !== undefined;
  return isPreloaded || (relations.includes("stylesheet") && !relations.includes("alternate"));
}

/** The text with its white space as it was written. Each run of that is one character in `page.text`. */
function textOf(page: Page, node: number, { resources }: View): string {
  const text = page.decodedText(node);
  return tagOf(page, page.parent(node)) === "style" ? resources.css(text) : text.normalize("NFC");
}

function attributesOf(page: Page, node: number, view: View): Attribute[] {
  const { plain, resources } = view;
  const tag = tagOf(page, node);
  if (tag === "link") return sheetAttributes(page, node, view);
  const kept = [...page.attributes(node)].flatMap(([name, value]): Attribute[] => {
    if (name.startsWith("on") || ACTING.has(name) || !/^[a-z_][\w:.-]*$/.test(name)) return [];
    if (name === "style") return plain ? [] : [[name, resources.css(value)]];
    // What a script would move into place is part of the page's text.
    if (name === "hidden" && (plain || !page.hides(node))) return [];
    // Of the details that share a name, only one could be open.
    if (name === "name" && tag === "details") return [];
    if (!LOADING.has(name)) return [[name, value]];
    // A link keeps an address so that it still looks like one.
    if (tag === "a" || tag === "area") return name === "href" ? [[name, "about:blank"]] : [];
    if (tag === "img") return [];
    const isLocal = value.startsWith("data:image/") || (tag === "use" && value.startsWith("#"));
    return given(name, isLocal ? value : resources.file([value]));
  });
  return tag === "img" ? [...kept, ...given("src", pictureOf(page, node, view))] : kept;
}

function sheetAttributes(page: Page, link: number, { resources }: View): Attribute[] {
  const address = resources.sheet(page.attribute(link, "href") ?? "");
  // A sheet with a handler is for print only so that it loads late.
  const media = page.attribute(link, "onload") === undefined ? page.attribute(link, "media") : undefined;
  return address ? [["rel", "stylesheet"], ...given("media", media), ["href", address]] : [];
}

/** The picture that a script would load. One that is written out in the page is no stand-in if there is no other. */
function pictureOf(page: Page, image: number, { resources }: View): string | undefined {
  const addresses = imageAddresses(page, image).map(({ text }) => text);
  const written = page.attribute(image, "src");
  return addresses.length === 0 && written?.startsWith("data:image/") ? written : resources.file(addresses);
}

function given(name: string, value: string | undefined): Attribute[] {
  return value === undefined ? [] : [[name, value]];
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
    `sandbox allow-same-origin; default-src 'none'; style-src 'unsafe-inline' data:${site}; img-src data:${site}; ` +
    `font-src data:${site}; form-action 'none'; frame-ancestors 'self'`
  );
}
