import type { Wrapper } from "@wrapsmith/core";
import { extractPage, findPages, type PageResult } from "@wrapsmith/node";
import { z } from "zod";
import { MOST_BYTES, sampleOf, sizeOf } from "../answer.ts";
import { baseUrl, type Call, checkOutput, defineTool, PAGES, pages, path, readWrapper, wrapperPath } from "../tool.ts";

/** Of a run that went to a file, so many pages are shown with their data, and as many of those in trouble. */
const SHOWN = 3;

/** Each page's result in turn, until the call is cancelled. */
export async function* resultsOf(
  wrapper: Wrapper,
  inputs: readonly string[],
  { reading }: Call,
): AsyncGenerator<PageResult> {
  const onTraffic = (path: string): void =>
    reading.onNotice(`${path}: What may be a token is REDACTED. "wrapsmith extract" on the command line keeps it.`);
  for await (const source of findPages(inputs, { ...reading, onTraffic })) {
    // Reading a file never waits, so the cancellation would not be heard.
    await new Promise(setImmediate);
    reading.signal?.throwIfAborted();
    yield await extractPage(wrapper, source, reading);
  }
}

export const extract = defineTool({
  description: `Runs a wrapper that learn made on pages of the same kind, and returns {"page", "data", "warnings"} for each, or {"page", "error"}. A warning means that a value may be wrong or missing: label that page, and learn again.
Results that are too large to return go to a file of JSON lines, and you get its path as "output", with a sample. URLs are fetched afresh, with no JavaScript, and links are not followed.`,
  input: z.strictObject({
    wrapper: wrapperPath,
    pages: pages.min(1).describe(PAGES),
    output: path
      .regex(/\.jsonl?$/i, "It must end in .jsonl or .json")
      .optional()
      .describe(
        "Write all results to this new file: a line for each page if it ends in .jsonl, or an array if in .json.",
      ),
    baseUrl,
  }),

  async run({ wrapper: file, pages: inputs, output }, call) {
    await checkOutput(output, "results", call);
    const results: PageResult[] = [];
    for await (const result of resultsOf(await readWrapper(file, call), inputs, call)) results.push(result);
    const failed = results.filter((own) => "error" in own);
    const warned = results.flatMap((own) =>
      "error" in own || !own.warnings[0] ? [] : { page: own.page, warnings: own.warnings },
    );
    if (failed.length === results.length) return { error: "No page gave a result, so nothing was written.", results };

    const counts = { pages: results.length, failed: failed.length, warned: warned.length };
    const lines = results.map((own) => JSON.stringify(own));
    if (output)
      await call.guard.write(
        output,
        /l$/i.test(output) ? `${lines.join("\n")}\n` : `[\n${lines.join(",\n")}\n]\n`,
        "results",
      );
    const answer = { ...counts, output, results };
    if (sizeOf(answer) <= MOST_BYTES) return answer;
    return sampleOf({
      ...counts,
      output: output ?? (await call.guard.keep("extract", ".jsonl", () => `${lines.join("\n")}\n`)),
      sample: results.filter((own) => "data" in own).slice(0, SHOWN),
      troubles: [...failed.slice(0, SHOWN), ...warned.slice(0, SHOWN)],
    });
  },
});
