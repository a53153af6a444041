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
export function linksAmong(text: string): RegExpExecArray[] {
  return [...text.matchAll(/[^\s'"(),][^\s'"()]*(?<!,)/g)].filter(([link]) => /[/.]/.test(link));
}
