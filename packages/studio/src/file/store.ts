import { existsSync, readFileSync } from "node:fs";
import { WrapsmithError } from "@wrapsmith/core";
import { readLabelling } from "@wrapsmith/core/tools";
import { type ExamplesFile, inFile, readExamplesFile, readTextFile, writeAtomically } from "@wrapsmith/node";
import * as v from "valibot";
import { changesBetween } from "./changes.ts";
import { type Syntax, syntaxOf } from "./syntax.ts";

/** What is left when every label has been taken back. `learn` refuses it, but the studio goes on from it. */
const UNLABELLED_FILE = v.strictObject({
  $schema: v.optional(v.string()),
  wrapper: v.optional(v.string()),
  expect: v.optional(v.custom<ExamplesFile["expect"]>(() => true)),
  examples: v.strictTuple([]),
  unlabelled: v.optional(v.array(v.string())),
});

/** The examples file on disk. It is patched rather than written anew, and only as it was last read. */
export class Store {
  readonly path: string;
  readonly #syntax: Syntax;
  #bytes: Buffer | undefined;
  #text = "";
  #content: ExamplesFile | undefined;

  constructor(path: string) {
    this.path = path;
    this.#syntax = syntaxOf(path);
  }

  get exists(): boolean {
    return this.#bytes !== undefined;
  }

  /** Whether something else has written to the file since it was last read or saved. */
  get hasChanged(): boolean {
    const bytes = this.#readBytes();
    return bytes && this.#bytes ? !bytes.equals(this.#bytes) : bytes !== this.#bytes;
  }

  /** Undefined if the file is missing or blank. */
  async read(): Promise<ExamplesFile | undefined> {
    const bytes = await inFile(this.path, () => this.#readBytes());
    const isBlank = !bytes?.toString().trim();
    const text = isBlank ? "" : await inFile(this.path, () => readTextFile(this.path, "an examples file"));
    const content = isBlank ? undefined : await this.#parse(text);
    [this.#bytes, this.#text, this.#content] = [bytes, text, content];
    return content;
  }

  async save(content: ExamplesFile): Promise<void> {
    const changes = changesBetween(this.#content ?? {}, content);
    if (changes.length === 0) return;
    const text = await inFile(this.path, () => this.#syntax.patch(this.#text, changes));
    if (this.hasChanged) throw new WrapsmithError(`${this.path} has just been changed from outside. Try again.`);
    await writeAtomically(this.path, text);
    [this.#bytes, this.#text, this.#content] = [Buffer.from(text), text, content];
  }

  #readBytes(): Buffer | undefined {
    return existsSync(this.path) ? readFileSync(this.path) : undefined;
  }

  async #parse(text: string): Promise<ExamplesFile> {
    const content = await readExamplesFile(this.path).catch((error: unknown) => {
      const unlabelled = v.safeParse(UNLABELLED_FILE, this.#syntax.parse(text));
      if (unlabelled.success) return unlabelled.output;
      throw error;
    });
    await inFile(this.path, () => {
      for (const { page, data } of content.examples) readLabelling(data, page);
      // Refuses now what could not be saved later.
      this.#syntax.patch(text, []);
    });
    return content;
  }
}
