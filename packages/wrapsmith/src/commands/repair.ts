import { type FieldRepair, type RepairSource, repair } from "@wrapsmith/health";
import {
  answersFor,
  type ReadOptions,
  readAnswers,
  readExamplesFile,
  readUnlabelled,
  readWrapperFile,
  renderOptionsOf,
} from "@wrapsmith/node";
import type { Command } from "commander";
import { type ConfigOptions, loadConfig } from "../config.ts";
import { addConfigOptions, addExamples, addPageOptions, PAGES_HELP } from "../options.ts";
import { outputPath } from "../output/destination.ts";
import { samplesOf, tellLoadWarnings } from "../output/health.ts";
import { plural, tell } from "../output/streams.ts";
import { checkOutput, writeWrapper } from "../output/wrapper-file.ts";

interface RepairOptions extends ConfigOptions, ReadOptions {
  readonly output?: string;
  readonly examples?: string;
  readonly answers?: string;
}

const SOURCES: Record<RepairSource, string> = {
  backups: "from its backups",
  examples: "from the known values",
  profile: "from the shape of its values and the words around them",
};

export function define(command: Command): void {
  command
    .description("learn the broken fields again from pages of a site that has changed")
    .argument("<wrapper>", "the wrapper file, which is left as it is")
    .argument("<page...>", `pages as they are now: ${PAGES_HELP}`)
    .option("-o, --output <file>", "where to write the repaired wrapper (default: standard output)")
    .option("--examples <file>", "an examples file with values that the pages may still show")
    .option("--answers <file>", "an earlier run's output, with values that the pages may still show")
    .action(run);
  addPageOptions(command);
  addConfigOptions(command);
  addExamples(
    command,
    "repair shop.wrapper.json today/ --examples examples.json -o repaired.wrapper.json",
    "repair shop.wrapper.json today/ --answers yesterday.jsonl -o repaired.wrapper.json",
  );
}

async function run(path: string, inputs: string[], options: RepairOptions): Promise<void> {
  const output = outputPath(options.output);
  const config = await loadConfig(options);
  const wrapper = await readWrapperFile(path, config.bias, config.conversions);
  tellLoadWarnings(wrapper);
  const file = options.examples === undefined ? undefined : await readExamplesFile(options.examples);
  const examples = file?.examples.map(({ page, url, data }) => ({
    name: `${options.examples}: ${page}`,
    url: url ?? page,
    data,
  }));
  const answers = options.answers === undefined ? undefined : answersFor(wrapper, await readAnswers(options.answers));
  const pages = await readUnlabelled(inputs, {
    ...options,
    onNotice: tell,
    folder: ".",
    isFresh: true,
    // The fields that are to be mended are not worth waiting for.
    ...renderOptionsOf({ ...options, wrapper }),
  });
  if (output)
    await checkOutput(output, [
      path,
      options.config,
      options.examples,
      options.answers,
      ...inputs,
      ...pages.map(({ name }) => name),
    ]);

  const repaired = repair({ ...config, wrapper, pages, examples, answers });
  const known = options.answers ?? options.examples;
  if (known && repaired.knownPages === 0)
    tell(`notice: None of the pages could be paired with the values in ${known}.`);
  for (const field of repaired.fields) tell(describe(field));
  await writeWrapper(repaired.wrapper, output);

  const named = (status: FieldRepair["status"]): string[] =>
    repaired.fields.flatMap((own) => (own.status === status ? own.field : []));
  const lost = named("lost");
  tell(`Wrote ${output ?? "the wrapper"}, with ${plural(named("repaired").length, "field")} repaired.`);
  const unsure = repaired.fields.flatMap((own) => (own.unsure ? own.field : []));
  if (unsure.length > 0)
    tell(`warning: These go on warning until you label a changed page and learn again: ${unsure.join(", ")}.`);
  if (lost.length === 0) return;
  tell(`error: Could not recover ${lost.join(", ")}. Label a changed page, and learn again.`);
  process.exitCode = 1;
}

function describe({
  field,
  status,
  before = "no rule",
  after,
  source,
  samples = [],
  confidence,
  unsure,
  warning,
}: FieldRepair): string {
  if (status === "healthy" && warning) return `${field}: kept, but in doubt on most pages\n  such as: ${warning}`;
  if (status === "healthy") return `${field}: ${unsure ? "kept, but no backup bears it out" : "healthy"}`;
  if (!source) return `${field}: could not be recovered\n  was: ${before}`;
  const advice = unsure ? "; check the values" : "";
  return `${field}: repaired ${SOURCES[source]}${advice}\n  was: ${before}\n  now: ${after}\n  gives: ${samplesOf(samples)}\n  confidence: ${confidence?.toFixed(2)}`;
}
