import { Console } from "node:console";
import { createRequire } from "node:module";
import { vi } from "vitest";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGXFSZ"] as const;

let last: Promise<unknown> = Promise.resolve();
let unfinished = 0;

/**
 * These run until they are stopped, read stdin, or hook into Node's loader. A queue's commands wait for one another,
 * so they cannot take turns.
 */
export const needsOwnProcess = (args: string[]) =>
  ["studio", "mcp"].includes(args[0]) ||
  args.some((arg) => ["-", "/dev/stdin", "--config"].includes(arg)) ||
  (args[0] === "queue" && unfinished > 0);

/** Runs the built command line in this process, which spares its start. Runs share the process's folder, so they take turns. */
export function runInProcess(folder: string, args: string[]) {
  unfinished++;
  const run = last.then(() => capture(folder, args)).finally(() => unfinished--);
  last = run.catch(() => {});
  return run;
}

async function capture(folder: string, args: string[]) {
  const { main } = createRequire(import.meta.url)("../dist/bundle/main.js");
  const printed = { stdout: "", stderr: "" };
  let exit: { status: number } | undefined;
  const spies = [
    ...(["stdout", "stderr"] as const).map((name) =>
      vi.spyOn(process[name], "write").mockImplementation((text, done) => {
        if (!exit) printed[name] += text;
        if (typeof done === "function") process.nextTick(done);
        return true;
      }),
    ),
    vi.spyOn(process, "exit").mockImplementation((status = process.exitCode) => {
      exit ??= { status: Number(status ?? 0) };
      throw exit;
    }),
  ];
  const listeners = new Set(SIGNALS.flatMap((signal) => process.listeners(signal)));
  const [home, ownConsole] = [process.cwd(), console];
  // What a library logs is part of a command's output, and Vitest's console would keep it from the streams.
  globalThis.console = new Console(process.stdout, process.stderr);
  process.chdir(folder);
  try {
    await main(args).catch((error) => {
      if (error !== exit) throw error;
    });
    return { status: exit?.status ?? Number(process.exitCode ?? 0), ...printed };
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    globalThis.console = ownConsole;
    for (const spy of spies) spy.mockRestore();
    for (const signal of SIGNALS)
      for (const listener of process.listeners(signal)) if (!listeners.has(listener)) process.off(signal, listener);
  }
}
