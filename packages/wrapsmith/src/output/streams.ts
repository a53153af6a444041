import { WrapsmithError } from "@wrapsmith/core";
import { causeOf } from "@wrapsmith/node";

// A failed write is dealt with in its callback; without a listener the event would end the process.
process.stdout.on("error", () => {});
process.stderr.on("error", () => {});

/**
 * Writes data to stdout and waits until it is taken. Gives false once the reader has gone, as `head` does.
 * A file or a pipe gets the text as it is.
 */
export function print(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(process.stdout.isTTY ? printable(text) : text, (error) => {
      if (!error) resolve(true);
      else if (isClosedPipe(error)) resolve(false);
      else reject(new WrapsmithError(`The output could not be written: ${causeOf(error)}`));
    });
  });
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
