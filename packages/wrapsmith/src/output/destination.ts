import { statSync } from "node:fs";
import { WrapsmithError } from "@wrapsmith/core";
import { inFile, OutputFile, ownFileKind } from "@wrapsmith/node";
import { isClosedPipe, print, printable, tell } from "./streams.ts";
import { holdsData } from "./wrapper-file.ts";

const STDOUT_NAMES = ["-", "/dev/stdout", "/dev/fd/1"];

/** The file that `-o` names, or undefined for stdout. */
export function outputPath(output: string | undefined): string | undefined {
  return output === undefined || STDOUT_NAMES.includes(output) ? undefined : output;
}

/** Refuses to put results in the place of a folder, a wrapper or labels. */
export async function checkResultsPath(path: string | undefined): Promise<void> {
  if (path === undefined) return;
  await inFile(path, async () => {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
      throw new WrapsmithError("This is a folder. Give -o the name of a file.");
    const kind = await ownFileKind(path);
    if (kind) throw new WrapsmithError(`The output would replace ${kind}. Give -o another name.`);
  });
}

/**
 * A file, or stdout if there is no path. An earlier file is replaced only by a run that gets to its end and has
 * data. Nothing is touched before the first write.
 */
export class Destination {
  readonly #path: string | undefined;
  readonly #hasEarlierFile: boolean;
  #file: OutputFile | undefined;
  #isTerminal = false;
  #hasData = false;
  #hasFailed = false;

  constructor(path: string | undefined) {
    this.#path = path;
    this.#hasEarlierFile = path !== undefined && holdsData(path);
  }

  /** Where the text is until the run ends, once a file has been written to. */
  get partial(): string | undefined {
    return this.#file?.partial;
  }

  /** Whether finishing would replace an earlier file. */
  get replacesFile(): boolean {
    return this.#hasEarlierFile && (!this.#file || this.partial !== undefined);
  }

  /** Whether there is an earlier file and no data to replace it with. */
  get keepsEarlierFile(): boolean {
    return this.replacesFile && !this.#hasData;
  }

  /** `hasData` is false for text such as a heading or an error line. Gives false once the reader has gone. */
  async write(text: string, hasData: boolean): Promise<boolean> {
    if (this.#path === undefined) return print(text);
    if (!this.#file) {
      this.#file = new OutputFile(this.#path);
      this.#isTerminal = this.#file.isTerminal;
    }
    try {
      this.#file.write(this.#isTerminal ? printable(text) : text);
    } catch (error) {
      this.#hasFailed = true;
      if (isClosedPipe((error as Error).cause)) return false;
      throw error;
    }
    this.#hasData ||= hasData;
    return true;
  }

  /** Puts the file in place if the run is finished. If not, it says where the results so far are. */
  close(isFinished = true): void {
    const file = this.#file;
    if (!file?.partial) file?.close();
    else if (!isFinished || this.#hasFailed) this.#leaveUnfinished(file);
    else if (this.keepsEarlierFile) file.discard();
    else this.#finish(file);
  }

  #finish(file: OutputFile): void {
    try {
      file.finish();
    } catch (error) {
      this.#leaveUnfinished(file);
      throw error;
    }
    for (const partial of file.earlierPartials) tell(`notice: ${partial} is not from this run, and was left as it is.`);
  }

  #leaveUnfinished(file: OutputFile): void {
    if (this.#hasData) file.close();
    else file.discard();
    const earlier = this.#hasEarlierFile ? `${this.#path} was left as it was` : `${this.#path} was not written`;
    const kept = this.#hasData ? `The results so far are in ${file.partial}.` : "There were no results to keep.";
    tell(`The run did not finish, so ${earlier}. ${kept}`);
  }
}
