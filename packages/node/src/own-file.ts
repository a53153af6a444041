import { createReadStream, statSync } from "node:fs";
import { basename } from "node:path";
import { collect } from "./bytes.ts";
import { decodePage } from "./decode.ts";
import { WRAPPER_START } from "./training-pages.ts";

const INSPECTED_BYTES = 2 ** 16;
const RESULTS_START = /^(?:\[\s*)?\{"(?:page|id)":/;
/** An object that no results start with, even after a formatter has been over them. */
const OTHER_JSON_START = /^\s*\{\s*"(?!(?:page|id|data)")/;
const EXAMPLES_KEY = /(?:^|[{,])\s*["']?examples["']?\s*:/m;
const CSV_HEADER = /^(?:.*[,;\t|])? *"?\$?page"? *(?:[,;\t|].*)?$/im;
/** A header as `extract` writes one, with no type, list mark or `$url`. */
const PLAIN_CSV_START = /^\$?page(?:,[^\n:$[]*)?\n/;

type OwnFileKind = "a wrapper" | "an examples file" | "JSON that holds no results";

/** What of the user's work the file at `path` holds. It goes by the file's start, so that a damaged one is known too. */
export async function ownFileKind(path: string): Promise<OwnFileKind | undefined> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const head = decodePage(await collect(createReadStream(path, { end: INSPECTED_BYTES })), { encoding: "utf-8" });
  if (WRAPPER_START.test(head)) return "a wrapper";
  if (RESULTS_START.test(head)) return undefined;
  if (!/\.[ct]sv$/i.test(path)) {
    if (!PLAIN_CSV_START.test(head) && EXAMPLES_KEY.test(head)) return "an examples file";
    return /\.json$/i.test(path) && OTHER_JSON_START.test(head) ? "JSON that holds no results" : undefined;
  }
  // Labels in CSV may have the very form of results, and then only the file's name tells.
  const isLabels = !PLAIN_CSV_START.test(head) || /examples|labels/i.test(basename(path));
  return isLabels && CSV_HEADER.test(head) ? "an examples file" : undefined;
}
