import { dirname } from "node:path";
import { WrapsmithError } from "@wrapsmith/core";
import { rounded } from "@wrapsmith/core/tools";
import { HealthCheck, measureAccuracy } from "@wrapsmith/health";
import { readResolvedTraining } from "@wrapsmith/node";
import { z } from "zod";
import { baseUrl, defineTool, PAGES, pages, path, readExamples, readWrapper, wrapperPath } from "../tool.ts";
import { resultsOf } from "./extract.ts";

export const check = defineTool({
  description: `Tells whether a wrapper works on pages, without returning their data. Use it on many pages after learn, or later to see whether the site has changed.
Returns "healthy", and for each field its coverage (the share of pages with a value), the share on which it "warned", and its first warning. If a few pages warn, label the one in "toLabel" and learn again. If most do, the site has changed: use repair.`,
  input: z.strictObject({
    wrapper: wrapperPath,
    pages: pages.optional().describe(PAGES),
    examplesFile: path
      .optional()
      .describe('A file of labels to compare the results with. What differs is in "mistakes".'),
    baseUrl,
  }),

  async run({ wrapper: file, pages: inputs = [], examplesFile }, call) {
    const wrapper = await readWrapper(file, call);
    const labels = examplesFile ? (await readExamples(examplesFile, call)).examples : [];
    const reading = { ...call.reading, folder: dirname(examplesFile ?? ".") };
    const { examples } = await readResolvedTraining({ examples: labels }, reading);
    const mistakes = examples.length > 0 ? measureAccuracy(wrapper, examples).mistakes : undefined;

    const tally = new HealthCheck(wrapper);
    const errors = [];
    for await (const result of resultsOf(wrapper, inputs, call)) {
      if ("error" in result) errors.push(result);
      else tally.add(result, result.page);
    }
    const { pages: count, fields, wholePages, toLabel } = tally.report();
    if (count === 0 && errors.length > 0) return { error: "No page gave a result.", errors };
    if (count === 0 && !mistakes) throw new WrapsmithError("Give the pages to check, or examplesFile.");
    const healthy = [wholePages, ...fields].every(({ warned }) => warned === 0) && !errors[0] && !mistakes?.[0];
    const ofPages = count > 0 && {
      fields: fields.map(({ field, coverage, values, warned, firstWarning }) => ({
        field,
        coverage: rounded(coverage),
        values,
        warned: Number(warned.toPrecision(2)),
        firstWarning,
      })),
      wholePages: wholePages.firstWarning && wholePages,
      toLabel,
    };
    return { healthy, pages: count, labelledPages: examples.length, ...ofPages, mistakes, errors };
  },
});
