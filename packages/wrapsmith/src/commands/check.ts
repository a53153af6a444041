import { readFileSync, statSync } from "node:fs";
import { WrapsmithError } from "@wrapsmith/core";
import { HealthCheck, measureAccuracy } from "@wrapsmith/health";
import { inFile, readTraining, readWrapperFile } from "@wrapsmith/node";
import { type Command, InvalidArgumentError } from "commander";
import { type BulkOptions, extractAll } from "../bulk/extract-all.ts";
import { loadConfig } from "../config.ts";
import { addConfigOptions, addExamples, addPageOptions, PAGES_HELP } from "../options.ts";
import { accuracyTable, healthTable, tellLoadWarnings } from "../output/health.ts";
import { plural, print, tell } from "../output/streams.ts";
import { pagesAmong } from "../pages.ts";

interface CheckOptions extends BulkOptions {
  readonly examples?: string;
  readonly tolerate: number;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description("show each field's health on pages, and exit with 1 if any is in trouble")
    .argument("<wrapper>", "the wrapper file")
    .argument("[page...]", `${PAGES_HELP}; or an examples file`)
    .option("--examples <file>", "also measure precision and recall against an examples file")
    .option("--tolerate <percent>", "the share of pages on which a field may warn", percentage, 0)
    .option("--json", "print { healthy, pages, fields, wholePages, errors, accuracy }")
    .action(run);
  addPageOptions(command);
  addConfigOptions(command);
  addExamples(command, "check shop.wrapper.json today/ || notify-me", "check shop.wrapper.json examples.json");
}

async function run(path: string, given: string[], options: CheckOptions): Promise<void> {
  const { bias, conversions } = await loadConfig(options);
  const wrapper = await readWrapperFile(path, bias, conversions);
  tellLoadWarnings(wrapper);
  const files = given.filter(isExamplesFile);
  const inputs = given.filter((input) => !files.includes(input));
  if (options.examples) files.push(options.examples);
  if (inputs.length + files.length === 0) throw new WrapsmithError("Give the pages to check, or an examples file.");

  const tally = new HealthCheck(wrapper);
  const errors: { page: string; error: string }[] = [];
  for await (const results of extractAll(wrapper, pagesAmong(inputs), options)) {
    for (const result of results) {
      if ("error" in result) errors.push(result);
      else tally.add(result, result.page);
    }
  }
  const examples: Parameters<typeof measureAccuracy>[1][number][] = [];
  for (const file of files) examples.push(...(await readTraining(file, [], { ...options, onNotice: tell })).examples);
  if (inputs.length === 0) for (const example of examples) tally.add(wrapper.extract(example), example.name);
  const accuracy =
    files.length > 0 ? await inFile(files.join(", "), () => measureAccuracy(wrapper, examples)) : undefined;
  const health = tally.report();
  if (health.pages + errors.length === 0) throw new WrapsmithError("The input holds no pages.");

  // Where every page is labelled, the labels decide: a warning about a value that they bear out is no fault.
  const watched = inputs.length > 0 ? [health.wholePages, ...health.fields] : [];
  const isWarned = watched.some(({ warned }) => 100 * warned > options.tolerate);
  const healthy = !isWarned && errors.length === 0 && !accuracy?.mistakes.length;
  const tables = [healthTable(health), ...(accuracy ? [accuracyTable(accuracy)] : [])];
  await print(
    `${options.json ? JSON.stringify({ healthy, ...health, errors, accuracy }, null, 2) : tables.join("\n\n")}\n`,
  );
  for (const { page, error } of errors) tell(`error: ${page}: ${error}`);
  tell(`${healthy ? "Healthy" : "Not healthy"} on ${plural(health.pages + errors.length, "page")}.`);
  if (!healthy) process.exitCode = 1;
}

/** A page may be JSON too, so that takes a look inside. */
function isExamplesFile(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  if (/\.(?:ya?ml|[ct]sv|jsonc)$/i.test(path)) return true;
  return /\.json$/i.test(path) && /"examples"\s*:\s*\[\s*\{\s*"(?:page|data|url)"/.test(readFileSync(path, "utf8"));
}

function percentage(text: string): number {
  const number = Number(text.replace(/%$/, ""));
  if (text.trim() === "" || !(number >= 0 && number <= 100))
    throw new InvalidArgumentError("It must be from 0 to 100.");
  return number;
}
