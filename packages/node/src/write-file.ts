import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { isatty } from "node:tty";
import { WrapsmithError } from "@wrapsmith/core";
import { causeOf } from "./errors.ts";

/** Where `/dev/stdout` and its like lead. Such a name stands for a file that the shell has opened, perhaps with `>>`. */
const DESCRIPTOR_FOLDER = /^\/(?:dev|proc\/.+)\/fd$/;

/**
 * A file that is written as `NAME.partial`, and takes the place of `NAME` in one step when it is finished.
 * A device or a pipe cannot be replaced, and is written to directly. Every error names the file.
 */
export class OutputFile {
  /** Where the content is until `finish`; undefined for a device or a pipe. */
  readonly partial: string | undefined;
  /** The partial files that other runs have left. They may hold the only copy of something, so they are never touched. */
  readonly earlierPartials: string[] = [];
  readonly #path: string;
  readonly #target: string | undefined;
  readonly #descriptor: number;
  #length = 0;
  #isOpen = true;

  /** Makes the file's folder if need be. */
  constructor(path: string) {
    this.#path = path;
    try {
      fs.mkdirSync(dirname(path), { recursive: true });
      const earlier = fs.statSync(path, { throwIfNoEntry: false });
      this.#target = earlier?.isFile() === false ? undefined : followLinks(path);
      if (this.#target === undefined) {
        this.#descriptor = fs.openSync(path, "a");
        return;
      }
      // Renaming asks only the folder's permission, and would replace a file that was made read-only.
      if (earlier) fs.accessSync(path, fs.constants.W_OK);
      [this.partial, this.#descriptor] = this.#createPartial(this.#target, earlier);
    } catch (cause) {
      throw this.#fault(cause);
    }
  }

  get isTerminal(): boolean {
    return isatty(this.#descriptor);
  }

  /** A partial file gets all of `content` or, if the disk fills up, none of it. */
  write(content: string | Buffer): void {
    try {
      fs.appendFileSync(this.#descriptor, content);
      this.#length += Buffer.byteLength(content);
    } catch (cause) {
      if (this.partial) ifPossible(() => fs.ftruncateSync(this.#descriptor, this.#length));
      throw this.#fault(cause);
    }
  }

  /** Replaces the earlier file. If that fails, the partial file stays. */
  finish(): void {
    try {
      // Or a crash could leave the new name on a file whose content never reached the disk.
      if (this.partial) fs.fsyncSync(this.#descriptor);
      this.close();
      if (this.partial && this.#target) fs.renameSync(this.partial, this.#target);
    } catch (cause) {
      throw this.#fault(cause);
    }
  }

  /** Leaves the earlier file and the partial one as they are. */
  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    fs.closeSync(this.#descriptor);
  }

  /** Leaves the earlier file as it is, and removes the partial one. */
  discard(): void {
    this.close();
    if (this.partial) fs.rmSync(this.partial, { force: true });
  }

  #createPartial(target: string, earlier: fs.Stats | undefined): [string, number] {
    for (let number = 1; ; number++) {
      const partial = `${target}${number > 1 ? `.${number}` : ""}.partial`;
      try {
        const descriptor = fs.openSync(partial, "ax", earlier?.mode);
        if (earlier) copyPermissions(earlier, descriptor);
        return [partial, descriptor];
      } catch (cause) {
        if ((cause as NodeJS.ErrnoException).code !== "EEXIST")
          throw new WrapsmithError(`It is first written as ${partial}, which could not be made. ${causeOf(cause)}`);
        this.earlierPartials.push(partial);
      }
    }
  }

  #fault(cause: unknown): WrapsmithError {
    return new WrapsmithError(`${this.#path}: ${causeOf(cause)}`, { cause });
  }
}

/** Replaces a file all at once or not at all, and makes its folder if need be. */
export async function writeAtomically(path: string, content: string | Buffer): Promise<void> {
  const file = new OutputFile(path);
  try {
    file.write(content);
    file.finish();
  } catch (error) {
    file.discard();
    throw error;
  }
}

/** Whether this is what an `OutputFile` holds or has left, and so no page. */
export function isPartialFile(path: string): boolean {
  return path.endsWith(".partial");
}

/** What is the same for all the names of a file, through links and changes of case; undefined if there is no such file. */
export function fileIdentity(path: string): string | undefined {
  try {
    const { dev, ino } = fs.statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

/** The file at the end of any symbolic links, which need not exist; undefined if they lead to an open descriptor. */
function followLinks(path: string): string | undefined {
  const folder = fs.realpathSync.native(dirname(path));
  if (DESCRIPTOR_FOLDER.test(folder)) return undefined;
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const link = fs.readlinkSync(path);
  // Not `resolve`, which would cancel a linked folder against a `..` after it.
  const next = isAbsolute(link) ? link : `${folder}/${link}`;
  return followLinks(join(fs.realpathSync.native(dirname(next)), basename(next)));
}

/** Only root may give a file away, and some file systems have no permissions. */
function copyPermissions({ uid, gid, mode }: fs.Stats, descriptor: number): void {
  ifPossible(() => fs.fchownSync(descriptor, -1, gid));
  ifPossible(() => fs.fchownSync(descriptor, uid, -1));
  ifPossible(() => fs.fchmodSync(descriptor, mode));
}

function ifPossible(action: () => void): void {
  try {
    action();
  } catch {}
}
