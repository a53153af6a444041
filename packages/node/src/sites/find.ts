import { realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { inFile } from "../errors.ts";
import { parseExamplesFile, resolvePage } from "../examples-file.ts";
import { readBytes } from "../read-page.ts";
import { WRAPPER_START } from "../training-pages.ts";
import { fileIdentity } from "../write-file.ts";

/** An examples file to test. It is plain data, so it can be handed to a worker. */
export interface Site {
  readonly examples: string;
  /** The other examples files that name the same wrapper. */
  readonly sharesWrapperWith?: readonly string[];
}

/**
 * The examples files that name a wrapper, in these folders and below them, and the files that are named themselves.
 * A broken examples file counts too, so that a slip fails its site and does not hide it.
 * `onUntested` is called for each wrapper in the folders that none of them names.
 */
export async function findSites(
  inputs: readonly string[],
  { onUntested }: { readonly onUntested?: (wrapper: string) => void } = {},
): Promise<Site[]> {
  const wrappers = new Map<string, string>();
  const found = new Map<string, { examples: string; wrapper: string | undefined }>();
  for (const input of inputs) {
    const isFolder = await inFile(input, () => statSync(input).isDirectory());
    for (const examples of isFolder ? await dataFilesIn(input) : [input]) {
      const { isSite, isWrapper, wrapper } = await glanceAt(examples);
      const identity = fileIdentity(examples) ?? examples;
      if (isWrapper && isFolder) wrappers.set(identity, examples);
      if ((isSite || !isFolder) && !found.has(identity))
        found.set(identity, { examples, wrapper: wrapper && (fileIdentity(wrapper) ?? resolve(wrapper)) });
    }
  }
  const sites = [...found.values()];
  for (const [identity, path] of wrappers) if (!sites.some(({ wrapper }) => wrapper === identity)) onUntested?.(path);
  return sites.map((site) => ({
    examples: site.examples,
    sharesWrapperWith: sites.flatMap((other) =>
      other !== site && other.wrapper && other.wrapper === site.wrapper ? other.examples : [],
    ),
  }));
}

/** Hidden files and folders are passed over. */
async function dataFilesIn(folder: string): Promise<string[]> {
  const { glob } = await import("tinyglobby");
  const paths = await glob("**/*.{json,jsonc,yaml,yml}", {
    cwd: folder,
    ignore: "**/node_modules/**",
    caseSensitiveMatch: false,
  });
  // Those behind a symbolic link come last, so that a file with two names goes by its own.
  const real = realpathSync(folder);
  const isLinked = (path: string): number => Number(realpathSync(join(real, path)) !== join(real, path));
  return paths
    .map((path) => ({ path, rank: isLinked(path) }))
    .sort((a, b) => a.rank - b.rank || (a.path < b.path ? -1 : 1))
    .map(({ path }) => join(folder, path));
}

async function glanceAt(path: string): Promise<{ isSite: boolean; isWrapper?: boolean; wrapper?: string | undefined }> {
  const text = roughText(path);
  if (!text?.trim()) return { isSite: text !== undefined && /\bexamples\./i.test(basename(path)) };
  if (WRAPPER_START.test(text)) return { isSite: false, isWrapper: true };
  const has = (...keys: string[]): boolean => keys.every((key) => new RegExp(`\\b${key}["']?\\s*:`).test(text));
  if (!has("wrapper") && !has("examples", "page")) return { isSite: false };
  let file: Record<string, unknown>;
  try {
    file = Object(await parseExamplesFile(path));
  } catch {
    const namesWrapper = /\bwrapper["']?\s*:.{0,200}\.json/.test(text) || has("wrapper", "examples");
    return { isSite: namesWrapper || has("examples", "page", "data") };
  }
  const { $schema, wrapper, ...rest } = file;
  const isExample = (item: unknown): boolean => "page" in Object(item) && "data" in Object(item);
  const isJsonName = (value: unknown): boolean => typeof value === "string" && /\.json$/i.test(value);
  const hasLabels = Object.values(rest).flat().some(isExample);
  // With labels, a wrapper's name under another key is a misspelling.
  const isSite = hasLabels
    ? wrapper !== undefined || Object.values(rest).some(isJsonName)
    : isJsonName(wrapper) && ("examples" in rest || "unlabelled" in rest);
  return { isSite, wrapper: typeof wrapper === "string" ? resolvePage(wrapper.trim(), path) : undefined };
}

/** Enough to see ASCII keys by, in any encoding. Undefined if the file cannot be read. */
function roughText(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? readBytes(path).toString("latin1").replaceAll("\0", "") : undefined;
  } catch {
    return undefined;
  }
}
