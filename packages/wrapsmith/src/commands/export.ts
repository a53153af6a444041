import { exportJsonSchema, exportSelectors, exportTypes, exportZod } from "@wrapsmith/export";
import { readWrapperFile } from "@wrapsmith/node";
import { type Command, Option } from "commander";
import { type ConfigOptions, loadConfig } from "../config.ts";
import { exportModule } from "../export-module.ts";
import { addConfigOptions, addExamples } from "../options.ts";
import { print, tell } from "../output/streams.ts";

interface ExportOptions extends ConfigOptions {
  readonly name?: string;
  readonly module?: boolean;
  readonly zod?: boolean;
  readonly jsonSchema?: boolean;
  readonly css?: boolean;
  readonly xpath?: boolean;
}

/** What can be printed, by its option. */
const OUTPUTS = {
  types: "the TypeScript type of the data (the default)",
  module: "a typed module that runs the wrapper, and imports only what that needs",
  zod: "a zod schema of the data",
  "json-schema": "the JSON Schema of the data",
  css: "each field's CSS selector, as JSON",
  xpath: "each field's XPath, as JSON",
};

export function define(command: Command): void {
  command
    .description("print a wrapper as a module, or its types, schema or selectors")
    .argument("<wrapper>", "the wrapper file")
    .action(exportWrapper);
  const earlier: string[] = [];
  for (const [flag, description] of Object.entries(OUTPUTS)) {
    const option = new Option(`--${flag}`, description).conflicts([...earlier]);
    command.addOption(option);
    earlier.push(option.attributeName());
  }
  command.addOption(
    new Option("--name <type>", "the type's name (default: Data)").conflicts(["jsonSchema", "css", "xpath"]),
  );
  addConfigOptions(command);
  addExamples(command, "export shop.wrapper.json --module --name Shop > shop.ts", "export shop.wrapper.json --css");
}

async function exportWrapper(path: string, options: ExportOptions): Promise<void> {
  const { bias, conversions } = await loadConfig(options);
  const wrapper = await readWrapperFile(path, bias, conversions);
  if (options.css || options.xpath) {
    const selectors = exportSelectors(wrapper, options.css ? "css" : "xpath");
    await printJson(selectors);
    for (const { field, reason } of selectors) if (reason) tell(`notice: ${field} has no selector: ${reason}.`);
  } else if (options.jsonSchema) await printJson(exportJsonSchema(wrapper));
  else if (options.module) await print(exportModule(wrapper, options.name));
  else if (options.zod) await print(exportZod(wrapper, options.name));
  else await print(exportTypes(wrapper, options.name));
}

function printJson(data: unknown): Promise<boolean> {
  return print(`${JSON.stringify(data, null, 2)}\n`);
}
