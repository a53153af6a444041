import { createReadStream, existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { WrapsmithError } from "@wrapsmith/core";
import { collect, gunzip, isGzip, peek } from "./bytes.ts";
import { isUrl, NO_PASSWORDS, withoutPassword } from "./download.ts";
import { causeOf } from "./errors.ts";
import { walkFolder } from "./folder.ts";
import type { Guard } from "./guard.ts";
import { isAddressFile } from "./saved-address.ts";
import { isHar, isWarc, SIGNATURE_LENGTH } from "./signatures.ts";
import type { PageSource } from "./source.ts";
import { readLog, type Traffic } from "./traffic.ts";
import { fileIdentity, isPartialFile } from "./write-file.ts";

export interface FindOptions {
  /** Called for each thing in a folder that is not taken as a page, and for each partial file. */
  readonly onSkip?: (path: string) => void;
  /** Called before the pages of each archive or pipe. */
  readonly onArchive?: (path: string) => void;
  /** Called with the requests of each HAR file, before its pages. The file is then held whole, and a damaged one gives no page. */
  readonly onTraffic?: (path: string, traffic: Traffic) => void;
  /** Whether to leave a page out, such as one that is labelled. */
  readonly excludes?: (source: PageSource) => boolean;
  /** What it refuses gives a failed source. With one, a glob follows no link and passes over what is refused. */
  readonly guard?: Guard | undefined;
}

const WARC_NAME = /\.warc(\.gz)?$/i;
const WARC_START_LENGTH = "WARC/1".length;
const HAR_NAME = /\.har(\.gz)?$/i;

/**
 * The pages that `inputs` stand for, in order and one at a time. An input is a file, a folder, a
 * glob, a WARC or HAR file, an http(s) URL, or "-" for standard input. It never throws: an input that
 * cannot be read gives a failed source.
 */
export async function* findPages(inputs: Iterable<string>, options: FindOptions = {}): AsyncGenerator<PageSource> {
  const isWanted = (source: PageSource): boolean => source.kind === "failed" || !options.excludes?.(source);
  for await (const source of findFiles(inputs, options)) {
    if (source.kind !== "stream") {
      if (source.kind === "file" && isPartialFile(source.name)) options.onSkip?.(source.name);
      else if (isWanted(source)) yield source;
      continue;
    }
    const { name } = source;
    options.onArchive?.(name);
    try {
      const pages = streamedPages(name, name === "-" ? process.stdin : createReadStream(name), options);
      const archive = WARC_NAME.test(name) || HAR_NAME.test(name) ? name : undefined;
      for await (const page of pages) if (isWanted(page)) yield page.kind === "bytes" ? { ...page, archive } : page;
    } catch (error) {
      yield { kind: "failed", name, error: causeOf(error) };
    }
  }
}

/** How many pages `findPages` will give, or undefined if only reading an archive or a pipe could tell. */
export async function countPages(inputs: Iterable<string>): Promise<number | undefined> {
  let count = 0;
  for await (const { kind, name } of findFiles(inputs, {})) {
    if (kind === "stream") return undefined;
    if (kind !== "file" || !isPartialFile(name)) count++;
  }
  return count;
}

/** Whether `inputs` stand for the file at `path`, among others. It reads none of them. */
export async function isAmongPages(path: string, inputs: Iterable<string>): Promise<boolean> {
  const identity = fileIdentity(path);
  if (identity === undefined) return false;
  for await (const { name } of findFiles(inputs, {})) if (fileIdentity(name) === identity) return true;
  return false;
}

/** An archive or a pipe, which may hold any number of pages. */
interface Stream {
  readonly kind: "stream";
  readonly name: string;
}

async function* findFiles(inputs: Iterable<string>, options: FindOptions): AsyncGenerator<PageSource | Stream> {
  for (const name of inputs) {
    try {
      if (isUrl(name)) yield address(name);
      // A file may have brackets or a question mark in its name, so what exists is never a glob.
      else if (/[*?[{]/.test(name) && !existsSync(name)) yield* matches(name, options.guard);
      else yield* filesAt(name, options);
    } catch (error) {
      yield { kind: "failed", name, error: causeOf(error) };
    }
  }
}

function* filesAt(name: string, { onSkip = () => {}, guard }: FindOptions): Generator<PageSource | Stream> {
  guard?.checkRead(name);
  // A shell's * brings these along with their pages.
  if (isAddressFile(name)) return;
  if (name === "-") return yield { kind: "stream", name };
  const stats = statSync(name);
  if (!stats.isDirectory()) {
    yield stats.isFile() ? file(name) : { kind: "stream", name };
    return;
  }
  let isEmpty = true;
  for (const found of walkFolder(name, onSkip)) {
    isEmpty = false;
    yield typeof found === "string" ? file(found, guard) : found;
  }
  if (isEmpty) throw new WrapsmithError("The folder holds no pages. To read JSON files, name them with a glob.");
}

async function* matches(pattern: string, guard: Guard | undefined): AsyncGenerator<PageSource | Stream> {
  guard?.checkRead(pattern);
  const { glob } = await import("tinyglobby");
  // A folder that exists is no pattern either, though it be called "site (copy)".
  let cwd = dirname(pattern);
  while (!existsSync(cwd) && cwd !== dirname(cwd)) cwd = dirname(cwd);
  const rest = cwd === "." ? pattern : pattern.slice(cwd.length).replace(/^[\\/]+/, "");
  const paths = await glob(process.platform === "win32" ? rest.replaceAll("\\", "/") : rest, {
    cwd,
    expandDirectories: false,
    followSymbolicLinks: !guard,
  });
  // Even the name of a file that is refused is not to be given away.
  const files = paths
    .filter((path) => !isAddressFile(path))
    .sort()
    .map((path) => file(join(cwd, path), guard))
    .filter(({ kind }) => kind !== "failed");
  if (files.length === 0) throw new WrapsmithError("No file matches this pattern.");
  yield* files;
}

/** An address names its page in the output and in the queue, where a password must not go. */
function address(url: string): PageSource {
  const name = withoutPassword(url);
  if (name === url) return { kind: "url", name };
  return { kind: "failed", name, error: NO_PASSWORDS };
}

function file(name: string, guard?: Guard): PageSource | Stream {
  try {
    guard?.checkRead(name);
  } catch (error) {
    return { kind: "failed", name, error: causeOf(error) };
  }
  return { kind: WARC_NAME.test(name) || HAR_NAME.test(name) ? "stream" : "file", name };
}

async function* streamedPages(
  name: string,
  stream: AsyncIterable<Uint8Array>,
  { guard, onTraffic }: FindOptions,
): AsyncGenerator<PageSource> {
  const [rawHead, raw] = await peek(stream, 2);
  const [start, unread] = await peek(isGzip(rawHead) ? gunzip(raw) : raw, WARC_START_LENGTH);
  if (isWarc(start.toString("latin1", 0, WARC_START_LENGTH))) {
    const { warcPages } = await import("./warc.ts");
    return yield* warcPages(unread);
  }
  if (WARC_NAME.test(name)) throw new WrapsmithError("This is not a WARC file: it does not begin with a record.");
  const [head, chunks] = await peek(unread, SIGNATURE_LENGTH);
  if (!HAR_NAME.test(name) && !isHar(head.toString()))
    return yield { kind: "bytes", name, bytes: await collect(chunks) };
  if (!onTraffic && !guard?.screenHar) return yield* (await import("./har.ts")).harPages(chunks);
  // Any later request may show that something on the first page is a token.
  const { traffic, sources } = await readLog(chunks);
  onTraffic?.(name, traffic);
  yield* guard?.screenHar?.(traffic, sources) ?? sources;
}
