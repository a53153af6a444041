import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { WrapsmithError } from "@wrapsmith/core";
import { checkBrowser, findPages, isAmongPages, isUrl, readWrapperFile, renderingOf } from "@wrapsmith/node";
import type { Command } from "commander";
import { type BulkOptions, extractAll } from "../bulk/extract-all.ts";
import { loadConfig } from "../config.ts";
import { InterruptionGuard } from "../interruption.ts";
import {
  addConfigOptions,
  addExamples,
  addPageOptions,
  formatOption,
  PAGES_HELP,
  positiveInteger,
} from "../options.ts";
import { checkResultsPath, Destination, outputPath } from "../output/destination.ts";
import { createFormat, type FormatOptions } from "../output/formats.ts";
import { tellLoadWarnings } from "../output/health.ts";
import { Progress } from "../output/progress.ts";
import { Shortfall } from "../output/shortfall.ts";
import { tell } from "../output/streams.ts";
import { messagesOf, Summary } from "../output/summary.ts";

type ExtractOptions = BulkOptions & FormatOptions;

const PAGE_NAME = /\.(?:x?html?|warc|gz)$/i;

export function define(command: Command): void {
  command
    .description("run a wrapper on pages and print their data")
    .argument("<wrapper>", "the wrapper file")
    .argument("<page...>", PAGES_HELP)
    .option("-o, --output <file>", "where to write the data (default: standard output)")
    .addOption(formatOption())
    .option("--rows <list>", "for CSV, the list whose items are the rows, or page for a row for each page")
    .option("--workers <count>", "the number of threads (default: several if the run proves long)", positiveInteger)
    .action(extract);
  addPageOptions(command);
  addConfigOptions(command);
  addExamples(
    command,
    "extract shop.wrapper.json pages/ -o shop.jsonl",
    "extract shop.wrapper.json crawl.warc.gz --format csv > shop.csv",
  );
}

async function extract(path: string, inputs: string[], options: ExtractOptions): Promise<void> {
  if (isUrl(path) || PAGE_NAME.test(path) || isFolder(path))
    throw new WrapsmithError(`${path}: The wrapper comes first, and then the pages: wrapsmith extract WRAPPER ${path}`);
  const output = outputPath(options.output);
  if (output && (await isAmongPages(output, [path, options.config ?? [], inputs].flat())))
    throw new WrapsmithError(`${output}: The output would replace an input. Give -o another name.`);
  await checkResultsPath(output);
  const { bias, conversions } = await loadConfig(options);
  const wrapper = await readWrapperFile(path, bias, conversions);
  tellLoadWarnings(wrapper);
  if (inputs.some(isUrl) && renderingOf({ ...options, wrapper })) await checkBrowser();
  const format = await createFormat(wrapper, options);
  const summary = new Summary();
  const progress = new Progress(inputs, output);
  const destination = new Destination(output);
  const sources = findPages(inputs, {
    onSkip(skipped) {
      if (!destination.partial || resolve(skipped) !== resolve(destination.partial)) summary.skip(skipped);
    },
  });
  const write = (text: string): Promise<boolean> => destination.write(text, summary.pages > summary.failed);
  const shortfall = new Shortfall(wrapper);
  let refusal: string | undefined;
  let isFinished = false;
  let guard: InterruptionGuard | undefined;

  try {
    if (!(await write(format.start))) return;
    // Other outputs have nothing to tidy up, so a signal may end the process at once.
    if (destination.partial) {
      guard = new InterruptionGuard(async () => {
        progress.stop();
        await write(format.end).catch(() => {});
        destination.close(false);
      });
    }
    for await (const results of extractAll(wrapper, sources, {
      ...options,
      onNotice: (message) => progress.tell(message),
    })) {
      for (const result of results) {
        summary.add(result);
        shortfall.add(result);
      }
      if (!format.holdsMessages) for (const message of results.flatMap(messagesOf)) progress.tell(message);
      if (!(await write(results.map(format.write).join("")))) return;
      await progress.advance(results.length);
      await guard?.letSignalsIn();
    }
    await guard?.settle();
    // Poor results are worth having where they take the place of nothing.
    if (destination.replacesFile) refusal = shortfall.reason;
    isFinished = (await write(format.end)) && !refusal;
  } finally {
    guard?.release();
    progress.stop();
    destination.close(isFinished);
  }
  for (const line of summary.lines()) tell(line);
  if (refusal) tell(`error: ${refusal}`);
  if (destination.keepsEarlierFile) tell(`Left ${output} as it was.`);
  if (refusal || summary.failed > 0 || summary.pages === 0) process.exitCode = 1;
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
