import { dirname } from "node:path";
import { learnFromAnswers } from "@wrapsmith/answers";
import { type Expectation, type Learned, learn as learnWrapper, parsePage, WrapsmithError } from "@wrapsmith/core";
import { rounded } from "@wrapsmith/core/tools";
import { type LearningReport, reportLearning } from "@wrapsmith/health";
import {
  type ExamplesFile,
  entryPath,
  formatWrapper,
  type LoadedPage,
  readAnsweredPages,
  readResolvedTraining,
  withFingerprint,
} from "@wrapsmith/node";
import { z } from "zod";
import { type Answer, cutText } from "../answer.ts";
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
  toLabel,
} from "../tool.ts";

const SHOWN = { length: 100, overruled: 3, leftOut: 8 };

const labelled = z.strictObject({
  page: path.describe("A file or a URL."),
  url: z.url().optional().describe("The address that a saved page came from."),
  data: z.looseObject({}).describe("The values on that page, in the shape that you want."),
});

const input = z.strictObject({
  examples: z.array(labelled).min(1).optional().describe("Labelled pages. One is often enough."),
  examplesFile: path.optional().describe('A file of labels, as discover writes. Any "examples" are added to it.'),
  answers: z
    .array(labelled)
    .min(1)
    .optional()
    .describe(
      "In place of labels: the whole data of five or more pages, which may be wrong here and there, as from a model or an old scraper.",
    ),
  answersFile: path
    .optional()
    .describe('The same in a file, with a line {"page", "data"} for each page, as extract writes.'),
  pages: pages
    .optional()
    .describe(
      `More pages of the same kind, with no labels. Give all that you have: they make the rules better. ${PAGES}`,
    ),
  expect: z
    .looseObject({})
    .optional()
    .describe(
      'What must hold of fields, in JSON Schema\'s keywords, as in {"items.price": {"required": true, "minimum": 1}}.',
    ),
  output: jsonPath.describe('Where to write the wrapper, as in "shop.wrapper.json". Learning again may replace it.'),
  saveExamples: jsonPath.optional().describe("Also write the labels to this file, to keep them beside the wrapper."),
  baseUrl,
});
type Input = z.output<typeof input>;

export const learn = defineTool({
  description: `Learns a wrapper (a scraper for one kind of page) from example values, and writes it to "output" for extract.
A label is a value exactly as the page has it: in its text, in an attribute such as href, or in embedded JSON. The shape of "data" is the shape of the results:
{"page": "list.html", "data": {"items": [{"name": "Oak stool", "price:number": "$12.50", "link": "/p/1"}, {"name": "Elm bench", "price:number": null, "link": "/p/2"}, "..."]}}
- In a list, give the first two or three items in page order, and then "...". Without "..." the list is taken to be complete.
- null says that the page or record has no such value. true or false asks whether something is there.
- A key's ending converts: :number, :date, :datetime, :minutes, :url.
- A long text: "body:markdown": {"$from": "its first words", "$to": "its last words"}. A table of facts: "specs": {"Weight": "2 kg", "Colour": "Green", "...": "..."}.
- {"$text": "9.99", "$nth": 2} picks one of several places, as find numbers them.
Returns each field's rule, confidence (0 to 1), coverage (the share of pages with a value) and samples. If it has "toLabel", the rules are in doubt on that page: correct its "entry", add it to the examples, and learn again. If any field fails, nothing is written, and "failures" says why.`,
  input,

  async run(given, call) {
    const { examples, examplesFile, answers, answersFile, output, saveExamples } = given;
    if ([examples ?? examplesFile, answers, answersFile].filter(Boolean).length !== 1)
      throw new WrapsmithError("Give either labels (examples, examplesFile) or one of answers and answersFile.");
    if ((await checkOutput(output, "a wrapper", call)) === (await checkOutput(saveExamples, "examples", call)))
      throw new WrapsmithError("The wrapper and the examples need a name of their own each.");
    return (answers ?? answersFile) ? fromAnswers(given, call) : fromLabels(given, call);
  },
});

