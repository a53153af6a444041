import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { type LabelledPage, WrapsmithError } from "@wrapsmith/core";
import { type Discovered, discover } from "@wrapsmith/discover";
import {
  type LoadedPage,
  proposedExamples,
  type ReadOptions,
  readResolvedExamples,
  readResolvedTraining,
  readSchemaFile,
  writeAtomically,
} from "@wrapsmith/node";
import { type Command, Option } from "commander";
import { type ConfigOptions, loadConfig } from "../config.ts";
import { addConfigOptions, addExamples, addPageOptions } from "../options.ts";
import { apiReport, apiText } from "../output/api.ts";
import { outputPath } from "../output/destination.ts";
import { printJson } from "../output/json.ts";
import { fieldsTable, rowsTable } from "../output/proposal.ts";
import { plural, print, printable, tell } from "../output/streams.ts";
import { unplacedText } from "../output/unplaced.ts";
import { tuneForShortRun } from "../short-run.ts";
import { type ApiOptions, readSource, saveAnswers } from "./discover-api.ts";

interface DiscoverOptions extends ConfigOptions, ReadOptions, ApiOptions {
  readonly output?: string;
  readonly like?: string[];
  readonly schema?: string;
  readonly fields?: string[];
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description("propose the data on a page, and write it as an examples file")
    .argument("<page...>", "a list page, or two or more pages of one kind: files, folders, globs, archives or URLs")
    .option("-o, --output <file>", "the examples file to write, which must not exist (default: only show the data)")
    .option(
      "--like <examples>",
      "take the schema from another site's examples file; repeatable",
      (next, all?: string[]) => [...(all ?? []), next],
    )
    .addOption(new Option("--schema <file>", "place the fields of a JSON Schema").conflicts("like"))
    .addOption(
      new Option("--fields <names>", "place these fields, as in name,price:number,tags[]")
        .argParser((next, all?: string[]) => [...(all ?? []), ...next.split(",")])
        .conflicts(["like", "schema"]),
    )
    .option("--api <text>", "with a HAR file or --render, look only at the requests whose address has this text")
    .option("--no-api", "propose from the page, and not from the JSON that it fetches")
    .option("--no-trial", "do not try the first two requests of the API that is found")
    .option("--ignore-robots", "do not read robots.txt in that trial")
    .option("--json", "print { output, fields, list, unplaced, examples, api } in place of the tables")
    .action(run);
  addPageOptions(command);
  addConfigOptions(command);
  addExamples(
    command,
    "discover list.html",
    "discover list.html --fields name,price:number -o examples.json",
    "discover https://example.com/jobs --render -o jobs.json",
    "discover pages/ --like other-shop.json -o examples.json",
  );
}

async function run(inputs: string[], options: DiscoverOptions): Promise<void> {
  const output = outputPath(options.output);
  if (output) checkOutput(output, inputs);
  const { bias, conversions } = await loadConfig(options);
  const like = await readLike(options);
  const schema = options.schema === undefined ? options.fields : await readSchemaFile(options.schema);
  const reading = { ...options, onNotice: tell, folder: dirname(output ?? ".") };
  const wanted = { bias, conversions, like, schema };
  const source = await readSource(inputs, wanted, reading);
  const { pages } = source;
  tuneForShortRun();
  const found = source.found ?? discover({ ...wanted, pages });
  if (found.fields.length === 0) throw new WrapsmithError(nothingFound(found, pages));
  const api =
    source.api && apiReport(source.api, output, source.found ? undefined : source.pageUrl, options.ignoreRobots);
  if (output && source.found) await saveAnswers(pages);
  const named = source.api ? pages.map(({ name }) => name) : inputs;

  if (options.json) {
    if (output) await writeExamples(found, pages, named, output);
    const examples = found.examples.map(({ index, data }) => ({ page: pages[index]?.name, data }));
    return printJson({ output: output ?? null, ...found, list: found.list ?? null, examples, api: api ?? null });
  }
  await print(printable(`${[rowsTable(found), fieldsTable(found)].filter(Boolean).join("\n\n")}\n`));
  const leftOut =
    found.unplaced.length > 0 ? `\nLeft out, since nothing is clearly it: ${found.unplaced.join(", ")}.` : "";
  if (leftOut || found.notices.length > 0) tell(leftOut + unplacedText(found));
  if (api?.isUsed) await print(printable(`\n${apiText(api, source.pageUrl)}\n`));
  if (output) await writeExamples(found, pages, named, output);
  else tell("\nTo keep these fields, add -o examples.json.");
  if (api) await print(printable(`\n${api.commands.join("\n")}\n`));
}

async function writeExamples(
  found: Discovered,
  pages: readonly LoadedPage[],
  inputs: readonly string[],
  output: string,
): Promise<void> {
  const file = proposedExamples(found, pages, inputs, output);
  // A download takes time, in which the file may have been made.
  checkOutput(output, inputs);
  await writeAtomically(output, printable(`${JSON.stringify(file, null, 2)}\n`));
  tell(`\nWrote ${output} with ${plural(found.fields.length, "field")}. Prune and rename them, then run learn on it.`);
}

function checkOutput(output: string, inputs: readonly string[]): void {
  if (existsSync(output)) throw new WrapsmithError(`${output} exists, and is never replaced. Give -o another name.`);
  if (/\.(?:ya?ml|[ct]sv)$/i.test(output))
    throw new WrapsmithError(`${output}: The examples are written as JSON. Give -o a name that ends in .json.`);
  if (inputs.includes("-"))
    throw new WrapsmithError("An examples file cannot name standard input. Save the page as a file.");
}

async function readLike({ like = [], timeout, proxy }: DiscoverOptions): Promise<LabelledPage[]> {
  const labelled: LabelledPage[] = [];
  for (const path of like) {
    const file = { ...(await readResolvedExamples(path)), unlabelled: [] };
    // --encoding and --base-url speak of the new site.
    const { examples } = await readResolvedTraining(file, { timeout, proxy, onNotice: tell, folder: dirname(path) });
    labelled.push(...examples.map((example) => ({ ...example, name: `${path}: ${example.name}` })));
  }
  return labelled;
}

function nothingFound(found: Discovered, pages: readonly LoadedPage[]): string {
  const { unplaced } = found;
  if (unplaced.length > 0)
    return `Nothing is clearly ${unplaced.join(", ")}, so nothing was written.${unplacedText(found)}`;
  const hint = pages.length === 1 ? " A page about one thing needs a second of its kind beside it." : "";
  return `Found no data, so nothing was written.${hint} If JavaScript fills the page in, give its URL with --render.`;
}
