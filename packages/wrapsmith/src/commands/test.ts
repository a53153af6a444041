import { WrapsmithError } from "@wrapsmith/core";
import { findSites, type SiteResult } from "@wrapsmith/node";
import type { Command } from "commander";
import { addConfigOptions, addExamples, addPageOptions, percentage, positiveInteger } from "../options.ts";
import { sitesSummary, siteText } from "../output/sites.ts";
import { print, tell } from "../output/streams.ts";
import { testAll } from "../sites/test-all.ts";
import type { SiteSetup } from "../sites/worker.ts";

export function define(command: Command): void {
  command
    .description("test every wrapper against the examples file that names it, and exit with 1 if any fails")
    .argument("[folder-or-examples...]", "examples files, or folders to find them in (default: the current folder)")
    .option("--update", "learn each wrapper again, and show what changed")
    .option("--tolerate <percent>", "the share of a site's pages on which a field may warn", percentage, 0)
    .option("--workers <number>", "how many sites to test at once (default: one for each core)", positiveInteger)
    .option("--json", "print { passed, sites, untested }")
    .action(run);
  addPageOptions(command);
  addConfigOptions(command);
  addExamples(command, "test sites", "test sites/shop --update");
}

async function run(
  inputs: string[],
  { json, workers, ...setup }: SiteSetup & { json?: boolean; workers?: number },
): Promise<void> {
  const untested: string[] = [];
  const sites = await findSites(inputs.length > 0 ? inputs : ["."], { onUntested: (path) => untested.push(path) });
  if (sites.length === 0) {
    throw new WrapsmithError(
      `No examples file in ${inputs.join(", ") || "this folder"} names a wrapper. Add one, as in "wrapper": "shop.wrapper.json".`,
    );
  }
  const results: SiteResult[] = [];
  for await (const result of testAll(sites, setup, workers)) {
    results.push(result);
    if (!json) await print(`${siteText(result)}\n`);
  }
  const passed = results.every((result) => result.passed);
  if (json) await print(`${JSON.stringify({ passed, sites: results, untested }, null, 2)}\n`);
  for (const path of untested) tell(`notice: ${path} was not tested, since no examples file here names it.`);
  tell(sitesSummary(results));
  if (!passed) process.exitCode = 1;
}
