import { createReadStream, realpathSync, statSync } from "node:fs";
import { basename, dirname, extname, join, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Resource } from "./archive.ts";
import { ASSET_FOLDER_ENDINGS } from "./asset-folders.ts";
import { collect, gunzip, isGzip, peek } from "./bytes.ts";
import { readBytes } from "./read-page.ts";
import { isHar, isMhtml, isWarc, SIGNATURE_LENGTH } from "./signatures.ts";

export interface SavedResource {
  /** Where it was found, after any redirects. A style sheet's own addresses are relative to this. */
  readonly url: string;
  readonly bytes: Uint8Array;
  readonly contentType?: string | undefined;
}

export interface SavedResources {
  /** What the page's addresses are relative to, if the browser rewrote them as it saved the page. */
  readonly base?: string | undefined;
  /** What was saved from an absolute address. */
  get(url: string): SavedResource | undefined;
}

/** The most of an archive that is held: so much of style sheets, and as much again of images and fonts. */
const MAX_HELD_BYTES = 128 * 2 ** 20;
const MAX_REDIRECTS = 5;

/**
 * The style sheets, images and fonts in the MHTML, WARC or HAR file at `path`, or else in the `NAME_files` folder of
 * the page there. It fetches nothing and reads no other file. What is damaged or missing is left out.
 */
export async function readSavedResources(path: string): Promise<SavedResources> {
  const held = new Map<string, Resource>();
  const room = { styles: MAX_HELD_BYTES, others: MAX_HELD_BYTES };
  try {
    for await (const resource of resourcesIn(path)) {
      const key = keyOf(resource.url);
      if ("bytes" in (held.get(key) ?? {})) continue;
      if ("bytes" in resource) {
        const kind = /css/i.test(resource.contentType ?? "") ? "styles" : "others";
        if (resource.bytes.length > room[kind]) continue;
        room[kind] -= resource.bytes.length;
      }
      held.set(key, resource);
    }
  } catch {
    // Reading the pages reports the damage.
  }
  if (held.size === 0) return besidePage(path);
  const get = (url: string, redirects = 0): SavedResource | undefined => {
    const found = held.get(keyOf(url));
    if (!found || "bytes" in found) return found;
    return redirects < MAX_REDIRECTS ? get(URL.parse(found.sameAs, url)?.href ?? "", redirects + 1) : undefined;
  };
  return { get: (url) => get(url) };
}

function keyOf(url: string): string {
  return (URL.parse(url)?.href ?? url).replace(/#.*/s, "");
}

async function* resourcesIn(path: string): AsyncGenerator<Resource> {
  const stream = createReadStream(path);
  try {
    const [signature, raw] = await peek(stream, 2);
    const [start, chunks] = await peek(isGzip(signature) ? gunzip(raw) : raw, SIGNATURE_LENGTH);
    const text = new TextDecoder().decode(start);
    if (isWarc(text)) yield* (await import("./warc.ts")).warcResources(chunks);
    else if (isHar(text)) yield* (await import("./har.ts")).harResources(chunks);
    else if (isMhtml(text)) {
      const file = await collect(chunks);
      // An editor may have put a byte-order mark before the first header.
      yield* (await import("./mhtml.ts")).mhtmlResources(file.subarray(file.findIndex(isPrintable)));
    }
  } finally {
    stream.destroy();
  }
}

const isPrintable = (byte: number): boolean => byte > 0x20 && byte < 0x80;

/** A page chooses the addresses, so both as written and with links followed they must lead into its own folder. */
function besidePage(path: string): SavedResources {
  const base = pathToFileURL(path).href;
  const names = ASSET_FOLDER_ENDINGS.map((ending) => basename(path, extname(path)) + ending);
  const get = (url: string): SavedResource | undefined => {
    try {
      const [written, home] = [fileURLToPath(url), dirname(fileURLToPath(base))];
      const name = names.find((own) => written.startsWith(join(home, own) + sep));
      if (!name) return undefined;
      const real = realpathSync(written);
      const isOwn = real.startsWith(join(realpathSync(home), name) + sep) && statSync(real).isFile();
      return isOwn ? { url, bytes: readBytes(real) } : undefined;
    } catch {
      return undefined;
    }
  };
  return { base, get };
}
