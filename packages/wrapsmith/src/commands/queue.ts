import { WrapsmithError } from "@wrapsmith/core";
import { findPages, type ReadOptions, readWrapperFile } from "@wrapsmith/node";
import type { Collected, QueueOptions } from "@wrapsmith/queue";
import { type Command, Option } from "commander";
import { type ConfigOptions, loadConfig } from "../config.ts";
import { interruption } from "../interruption.ts";
import {
  addConfigOptions,
  addExamples,
  addPageOptions,
  addProxyOption,
  PAGES_HELP,
  positiveInteger,
  positiveNumber,
} from "../options.ts";
import { collectedToStdout } from "../output/collected-output.ts";
import { outputPath } from "../output/destination.ts";
import { formatOfFile } from "../output/formats.ts";
import { plural, tell } from "../output/streams.ts";
import { Summary } from "../output/summary.ts";
import { holdsData } from "../output/wrapper-file.ts";
import { importPeer } from "../peer.ts";

type Options = QueueOptions &
  ConfigOptions &
  ReadOptions & { readonly output?: string; readonly forgetMissing?: boolean };

export function define(queue: Command): void {
  queue.description("extract on many machines, through a queue in Redis");
  addExamples(queue, "queue submit shop.wrapper.json crawl.warc.gz", "queue work", "queue collect -o shop.jsonl");

  const submitter = subcommand(queue, "submit", "add a wrapper and pages to the queue")
    .argument("<wrapper>", "the wrapper file")
    .argument("<page...>", PAGES_HELP)
    .action(submit);
  addPageOptions(submitter);
  submitter.options.find(({ long }) => long === "--proxy")?.hideHelp();
  addConfigOptions(submitter);

  const worker = subcommand(queue, "work", "extract the queue's pages until stopped")
    .option("--until-empty", "end once no page is left")
    .option("--concurrency <count>", "pages at one time, which helps only with URLs (default: 4)", positiveInteger)
    .option("--stall-timeout <seconds>", "when a silent worker's pages go to another (default: 30)", positiveNumber)
    .action(work);
  addProxyOption(worker);
  addConfigOptions(worker);

  subcommand(queue, "collect", "print the results and remove them from the queue, until no page is left")
    .option("-o, --output <file>", "add to this file, which gets each result once however collecting is interrupted")
    .option("--forget-missing", "stop expecting the pages that Redis has lost, or that a submit never sent")
    .action(collect);
}

function subcommand(queue: Command, name: string, description: string): Command {
  const redis = new Option("--redis <url>", "the Redis server")
    .env("WRAPSMITH_REDIS")
    .default("redis://127.0.0.1:6379");
  return queue.command(name).description(description).addOption(redis).option("--name <name>", "the queue", "pages");
}

function importQueue(): Promise<typeof import("@wrapsmith/queue")> {
  return importPeer("@wrapsmith/queue", () => import("@wrapsmith/queue"));
}

async function submit(path: string, inputs: string[], options: Options): Promise<void> {
  // Passing it on would put its password in Redis.
  if (options.proxy) throw new WrapsmithError('The workers fetch the pages, so give --proxy to "queue work".');
  const queue = await importQueue();
  const { bias, conversions } = await loadConfig(options);
  const wrapper = await readWrapperFile(path, bias, conversions);
  const summary = new Summary();
  async function* sources(): ReturnType<typeof findPages> {
    for await (const source of findPages(inputs, { onSkip: (skipped) => summary.skip(skipped) })) {
      const page = source.name;
      summary.add(source.kind === "failed" ? { page, error: source.error } : { page, data: null, warnings: [] });
      yield source;
    }
  }
  tell(`Submitted ${plural(await queue.submit({ ...options, wrapper, sources: sources() }), "page")}.`);
  for (const line of summary.lines()) tell(line);
  if (summary.failed > 0 || summary.pages === 0) process.exitCode = 1;
}

async function work(options: Options): Promise<void> {
  const queue = await importQueue();
  const { bias, conversions } = await loadConfig(options);
  const count = await queue.work({
    ...options,
    bias,
    conversions,
    signal: interruption(),
    onNotice: tell,
  });
  tell(`Extracted ${plural(count, "page")}.`);
}

async function collect(options: Options): Promise<void> {
  const queue = await importQueue();
  const path = outputPath(options.output);
  if (path !== undefined && !holdsData(path) && !formatOfFile(path)?.startsWith("json"))
    throw new WrapsmithError(`${path}: Results are collected as JSON lines. Give -o a name that ends in .jsonl.`);
  const file = path === undefined ? undefined : new queue.ResultsFile(path);
  const stdout = file ? undefined : collectedToStdout();
  const summary = new Summary();
  const signal = interruption();
  async function write(results: readonly Collected[]): Promise<unknown> {
    const isTaken = await (file ?? stdout)?.write(results);
    for (const result of results) summary.add(result);
    return isTaken;
  }
  // Nothing can be kept beside a device.
  const receipt = path === undefined || /^\/dev\/(?!shm\/)/.test(path) ? undefined : `${path}.pending.json`;
  let isDone = false;
  let isAbandoned = false;
  try {
    isDone = await queue.collect({ ...options, ...stdout, write, receipt, signal, onNotice: tell });
    isAbandoned = !isDone && !signal.aborted;
  } finally {
    await file?.close();
    // After a fault, this ends the last line.
    await stdout?.confirm?.();
    if (summary.pages > 0 && !isAbandoned) for (const line of summary.lines()) tell(line);
    if (!isDone && file && summary.pages > 0) tell(`The collection did not finish. The results so far are in ${path}.`);
  }
  if (isAbandoned) return tell("The reader left before the end, so the results stay in Redis.");
  if (!isDone) tell("Interrupted. Run the same command again to go on.");
  else if (summary.pages === 0) tell("The queue is empty.");
  process.exitCode = isDone ? Number(summary.failed > 0) : signal.reason;
}
