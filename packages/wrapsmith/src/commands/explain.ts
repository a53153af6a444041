import { readWrapperFile } from "@wrapsmith/node";
import type { Command } from "commander";
import { type ConfigOptions, loadConfig } from "../config.ts";
import { addConfigOptions, addExamples } from "../options.ts";
import { explanation } from "../output/explanation.ts";
import { tellLoadWarnings } from "../output/health.ts";
import { print } from "../output/streams.ts";

export function define(command: Command): void {
  command
    .description("show each field's rule in plain words, and the builders that made it")
    .argument("<wrapper>", "the wrapper file")
    .option("--json", "print a list of { field, description, builders, rule }")
    .action(explain);
  addConfigOptions(command);
  addExamples(command, "explain shop.wrapper.json");
}

async function explain(path: string, options: ConfigOptions & { json?: boolean }): Promise<void> {
  const { bias, conversions } = await loadConfig(options);
  const wrapper = await readWrapperFile(path, bias, conversions);
  tellLoadWarnings(wrapper);
  await print(`${options.json ? JSON.stringify(wrapper.explain(), null, 2) : explanation(wrapper)}\n`);
}
