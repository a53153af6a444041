import { WrapsmithError } from "@wrapsmith/core";
import { HealthCheck, measureAccuracy } from "@wrapsmith/health";
import { inFile, readWrapperFile } from "@wrapsmith/node";
import type { Command } from "commander";
import { type BulkOptions, extractAll } from "../bulk/extract-all.ts";
import { readCheckInput } from "../check-input.ts";
import { loadConfig } from "../config.ts";
import { addConfigOptions, addExamples, addPageOptions, PAGES_HELP, percentage } from "../options.ts";
import { accuracyTable, healthTable, tellLoadWarnings } from "../output/health.ts";
import { plural, print, printable, tell } from "../output/streams.ts";
import { labelAdvice } from "../output/summary.ts";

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
    .option("--json", "print { healthy, pages, fields, wholePages, toLabel, errors, accuracy }")
    .action(run);
  addPageOptions(command);
  addConfigOptions(command);
  addExamples(command, "check shop.wrapper.json today/ || notify-me", "check shop.wrapper.json examples.json");
}

async function run(path: string, given: string[], options: CheckOptions): Promise<void> {
  const { bias, conversions } = await loadConfig(options);
  const wrapper = await readWrapperFile(path, bias, conversions);
  tellLoadWarnings(wrapper);
  const { examplesFiles, examples, namesPages, pages } = await readCheckInput([path], given, options);

  const [tally, unlabelled] = [new HealthCheck(wrapper), new HealthCheck(wrapper)];
  if (!namesPages) for (const example of examples) tally.add(wrapper.extract(example), example.name);
  const errors: { page: string; error: string }[] = [];
  for await (const results of extractAll(wrapper, pages, options)) {
    for (const result of results) {
      if ("error" in result) errors.push(result);
      else for (const own of [tally, unlabelled]) own.add(result, result.page);
    }
  }
  const accuracy =
    examples.length > 0 ? await inFile(examplesFiles.join(", "), () => measureAccuracy(wrapper, examples)) : undefined;
  const health = tally.report();
  if (health.pages + errors.length === 0) throw new WrapsmithError("The input holds no pages.");

  // On a labelled page, the labels decide: a warning about a value that they bear out is no fault.
  const watched = unlabelled.report();
  const isWarned = [watched.wholePages, ...watched.fields].some(({ warned }) => 100 * warned > options.tolerate);
  // No label bears out a broken expectation, so it counts on every page.
  const isBroken = health.fields.some(
    ({ warnings }) => 100 * (warnings.expectation ?? 0) > options.tolerate * health.pages,
  );
  const healthy = !isWarned && !isBroken && errors.length === 0 && !accuracy?.mistakes.length;
  const { toLabel } = watched;
  const tables = [healthTable(health), ...(accuracy ? [accuracyTable(accuracy)] : [])];
  if (toLabel) tables.push(printable(labelAdvice(toLabel)));
  await print(
    `${options.json ? JSON.stringify({ healthy, ...health, toLabel, errors, accuracy }, null, 2) : tables.join("\n\n")}\n`,
  );
  for (const { page, error } of errors) tell(`error: ${page}: ${error}`);
  tell(`${healthy ? "Healthy" : "Not healthy"} on ${plural(health.pages + errors.length, "page")}.`);
  if (!healthy) process.exitCode = 1;
}
