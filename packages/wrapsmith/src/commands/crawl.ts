import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Wrapper, WrapsmithError } from "@wrapsmith/core";
import type { CrawlOptions, PlanOptions } from "@wrapsmith/crawlee";
import { fileIdentity, inFile, readTextFile, readWrapperFile } from "@wrapsmith/node";
import { type Command, InvalidArgumentError } from "commander";
import { type ConfigOptions, loadConfig } from "../config.ts";
import { interruption } from "../interruption.ts";
import {
  addConfigOptions,
  addExamples,
  addPageOptions,
  formatOption,
  positiveInteger,
  positiveNumber,
} from "../options.ts";
import { CrawlWriter } from "../output/crawl-output.ts";
import { checkResultsPath, outputPath } from "../output/destination.ts";
import { createFormat, type FormatOptions } from "../output/formats.ts";
import { OPTIONAL_ADVICE } from "../output/shortfall.ts";
import { plural, tell } from "../output/streams.ts";
import { importPeer } from "../peer.ts";

interface Options
  extends ConfigOptions,
    FormatOptions,
    Pick<CrawlOptions, "follow" | "body" | "firstBody" | "endAtNotFound"> {
  readonly state?: string;
  readonly detailBody?: string;
  readonly param?: string[];
  readonly detail?: string[];
  readonly header?: string[];
  readonly cookie?: string[];
  readonly allowHost?: string[];
}

export function define(command: Command): void {
  command
    .description("fetch list pages, follow their link fields and print their data")
    .argument("<wrapper>", "the list pages' wrapper file")
    .argument("<url...>", "the first list pages")
    .option(
      "--follow <field>",
      "a field whose links lead to more list pages, or an address with {field}, {page} or {offset} (repeatable)",
      append,
    )
    .option(
      "--detail <field=wrapper>",
      "the field whose links lead to detail pages, or an address with {field}, and their wrapper file",
      append,
    )
    .option("--body <json>", "POST this JSON, or that in @FILE, for list pages; its placeholders lead to the next page")
    .option("--first-body <json>", "the same for the first pages (default: --body, with null for fields)")
    .option("--detail-body <json>", "the same for detail pages")
    .option("-o, --output <file>", "write to this file, which is replaced only when the crawl gets to its end")
    .addOption(formatOption())
    .option("--rows <list>", "for CSV, the list whose items are the rows")
    .option("--max-pages <count>", "the most pages to fetch, list and detail pages together", positiveInteger)
    .option("-H, --header <header>", 'a header for the starting host, as "Name: value" (repeatable)', append)
    .option("--cookie <cookies>", 'cookies for the starting host, as "a=1; b=2" (repeatable)', append)
    .option(
      "--param <name=value>",
      "a secret query parameter for the starting host, kept out of the output (repeatable)",
      append,
    )
    .option("--allow-host <host>", "another host that links and redirects may lead to (repeatable)", append)
    .option("--rate <requests>", "the most requests a second to a host (default: 2)", positiveNumber)
    .option("--concurrency <count>", "the most requests at one time (default: 4)", positiveInteger)
    .option(
      "--retries <count>",
      "further tries after a 408, 429, 5xx, timeout, cut answer or block page (default: 3)",
      wholeNumber,
    )
    .option("--end-at-not-found", "take a later list page that answers 404 or 410 for the end of the list")
    .option("--ignore-robots", "do not read robots.txt")
    .option("--state <file>", "where to keep the resume state (default: a file in the working folder)")
    .option("--resume-within <hours>", "how long after its start a crawl can be resumed (default: 8)", positiveNumber)
    .option("--restart", "discard the state of an unfinished run")
    .action(run);
  addPageOptions(command);
  addConfigOptions(command);
  addExamples(
    command,
    "crawl list.wrapper.json https://example.com/list --follow next --detail items.url=item.wrapper.json -o items.jsonl",
    "crawl jobs.wrapper.json https://example.com/api/jobs --follow '/api/jobs?after={cursor}' -o jobs.csv",
  );
}

