import { createReadStream, existsSync } from "node:fs";
import { type Warning, WrapsmithError } from "@wrapsmith/core";
import { gunzip, isGzip, peek } from "./bytes.ts";
import { causeOf } from "./errors.ts";
import { parseJson } from "./text-file.ts";
import { isPartialFile } from "./write-file.ts";

/** A line as `extract`, `crawl` or `queue collect` writes it. It has `data`, an `error` or both. */
export interface SavedResult {
  readonly page: string;
  readonly url?: string | undefined;
  readonly from?: string | undefined;
  readonly id?: string | undefined;
  readonly data?: unknown;
  readonly warnings?: readonly Warning[] | undefined;
  readonly error?: string | undefined;
}

const FORM = 'Each needs a "page" and its "data", as in {"page":"a.html","data":{"title":"Kettle"}}.';
const COMMENT = /^(?:#|\/\/)/;
const UTF_16 = new Map([
  ["fffe", "utf-16le"],
  ["feff", "utf-16be"],
]);

/** Results in JSON lines, a JSON array or CSV, gzipped or not, from a file or "-". It can be read once, and lines stream. */
export class ResultsFile implements AsyncIterable<SavedResult> {
  readonly path: string;
  /** Whether the run that wrote it did not get to its end. That is known once it has been read. */
  isUnfinished: boolean;
  /** Whether it is CSV, which has no place for a page that could not be read. */
  omitsErrors = false;

  constructor(path: string) {
    this.path = path;
    this.isUnfinished = isPartialFile(path) || existsSync(`${path}.pending.json`);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<SavedResult> {
    try {
      yield* this.#results();
    } catch (cause) {
      const isUndecodable = (cause as NodeJS.ErrnoException).code === "ERR_ENCODING_INVALID_ENCODED_DATA";
      const message = isUndecodable ? "This is not UTF-8 text. Save the file as UTF-8." : causeOf(cause);
      throw new WrapsmithError(`${this.path}: ${message}`, { cause });
    }
  }

  async *#results(): AsyncGenerator<SavedResult> {
    // Lines are held until one proves to be a result. If the first is none, the file is read whole.
    let held: string[] | undefined = [];
    let [number, isWhole, isOpen] = [0, false, false];
    let damaged: number | undefined;
    for await (const lines of linesOf(this.path)) {
      for (const line of lines) {
        number++;
        const text = line.trim();
        // An LLM fences its answers, as in Markdown.
        const isFence = text.startsWith("```");
        held?.push(isFence ? "" : line);
        if (isWhole || isFence || !text || COMMENT.test(text)) continue;
        if (damaged) throw new WrapsmithError(`Line ${damaged} is not valid JSON.`);
        if (text === "[" || text === "]") {
          isOpen = text === "[";
          continue;
        }
        const item = text.startsWith("{") ? text.replace(/,$/, "") : undefined;
        const value = item && (parsed(item) ?? (await parseJson(item).catch(() => undefined)));
        if (value) {
          held = undefined;
          yield checked(value, `Line ${number}`);
        } else if (held) isWhole = true;
        else if (text.startsWith("{")) damaged = number;
        else throw new WrapsmithError(`Line ${number} is not a result. ${FORM}`);
      }
    }
    if (isWhole) yield* await this.#whole(held?.join("\n") ?? "");
    // An empty file is what `> FILE` leaves of a run that failed at its start.
    else if (damaged || isOpen || held?.every((line) => !line.trim())) this.isUnfinished = true;
  }

  async #whole(text: string): Promise<SavedResult[]> {
    if (/^\s*(?:[[{]|\/[/*])/.test(text))
      return [await parseJson(text)].flat().map((value, at) => checked(value, `Item ${at + 1}`));
    this.omitsErrors = true;
    const { parseCsvExamples } = await import("./examples-csv.ts");
    return parseCsvExamples(text).examples;
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function checked(value: unknown, place: string): SavedResult {
  const { page, data, error, warnings } = Object(value);
  const hasData = typeof data === "object" && !Array.isArray(data);
  if (typeof page !== "string" || !(hasData || typeof error === "string") || !Array.isArray(warnings ?? []))
    throw new WrapsmithError(`${place} is not a result. ${FORM}`);
  return error === null ? { ...(value as SavedResult), error: undefined } : (value as SavedResult);
}

/** The file's lines, a chunk's worth at a time. */
async function* linesOf(path: string): AsyncGenerator<string[]> {
  const [start, stored] = await peek(path === "-" ? process.stdin : createReadStream(path), 2);
  const [mark, chunks] = await peek(isGzip(start) ? gunzip(stored) : stored, 2);
  const decoder = new TextDecoder(UTF_16.get(mark.toString("hex", 0, 2)), { fatal: true });
  let rest = "";
  for await (const chunk of chunks) {
    const lines = decoder.decode(chunk, { stream: true }).split(/\r*\n|\r(?!$)/);
    lines[0] = rest + lines[0];
    rest = lines.pop() as string;
    yield lines;
  }
  yield [rest];
}
