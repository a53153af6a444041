import { WrapsmithError } from "@wrapsmith/core";
import PostalMime from "postal-mime";
import { isResourceType, type Resource } from "./archive.ts";
import { checkSize } from "./bytes.ts";
import { decodePage } from "./decode.ts";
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
  const page = pageOf(root);
  const { boundary } = root.contentType.parsed.params;
  // A part is whole if a boundary follows it.
  const isLast = page === undefined || partsOf(root).at(-1) === page;
  if (boundary !== undefined && isLast && !file.includes(`--${boundary}--`))
    throw new WrapsmithError("The MHTML file is cut short. Save the page again.");
  if (!page?.content) throw new WrapsmithError("The MHTML file holds no page.");
  const addresses = [headerOf(page, "content-location"), headerOf(root, "snapshot-content-location")];
  const url = addresses.find((address) => isUrl(address) && URL.canParse(address));
  return { bytes: asServed(page.content, root), url: url && withoutPassword(url), contentType: page.contentType.value };
}

/** The style sheets, images and fonts in a single-file save. */
export async function* mhtmlResources(file: Buffer): AsyncGenerator<Resource> {
  for (const part of partsOf(await rootOf(file))) {
    const contentType = part.contentType.value;
    if (!part.content || !isResourceType(contentType)) continue;
    for (const url of addressesOf(part)) yield { url, bytes: new Uint8Array(part.content), contentType };
  }
}

async function rootOf(file: Buffer): Promise<Part> {
  const parser = new PostalMime();
  await parser.parse(file);
  return (parser as unknown as { root: Part }).root;
}

/** The first page in the part that `start` names (RFC 2387), or else in the file. */
function pageOf(root: Part): Part | undefined {
  const { start } = root.contentType.parsed.params;
  const parts = partsOf(root);
  const named = start ? parts.find((part) => addressesOf(part).includes(cidOf(start))) : undefined;
  return [...(named ? partsOf(named) : []), ...parts].find(({ contentType }) =>
    /^(text\/html|application\/xhtml\+xml)$/.test(contentType.parsed.value),
  );
}

/**
 * Undoes what Chromium does as it saves: each `<style>` becomes a link to a `cid:` part, and `shadowrootmode` becomes
 * `shadowmode`. Only ASCII is written, so the page keeps its encoding.
 */
function asServed(content: ArrayBuffer, root: Part): Uint8Array {
  const parts = new Map(partsOf(root).flatMap((part) => addressesOf(part).map((address) => [address, part])));
  let size = content.byteLength;
  const inlined = (link: string): string => {
    const sheet = parts.get(/\shref="(cid:[^"]*)"/.exec(link)?.[1] ?? "");
    if (!sheet?.content || !link.includes(' rel="stylesheet"')) return link;
    const bytes = Buffer.from(sheet.content);
    const css = decodePage(bytes, { encoding: /^@charset "(.*?)"/.exec(bytes.toString("latin1", 0, 64))?.[1] });
    const escaped = css.replace(/<(?=\/)|[^\0-~]/gu, (sign) => `\\${sign.codePointAt(0)?.toString(16)} `);
    size += escaped.length;
    checkSize(size);
    return `<style>${escaped}</style>`;
  };
  const page = Buffer.from(content)
    .toString("latin1")
    .replace(/<link\s(?:"[^"]*"|[^<>"])*>/g, inlined)
    .replace(/<template shadowmode=/g, "<template shadowrootmode=");
  return Buffer.from(page, "latin1");
}

/** A part goes by its address and by its `cid:`. */
function addressesOf(part: Part): string[] {
  const id = headerOf(part, "content-id");
  return [headerOf(part, "content-location"), id && cidOf(id)].filter(Boolean);
}

const cidOf = (id: string): string => `cid:${id.replace(/^<(.*)>$/, "$1")}`;

function partsOf(part: Part): Part[] {
  return [part, ...part.childNodes.flatMap(partsOf)];
}

function headerOf({ headers }: Part, name: string): string {
  return headers.find(({ key }) => key === name)?.value ?? "";
}
