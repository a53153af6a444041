import { WrapsmithError } from "@wrapsmith/core";

const SYSTEM_FAULTS = new Map([
  ["ENOENT", "There is no such file or folder."],
  ["ENOTDIR", "A part of the path is not a folder."],
  ["EISDIR", "This is a folder, not a file."],
  ["EACCES", "Permission denied."],
  ["EPERM", "Permission denied."],
  ["ELOOP", "Its symbolic links lead round in a circle."],
  ["ENOSPC", "The disk is full."],
  ["EROFS", "The file system is read-only."],
]);

/** Why something failed, as a sentence for the user. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const code = String((error as NodeJS.ErrnoException).code);
  // zlib's codes, and Brotli's.
  if (code.startsWith("Z_") || code.startsWith("ERR__ERROR_"))
    return `The compressed data is damaged or cut short (${error.message}).`;
  return SYSTEM_FAULTS.get(code) ?? error.message;
}

/** Runs `action`, and puts the file's name before whatever goes wrong. */
export async function inFile<T>(name: string, action: () => T | Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (cause) {
    throw new WrapsmithError(`${name}: ${causeOf(cause)}`, { cause });
  }
}
