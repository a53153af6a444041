import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { type LabelledPage, WrapsmithError } from "@wrapsmith/core";
import { type Discovered, discover } from "@wrapsmith/discover";
import {
  isUrl,
  type LoadedPage,
  type ReadOptions,
  readResolvedExamples,
  readResolvedTraining,
  readUnlabelled,
  writeAtomically,
} from "@wrapsmith/node";
import type { Command } from "commander";
import { type ConfigOptions, loadConfig } from "../config.ts";
import { entryPath } from "../entry-path.ts";
import { addConfigOptions, addExamples, addPageOptions } from "../options.ts";
import { outputPath } from "../output/destination.ts";
import { printJson } from "../output/json.ts";
import { fieldsTable, rowsTable } from "../output/proposal.ts";
import { plural, print, printable, tell } from "../output/streams.ts";
import { tuneForShortRun } from "../short-run.ts";

interface DiscoverOptions extends ConfigOptions, ReadOptions {
  readonly output?: string;
  readonly like?: string[];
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
    .option("--json", "print { output, fields, list, unplaced, examples } in place of the tables")
    .action(run);
  addPageOptions(command);
  addConfigOptions(command);
  addExamples(command, "discover list.html", "discover pages/ --like other-shop.json -o examples.json");
}

async function run(inputs: string[], options: DiscoverOptions): Promise<void> {
  const output = outputPath(options.output);
  if (output) checkOutput(output, inputs);
  const { bias, conversions } = await loadConfig(options);
  const like = await readLike(options);
  const reading = { ...options, onNotice: tell, folder: dirname(output ?? ".") };
  const pages = await readUnlabelled(inputs, reading);
  tuneForShortRun();
  const found = discover({ pages, bias, conversions, like });
  if (found.fields.length === 0) throw new WrapsmithError(nothingFound(found, pages));

  if (options.json) {
    if (output) await writeExamples(found, pages, inputs, output);
    const examples = found.examples.map(({ index, data }) => ({ page: pages[index]?.name, data }));
    return printJson({ output: output ?? null, ...found, list: found.list ?? null, examples });
  }
  await print(printable(`${[rowsTable(found), fieldsTable(found)].filter(Boolean).join("\n\n")}\n`));
  if (found.unplaced.length > 0) tell(`\nLeft out, since nothing is clearly it: ${found.unplaced.join(", ")}.`);
  if (output) await writeExamples(found, pages, inputs, output);
  else tell("\nTo keep these fields, add -o examples.json.");
}

async function writeExamples(
  found: Discovered,
  pages: readonly LoadedPage[],
  inputs: readonly string[],
  output: string,
): Promise<void> {
  const examples = found.examples.map(({ index, data }) => {
    const { name, url } = pages[index] as LoadedPage;
    if (!existsSync(name))
      throw new WrapsmithError(`${name} is inside an archive, so an examples file cannot name it. Save it as a file.`);
    return { page: entryPath(name, output), url, data };
  });
  // The saved copy of a URL stands for it, so that the labels stay true and no password is written down.
  const copies = pages.flatMap(({ name, url }) => (url && inputs.some(isUrl) && existsSync(name) ? name : []));
  const named = new Set([...inputs.filter((input) => !isUrl(input)), ...copies]);
  const unlabelled = [...named].map((input) => entryPath(input, output) || ".");
  // A download takes time, in which the file may have been made.
  checkOutput(output, inputs);
  await writeAtomically(output, printable(`${JSON.stringify({ examples, unlabelled }, null, 2)}\n`));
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

function nothingFound({ unplaced }: Discovered, pages: readonly LoadedPage[]): string {
  if (unplaced.length > 0) return `Nothing is clearly ${unplaced.join(", ")}, so nothing was written.`;
  const hint = pages.length === 1 ? " A page about one thing needs a second of its kind beside it." : "";
  return `Found no data, so nothing was written.${hint} If JavaScript fills the page in, save it from a browser.`;
}
