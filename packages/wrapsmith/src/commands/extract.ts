import { findPages, readWrapperFile } from "@wrapsmith/node";
import { type Command, Option } from "commander";
import { type BulkOptions, extractAll } from "../bulk/extract-all.ts";
import type { PageResult } from "../bulk/extract-page.ts";
import { loadConfig } from "../config.ts";
import { addConfigOptions, addExamples, addPageOptions, PAGES_HELP, positiveInteger } from "../options.ts";
import { createFormat, FORMATS, type FormatOptions } from "../output/formats.ts";
import { tellLoadWarnings } from "../output/health.ts";
import { Progress } from "../output/progress.ts";
import { print, tell } from "../output/streams.ts";
import { Summary } from "../output/summary.ts";

export function define(command: Command): void {
  command
    .description("run a wrapper on pages and print their data")
    .argument("<wrapper>", "the wrapper file")
    .argument("<page...>", PAGES_HELP)
    .addOption(new Option("--format <name>", "the output's format").choices(FORMATS).default("jsonl"))
    .option("--rows <list>", "for CSV, the list whose items are the rows")
    .option("--workers <count>", "the number of threads (default: several if the run proves long)", positiveInteger)
    .action(extract);
  addPageOptions(command);
  addConfigOptions(command);
  addExamples(
    command,
    "extract shop.wrapper.json pages/ > shop.jsonl",
    "extract shop.wrapper.json crawl.warc.gz --format csv > shop.csv",
  );
}

async function extract(path: string, inputs: string[], options: BulkOptions & FormatOptions): Promise<void> {
  const { bias, conversions } = await loadConfig(options);
  const wrapper = await readWrapperFile(path, bias, conversions);
  tellLoadWarnings(wrapper);
  const format = await createFormat(wrapper, options);
  const summary = new Summary();
  const progress = new Progress(inputs);
  const sources = findPages(inputs, { onSkip: (skipped) => summary.skip(skipped) });

  if (!(await print(format.start))) return;
  try {
    for await (const result of extractAll(wrapper, sources, options)) {
      summary.add(result);
      if (!format.holdsMessages) for (const message of messages(result)) progress.tell(message);
      if (!(await print(format.write(result)))) return;
      await progress.advance();
    }
  } finally {
    progress.stop();
  }
  await print(format.end);
  for (const line of summary.lines()) tell(line);
  if (summary.failed > 0 || summary.pages === 0) process.exitCode = 1;
}

function messages(result: PageResult): string[] {
  if ("error" in result) return [`error: ${result.page}: ${result.error}`];
  return result.warnings.map(({ field, message }) => `warning: ${result.page}: ${field ? `${field}: ` : ""}${message}`);
}
