// A project's folder also holds keys, settings and code, which an agent that a page has steered must not get at.
import { closeSync, openSync, readSync } from "node:fs";
import { WrapsmithError } from "@wrapsmith/core";

/** `.html.url` holds the address of a fetched page's copy. */
const PAGE_NAME = /\.(?:[sx]?html?|html\.url|mht(?:ml)?|xml|rss|atom|json|txt|warc|har)(?:\.gz)?$/i;
const DATA_NAME = /\.(?:json[cl]?|ndjson|ya?ml|[ct]sv)$/i;
const HEAD_BYTES = 4096;

/** A saved page may have any ending or none, as `item.php?id=3` has, and then counts by how it begins. */
export function checkPageFile(path: string): void {
  if (PAGE_NAME.test(path) || beginsAsHtml(path)) return;
  throw new WrapsmithError(
    "This is no page by its name or its start, so the server does not read it. If it is one, the user can give it the ending .html, .xml, .json or .txt.",
  );
}

/** Wrappers, examples, answers and schemas. The error about any other file would quote it. */
export function checkDataFile(path: string): void {
  if (DATA_NAME.test(path)) return;
  throw new WrapsmithError("The server reads this only from a file that ends in .json, .jsonl, .yaml, .csv or .tsv.");
}

function beginsAsHtml(path: string): boolean {
  const [file, head] = [openSync(path, "r"), Buffer.alloc(HEAD_BYTES)];
  try {
    const text = head.toString("utf8", 0, readSync(file, head));
    // A server's template has code in it.
    return /^\s*</.test(text) && /<(?:!doctype )?html\b/i.test(text) && !/<\?php|<%/i.test(text);
  } finally {
    closeSync(file);
  }
}
