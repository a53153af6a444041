import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { WrapsmithError } from "@wrapsmith/core";
import { readLabelling } from "@wrapsmith/core/tools";
import {
  type ExamplesFile,
  inFile,
  OutputFile,
  readExamplesFile,
  readTextFile,
  writeAtomically,
} from "@wrapsmith/node";
import * as v from "valibot";
import { isObject, isSame } from "../json.ts";
import { spelledOut, withMapsAsIn } from "./maps.ts";
import type { Syntax } from "./outline.ts";
import { outlineOf, patch } from "./patch.ts";
import { syntaxOf } from "./syntax.ts";

/** What is left when every label has been taken back. `learn` refuses it, but the studio goes on from it. */
const UNLABELLED_FILE = v.strictObject({
  $schema: v.optional(v.string()),
  wrapper: v.optional(v.string()),
  examples: v.strictTuple([]),
  unlabelled: v.optional(v.array(v.string())),
  expect: v.optional(v.custom<never>(isObject)),
});

/** The file as it once was. */
export interface Version {
  readonly bytes: Buffer;
  readonly text: string;
  /** Undefined if it is blank, or has only comments. */
  readonly content: ExamplesFile | undefined;
}

/** The examples file on disk. It is patched rather than written anew, and only as it was last read. */
export class Store {
  readonly path: string;
  /** Undefined if there is no file. */
  version: Version | undefined;
  readonly #syntax: Syntax;

  constructor(path: string) {
    this.path = path;
    this.#syntax = syntaxOf(path);
  }

  get exists(): boolean {
    return this.version !== undefined;
  }

  /** Whether something else has written to the file since it was last read or saved. */
  get hasChanged(): boolean {
    const [bytes, known] = [this.#readBytes(), this.version?.bytes];
    return bytes && known ? !bytes.equals(known) : bytes !== known;
  }

  /** Undefined if the file is missing or says nothing. Its maps are spelled out. */
  async read(): Promise<ExamplesFile | undefined> {
    const bytes = await inFile(this.path, () => this.#readBytes());
    const isBlank = !bytes?.toString().trim();
    const text = isBlank ? "" : await inFile(this.path, () => readTextFile(this.path, "an examples file"));
    const content = isBlank ? undefined : await this.#parse(text);
    this.version = bytes && { bytes, text, content };
    return content && spelledOut(content);
  }

  async save(file: ExamplesFile): Promise<void> {
    const old = this.version;
    const content = old?.content ? withMapsAsIn(old.content, file) : file;
    if (isSame(old?.content, content)) return;
    const text = await inFile(this.path, () => patch(this.#syntax, old?.text ?? "", old?.content, content));
    await this.restore({ bytes: encodedLike(old?.bytes, text), text, content });
  }

  async restore(version: Version): Promise<void> {
    if (this.hasChanged) throw new WrapsmithError(`${this.path} has just been changed from outside. Try again.`);
    if (!this.version?.bytes.equals(version.bytes)) await writeAtomically(this.path, version.bytes);
    this.version = version;
  }

  /** For each example, whether a comment stands in it, beside it or between it and the one before. */
  commentedExamples(): boolean[] {
    const { source, root } = outlineOf(this.#syntax, this.version?.text ?? "");
    const list = root?.entries.find(({ key }) => key?.name === "examples");
    let start = list?.mark ?? 0;
    return (list?.value.entries ?? []).map((example) => {
      const range = { start, end: source.skip(example.end, /[ \t,]/) };
      start = range.end;
      return source.commentsIn(range).length > 0;
    });
  }

  /** Removes what a kill during a save has left. It holds an edit that was never shown as made. */
  removeLeftovers(): void {
    if (!existsSync(dirname(this.path))) return;
    try {
      const file = new OutputFile(this.path);
      file.discard();
      for (const partial of file.earlierPartials) rmSync(partial);
    } catch {
      // A file that cannot be written says so at the first edit.
    }
  }

  #readBytes(): Buffer | undefined {
    return existsSync(this.path) ? readFileSync(this.path) : undefined;
  }

  async #parse(text: string): Promise<ExamplesFile | undefined> {
    const content = await readExamplesFile(this.path).catch((error: unknown) => {
      try {
        return outlineOf(this.#syntax, text).root && v.parse(UNLABELLED_FILE, this.#syntax.parse(text));
      } catch {
        throw error;
      }
    });
    await inFile(this.path, () => {
      for (const { page, data } of content ? spelledOut(content).examples : []) readLabelling(data, page);
      // Refuses now what could not be saved later.
      outlineOf(this.#syntax, text);
    });
    return content;
  }
}

/** The text in the encoding that the byte-order mark of `old` names, with that mark. */
function encodedLike(old: Buffer | undefined, text: string): Buffer {
  const start = old?.toString("hex", 0, 3) ?? "";
  if (start.startsWith("fffe")) return Buffer.from(`\ufeff${text}`, "utf16le");
  if (start.startsWith("feff")) return Buffer.from(`\ufeff${text}`, "utf16le").swap16();
  return Buffer.from(start === "efbbbf" ? `\ufeff${text}` : text);
}
