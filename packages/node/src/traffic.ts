import { createReadStream } from "node:fs";
import { gunzip, isGzip, peek } from "./bytes.ts";
import { inFile } from "./errors.ts";
import { type LoadedPage, readPage } from "./read-page.ts";
import type { Exchange } from "./render/options.ts";
import type { PageSource } from "./source.ts";

/** What a browser asked for while it showed a site. */
export interface Traffic {
  /** Every request, since any may hold a token. The `response` is empty unless it is JSON. */
  readonly exchanges: readonly Exchange[];
  /** The first pages of HTML, all from one host. */
  readonly pages: readonly LoadedPage[];
  /** How many answers the file lacks, or has only a part of. */
  readonly lacking: number;
}

const MAX_PAGES = 5;

/** Reads a HAR file, which may be compressed. */
export function readTraffic(path: string): Promise<Traffic> {
  return inFile(path, async () => {
    const [head, chunks] = await peek(createReadStream(path), 2);
    return (await readLog(isGzip(head) ? gunzip(chunks) : chunks)).traffic;
  });
}

/** The traffic of a network log and all of its pages, in one pass, since a pipe cannot be read twice. */
export async function readLog(chunks: AsyncIterable<Uint8Array>): Promise<{ traffic: Traffic; sources: PageSource[] }> {
  const { harRequests } = await import("./har.ts");
  const exchanges: Exchange[] = [];
  const pages: LoadedPage[] = [];
  const sources: PageSource[] = [];
  let lacking = 0;
  for await (const { source, ...request } of harRequests(chunks)) {
    const loaded = source?.kind === "bytes" ? await readPage(source).catch(() => undefined) : undefined;
    const response = loaded && /^\s*[[{]/.test(loaded.page) ? loaded.page : "";
    const isPage = loaded && source?.kind === "bytes" && /html/i.test(source.contentType ?? "") && !response;
    const isSameHost = URL.parse(request.url)?.host === URL.parse(pages[0]?.url ?? request.url)?.host;
    if (isPage && isSameHost && pages.length < MAX_PAGES) pages.push(loaded);
    if (source?.kind === "failed" && request.status > 0 && request.status < 400) lacking++;
    if (source) sources.push(source);
    exchanges.push({ ...request, page: pages.at(-1)?.url ?? "", response });
  }
  return { traffic: { exchanges, pages, lacking }, sources };
}
