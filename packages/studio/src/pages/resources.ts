// What was saved with a page goes to the browser inside it, as `data:` addresses. So the server has no route to files,
// and the frame holds no address with the token, which a page's styles could spell out to its site.
import {
  decodePage,
  type PageSource,
  readSavedResources,
  type SavedResource,
  type SavedResources,
} from "@wrapsmith/node";

/** The most that is written into one page, in bytes of the saved files. A file counts each time that it is used. */
const ROOM = { sheets: 16 * 2 ** 20, others: 32 * 2 ** 20 };
const MAX_IMPORT_DEPTH = 4;

const STRING = String.raw`"[^"\n]*"|'[^'\n]*'`;
const URL_TOKEN = String.raw`url\(\s*(?:${STRING}|[^\s"'()]+)\s*\)`;
/** An import, an address, or the start of something else that may load. */
const CSS_LOADS = new RegExp(
  String.raw`@import\s*(${STRING}|${URL_TOKEN})|(${URL_TOKEN})|url\((?![\s'"]{0,9}data:)|image-set\(|(?<=@)import`,
  "gi",
);

/** Reads what was saved with a page. An archive is read once for all its pages, and kept until another is asked for. */
export function savedResourcesReader(): (source: PageSource) => Promise<SavedResources | undefined> {
  let kept: { archive: string; resources: Promise<SavedResources> } | undefined;
  return async (source) => {
    if (source.kind === "file") return readSavedResources(source.name);
    if (source.kind !== "bytes" || !source.archive) return undefined;
    const { archive } = source;
    if (kept?.archive !== archive) kept = { archive, resources: readSavedResources(archive) };
    return kept.resources;
  };
}

/** Gives the addresses that the frame may load in place of a page's own. */
export class Resources {
  readonly #saved: SavedResources | undefined;
  readonly #base: string | undefined;
  readonly #isRemote: boolean;
  readonly #room = { ...ROOM };
  readonly #found = new Map<string, SavedResource | undefined>();

  /** `base` is what the page's addresses are relative to. With `isRemote`, what was not saved is left to the site. */
  constructor(saved: SavedResources | undefined, base: string | undefined, isRemote: boolean) {
    this.#saved = saved;
    this.#base = base;
    this.#isRemote = isRemote;
  }

  /** For an image or a font that may be at any of these addresses. `sheet` is the style sheet that names it. */
  file(addresses: readonly string[], sheet?: string): string | undefined {
    for (const address of addresses) {
      const found = this.#take(address, sheet, "others");
      if (!found) continue;
      const bytes = Buffer.from(found.bytes);
      // Browsers tell all other images, and fonts, by their first bytes.
      const type = /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 100))) ? "image/svg+xml" : "image/png";
      return `data:${type};base64,${bytes.toString("base64")}`;
    }
    return this.#remote(addresses[0], sheet);
  }

  sheet(address: string, importers: readonly string[] = []): string | undefined {
    const found = this.#take(address, importers.at(-1), "sheets");
    if (!found) return this.#remote(address, importers.at(-1));
    if (importers.includes(found.url) || importers.length > MAX_IMPORT_DEPTH) return undefined;
    const css = this.css(decodePage(found.bytes, { contentType: found.contentType }), [...importers, found.url]);
    return `data:text/css;charset=utf-8;base64,${Buffer.from(css).toString("base64")}`;
  }

  /** Styles that load only what they may. `sheets` are the saved sheets that lead to them, their own last. */
  css(text: string, sheets: readonly string[] = []): string {
    return text.replace(CSS_LOADS, (whole, imported?: string, token?: string) => {
      if (!imported && !token) return this.#isRemote ? whole : `blocked-${whole}`;
      const address = (imported ?? token ?? "")
        .replace(/^url\((.*)\)$/is, "$1")
        .trim()
        .replace(/^["']|["']$/g, "");
      if (token && /^(data:|#)/i.test(address)) return whole;
      const allowed = imported ? this.sheet(address, sheets) : this.file([address], sheets.at(-1));
      if (allowed === undefined) return imported ? "@blocked-import" : "none";
      return `${imported ? "@import " : ""}url("${allowed.replaceAll('"', "%22")}")`;
    });
  }

  #take(address: string, sheet: string | undefined, kind: keyof typeof ROOM): SavedResource | undefined {
    // A sheet that MHTML names by `cid:` was inside the page, and its addresses are relative to that.
    const url = [sheet, this.#saved?.base, this.#base].map((base) => URL.parse(address, base)).find(Boolean);
    if (!url) return undefined;
    const found = this.#found.has(url.href) ? this.#found.get(url.href) : this.#saved?.get(url.href);
    // What does not fit now never will, and need not be held or read again.
    const fits = found !== undefined && found.bytes.length <= this.#room[kind];
    this.#found.set(url.href, fits ? found : undefined);
    if (!fits) return undefined;
    this.#room[kind] -= found.bytes.length;
    return found;
  }

  #remote(address: string | undefined, sheet: string | undefined): string | undefined {
    if (!this.#isRemote || !address) return undefined;
    if (sheet === undefined) return address;
    return [sheet, this.#base].map((base) => URL.parse(address, base)?.href).find((url) => url?.startsWith("http"));
  }
}
