import { dirname } from "node:path";
import { WrapsmithError } from "@wrapsmith/core";
import {
  fileIdentity,
  findPages,
  type PageSource,
  type ReadOptions,
  readResolvedExamples,
  readResolvedTraining,
  readTextFile,
  type Training,
} from "@wrapsmith/node";
import { tell } from "./output/streams.ts";

/** What `check` or `diff` was given, sorted by kind. */
export interface CheckInput {
  readonly examplesFiles: readonly string[];
  readonly examples: Training["examples"];
  /** Whether any pages were named on the command line. */
  readonly namesPages: boolean;
  /** Those pages, and then the unlabelled pages of the examples files. */
  readonly pages: AsyncIterable<PageSource>;
}

/** Between the tokens of JSON as people type it. */
const GAP = String.raw`(?:\s|//.*\n|/\*(?:[^*]|\*(?!/))*\*/)*`;
const EXAMPLES_KEY = new RegExp(String.raw`"examples"\s*:${GAP}\[${GAP}\{${GAP}"(?:page|data|url)"`);
const WRAPPER_KEY = /"format"\s*:\s*"wrapsmith"/;

export async function readCheckInput(
  wrappers: readonly string[],
  given: readonly string[],
  options: ReadOptions & { readonly examples?: string },
): Promise<CheckInput> {
  const named: string[] = [];
  const listing: string[] = [];
  for (const input of given) {
    const kind = await kindOf(input);
    if (kind === "wrapper") {
      const hint = ' Check one wrapper at a time: wrapsmith check WRAPPER PAGE... For many, use "wrapsmith test".';
      throw new WrapsmithError(`${input}: This is a wrapper, not a page.${wrappers.length === 1 ? hint : ""}`);
    }
    (kind === "examples" ? listing : named).push(input);
  }
  const examplesFiles = [...new Set([...listing, options.examples ?? []].flat())];
  if (named.length + examplesFiles.length === 0)
    throw new WrapsmithError("Give the pages to check, or an examples file.");

  const examples: Training["examples"][number][] = [];
  const unlabelled = new Set<string>();
  const known = [...wrappers, ...examplesFiles];
  for (const path of examplesFiles) {
    const file = await readResolvedExamples(path);
    const labelled = await readResolvedTraining(
      { examples: file.examples },
      { ...options, onNotice: tell, folder: dirname(path) },
    );
    examples.push(...labelled.examples);
    known.push(...file.examples.map(({ page }) => page), ...labelled.examples.map(({ name }) => name));
    // Beside pages, --examples only adds its labels.
    if (listing.includes(path) || named.length === 0) for (const input of file.unlabelled ?? []) unlabelled.add(input);
  }
  return { examplesFiles, examples, namesPages: named.length > 0, pages: pagesOf(named, [...unlabelled], known) };
}

/** An unlabelled folder often holds the labelled pages too, or those that were named. They count once. */
async function* pagesOf(
  named: readonly string[],
  unlabelled: readonly string[],
  known: readonly string[],
): AsyncGenerator<PageSource> {
  const identify = (name: string): string => fileIdentity(name) ?? name;
  const seen = new Set(known.map(identify));
  for await (const source of findPages(named)) {
    if (unlabelled.length > 0) seen.add(identify(source.name));
    yield source;
  }
  for await (const source of findPages(unlabelled)) {
    const identity = identify(source.name);
    if (!seen.has(identity)) yield source;
    seen.add(identity);
  }
}

/** A page may be JSON too, so that takes a look inside. */
async function kindOf(path: string): Promise<"examples" | "wrapper" | "page"> {
  if (!/\.(?:jsonc?|ya?ml|[ct]sv)$/i.test(path) || !fileIdentity(path)) return "page";
  const text = await readTextFile(path, "text").catch(() => "");
  if (!/\.json$/i.test(path) || EXAMPLES_KEY.test(text)) return "examples";
  return WRAPPER_KEY.test(text) ? "wrapper" : "page";
}
