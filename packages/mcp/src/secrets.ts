import { discoverApi } from "@wrapsmith/endpoint";
import { findPages, type LoadedPage, readTraffic } from "@wrapsmith/node";
import type { Call } from "./tool.ts";

const HAR_NAME = /\.har(?:\.gz)?$/i;

/** A HAR file records a signed-in session. Gives the pages of `inputs` with its tokens blanked, for a model to be shown. */
export async function withoutSecrets(
  pages: readonly LoadedPage[],
  inputs: readonly string[],
  { guard, plugIns }: Call,
): Promise<readonly LoadedPage[]> {
  const archives = new Set<string>();
  // Only the names of the archives are wanted, which the guard has passed by then.
  for await (const _ of findPages(inputs, { guard, onArchive: (path) => archives.add(path) }));
  const logs = await Promise.all([...archives].filter((path) => HAR_NAME.test(path)).map(readTraffic));
  if (logs.length === 0) return pages;
  const traffic = { exchanges: logs.flatMap((log) => log.exchanges), pages: logs.flatMap((log) => log.pages) };
  // No address has a space, so no API is looked for.
  const { scrub } = await discoverApi({ bias: plugIns.bias, ...traffic, only: " " });
  return pages.map(({ name, page, url }) => ({ name: scrub(name), page: scrub(page), url: url && scrub(url) }));
}
