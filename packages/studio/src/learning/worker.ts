import {
  type Learned,
  learn,
  load,
  type Page,
  parsePage,
  type Ranking,
  type Rule,
  WrapsmithError,
  weighEvidence,
} from "@wrapsmith/core";
import { quote, readRule, sampleEvenly } from "@wrapsmith/core/builder";
import { type Doubt, suggest } from "@wrapsmith/health";
import {
  causeOf,
  type ExamplesFile,
  extractDecoded,
  type LoadedPage,
  type PageResult,
  type PageSource,
  type ReadOptions,
  readResolvedTraining,
  readTrainingPage,
  resolvePage,
  withFingerprint,
} from "@wrapsmith/node";
import { workerData } from "piscina";
import { type ConfigSource, configFrom, savedPagesOnly } from "../options.ts";
import type { Difference } from "../protocol.ts";
import { differenceOf } from "./runners-up.ts";

/** What each task says of its studio. */
export interface Setup {
  readonly path: string;
  readonly read: ReadOptions;
  /** Holds the number of the latest change, so that work on an earlier one can stop. */
  readonly latest: Int32Array;
}

export interface Job extends Setup {
  readonly revision: number;
  readonly file: ExamplesFile;
  readonly rulesOnly?: boolean;
}

/** What `learn` gave, as plain data, or why it gave nothing. */
export type Outcome = Report | { readonly problem: string };
export type Report = Omit<Learned, "wrapper"> & { readonly wrapper: unknown };

const KEPT_PARSED = 48;

const config = await configFrom(workerData as ConfigSource);
const parsed = new Map<string, { text: string; page: Page }>();

/** A page's caches make learning again several times quicker, so it is kept while its text stays the same. */
function withParsedPage<T extends LoadedPage>(loaded: T): Omit<T, "page"> & { page: Page } {
  const { name, page: text, url } = loaded;
  const key = `${name}\n${url}`;
  const known = parsed.get(key);
  const entry = known?.text === text ? known : { text, page: parsePage(text, url) };
  parsed.delete(key);
  parsed.set(key, entry);
  if (parsed.size > KEPT_PARSED) parsed.delete(parsed.keys().next().value as string);
  return { ...loaded, page: entry.page };
}

/** Does what `wrapsmith learn` does with the file. */
export async function learnFile(job: Job): Promise<Outcome> {
  const { path, latest, revision, file, rulesOnly = false } = job;
  const stopIfStale = (): void => {
    if (Atomics.load(latest, 0) !== revision) throw new WrapsmithError("The labels have changed.");
  };
  const ranking: Ranking = (...args) => {
    stopIfStale();
    return (config.ranking ?? weighEvidence)(...args);
  };
  try {
    stopIfStale();
    const resolved = {
      examples: file.examples.map((example) => ({ ...example, page: resolvePage(example.page, path) })),
      unlabelled: file.unlabelled?.map((page) => resolvePage(page, path)),
      rules: file.rules,
      expect: file.expect,
      wrapper: file.wrapper && resolvePage(file.wrapper, path),
    };
    const training = await readResolvedTraining(resolved, savedPagesOnly(job));
    const [examples, unlabelled] = [training.examples.map(withParsedPage), training.unlabelled.map(withParsedPage)];
    const { wrapper, ...report } = learn({
      ...config,
      ...training,
      examples,
      unlabelled,
      ranking,
      rulesOnly,
      partial: true,
    });
    return { ...report, wrapper: withFingerprint(wrapper, training.fingerprint).toJSON() };
  } catch (error) {
    return { problem: causeOf(error) };
  }
}

/** Learns fields that nobody asked for, so that the first click on a page finds its caches filled and the code compiled. */
export async function warmUp(job: Job): Promise<void> {
  const { path, file } = job;
  const [example] = file.examples;
  if (!example) return;
  const name = resolvePage(example.page, path);
  const { page } = withParsedPage({
    ...(await readTrainingPage({ kind: "file", name }, savedPagesOnly(job))),
    url: example.url,
  });
  const texts = sampleEvenly(page.root.textNodes, 20).map((node) => page.span(node).text);
  const text = texts.slice(texts.length / 2).find((own) => own.length > 8);
  const data = { value: text, values: ["...", text, "..."], records: ["...", { value: text }, "..."] };
  if (text) await learnFile({ ...job, file: { ...file, examples: [{ ...example, data }] }, rulesOnly: true });
}

export interface Batch extends Setup {
  readonly wrapper: unknown;
  readonly pages: readonly Listed[];
}

export interface Listed {
  readonly number: number;
  readonly source: PageSource;
  /** For a page that has no address of its own. */
  readonly url: string | undefined;
}

/** What the wrapper makes of a page, and how much labelling it would teach. */
export interface Survey {
  readonly result: PageResult;
  readonly doubt?: { readonly score: number; readonly field: string; readonly reason: string } | undefined;
}

export async function surveyBatch({ wrapper: file, pages, ...setup }: Batch): Promise<Survey[]> {
  const wrapper = load(file, config.bias, config.conversions);
  const surveys: Survey[] = [];
  for (const listed of pages) {
    const { source } = listed;
    try {
      const page = await readListed(listed, setup);
      const extraction = extractDecoded(wrapper, page);
      const [suggestion] = extraction.warnings.length > 0 ? suggest(wrapper, [page]) : [];
      const doubt = suggestion?.doubts.find(({ readings }) => readings.length > 1) ?? suggestion?.doubts[0];
      surveys.push({
        result: { page: source.name, ...extraction },
        doubt: suggestion && doubt && { score: suggestion.score, field: doubt.field, reason: reasonFor(doubt) },
      });
    } catch (error) {
      surveys.push({ result: { page: source.name, error: causeOf(error) } });
    }
  }
  return surveys;
}

/** What each of `rules` would change as that of `field`. */
export async function compareRules(task: Batch & { field: string; rules: readonly Rule[] }): Promise<Difference[]> {
  const { fields } = load(task.wrapper, config.bias, config.conversions);
  const pages = new Map<number, Page>();
  // A page that cannot be read says so in the table.
  for (const listed of task.pages)
    await readListed(listed, task).then(
      (page) => pages.set(listed.number, page),
      () => {},
    );
  return task.rules.map((rule) => differenceOf(fields, task.field, readRule(rule, config.bias), pages));
}

/** The table's pages are not kept, since they would push out those that are learned from. */
async function readListed({ source, url: lent }: Listed, setup: Setup): Promise<Page> {
  const { name, page: text, url = lent } = await readTrainingPage(source, savedPagesOnly(setup));
  const known = parsed.get(`${name}\n${url}`);
  return known?.text === text ? known.page : parsePage(text, url);
}

function reasonFor({ field, readings, warning }: Doubt): string {
  const [own, rival] = readings.map(({ values: [first, ...more] }) =>
    first === undefined
      ? "nothing"
      : more.length > 0
        ? `${more.length + 1} items from ${quote(first, 24)}`
        : quote(first, 40),
  );
  if (rival) return `The rules for ${field} disagree here: one finds ${own}, and another ${rival}.`;
  return `${field}: ${warning}`;
}
