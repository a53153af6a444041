import { dirname } from "node:path";
import { type LabelledPage, WrapsmithError } from "@wrapsmith/core";
import { rounded } from "@wrapsmith/core/tools";
import { discover as discoverData } from "@wrapsmith/discover";
import { isUrl, proposedExamples, readResolvedTraining, readSchemaFile } from "@wrapsmith/node";
import { z } from "zod";
import { cutText, MOST_BYTES, sizeOf } from "../answer.ts";
import {
  asJson,
  baseUrl,
  type Call,
  checkOutput,
  defineTool,
  jsonPath,
  PAGES,
  pages,
  path,
  readable,
  readExamples,
  readSample,
} from "../tool.ts";

const SHOWN = { samples: 3, length: 100 };
/** Where the examples are taken to be if no file is named: in the folder itself, as are those that a call holds. */
const INLINE = "examples.json";

export const discover = defineTool({
  description: `Start here to scrape a site. Proposes the data on its pages, with no labels from you: give one list page (search results, a table, a catalogue), or two or more pages about one thing each (products, articles).
If you know what you want, name it in "fields" or "schema". Otherwise it proposes all that it finds.
Returns "fields" with sample values, and "examples": labels to pass to learn with the same "pages", after you have deleted or renamed keys and corrected values as you like. A list's records are under "items", and the link to its next page is "next". A wanted field that it is not sure of is in "unplaced", with "candidates": add the right value to the labels yourself, or look for it with find.
A URL is fetched once, with no JavaScript, and saved under pages/.`,
  input: z.strictObject({
    pages: pages.min(1).describe(`Pages of one kind from one site. ${PAGES}`),
    fields: z
      .array(z.string())
      .optional()
      .describe(
        'The fields that you want, as in ["name", "price:number", "tags[]"]. The types are number, date, datetime, minutes, url, and for a long text markdown or text. On a list page they are the fields of each record.',
      ),
    schema: z
      .looseObject({})
      .optional()
      .describe('In place of "fields": a JSON Schema. Its descriptions, formats and enums help to place fields.'),
    schemaFile: path.optional().describe("The same, in a file."),
    like: pages
      .optional()
      .describe('In place of "fields": examples files of other sites, whose fields are wanted here too.'),
    output: jsonPath.optional().describe("Also write the labels to this new file, which learn takes as examplesFile."),
    baseUrl,
  }),

  async run({ pages: inputs, fields, schema: written, schemaFile, like: files, output }, call) {
    if ([fields, written, schemaFile, files].filter(Boolean).length > 1)
      throw new WrapsmithError("Give only one of fields, schema, schemaFile and like.");
    await checkOutput(output, "examples", call);
    const listed = fields?.flatMap((field) => field.split(","));
    const schema = schemaFile ? await readSchemaFile(await readable(schemaFile, call)) : (written ?? listed);
    const like = await readLike(files ?? [], call);
    const sample = await readSample(inputs, call.reading);
    const found = discoverData({ ...call.plugIns, pages: sample, like, schema });
    for (const { field, message } of found.notices) call.reading.onNotice(`${field}: ${message}`);
    const { unplaced, candidates, list } = found;
    const missing = unplaced.length > 0 && {
      unplaced,
      candidates: candidates.map((own) => ({ ...own, samples: shown(own.samples) })),
    };
    if (found.fields.length === 0) {
      const hint = sample.length === 1 ? " A page about one thing needs a second of its kind beside it." : "";
      return { error: `Found no data.${hint} Look at the page with find, and give learn your own labels.`, ...missing };
    }

    const summary = {
      list,
      fields: found.fields.map(({ many, samples, presence, ...own }) => ({
        ...own,
        ...(many && { many }),
        presence: rounded(presence),
        samples: shown(samples),
      })),
      ...missing,
    };
    // A page in an archive has its address for a name, and an example names it by the two.
    const named = sample.map((own) =>
      isUrl(own.name) && inputs.length === 1 ? { ...own, name: inputs[0] as string } : own,
    );
    const fileAt = (place: string) => proposedExamples(found, named, inputs, place);
    if (output) await call.guard.write(output, asJson(fileAt(output)), "examples");
    const { examples, expect } = fileAt(INLINE);
    const answer = { ...summary, examplesFile: output, examples, expect };
    if (sizeOf(answer) <= MOST_BYTES) return answer;
    // Labels that were cut short would teach the wrong thing.
    call.reading.onNotice('The labels are too long to show. Give examplesFile to learn, or ask for fewer "fields".');
    return {
      ...summary,
      examplesFile:
        output ?? (await call.guard.keep("examples", ".json", (place) => asJson(fileAt(place)), "examples")),
    };
  },
});

function shown(samples: readonly (string | null)[]): string[] {
  const distinct = [...new Set(samples.flatMap((sample) => sample ?? []))];
  return distinct.slice(0, SHOWN.samples).map((sample) => cutText(sample, SHOWN.length));
}

async function readLike(files: readonly string[], call: Call): Promise<LabelledPage[]> {
  const labelled: LabelledPage[] = [];
  for (const file of files) {
    const { examples } = await readExamples(file, call);
    const reading = { ...call.reading, baseUrl: undefined, folder: dirname(file) };
    labelled.push(...(await readResolvedTraining({ examples }, reading)).examples);
  }
  return labelled;
}
