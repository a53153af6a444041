// Browsers and Node both have it, but this package is compiled without the types of either.
declare const URL: new (url: string, base?: string) => { readonly href: string };

/** The link as an absolute URL, as a browser makes it, unless it is none. */
export function resolveUrl(link: string, base?: string): string | undefined {
  try {
    return new URL(link, base).href;
  } catch {
    return undefined;
  }
}

/** What may be links in a text that has other things too, such as a `srcset` or a style. */
function linksAmong(text: string): RegExpExecArray[] {
  return [...text.matchAll(/[^\s'"(),][^\s'"()]*(?<!,)/g)].filter(([link]) => /[/.]/.test(link));
}

const LINK_ATTRIBUTE = /href|src|url|link|action|poster|cite|^data$/;
const LOOKS_LIKE_LINK = /^(?:[a-z][a-z\d+.-]*:\S|\.{0,2}\/|\?)/i;
/** Attributes that hold links among other things. */
const LINKS_WITHIN = /srcset$|^style$|^on/;

export const looksLikeLink = (text: string): boolean => LOOKS_LIKE_LINK.test(text);

/** The links in a text. `attribute` is the one that it is from, "" for other hidden data, and undefined for what is shown. */
export function linksIn(text: string, attribute: string | undefined): { link: string; start: number }[] {
  if (LINKS_WITHIN.test(attribute ?? "")) return linksAmong(text).map(({ 0: link, index }) => ({ link, start: index }));
  const isLink =
    LINK_ATTRIBUTE.test(attribute ?? "") ||
    (!/\s/.test(text) && (attribute === undefined ? LOOKS_LIKE_LINK : /[/.?]/).test(text));
  return isLink ? [{ link: text, start: 0 }] : [];
}
