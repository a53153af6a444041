import { opendirSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { ASSET_FOLDER_ENDINGS } from "./asset-folders.ts";
import { causeOf } from "./errors.ts";
import { isAddressFile } from "./saved-address.ts";
import type { FailedSource } from "./source.ts";

/** What lies beside saved pages. Pages themselves have any ending or none, as in `item.php?id=3`. */
const NOT_PAGES = new Set(
  [
    "css js mjs cjs ts map wasm woff woff2 ttf otf eot",
    "png jpg jpeg gif webp avif svg ico bmp pdf mp3 mp4 webm zip tar",
    "json jsonl ndjson resume csv tsv yaml yml xlsx md log url db ini cdx",
  ].flatMap((endings) => endings.split(" ").map((ending) => `.${ending}`)),
);

/**
 * The paths of the pages and archives under `folder`, sorted by name, with a failed source for each part that
 * cannot be read. It holds one folder's names at a time, and calls `onSkip` for each visible thing that it leaves out.
 */
export function* walkFolder(folder: string, onSkip: (path: string) => void): Generator<string | FailedSource> {
  const { names, folders, others } = listFolder(folder);
  for (const name of names) {
    const path = join(folder, name);
    try {
      if (folders.has(name)) {
        if (name === "node_modules" || holdsAssets(path)) onSkip(path);
        else yield* walkFolder(path, onSkip);
      } else if (NOT_PAGES.has(extname(name.replace(/\.gz$/i, "")).toLowerCase())) onSkip(path);
      // A link to a folder may lead round in a circle, and a pipe may never end.
      else if (others.has(name) && !statSync(path).isFile()) onSkip(path);
      else yield path;
    } catch (error) {
      yield { kind: "failed", name: path, error: causeOf(error) };
    }
  }
}

function listFolder(folder: string): { names: string[]; folders: Set<string>; others: Set<string> } {
  const listing = { names: [] as string[], folders: new Set<string>(), others: new Set<string>() };
  const entries = opendirSync(folder);
  try {
    for (let entry = entries.readSync(); entry; entry = entries.readSync()) {
      if (entry.name.startsWith(".") || isAddressFile(entry.name)) continue;
      listing.names.push(entry.name);
      if (entry.isDirectory()) listing.folders.add(entry.name);
      else if (!entry.isFile()) listing.others.add(entry.name);
    }
  } finally {
    entries.closeSync();
  }
  listing.names.sort();
  return listing;
}

function holdsAssets(folder: string): boolean {
  const own = ASSET_FOLDER_ENDINGS.find((ending) => folder.endsWith(ending));
  const page = own ? folder.slice(0, -own.length) : folder;
  return page !== folder && [".html", ".htm"].some((ending) => statSync(page + ending, { throwIfNoEntry: false }));
}
