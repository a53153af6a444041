import { diffRules, diffValues, type ValueChange } from "@wrapsmith/health";
import { causeOf, type ReadOptions, readPage, readWrapperFile } from "@wrapsmith/node";
import type { Command } from "commander";
import { readCheckInput } from "../check-input.ts";
import { type ConfigOptions, loadConfig } from "../config.ts";
import { addConfigOptions, addExamples, addPageOptions, PAGES_HELP } from "../options.ts";
import { diffLines, diffSummary } from "../output/diff.ts";
import { tellLoadWarnings } from "../output/health.ts";
import { print, printable, tell } from "../output/streams.ts";

export function define(command: Command): void {
  command
    .description("show the rules that differ between two wrappers, and the values that this changes")
    .argument("<old>", "a wrapper file")
    .argument("<new>", "another")
    .argument("[page...]", `${PAGES_HELP}; or an examples file`)
    .option("--json", "print { rules, values, pages, errors }")
    .action(run);
  addPageOptions(command);
  addConfigOptions(command);
  addExamples(
    command,
    "diff shop.wrapper.json repaired.wrapper.json today/",
    "diff <(git show main:./shop.wrapper.json) shop.wrapper.json examples.json",
  );
}

async function run(
  oldPath: string,
  newPath: string,
  given: string[],
  options: ConfigOptions & ReadOptions & { json?: boolean },
): Promise<void> {
  const { bias, conversions } = await loadConfig(options);
  const before = await readWrapperFile(oldPath, bias, conversions);
  const after = await readWrapperFile(newPath, bias, conversions);
  for (const wrapper of [before, after]) tellLoadWarnings(wrapper);
  const input = given.length > 0 ? await readCheckInput([oldPath, newPath], given, options) : undefined;

  const byPage: ValueChange[][] = input?.examples.map((example) => diffValues(before, after, example)) ?? [];
  const errors: { page: string; error: string }[] = [];
  for await (const source of input?.pages ?? []) {
    try {
      byPage.push(diffValues(before, after, await readPage(source, { ...options, wrapper: after })));
    } catch (error) {
      errors.push({ page: source.name, error: causeOf(error) });
    }
  }
  const [diff, pages] = [{ rules: diffRules(before, after), values: byPage.flat() }, byPage.length];
  const lines = options.json ? [JSON.stringify({ ...diff, pages, errors }, null, 2)] : diffLines(diff).map(printable);
  await print(lines.map((line) => `${line}\n`).join(""));
  for (const { page, error } of errors) tell(`error: ${page}: ${error}`);
  tell(diffSummary(diff, pages));
  if (errors.length > 0) process.exitCode = 1;
}
