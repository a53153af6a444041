import { fdatasyncSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { inFile } from "@wrapsmith/node";
import type { Collected, CollectOptions } from "@wrapsmith/queue";
import { print, stdoutKind } from "./streams.ts";

/** Time enough for a reader that has had all it wants, or that fails as it starts, to close its end. */
const READER_EXIT_MS = 500;

/** Stdout as the place for a queue's results, which must not leave Redis before they are safe. */
export function collectedToStdout(): Pick<CollectOptions, "write" | "confirm"> {
  const kind = stdoutKind();
  const linesOf = (results: readonly Collected[]): string => results.map((one) => JSON.stringify(one)).join("\n");
  if (kind !== "pipe") {
    return {
      async write(results): Promise<void> {
        await print(`${linesOf(results)}\n`);
        if (kind === "file") await inFile("Standard output", () => fdatasyncSync(1));
      },
    };
  }
  // Only a write shows that a pipe's reader has gone, so the last line's end is held back to ask with.
  let held = "";
  const send = (text: string, end: string): Promise<boolean> => {
    const due = held + text;
    held = end;
    return print(due);
  };
  return {
    write: (results) => send(linesOf(results), "\n"),
    confirm: async () => held === "" || sleep(READER_EXIT_MS).then(() => send("", "")),
  };
}