async function run(path: string, urls: string[], options: Options): Promise<void> {
  const { crawl, resultFields } = await importPeer("@wrapsmith/crawlee", () => import("@wrapsmith/crawlee"));
  const plan = await readPlan(path, options);
  await checkResultsPath(outputPath(options.output));
  const format = await createFormat(new Wrapper(resultFields(plan)), options);
  const output = new CrawlWriter(format, outputPath(options.output));
  const signal = interruption();
  // Node reports a file past the system's size limit as a failed write, but a library of Crawlee's would end the process.
  process.on("SIGXFSZ", () => {});
  const {
    end,
    pages,
    errors,
    overLimit,
    unreadLists = [],
    unreadDetails,
    lacksLinks,
  } = await crawl({
    ...options,
    ...plan,
    detail: plan.detail,
    urls,
    output,
    signal,
    headers: parseHeaders(options.header ?? []),
    cookies: options.cookie,
    params: options.param && Object.fromEntries(options.param.map(parseParam)),
    allowHosts: options.allowHost,
    onNotice: tell,
  }).catch(async (error: unknown) => {
    // The first fault is the one to report.
    await output.close(false).catch(() => {});
    throw error;
  });

  if (end !== "abandoned" && output.summary.pages > 0) for (const line of output.summary.lines()) tell(line);
  // A crawl that could read no page has nothing to resume.
  const isResumable = end === "interrupted" || (end === "incomplete" && pages > 0 && !lacksLinks);
  await output.close(!isResumable && !lacksLinks);
  if (end === "abandoned") return;
  if (!isResumable && output.destination.keepsEarlierFile) tell(`Left ${options.output} as it was.`);
  if (end === "interrupted") tell("Interrupted. Run the same command again to resume.");
  else if (isResumable) {
    const others = unreadLists.length > 1 ? ` and ${plural(unreadLists.length - 1, "more list page")}` : "";
    if (unreadLists[0]) tell(`The crawl lacks ${unreadLists[0]}${others}.`);
    if (unreadDetails) tell(`The crawl lacks ${unreadDetails.count} of ${plural(unreadDetails.of, "detail page")}.`);
    if (unreadDetails?.hollow) tell(`Most fields are missing on ${unreadDetails.hollow} of those. ${OPTIONAL_ADVICE}`);
    tell("Run the same command again to resume from there, or add --restart to start afresh.");
  } else if (lacksLinks) tell(`error: No item has a link to a detail page that may be fetched. ${OPTIONAL_ADVICE}`);
  else if (overLimit > 0) tell(`Stopped at --max-pages, with links to ${plural(overLimit, "more page")} not followed.`);
  process.exitCode = end === "interrupted" ? signal.reason : Number(errors > 0 || end === "incomplete");
}

async function readPlan(path: string, options: Options): Promise<PlanOptions> {
  const { bias, conversions } = await loadConfig(options);
  const { follow, detail: details = [], output, state } = options;
  // An address may have an equals sign of its own. After a field, so may the file's name.
  const [, field, detailPath] = details[0]?.match(/^((?=[/?]|https?:|.*\{).+|[^=]+)=(.+)$/s) ?? [];
  if (details.length !== Number(detailPath !== undefined)) {
    throw new WrapsmithError("--detail takes one field and its wrapper file, as in items.url=item.wrapper.json.");
  }
  if (detailPath && /[{}]/.test(detailPath) && !existsSync(detailPath))
    throw new WrapsmithError(
      "--detail needs a wrapper file after the address, as in '/api/job?id={items.id}=job.wrapper.json'.",
    );
  if (options.detailBody !== undefined && !field) throw new WrapsmithError("--detail-body goes with --detail.");
  const bodies = [options.body, options.firstBody, options.detailBody];
  const [body, firstBody, detailBody] = await Promise.all(bodies.map(readBody));
  const read = [path, detailPath, state, ...bodies.map((text) => text?.match(/^@(.+)/s)?.[1])];
  const identity = (file: string): string => fileIdentity(file) ?? resolve(file);
  const taken = output && read.find((file) => file && identity(file) === identity(output));
  if (taken) throw new WrapsmithError(`The output would overwrite ${taken}.`);
  const wrapper = await readWrapperFile(path, bias, conversions);
  const detail =
    field && detailPath
      ? { field, body: detailBody, wrapper: await readWrapperFile(detailPath, bias, conversions) }
      : undefined;
  for (const { message } of [...wrapper.loadWarnings, ...(detail?.wrapper.loadWarnings ?? [])])
    tell(`warning: ${message}`);
  return { wrapper, follow, detail, body, firstBody };
}

async function readBody(text: string | undefined): Promise<string | undefined> {
  return text?.startsWith("@") ? inFile(text.slice(1), () => readTextFile(text.slice(1), "a body of JSON")) : text;
}

function parseParam(text: string, index: number): [string, string] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined)
    throw new WrapsmithError(`Parameter ${index + 1} must be written as name=value.`);
  return [name, value];
}

/** Not commander's job, as its message would quote the header, which may be a secret. */
function parseHeaders(texts: readonly string[]): Record<string, string> {
  const headers = new Map<string, string>();
  for (const [index, text] of texts.entries()) {
    const colon = text.indexOf(":");
    if (colon < 1) throw new WrapsmithError(`Header ${index + 1} must be written as "Name: value".`);
    const [name, value] = [text.slice(0, colon).trim().toLowerCase(), text.slice(colon + 1).trim()];
    const earlier = headers.get(name);
    headers.set(name, earlier === undefined ? value : `${earlier}${name === "cookie" ? ";" : ","} ${value}`);
  }
  return Object.fromEntries(headers);
}

function append(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number, or 0.");
  return Number(text);
}
