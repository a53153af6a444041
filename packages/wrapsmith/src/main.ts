import { createRequire } from "node:module";
import { inspect } from "node:util";
import { WrapsmithError } from "@wrapsmith/core";
import { Command } from "commander";
import { printable, tell } from "./output/streams.ts";

/** Each command's file, in the order of `--help`. Only the one that is asked for is loaded. */
const COMMANDS = new Map<string, () => Promise<{ define(command: Command): void }>>([
  ["discover", () => import("./commands/discover.ts")],
  ["learn", () => import("./commands/learn.ts")],
  ["extract", () => import("./commands/extract.ts")],
  ["explain", () => import("./commands/explain.ts")],
  ["check", () => import("./commands/check.ts")],
  ["test", () => import("./commands/test.ts")],
  ["diff", () => import("./commands/diff.ts")],
  ["changes", () => import("./commands/changes.ts")],
  ["suggest", () => import("./commands/suggest.ts")],
  ["repair", () => import("./commands/repair.ts")],
  ["crawl", () => import("./commands/crawl.ts")],
  ["queue", () => import("./commands/queue.ts")],
  ["export", () => import("./commands/export.ts")],
  ["studio", () => import("./commands/studio.ts")],
]);

const HELP = `
Example:
  wrapsmith discover list.html -o examples.json
  wrapsmith learn page.html --set title="Blue Wok" --set price='$9' -o shop.wrapper.json
  wrapsmith extract shop.wrapper.json pages/`;

/** Runs the command line and sets the exit status. */
export async function main(args: readonly string[]): Promise<void> {
  const { version, description } = createRequire(import.meta.url)("wrapsmith/package.json");
  const program = new Command("wrapsmith")
    .description(`${description}.`)
    .version(version)
    .configureOutput({ outputError: (message, write) => write(printable(message)) })
    .showHelpAfterError("Add --help for the options and an example.")
    .addHelpText("after", HELP);
  const isNamed = COMMANDS.has(args[0] ?? "");
  try {
    for (const [name, load] of COMMANDS) if (!isNamed || name === args[0]) (await load()).define(program.command(name));
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    // Anything else is a fault in wrapsmith or a plug-in, and its stack trace is what a report needs.
    if (!(error instanceof WrapsmithError)) {
      tell(inspect(error));
      process.exit(1);
    }
    tell(`error: ${error.message}`);
    process.exitCode = 1;
  }
}
