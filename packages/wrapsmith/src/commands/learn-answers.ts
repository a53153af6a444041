import { existsSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import { type LearnedFromAnswers, learnFromAnswers } from "@wrapsmith/answers";
import { WrapsmithError } from "@wrapsmith/core";
import { reportLearning } from "@wrapsmith/health";
import { type AnsweredPage, entryPath, type ReadOptions, readAnsweredPages, writeAtomically } from "@wrapsmith/node";
import { type ConfigOptions, loadConfig } from "../config.ts";
import { agreementText } from "../output/agreement.ts";
import { checkResultsPath, outputPath } from "../output/destination.ts";
import { printJson } from "../output/json.ts";
import { plural, tell } from "../output/streams.ts";
import { checkOutput, writeLearned } from "../output/wrapper-file.ts";
import { tuneForShortRun } from "../short-run.ts";

export interface AnswersOptions extends ConfigOptions, ReadOptions {
  readonly output?: string;
  readonly saveExamples?: string;
  readonly report?: string;
  readonly json?: boolean;
}

/** `learn --answers`. */
export async function learnAnswers(path: string, stores: string[], options: AnswersOptions): Promise<void> {
  const { saveExamples, report } = options;
  const output = outputPath(options.output);
  await checkNames(path, output, options);
  const config = await loadConfig(options);
  const folder = dirname(saveExamples ?? output ?? ".");
  const { answers, total } = await readAnsweredPages(path, stores, { ...options, onNotice: tell, folder });
  if (output) await checkOutput(output, [path, options.config, ...answers.map(({ source }) => source)]);
  tuneForShortRun();
  const learned = learnFromAnswers({ ...config, answers });
  const { wrapper, agreement, failures, notices } = learned;

  if (agreement.length > 0 && !options.json) tell(`${agreementText(wrapper, agreement)}\n`);
  for (const { field, message } of notices) tell(`notice: ${field}: ${message}`);
  for (const { field, message } of failures) tell(`error: ${path}: ${field}: ${message}`);
  const sampled = answers.length < total ? `${answers.length} of ` : "";
  const written = await writeLearned(learned, { ...options, output }, `${sampled}${plural(total, "answer")}`);
  if (report) await writeAtomically(report, json({ agreement, failures }));
  if (saveExamples && learned.examples.length > 0) {
    await writeAtomically(saveExamples, json(examplesFile(learned, answers, saveExamples, output)));
    tell(`Wrote ${saveExamples}, with the confirmed answers of ${plural(learned.examples.length, "page")}.`);
  }
  if (!options.json) return;
  const { fields, leftOut } = reportLearning(wrapper, answers);
  await printJson({ ...written, fields, failures, notices, leftOut, agreement });
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

async function checkNames(
  path: string,
  output: string | undefined,
  { saveExamples, report }: AnswersOptions,
): Promise<void> {
  const names = [path, output, saveExamples, report].flatMap((name) => (name === undefined ? [] : resolve(name)));
  if (new Set(names).size < names.length)
    throw new WrapsmithError("The answers and each output need a name of their own.");
  if (saveExamples && extname(saveExamples).toLowerCase() !== ".json")
    throw new WrapsmithError(`${saveExamples}: The examples are written as JSON. End the name in .json.`);
  if (saveExamples && existsSync(saveExamples))
    throw new WrapsmithError(`${saveExamples}: This file is there already. Give --save-examples a new name.`);
  await checkResultsPath(report);
}

function examplesFile(
  { examples, rules }: LearnedFromAnswers,
  answers: readonly AnsweredPage[],
  path: string,
  wrapper: string | undefined,
): object {
  const labelled = examples.map(({ name, data }) => {
    const { source, url } = answers.find((own) => own.name === name) as AnsweredPage;
    return { page: entryPath(source, path), url, data };
  });
  const others = answers.filter(({ name }) => !examples.some((own) => own.name === name));
  return {
    wrapper: wrapper && entryPath(wrapper, path),
    examples: labelled,
    unlabelled: [...new Set(others.map(({ source }) => entryPath(source, path)))],
    ...(Object.keys(rules).length > 0 && { rules }),
  };
}
