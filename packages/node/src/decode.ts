import { isUtf8 } from "node:buffer";
import { WrapsmithError } from "@wrapsmith/core";
import { decodeBuffer, getEncoding } from "encoding-sniffer";

export interface Encodings {
  /** The user's choice, which outranks all but a byte-order mark. */
  readonly encoding?: string | undefined;
  /** The Content-Type header that the page came with. */
  readonly contentType?: string | undefined;
}

/** The MIME Sniffing Standard's "binary data bytes". */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const BINARY = /[\x00-\x08\x0b\x0e-\x1a\x1c-\x1f]/g;
const INSPECTED_LENGTH = 1024;
/** Old pages have the odd control character, while a tenth of compressed data is made of them. */
const MAX_STRAY_CONTROLS = 16;

/** A page's text, in the encoding that a browser would choose, with UTF-8 as the default. */
export function decodePage(bytes: Uint8Array, encodings: Encodings = {}): string {
  return decodeBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), sniffing(bytes, encodings));
}

/** The name of that encoding. */
export function encodingOf(bytes: Uint8Array, encodings: Encodings): string {
  return getEncoding(bytes, sniffing(bytes, encodings));
}

function sniffing(bytes: Uint8Array, { encoding, contentType }: Encodings): Parameters<typeof getEncoding>[1] {
  return {
    userEncoding: encoding,
    transportLayerEncodingLabel: contentType?.match(/;\s*charset\s*=\s*["']?([^\s;"']+)/i)?.[1],
    defaultEncoding: "utf-8",
    // Browsers heed a late <meta> too. Valid UTF-8 is spared the search, where it could only find a quoted one.
    maxBytes: isUtf8(bytes) ? undefined : bytes.length,
  };
}

/** Whether bytes begin as a page does, and so are not compressed. Brotli and bare deflate have no signature to go by. */
export function startsAsText(bytes: Uint8Array): boolean {
  const head = Buffer.from(bytes.subarray(0, INSPECTED_LENGTH)).toString("latin1");
  return /^(\xef\xbb\xbf)?\s*[<{["\w][\t-~]/.test(head) && head.search(BINARY) < 0;
}

/** Whether the Encoding Standard knows this label. The sniffer ignores one that it does not know. */
export function isEncoding(label: string): boolean {
  const chosen = (defaultEncoding: string): string =>
    getEncoding(new Uint8Array(), { userEncoding: label, defaultEncoding });
  return chosen("utf-8") === chosen("windows-1252");
}

/** Throws if the file is a PDF, an image or the like, and says which. */
export async function refuseBinary(bytes: Uint8Array, text: string, expected: string): Promise<void> {
  const head = text.slice(0, INSPECTED_LENGTH);
  const controls = head.match(BINARY)?.length ?? 0;
  if (controls === 0 && !head.startsWith("%PDF-")) return;
  const { fileTypeFromBuffer } = await import("file-type");
  const type = await fileTypeFromBuffer(bytes);
  if (type && type.ext !== "xml") {
    const format = type.ext.toUpperCase();
    const kind = type.mime.startsWith("image/") ? `an image (${format})` : `a binary file (${format})`;
    throw new WrapsmithError(`This is ${type.ext === "pdf" ? "a PDF" : kind}, not ${expected}.`);
  }
  if (controls > MAX_STRAY_CONTROLS) {
    throw new WrapsmithError(`This is binary data, or UTF-16 with no byte-order mark, not ${expected}.`);
  }
}
