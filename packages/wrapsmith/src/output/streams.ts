import { fstatSync, ftruncateSync, writeFileSync } from "node:fs";
import { WrapsmithError } from "@wrapsmith/core";
import { causeOf } from "@wrapsmith/node";

// A failed write is dealt with in its callback; without a listener the event would end the process.
process.stdout.on("error", () => {});
process.stderr.on("error", () => {});

/**
 * Writes data to stdout and waits until it is taken. Gives false once the reader has gone, as `head` does.
 * A file or a pipe gets the text as it is.
 */
export async function print(text: string): Promise<boolean> {
  const { stdout } = process;
  try {
    if (stdoutKind() === "file") printToFile(text);
    else
      await new Promise((resolve, reject) =>
        stdout.write(stdout.isTTY ? printable(text) : text, (error) => (error ? reject(error) : resolve(undefined))),
      );
    return true;
  } catch (error) {
    if (isClosedPipe(error)) return false;
    throw new WrapsmithError(`The output could not be written: ${causeOf(error)}`);
  }
}

export function stdoutKind(): "file" | "pipe" | "device" {
  const stats = fstatSync(1);
  return stats.isFile() ? "file" : stats.isCharacterDevice() ? "device" : "pipe";
}

/** `process.stdout` takes a short write to a file for a whole one, and that is how a disk fills up. */
function printToFile(text: string): void {
  const { size } = fstatSync(1);
  try {
    writeFileSync(1, text);
  } catch (error) {
    // Half a line would spoil the next that `>>` adds. Growth beyond this text is another writer's.
    const grown = fstatSync(1).size - size;
    if (grown > 0 && grown < Buffer.byteLength(text)) ftruncateSync(1, size);
    throw error;
  }
}

export function isClosedPipe(error: unknown): boolean {
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  return code === "EPIPE" || code === "ECONNRESET";
}

/** Writes a message to stderr. */
export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Spells out the control characters that a terminal would obey. The spelling is JSON's, so JSON keeps its meaning. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
