import { exportJsonSchema, exportSelectors, exportTypes } from "@wrapsmith/export";
import { readWrapperFile } from "@wrapsmith/node";
import { type Command, Option } from "commander";
import { type ConfigOptions, loadConfig } from "../config.ts";
import { addConfigOptions, addExamples } from "../options.ts";
import { print, tell } from "../output/streams.ts";

interface ExportOptions extends ConfigOptions {
  readonly name?: string;
  readonly jsonSchema?: boolean;
  readonly css?: boolean;
  readonly xpath?: boolean;
}

export function define(command: Command): void {
  command
    .description("print a wrapper's TypeScript types, JSON Schema or selectors")
    .argument("<wrapper>", "the wrapper file")
    .option("--types", "the TypeScript type of the data (the default)")
    .option("--name <type>", "the type's name (default: Data)")
    .addOption(new Option("--json-schema", "the JSON Schema of the data").conflicts(["types", "name"]))
    .addOption(new Option("--css", "each field's CSS selector, as JSON").conflicts(["types", "name", "jsonSchema"]))
    .addOption(new Option("--xpath", "each field's XPath, as JSON").conflicts(["types", "name", "jsonSchema", "css"]))
    .action(exportWrapper);
  addConfigOptions(command);
  addExamples(command, "export shop.wrapper.json --name Shop > shop.ts", "export shop.wrapper.json --css");
}

async function exportWrapper(path: string, options: ExportOptions): Promise<void> {
  const { bias, conversions } = await loadConfig(options);
  const wrapper = await readWrapperFile(path, bias, conversions);
  if (options.css || options.xpath) {
    const selectors = exportSelectors(wrapper, options.css ? "css" : "xpath");
    await printJson(selectors);
    for (const { field, reason } of selectors) if (reason) tell(`notice: ${field} has no selector: ${reason}.`);
  } else if (options.jsonSchema) await printJson(exportJsonSchema(wrapper));
  else await print(exportTypes(wrapper, options.name));
}

function printJson(data: unknown): Promise<boolean> {
  return print(`${JSON.stringify(data, null, 2)}\n`);
}
