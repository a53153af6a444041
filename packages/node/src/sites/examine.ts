import { parsePage, type Wrapper } from "@wrapsmith/core";
import { quote } from "@wrapsmith/core/builder";
import { diffValues, type Health, HealthCheck, measureAccuracy, type ValueChange } from "@wrapsmith/health";
import { causeOf } from "../errors.ts";
import type { ExamplesFile } from "../examples-file.ts";
import { extractDecoded } from "../extract-page.ts";
import { readExample, readTrainingPage, type TrainingOptions } from "../training-pages.ts";
import { pagesOfSite } from "./pages.ts";

export interface SiteProblem {
  /**
   * `error`: a file or page cannot be used, or a field cannot be learned. `stale`: the wrapper is missing or not up to
   * date. `label`: it does not give a label. `expectation`: a value breaks one. `warning`: an unlabelled page warns.
   */
  readonly kind: "error" | "stale" | "label" | "expectation" | "warning";
  readonly message: string;
  readonly page?: string | undefined;
  readonly field?: string | undefined;
}

export interface Examination {
  readonly pages: number;
  readonly problems: readonly SiteProblem[];
  /** What differs from the `earlier` wrapper. */
  readonly values: readonly ValueChange[];
}

/** Runs a wrapper on every page of its examples file, one at a time. */
export async function examine(
  wrapper: Wrapper,
  file: ExamplesFile,
  {
    earlier,
    tolerate = 0,
    ...options
  }: TrainingOptions & { earlier?: Wrapper | undefined; tolerate?: number | undefined },
): Promise<Examination> {
  const [problems, values]: [SiteProblem[][], ValueChange[][]] = [[], []];
  const [expectations, health] = [new HealthCheck(wrapper), new HealthCheck(wrapper)];
  const isBreach = ({ kind }: { kind: string }): boolean => kind === "expectation";
  // Each saved copy would be told of on every run.
  const quietly = { ...options, onNotice: undefined };
  let pages = 0;

  // On a labelled page the labels decide, so of its warnings only a broken expectation counts.
  for (const example of file.examples) {
    const loaded = await readExample(example, quietly);
    const labelled = { ...loaded, page: parsePage(loaded.page, loaded.url) };
    const { data, warnings } = wrapper.extract(labelled);
    expectations.add({ data, warnings: warnings.filter(isBreach) }, labelled.name);
    problems.push(
      measureAccuracy(wrapper, [labelled]).mistakes.map(({ page, field, expected, found }) => ({
        ...{ kind: "label", page, field },
        message: `The labels have ${shown(expected)}, but the wrapper gives ${shown(found)}.`,
      })),
    );
    if (earlier) values.push(diffValues(earlier, wrapper, labelled));
    pages++;
  }
  for await (const { source, isLabelled } of pagesOfSite(file, options)) {
    if (isLabelled) continue;
    pages++;
    try {
      const loaded = await readTrainingPage(source, quietly);
      const page = parsePage(loaded.page, loaded.url);
      if (earlier) values.push(diffValues(earlier, wrapper, { ...loaded, page }));
      const { data, warnings } = extractDecoded(wrapper, page);
      expectations.add({ data, warnings: warnings.filter(isBreach) }, loaded.name);
      health.add({ data, warnings: warnings.filter((warning) => !isBreach(warning)) }, loaded.name);
    } catch (error) {
      problems.push([{ kind: "error", page: source.name, message: causeOf(error) }]);
    }
  }
  problems.push(
    troubles("expectation", expectations.report(), tolerate),
    troubles("warning", health.report(), tolerate),
  );
  return { pages, problems: problems.flat(), values: values.flat() };
}

const shown = (text: string | null): string => (text === null ? "nothing" : quote(text, 200));

/** The first warning of each field that warns too often. */
function troubles(kind: SiteProblem["kind"], { pages, wholePages, fields }: Health, tolerate: number): SiteProblem[] {
  return [wholePages, ...fields].flatMap(({ warned, firstWarning }) => {
    if (!firstWarning || 100 * warned <= tolerate) return [];
    const { page, field, message } = firstWarning;
    const count = Math.round(warned * pages);
    return { kind, page, field, message: count > 1 ? `${message} (The first of ${count} pages.)` : message };
  });
}
