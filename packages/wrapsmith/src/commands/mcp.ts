import { inFile, type ReadOptions } from "@wrapsmith/node";
import type { Command } from "commander";
import { type ConfigOptions, loadConfig } from "../config.ts";
import { addConfigOptions, addExamples, addProxyOption, timeoutOption } from "../options.ts";

interface McpOptions extends ConfigOptions, Pick<ReadOptions, "timeout" | "proxy"> {
  readonly allowHost?: string[];
}

export function define(command: Command): void {
  command
    .description("serve a coding agent over the Model Context Protocol, on standard input and output")
    .argument("[folder]", "the only folder that the server reads and writes", ".")
    .option(
      "--allow-host <host>",
      "fetch from this host though it is loopback or private, as in localhost:3000; repeatable",
      (next, all?: string[]) => [...(all ?? []), ...next.split(",")],
    )
    .addOption(timeoutOption())
    .action((folder: string, options: McpOptions) => run(folder, options, command.parent?.version() ?? ""));
  addProxyOption(command);
  addConfigOptions(command);
  addExamples(command, "mcp scrapers/", "mcp --allow-host localhost:3000");
}

async function run(folder: string, options: McpOptions, version: string): Promise<void> {
  const { allowHost: allowHosts, timeout, proxy } = options;
  const [config, { serve }] = [await loadConfig(options), await import("@wrapsmith/mcp")];
  await inFile(folder, () => process.chdir(folder));
  serve({ ...config, version, allowHosts, timeout, proxy });
}
