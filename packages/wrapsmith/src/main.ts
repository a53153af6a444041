import { createRequire } from "node:module";
import { inspect } from "node:util";
import { WrapsmithError } from "@wrapsmith/core";
import { Command, CommanderError } from "commander";
import { asksForJson, printJson } from "./output/json.ts";
import { printable, tell } from "./output/streams.ts";

export { closeBrowser } from "@wrapsmith/node";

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
  ["mcp", () => import("./commands/mcp.ts")],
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
  const isJson = asksForJson(args);
  if (isJson) program.exitOverride(throwIfFault);
  const isNamed = COMMANDS.has(args[0] ?? "");
  try {
    for (const [name, load] of COMMANDS) if (!isNamed || name === args[0]) (await load()).define(program.command(name));
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    const message = error instanceof Error ? error.message.replace(/^error: /, "") : String(error);
    // The fault may be that stdout cannot be written to, and it is told below.
    if (isJson) await printJson({ error: message }).catch(() => {});
    process.exitCode = 1;
    if (error instanceof WrapsmithError) tell(`error: ${error.message}`);
    else if (!(error instanceof CommanderError)) {
      // This is a fault in wrapsmith or a plug-in, and its stack trace is what a report needs.
      tell(inspect(error));
      process.exit(1);
    }
  }
}

/** Commander has told of the fault by now, and would end the process. */
function throwIfFault(error: CommanderError): void {
  if (error.exitCode !== 0) throw error;
}
