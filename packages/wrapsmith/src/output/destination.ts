import { appendFileSync, closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { inFile } from "@wrapsmith/node";
import { print } from "./streams.ts";
import { holdsData } from "./wrapper-file.ts";

/** The file that `-o` names, or undefined for stdout. */
export function outputPath(output: string | undefined): string | undefined {
  return output === "-" ? undefined : output;
}

/** A file that is written afresh, or stdout if there is no path. An earlier run's file is kept until there is data. */
export class Destination {
  readonly #path: string | undefined;
  #file: number | undefined;
  #held: string | undefined;

  constructor(path: string | undefined) {
    this.#path = path;
    this.#held = path !== undefined && holdsData(path) ? "" : undefined;
  }

  get keepsEarlierFile(): boolean {
    return this.#held !== undefined;
  }

  /** `hasData` is false for text such as a heading or an error line. Gives false once the reader has gone. */
  async write(text: string, hasData: boolean): Promise<boolean> {
    const path = this.#path;
    if (path === undefined) return print(text);
    if (this.#held !== undefined && !hasData) {
      this.#held += text;
      return true;
    }
    const all = (this.#held ?? "") + text;
    this.#held = undefined;
    return inFile(path, () => {
      if (this.#file === undefined) mkdirSync(dirname(path), { recursive: true });
      this.#file ??= openSync(path, "w");
      appendFileSync(this.#file, all);
      return true;
    });
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
  }
}