async function fromLabels(given: Input, call: Call): Promise<Answer> {
  const { examples: added = [], examplesFile, pages: more = [], output, saveExamples } = given;
  const kept: ExamplesFile = examplesFile ? await readExamples(examplesFile, call) : { examples: [] };
  const file = {
    ...kept,
    // The fingerprint is of the file, and would be untrue of a wrapper that was learned from more.
    wrapper: (given.examples ?? given.pages ?? given.expect) ? undefined : kept.wrapper,
    examples: [...kept.examples, ...added],
    unlabelled: [...new Set([...(kept.unlabelled ?? []), ...more])],
    expect: { ...kept.expect, ...(given.expect as Record<string, Expectation>) },
  };
  const place = examplesFile && { folder: dirname(examplesFile), ownFiles: [examplesFile] };
  const training = await readResolvedTraining(file, { ...call.reading, ...place });
  const [examples, unlabelled] = [training.examples.map(parsed), training.unlabelled.map(parsed)];
  const learned = learnWrapper({ ...call.plugIns, ...training, examples, unlabelled, partial: true });
  const wrapper = withFingerprint(learned.wrapper, training.fingerprint);
  const answer = await finish({ ...learned, wrapper }, reportLearning(wrapper, examples, unlabelled), output, call);
  if (saveExamples && !answer.error) {
    const urls = examples.map(({ url }) => url);
    await save({ ...file, examples: file.examples.map((own, at) => ({ ...own, url: urls[at] })) }, saveExamples, call);
  }
  return { ...answer, pages: { labelled: examples.length, unlabelled: unlabelled.length } };
}

async function fromAnswers(given: Input, call: Call): Promise<Answer> {
  const { answers: inline = [], answersFile, pages: stores = [], output, saveExamples } = given;
  if (given.expect) throw new WrapsmithError('"expect" goes with labels, not with answers.');
  const answers = answersFile
    ? (await readAnsweredPages(await readable(answersFile, call), stores, call.reading)).answers
    : (await readResolvedTraining({ examples: inline }, call.reading)).examples.map((own, at) => ({
        ...own,
        source: inline[at]?.page as string,
      }));
  const learned = learnFromAnswers({ ...call.plugIns, answers });
  const answer = await finish(learned, reportLearning(learned.wrapper, answers), output, call);
  if (saveExamples && !answer.error) {
    const examples = answers.flatMap(({ name, source, url }) =>
      learned.examples.flatMap(({ data, ...own }) => (own.name === name ? { page: source, url, data } : [])),
    );
    await save(
      { examples, unlabelled: [...new Set(answers.map(({ source }) => source))], rules: learned.rules },
      saveExamples,
      call,
    );
  }
  const agreement = learned.agreement.map((own) => ({ ...own, overruled: own.overruled.slice(0, SHOWN.overruled) }));
  return { ...answer, agreement };
}

function parsed<Own extends LoadedPage>(own: Own) {
  return { ...own, page: parsePage(own.page, own.url) };
}

/** Writes the wrapper if it is whole, and says what was learned. */
async function finish(
  { wrapper, failures, notices }: Pick<Learned, "wrapper" | "failures" | "notices">,
  { fields, leftOut, next }: LearningReport,
  output: string,
  { guard, reading }: Call,
): Promise<Answer> {
  for (const { field, message } of notices) reading.onNotice(`${field}: ${message}`);
  for (const { field, kind, text } of leftOut.slice(0, SHOWN.leftOut))
    reading.onNotice(
      `${field} leaves out "${cutText(text, SHOWN.length)}" (${kind}). To keep its kind, give these words as an item of the list, or as "$keep" beside "$from".`,
    );
  const failed = [...new Set(failures.map(({ field }) => field))].join(", ");
  if (!failed) await guard.write(output, formatWrapper(wrapper), "a wrapper");
  return {
    ...(failed
      ? {
          error: `Nothing was written, since ${failed} could not be learned. Correct or remove those labels.`,
          failures,
        }
      : { wrapper: output }),
    fields: fields.map(({ field, description, confidence, coverage, values, samples }) => ({
      field,
      rule: description,
      confidence,
      coverage: rounded(coverage),
      values,
      samples: samples.map((own) => (typeof own === "string" ? cutText(own, SHOWN.length) : own)),
    })),
    toLabel: next && toLabel(next),
  };
}

/** Writes examples whose paths are relative to the working folder. */
function save({ examples, unlabelled = [], rules, expect }: ExamplesFile, file: string, call: Call): Promise<void> {
  const unlessEmpty = (own: object = {}): object | undefined => (Object.keys(own).length > 0 ? own : undefined);
  const saved = {
    examples: examples.map((own) => ({ ...own, page: entryPath(own.page, file) })),
    unlabelled: unlabelled.map((own) => entryPath(own, file) || "."),
    rules: unlessEmpty(rules),
    expect: unlessEmpty(expect),
  };
  return call.guard.write(file, asJson(saved), "examples");
}
