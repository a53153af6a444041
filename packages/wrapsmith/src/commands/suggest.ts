import { WrapsmithError } from "@wrapsmith/core";
import { type Suggestion, suggest } from "@wrapsmith/health";
import {
  causeOf,
  entryPath,
  findPages,
  isUrlList,
  type ReadOptions,
  readPage,
  readWrapperFile,
  URL_LIST,
} from "@wrapsmith/node";
import type { Command } from "commander";
import { type ConfigOptions, loadConfig } from "../config.ts";
import { addConfigOptions, addExamples, addPageOptions, PAGES_HELP, positiveInteger } from "../options.ts";
import { suggestionText, tellLoadWarnings } from "../output/health.ts";
import { plural, print, tell } from "../output/streams.ts";

interface SuggestOptions extends ConfigOptions, ReadOptions {
  readonly count: number;
  readonly examples?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description("name the pages whose labels would teach most, with an entry for the examples file")
    .argument("<wrapper>", "the wrapper file")
    .argument("<page...>", PAGES_HELP)
    .option("--count <pages>", "the most pages to name", positiveInteger, 3)
    .option("--examples <file>", "the examples file that the entries' paths should be relative to")
    .option("--json", "print a list of { page, score, doubts, entry }")
    .action(run);
  addPageOptions(command);
  addConfigOptions(command);
  addExamples(command, "suggest shop.wrapper.json pages/");
}

async function run(path: string, inputs: string[], options: SuggestOptions): Promise<void> {
  const { bias, conversions } = await loadConfig(options);
  const wrapper = await readWrapperFile(path, bias, conversions);
  tellLoadWarnings(wrapper);
  let best: Suggestion[] = [];
  let read = 0;
  for await (const source of findPages(inputs)) {
    const page = await readPage(source, { ...options, wrapper })
      .then((page) => {
        if (page.url === options.baseUrl && isUrlList(page.page)) throw new WrapsmithError(URL_LIST);
        return page;
      })
      .catch((error) => {
        tell(`error: ${source.name}: ${causeOf(error)}`);
        process.exitCode = 1;
      });
    if (!page) continue;
    read++;
    best = [...best, ...suggest(wrapper, [page])].sort((a, b) => b.score - a.score).slice(0, options.count);
  }
  if (read === 0) throw new WrapsmithError("The input holds no page that can be read.");

  const pathOf = ({ name = "" }: Suggestion): string => entryPath(name, options.examples);
  if (options.json) {
    const list = best.map((one) => ({
      page: one.name,
      score: one.score,
      doubts: one.doubts,
      entry: { page: pathOf(one), data: one.data },
    }));
    await print(`${JSON.stringify(list, null, 2)}\n`);
  } else await print(best.map((one) => `${suggestionText(one, pathOf(one))}\n`).join("\n"));
  if (best.length === 0)
    tell(`Nothing is in doubt on ${plural(read, "page")}, so none is worth labelling more than another.`);
}
