import type { Page, Span } from "@wrapsmith/core";
import { sourceAttribute } from "@wrapsmith/core/builder";

const NO_ADDRESS = /^(?:#|data:|about:|blob:|\/\/:0)/i;
/** Where scripts keep the address that they will put in `src`. */
const LAZY = /-src$|^data-(?:original|lazy)$/;
/** An address in a `srcset`, which may have commas inside it, and the number of its width or density. */
const CANDIDATE = /([^\s,](?:\S*[^\s,])?)(?:,|\s+([\d.]*)[^,]*|$)/g;
const STAND_IN_FILE = /(?:blank|placeholder|spacer|loading|transparent|1x1)[^/]{0,40}$/i;
const IMAGE_FILE = /^\S+\.(?:jpe?g|png|gif|webp|avif|svg)(?:\?\S*)?$/i;
const BACKGROUND = /background[^;(]{0,40}url\(\s*["']?([^"')]+)/di;

/** The addresses that an image has for its picture, the likeliest first, and no stand-in that is written out in the page. */
export function imageAddresses(page: Page, image: number): Span[] {
  const own = page.attributeSpan(image, sourceAttribute(page, image));
  const lazy = attributesLike(page, image, LAZY);
  // A script would replace `src`, so one that differs from all of these is a stand-in too.
  const isLoaded = lazy.some(({ text }) => text === own?.text);
  const parent = page.parent(image);
  const sources = page.name(parent) === "picture" ? page.children(parent) : [];
  const sets = [image, ...sources].flatMap((node) => attributesLike(page, node, /srcset$/)).map(largestIn);
  const ordered = isLoaded ? [own, ...lazy, ...sets] : [...lazy, own, ...sets];
  const isStandIn = (span: Span): number => Number(STAND_IN_FILE.test(span.text));
  const known = ordered.filter(isAddress).sort((a, b) => isStandIn(a) - isStandIn(b));
  const files = (): Span[] => attributesLike(page, image, /^data-/).filter(({ text }) => IMAGE_FILE.test(text));
  const addresses = known.length > 0 ? known : [withoutScripts(page, image), ...files()].filter(isAddress);
  return addresses.filter(({ text }, index) => addresses.findIndex((other) => other.text === text) === index);
}

/** The address of the image that an element's own style puts behind it. */
export function backgroundAddress(page: Page, node: number): Span | undefined {
  const style = page.attributeSpan(node, "style");
  const range = BACKGROUND.exec(style?.text ?? "")?.indices?.[1];
  return [range && style?.slice(...range)].find(isAddress);
}

function isAddress(span: Span | undefined): span is Span {
  return span !== undefined && !NO_ADDRESS.test(span.text);
}

function attributesLike(page: Page, node: number, pattern: RegExp): Span[] {
  return [...page.attributes(node).keys()].flatMap(
    (name) => (pattern.test(name) && page.attributeSpan(node, name)) || [],
  );
}

/** The larger of the first and the last. Those between have no place that a rule could find on other pages. */
function largestIn(set: Span): Span | undefined {
  const candidates = [...set.text.matchAll(CANDIDATE)];
  const [first, last] = [candidates[0], candidates.at(-1)];
  const best = Number(last?.[2] || 1) > Number(first?.[2] || 1) ? last : first;
  return best && set.slice(best.index, best.index + (best[1] as string).length);
}

/** The address in the copy that follows an image for browsers without scripts. */
function withoutScripts(page: Page, image: number): Span | undefined {
  const next = page.next(image);
  const [copy] = page.name(next) === "noscript" ? page.namedIn("img", page.span(next)) : [];
  return copy === undefined ? undefined : page.attributeSpan(copy, "src");
}
