import { dirname } from "node:path";
import type { Rule } from "@wrapsmith/core";
import { isUrl } from "./download.ts";
import { type ExamplesFile, readExamplesFile, resolvePage } from "./examples-file.ts";
import type { LoadedPage } from "./read-page.ts";
import type { SaveOptions } from "./saved-page.ts";
import { type Fingerprint, fingerprintOf } from "./sites/fingerprint.ts";
import { readExample, readUnlabelled, type TrainingOptions } from "./training-pages.ts";
import { fileIdentity } from "./write-file.ts";

/** What `learn` takes besides the plug-ins. */
export interface Training {
  readonly examples: readonly (LoadedPage & { data: unknown })[];
  readonly unlabelled: readonly LoadedPage[];
  readonly rules: Readonly<Record<string, Rule>> | undefined;
  readonly expect: ExamplesFile["expect"];
  /** The names of the labelled pages that were given as URLs, and are kept as files. */
  readonly savedCopies: readonly string[];
  /** Where the examples file says that its wrapper is kept. */
  readonly wrapperPath: string | undefined;
  /** For `withFingerprint`, if the file names a wrapper. It covers every page, and not only the sample. */
  readonly fingerprint: Fingerprint | undefined;
}

/** Reads an examples file, its pages, and a sample of its unlabelled pages and of `morePages`. */
export async function readTraining(
  path: string,
  morePages: readonly string[],
  options: Omit<SaveOptions, "folder">,
): Promise<Training> {
  const file = await readResolvedExamples(path);
  const unlabelled = [...(file.unlabelled ?? []), ...morePages];
  return readResolvedTraining({ ...file, unlabelled }, { ...options, folder: dirname(path), ownFiles: [path] });
}

/** Reads an examples file, and makes its paths relative to the working folder. */
export async function readResolvedExamples(path: string): Promise<ExamplesFile> {
  const file = await readExamplesFile(path);
  return {
    ...file,
    wrapper: file.wrapper && resolvePage(file.wrapper, path),
    examples: file.examples.map((example) => ({ ...example, page: resolvePage(example.page, path) })),
    unlabelled: file.unlabelled?.map((page) => resolvePage(page, path)),
  };
}

/** Reads the pages of examples whose paths are relative to the working folder. */
export async function readResolvedTraining(file: ExamplesFile, options: TrainingOptions): Promise<Training> {
  const examples = [];
  for (const example of file.examples) examples.push(await readExample(example, options));

  const identify = (name: string): string => fileIdentity(name) ?? name;
  const taken = [
    ...file.examples.map(({ page }) => page),
    ...examples.map(({ name }) => name),
    ...(options.ownFiles ?? []),
    ...(file.wrapper ? [file.wrapper] : []),
  ];
  const identities = new Set(taken.map(identify));
  const unlabelled = await readUnlabelled(file.unlabelled ?? [], {
    ...options,
    excludes: (source) => identities.has(identify(source.name)),
  });
  const savedCopies = examples.flatMap(({ name }, index) => (isUrl(file.examples[index]?.page ?? "") ? name : []));
  const fingerprint = file.wrapper ? await fingerprintOf(file, options) : undefined;
  const { rules, expect, wrapper: wrapperPath } = file;
  return { examples, unlabelled, rules, expect, savedCopies, wrapperPath, fingerprint };
}
