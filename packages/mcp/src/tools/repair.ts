import { realpathSync } from "node:fs";
import { WrapsmithError } from "@wrapsmith/core";
import { repair as repairWrapper } from "@wrapsmith/health";
import { answersFor, formatWrapper, readAnswers } from "@wrapsmith/node";
import { z } from "zod";
import {
  baseUrl,
  checkOutput,
  defineTool,
  jsonPath,
  PAGES,
  pages,
  path,
  readable,
  readExamples,
  readSample,
  readWrapper,
  wrapperPath,
} from "../tool.ts";

export const repair = defineTool({
  description: `Mends a wrapper after its site has changed, from pages as they are now and with no new labels, and writes the result to "output". Use it when check shows fields that warn on most pages.
Returns each field's status: "healthy", "repaired" (with its rule before and after, and samples to look at) or "lost". For a field that is lost or "unsure", label a changed page and use learn.`,
  input: z.strictObject({
    wrapper: wrapperPath,
    pages: pages.min(1).describe(`Pages as they are now. ${PAGES}`),
    output: jsonPath.describe("A new file for the repaired wrapper. The old one is kept."),
    answersFile: path
      .optional()
      .describe(
        "What extract wrote for these pages before the change. Values that they still show are the best guide.",
      ),
    examplesFile: path.optional().describe("A file of labels, to the same end."),
    baseUrl,
  }),

  async run({ wrapper: file, pages: inputs, output, answersFile, examplesFile }, call) {
    const target = await checkOutput(output, "a wrapper", call);
    const wrapper = await readWrapper(file, call);
    if (target === realpathSync.native(file))
      throw new WrapsmithError(`A repair may be wrong, so ${file} is kept as it is. Give "output" another name.`);
    const labels = examplesFile ? (await readExamples(examplesFile, call)).examples : undefined;
    const examples = labels?.map(({ page, url, data }) => ({ name: page, url: url ?? page, data }));
    const answers = answersFile ? answersFor(wrapper, await readAnswers(await readable(answersFile, call))) : undefined;
    const sample = await readSample(inputs, { ...call.reading, isFresh: true });
    const {
      wrapper: mended,
      fields,
      knownPages,
    } = repairWrapper({ ...call.plugIns, wrapper, pages: sample, examples, answers });
    const known = answersFile ?? examplesFile;
    if (known && knownPages === 0)
      call.reading.onNotice(`None of the pages could be paired with the values in ${known}.`);
    await call.guard.write(output, formatWrapper(mended), "a wrapper");
    const lost = fields.flatMap(({ field, status }) => (status === "lost" ? field : []));
    const error =
      lost.length > 0 ? `Could not recover ${lost.join(", ")}. Label a changed page, and learn again.` : undefined;
    return { error, wrapper: output, fields };
  },
});
