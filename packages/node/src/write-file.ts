import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { inFile } from "./errors.ts";

/** Replaces a file all at once or not at all, and makes its folder if need be. */
export async function writeAtomically(path: string, content: string | Buffer): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  await inFile(path, async () => {
    mkdirSync(dirname(path), { recursive: true });
    // A device or a pipe must be written to, not replaced.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, content);
    else await writeFileAtomic(path, content);
  });
}

/** What is the same for all the names of a file, through links and changes of case; undefined if there is no such file. */
export function fileIdentity(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}
