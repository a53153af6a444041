import { inspect } from "node:util";
import { type Change, type ChangesOptions, changes } from "@wrapsmith/changes";
import { WrapsmithError } from "@wrapsmith/core";
import { ResultsFile } from "@wrapsmith/node";
import { type Command, Option } from "commander";
import { addExamples } from "../options.ts";
import { CHANGE_FORMATS, type ChangeFormat, changesText } from "../output/changes.ts";
import { plural, print, tell } from "../output/streams.ts";

/** As with `diff`, 1 says that something changed. */
const TROUBLE = 2;

export function define(command: Command): void {
  const more = (name: string, earlier: string[] = []): string[] => [...earlier, ...name.split(/\s*,\s*/)];
  command
    .description("show the records that were added, removed or changed between two runs")
    .argument("<old>", "an output of extract, crawl or queue collect")
    .argument("<new>", "a later one, or - for standard input")
    .option("--key <field>", "a column that identifies a record, or page (repeatable; default: a unique one)", more)
    .option("--only <field>", "compare only this field (repeatable)", more)
    .option("--ignore <field>", "do not compare this field (repeatable)", more)
    .addOption(
      new Option("--format <name>", "the output's format (default: table on a terminal, or else jsonl)").choices(
        CHANGE_FORMATS,
      ),
    )
    .exitOverride(({ exitCode }) => process.exit(exitCode && TROUBLE))
    .action((before, after, options) =>
      run(before, after, options).catch((error) => {
        tell(error instanceof WrapsmithError ? `error: ${error.message}` : inspect(error));
        process.exitCode = TROUBLE;
      }),
    );
  addExamples(
    command,
    "changes yesterday.jsonl today.jsonl",
    "changes yesterday.jsonl today.jsonl --key items.sku --only items.price --format csv > prices.csv",
  );
}

async function run(
  oldPath: string,
  newPath: string,
  options: ChangesOptions & { format?: ChangeFormat },
): Promise<void> {
  if (oldPath === "-" && newPath === "-") throw new WrapsmithError("Only one run can come from standard input.");
  const [before, after] = [new ResultsFile(oldPath), new ResultsFile(newPath)];
  const found = await changes(before, after, options);
  if (before.omitsErrors !== after.omitsErrors && found.records.before > 0 && found.records.after > 0)
    throw new WrapsmithError("One run is CSV and the other is JSON, whose values have types. Give two of one format.");

  const counts = { added: 0, removed: 0, changed: 0, unknown: 0 };
  function* counted(): Generator<Change> {
    for (const change of found) {
      counts[change.change]++;
      process.exitCode = 1;
      yield change;
    }
  }
  const { format = process.stdout.isTTY ? "table" : "jsonl" } = options;
  for await (const text of changesText(counted(), found.key, format)) if (!(await print(text))) return;

  for (const { path, isUnfinished } of [before, after])
    if (isUnfinished) tell(`notice: ${path} is from a run that did not get to its end.`);
  if (found.repeatedKeys > 0)
    tell(
      `notice: ${plural(found.repeatedKeys, "key")} repeated within a run. Records that share one are paired by their other values.`,
    );
  const totals = Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? `${count} ${kind}` : []));
  const key = `${found.key.join(" and ")}${options.key ? "" : " (choose another with --key)"}`;
  const compared = `${plural(found.records.before, "record")} with ${found.records.after}`;
  tell(`Compared ${compared} by ${key}: ${totals.join(", ") || "no change"}.`);
}
