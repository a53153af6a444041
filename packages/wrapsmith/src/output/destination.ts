import { appendFileSync, closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { inFile } from "@wrapsmith/node";
import { print } from "./streams.ts";

/** A file that is replaced at the first write, or stdout if there is no path. */
export class Destination {
  readonly #path: string | undefined;
  #file: number | undefined;

  constructor(path: string | undefined) {
    this.#path = path;
  }

  /** Gives false once the reader has gone. */
  write(text: string): Promise<boolean> {
    const path = this.#path;
    if (path === undefined) return print(text);
    return inFile(path, () => {
      if (this.#file === undefined) mkdirSync(dirname(path), { recursive: true });
      this.#file ??= openSync(path, "w");
      appendFileSync(this.#file, text);
      return true;
    });
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
  }
}
