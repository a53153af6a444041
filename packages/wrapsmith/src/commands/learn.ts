import { dirname } from "node:path";
import { type Learned, learn, type Page, parsePage, WrapsmithError } from "@wrapsmith/core";
import { reportLearning } from "@wrapsmith/health";
import {
  entryPath,
  isUrl,
  type LoadedPage,
  readResolvedTraining,
  readTraining,
  type Training,
  withFingerprint,
} from "@wrapsmith/node";
import type { Command } from "commander";
import { loadConfig } from "../config.ts";
import { dataFromAssignments } from "../labels.ts";
import { addConfigOptions, addExamples, addPageOptions, PAGES_HELP } from "../options.ts";
import { outputPath } from "../output/destination.ts";
import { learnedTable, suggestionText } from "../output/health.ts";
import { printJson } from "../output/json.ts";
import { leftOutText } from "../output/left-out.ts";
import { plural, tell } from "../output/streams.ts";
import { checkOutput, writeLearned } from "../output/wrapper-file.ts";
import { tuneForShortRun } from "../short-run.ts";
import { type AnswersOptions, learnAnswers } from "./learn-answers.ts";

interface LearnOptions extends AnswersOptions {
  readonly answers?: string;
  readonly set?: string[];
}

export function define(command: Command): void {
  command
    .description("learn a wrapper from labelled pages, or from imperfect answers")
    .argument("[examples]", "an examples file in JSON, YAML or CSV; with --set, the page that is labelled")
    .argument("[page...]", `unlabelled pages of the same kind: ${PAGES_HELP}`)
    .option(
      "-o, --output <file>",
      "where to write the wrapper (default: where the examples file says, or standard output)",
    )
    .option("--set <field=value>", "label a value; set a field again for a list", (next, all?: string[]) => [
      ...(all ?? []),
      next,
    ])
    .option(
      "--answers <file>",
      "learn from answers that may be wrong, as extract writes them; the arguments are archives that hold their pages",
    )
    .option("--save-examples <file>", "with --answers, write the confirmed answers as an examples file")
    .option("--report <file>", "with --answers, write the agreement and every overruled answer as JSON")
    .option("--json", "print { output, fields, failures, notices, toLabel } in place of the tables")
    .action((input: string | undefined, pages: string[], options: LearnOptions) => {
      if (options.answers === undefined) {
        if (options.saveExamples ?? options.report)
          command.error("error: --save-examples and --report go with --answers");
        return run(input ?? command.error("error: missing required argument 'examples'"), pages, options);
      }
      if (options.set) command.error("error: --set cannot be used with --answers");
      return learnAnswers(options.answers, [input ?? [], pages].flat(), options);
    });
  addPageOptions(command);
  addConfigOptions(command);
  addExamples(
    command,
    "learn examples.json pages/ -o shop.wrapper.json",
    `learn page.html --set title="Blue Wok" --set price='$9' -o shop.wrapper.json`,
    "learn --answers answers.jsonl -o shop.wrapper.json",
  );
}

async function run(input: string, pages: string[], options: LearnOptions): Promise<void> {
  const config = await loadConfig(options);
  const training = await readInput(input, pages, options);
  const output = outputPath(options.output ?? training.wrapperPath);
  tuneForShortRun();
  // Parsed once, for learning and for the closing table.
  const examples = training.examples.map(parsed);
  const unlabelled = training.unlabelled.map(parsed);
  const pagesRead = [...training.examples, ...training.unlabelled].map(({ name }) => name);
  if (output && options.output) await checkOutput(output, [input, options.config, ...pages, ...pagesRead]);

  // With --set, core's messages name the page already.
  const source = options.set ? "" : `${input}: `;
  let learned: Learned;
  try {
    learned = learn({ ...config, ...training, examples, unlabelled, partial: true });
  } catch (cause) {
    throw cause instanceof WrapsmithError ? new WrapsmithError(source + cause.message, { cause }) : cause;
  }
  const { failures, notices } = learned;
  const wrapper = withFingerprint(learned.wrapper, training.fingerprint);
  const isEmpty = wrapper.explain().every(({ rule }) => !rule);

  const { fields, leftOut, next } = reportLearning(wrapper, examples, unlabelled);
  const page = entryPath(next?.name ?? "", options.set ? undefined : input);
  if (!options.json) {
    if (!isEmpty) tell(`${learnedTable(fields)}\n`);
    if (leftOut.length > 0) tell(`${leftOutText(leftOut)}\n`);
    if (next) tell(`Some rules are in doubt. The page to label next is ${suggestionText(next, page)}\n`);
  }
  for (const { field, message } of notices) tell(`notice: ${field}: ${message}`);
  if (training.wrapperPath && pages.length > 0)
    tell(`notice: "wrapsmith test" finds the wrapper stale unless ${input} lists these pages under "unlabelled".`);
  for (const { field, message } of failures) tell(`error: ${source}${field}: ${message}`);
  for (const hint of missingLabelHints(failures, training, options.encoding)) tell(hint);

  const from = `${plural(examples.length, "labelled page")} and ${unlabelled.length} unlabelled`;
  const written = await writeLearned({ wrapper, failures }, { ...options, output }, from);
  const toLabel = next ? { page: next.name, doubts: next.doubts, entry: { page, data: next.data } } : null;
  if (options.json) await printJson({ ...written, fields, failures, notices, leftOut, toLabel });
}

/** A label may be missing from a page only because its letters were lost in decoding, or its scripts were not run. */
function missingLabelHints(
  failures: Learned["failures"],
  { examples, savedCopies }: Training,
  encoding = "UTF-8",
): string[] {
  const lacksLabel = (name: string): boolean =>
    failures.some(({ message }) => message.includes(`not on the page ${name}`));
  return examples
    .filter(({ name }) => lacksLabel(name))
    .flatMap(({ name, page }) => {
      const isFetched = savedCopies.includes(name);
      if (!page.includes("\ufffd")) {
        const hasIdleScripts = isFetched && /<script/i.test(page) && !page.includes("data-wrapsmith-rendered");
        return hasIdleScripts ? `If JavaScript fills in ${name}, fetch it with --render.` : [];
      }
      // A fetched page is saved as it was decoded, and no option can bring its bytes back.
      const first = isFetched ? "delete this saved copy and " : "";
      return `${name} has bytes that could not be decoded. If the page is not ${encoding}, ${first}name its encoding with --encoding.`;
    });
}

function parsed<Input extends LoadedPage>(input: Input): Omit<Input, "page"> & { page: Page } {
  return { ...input, page: parsePage(input.page, input.url) };
}

function readInput(input: string, pages: string[], options: LearnOptions): Promise<Training> {
  if (options.set) {
    const examples = [{ page: input, data: dataFromAssignments(options.set) }];
    return readResolvedTraining(
      { examples, unlabelled: pages },
      { ...options, onNotice: tell, folder: dirname(outputPath(options.output) ?? ".") },
    );
  }
  if (input === "-" || isUrl(input)) {
    throw new WrapsmithError(
      `${input}: Label this page with --set, as in --set title="Blue Wok", or name it in an examples file.`,
    );
  }
  return readTraining(input, pages, { ...options, onNotice: tell });
}
