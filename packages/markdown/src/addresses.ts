import { baseOf, isStandIn, type Page, sourceAttribute } from "@wrapsmith/core/builder";

// Browsers and Node both have it, but this package is compiled without the types of either.
declare const URL: {
  new (url: string, base: string): { readonly href: string; readonly protocol: string };
  canParse(url: string, base?: string): boolean;
};

const LINK_SCHEME = /^(?:https?|mailto|tel|ftp):$/;
const IMAGE_SCHEME = /^https?:$/;
/** Stands in for an unknown address, so that a relative link's scheme can be checked as a browser reads it. */
const ANY_BASE = "https://base.invalid/";

export const linkAddress = (page: Page, link: number): string | undefined =>
  safeAddress(page.attribute(link, "href"), baseOf(page, link), LINK_SCHEME);

/** The first of an image's addresses that is no placeholder. The copy of an image in a `noscript` has none. */
export function imageAddress(page: Page, image: number): string | undefined {
  const parent = page.parent(image);
  const own = addressesOf(page, image);
  const real = own.find((address) => !isStandIn(address));
  if (page.name(parent) === "noscript") {
    const isCopy = imagesBeside(page, parent, "img").some(
      (twin) => isLazy(page, twin) || addressesOf(page, twin).includes(own[0] ?? ""),
    );
    return isCopy ? undefined : (real ?? own[0]);
  }
  return real ?? imagesBeside(page, image, "noscript").flatMap((twin) => addressesOf(page, twin))[0] ?? own[0];
}

const isLazy = (page: Page, image: number): boolean => isStandIn(page.attribute(image, "src"));

/** The images that are, or are alone in, the neighbours with this tag. The later one is first. */
function imagesBeside(page: Page, node: number, tag: "img" | "noscript"): number[] {
  return [page.next(node), page.previous(node)]
    .filter((other) => page.name(other) === tag)
    .flatMap((other) => (tag === "img" ? other : page.children(other)))
    .filter((other) => page.name(other) === "img");
}

function addressesOf(page: Page, image: number): string[] {
  const sets = [image];
  if (page.name(page.parent(image)) === "picture")
    for (let source = page.previous(image); page.name(source) === "source"; source = page.previous(source))
      sets.push(source);
  const firstOf = (node: number, name: string): string | undefined =>
    /\S*[^\s,]/.exec(page.attribute(node, name) ?? "")?.[0];
  return [
    page.attribute(image, sourceAttribute(page, image)),
    ...sets.flatMap((node) => [firstOf(node, "srcset"), firstOf(node, "data-srcset")]),
  ].flatMap((link) => safeAddress(link, baseOf(page, image), IMAGE_SCHEME) ?? []);
}

/** A link with a harmless scheme, absolute if the page's address is known. It is checked as it will be written. */
function safeAddress(given: string | undefined, base: string | undefined, scheme: RegExp): string | undefined {
  const link = given?.replace(/^[\s\p{Cc}]+|[\p{Cc}\u2028\u2029]/gu, "").trimEnd();
  if (!link || !URL.canParse(link, base ?? ANY_BASE)) return undefined;
  const { protocol, href } = new URL(link, base ?? ANY_BASE);
  if (!scheme.test(protocol)) return undefined;
  return base || URL.canParse(link) ? href : link;
}
