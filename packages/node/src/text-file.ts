import { isUtf8 } from "node:buffer";
import { WrapsmithError } from "@wrapsmith/core";
import { decodeBuffer } from "encoding-sniffer";
import type { ParseError } from "jsonc-parser";
import { refuseBinary } from "./decode.ts";
import { readBytes } from "./read-page.ts";

/** Only a byte-order mark is sniffed: a `<meta>` in such a file is somebody's value. */
const BOM_LENGTH = 3;

/** The text of a file that is not a page: UTF-8, or UTF-16 with a byte-order mark. */
export async function readTextFile(path: string, expected: string): Promise<string> {
  const bytes = readBytes(path);
  const text = decodeBuffer(bytes, { defaultEncoding: "utf-8", maxBytes: BOM_LENGTH });
  await refuseBinary(bytes, text, expected);
  const lost = text.indexOf("\ufffd");
  if (lost >= 0 && !isUtf8(bytes)) {
    throw new WrapsmithError(`Line ${lineAt(text, lost)} is not UTF-8. Save the file as UTF-8.`);
  }
  if (!text.trim()) throw new WrapsmithError("The file is empty.");
  return text;
}

/** Parses JSON as people type it, with comments and trailing commas, and gives the line of a fault. */
export async function parseJson(text: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    const { getNodeValue, parseTree, printParseErrorCode } = await import("jsonc-parser");
    const errors: ParseError[] = [];
    const tree = parseTree(text, errors, { allowTrailingComma: true });
    if (tree && !errors[0]) return structuredClone(getNodeValue(tree));
    const { error, offset } = errors[0] as ParseError;
    const fault = printParseErrorCode(error).replace(/\B[A-Z]/g, " $&");
    const near = text.slice(offset, offset + 30).split(/[\r\n]/)[0];
    const place = near ? `at ${near}` : "at the end";
    throw new WrapsmithError(`This is not valid JSON. Line ${lineAt(text, offset)}: ${fault.toLowerCase()} ${place}`);
  }
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}
