import { dirname, relative, resolve } from "node:path";
import { isUrl } from "@wrapsmith/node";

/** How an examples file at `examples` must name a page. */
export function entryPath(page: string, examples: string | undefined): string {
  return examples === undefined || isUrl(page) ? page : relative(dirname(examples), resolve(page));
}
