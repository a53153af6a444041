import { existsSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { WrapsmithError } from "@wrapsmith/core";
import { isUrl } from "./download.ts";
import type { ExamplesFile } from "./examples-file.ts";
import type { LoadedPage } from "./read-page.ts";

/** How an examples file at `examples` must name a page. */
export function entryPath(page: string, examples: string | undefined): string {
  return examples === undefined || isUrl(page) ? page : relative(dirname(examples), resolve(page));
}

interface Proposed extends Pick<ExamplesFile, "expect"> {
  readonly examples: readonly { readonly index: number; readonly data: unknown }[];
}

/** The examples file at `path` for what `discover` proposed of `pages`, which were read from `inputs`. */
export function proposedExamples(
  { examples: proposed, expect = {} }: Proposed,
  pages: readonly LoadedPage[],
  inputs: readonly string[],
  path: string,
): ExamplesFile {
  const examples = proposed.map(({ index, data }) => {
    const { name, url } = pages[index] as LoadedPage;
    if (!existsSync(name))
      throw new WrapsmithError(`${name} is inside an archive, so an examples file cannot name it. Save it as a file.`);
    return { page: entryPath(name, path), url, data };
  });
  // The saved copy of a URL stands for it, so that the labels stay true and no password is written down.
  const copies = pages.flatMap(({ name, url }) => (url && inputs.some(isUrl) && existsSync(name) ? name : []));
  const named = new Set([...inputs.filter((input) => !isUrl(input)), ...copies]);
  const unlabelled = [...named].map((input) => entryPath(input, path) || ".");
  return { examples, unlabelled, ...(Object.keys(expect).length > 0 && { expect }) };
}
