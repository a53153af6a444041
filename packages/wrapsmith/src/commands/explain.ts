import { readWrapperFile } from "@wrapsmith/node";
import type { Command } from "commander";
import { type ConfigOptions, loadConfig } from "../config.ts";
import { addConfigOptions, addExamples } from "../options.ts";
import { explanation, reasonsOf } from "../output/explanation.ts";
import { tellLoadWarnings } from "../output/health.ts";
import { print } from "../output/streams.ts";

export function define(command: Command): void {
  command
    .description("show each field's rule in plain words, the builders that made it, and its confidence")
    .argument("<wrapper>", "the wrapper file")
    .option("--why", "add each rule's score, term by term, and its rivals")
    .option("--json", "print a list of { field, description, builders, rule, confidence, terms }")
    .action(explain);
  addConfigOptions(command);
  addExamples(command, "explain shop.wrapper.json", "explain shop.wrapper.json --why");
}

async function explain(path: string, options: ConfigOptions & { json?: boolean; why?: boolean }): Promise<void> {
  const { bias, conversions } = await loadConfig(options);
  const wrapper = await readWrapperFile(path, bias, conversions);
  tellLoadWarnings(wrapper);
  await print(
    `${options.json ? JSON.stringify(reasonsOf(wrapper, options.why), null, 2) : explanation(wrapper, options.why)}\n`,
  );
}
