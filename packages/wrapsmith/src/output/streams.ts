import { WrapsmithError } from "@wrapsmith/core";
import { causeOf } from "@wrapsmith/node";

// A failed write is dealt with in its callback; without a listener the event would end the process.
process.stdout.on("error", () => {});
process.stderr.on("error", () => {});

/** Writes data to stdout and waits until it is taken. Gives false once the reader has gone, as `head` does. */
export function print(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error) resolve(true);
      else if (error.code === "EPIPE" || error.code === "ECONNRESET") resolve(false);
      else reject(new WrapsmithError(`The output could not be written: ${causeOf(error)}`));
    });
  });
}

/** Writes a message to stderr. */
export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Messages quote strangers' pages, whose control characters a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, "\ufffd");
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
