import { WrapsmithError } from "@wrapsmith/core";
import PostalMime from "postal-mime";
import { isResourceType, type Resource } from "./archive.ts";
import { isUrl, withoutPassword } from "./download.ts";
import type { PageBytes } from "./source.ts";

/**
 * A node of postal-mime's tree. Its result joins the frames to the page and takes a part with no charset for UTF-8,
 * where a browser saves a page in its own encoding. The tree is not public, so the library's version is pinned.
 */
interface Part {
  readonly childNodes: readonly Part[];
  readonly headers: readonly { readonly key: string; readonly value: string }[];
  readonly contentType: {
    readonly value: string;
    readonly parsed: { readonly value: string; readonly params: Readonly<Record<string, string>> };
  };
  readonly content: ArrayBuffer | null;
}

/** The page in a browser's single-file save, without its frames, and the address that it was saved from. */
export async function readMhtml(file: Buffer): Promise<PageBytes> {
  const root = await rootOf(file);
  const page = firstPage(root);
  const { boundary } = root.contentType.parsed.params;
  // A part is whole if a boundary follows it.
  const isLast = page === undefined || partsOf(root).at(-1) === page;
  if (boundary !== undefined && isLast && !file.includes(`--${boundary}--`))
    throw new WrapsmithError("The MHTML file is cut short. Save the page again.");
  if (!page?.content) throw new WrapsmithError("The MHTML file holds no page.");
  const addresses = [headerOf(page, "content-location"), headerOf(root, "snapshot-content-location")];
  const url = addresses.find((address) => isUrl(address) && URL.canParse(address));
  return { bytes: new Uint8Array(page.content), url: url && withoutPassword(url), contentType: page.contentType.value };
}

/** The style sheets, images and fonts in a single-file save. A part goes by its address and by its `cid:`. */
export async function* mhtmlResources(file: Buffer): AsyncGenerator<Resource> {
  for (const part of partsOf(await rootOf(file))) {
    const contentType = part.contentType.value;
    if (!part.content || !isResourceType(contentType)) continue;
    const id = headerOf(part, "content-id").replace(/^<(.*)>$/, "cid:$1");
    for (const url of [headerOf(part, "content-location"), id])
      if (url) yield { url, bytes: new Uint8Array(part.content), contentType };
  }
}

async function rootOf(file: Buffer): Promise<Part> {
  const parser = new PostalMime();
  await parser.parse(file);
  return (parser as unknown as { root: Part }).root;
}

function firstPage(root: Part): Part | undefined {
  return partsOf(root).find(({ contentType }) =>
    /^(text\/html|application\/xhtml\+xml)$/.test(contentType.parsed.value),
  );
}

function partsOf(part: Part): Part[] {
  return [part, ...part.childNodes.flatMap(partsOf)];
}

function headerOf({ headers }: Part, name: string): string {
  return headers.find(({ key }) => key === name)?.value ?? "";
}
