import { once } from "node:events";
import type { Wrapper } from "@wrapsmith/core";
import { isUrl, type ReadOptions, renderOptionsOf } from "@wrapsmith/node";
import type { PageResult, TableOptions } from "@wrapsmith/studio";
import { type Command, InvalidArgumentError } from "commander";
import type { ConfigOptions } from "../config.ts";
import { addConfigOptions, addExamples, addPageOptions } from "../options.ts";
import { createFormat } from "../output/formats.ts";
import { plural, print, tell } from "../output/streams.ts";

interface StudioOptions extends ConfigOptions, ReadOptions {
  readonly port?: number;
  readonly open: boolean;
}

const DEFAULT_FILE = "examples.json";
const EXAMPLES_FILE = /^[^*]*\.(jsonc?|ya?ml|[ct]sv)$/i;

export function define(command: Command): void {
  command
    .description("label pages by pointing, in a local web app")
    .argument("[examples]", `the JSON or YAML file that the labels are saved in (default: ${DEFAULT_FILE})`)
    .argument("[page...]", "pages of one kind: files, folders, globs, .gz, MHTML, WARC and HAR files, or URLs")
    .option("--port <number>", "the port to listen on (default: any free one)", port)
    .option("--no-open", "print the address without opening a browser")
    .action(run);
  addPageOptions(command);
  addConfigOptions(command);
  addExamples(command, "studio pages/", "studio shop.examples.json pages/ --no-open");
}

async function run(first: string | undefined, rest: string[], options: StudioOptions): Promise<void> {
  const hasFile = first !== undefined && EXAMPLES_FILE.test(first) && !isUrl(first);
  const file = hasFile ? first : DEFAULT_FILE;
  const { startStudio } = await import("@wrapsmith/studio");
  const studio = await startStudio({
    file,
    pages: hasFile || first === undefined ? rest : [first, ...rest],
    port: options.port,
    config: { module: new URL("../config.js", import.meta.url).href, options },
    read: { encoding: options.encoding, timeout: options.timeout, proxy: options.proxy, ...renderOptionsOf(options) },
    formatTable,
  });
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  tell(`The studio has ${plural(studio.pageCount, "page")}, and saves every change to ${file}. Ctrl+C stops it.`);
  await print(`${studio.url}\n`);
  if (options.open) {
    const { default: open } = await import("open");
    await open(studio.url).catch(() => tell("No browser could be started. Open the address yourself."));
  }
  await stopped;
  await studio.close();
}

async function formatTable(wrapper: Wrapper, results: readonly PageResult[], options: TableOptions): Promise<string> {
  const format = await createFormat(wrapper, options);
  return format.start + results.map((result) => format.write(result)).join("") + format.end;
}

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("It must be from 0 to 65535.");
  return Number(text);
}
