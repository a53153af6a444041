import { existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { type LearnOptions, learn, load, Wrapper, type WrapperFile, WrapsmithError } from "@wrapsmith/core";
import { type Diff, diffRules } from "@wrapsmith/health";
import { causeOf, inFile } from "../errors.ts";
import type { ExamplesFile } from "../examples-file.ts";
import type { ReadOptions } from "../read-page.ts";
import { readResolvedExamples, readResolvedTraining } from "../training.ts";
import type { TrainingOptions } from "../training-pages.ts";
import { readWrapperJson, writeWrapperFile } from "../wrapper-file.ts";
import { formatWrapper } from "../wrapper-text.ts";
import { examine, type SiteProblem } from "./examine.ts";
import type { Site } from "./find.ts";
import { fingerprintOf, withFingerprint } from "./fingerprint.ts";
import { changesSince, mismatches } from "./staleness.ts";

export interface SiteOptions extends ReadOptions, Pick<LearnOptions, "bias" | "ranking" | "conversions"> {
  /** Learn the wrapper again, and write it, before it is tested. */
  readonly update?: boolean | undefined;
  /** The percentage of the pages on which a field may warn. */
  readonly tolerate?: number | undefined;
}

export interface SiteResult {
  readonly examples: string;
  readonly wrapper?: string | undefined;
  readonly passed: boolean;
  /** How many pages the wrapper was run on. */
  readonly pages: number;
  readonly problems: readonly SiteProblem[];
  readonly notices: readonly string[];
  /** How `update` changed the wrapper, if it wrote one. */
  readonly updated?: Diff | undefined;
}

type Findings = Pick<SiteResult, "pages" | "problems" | "updated">;
type Options = SiteOptions & TrainingOptions;

/**
 * Checks that a site's wrapper is up to date with its examples, gives every label, meets the expectations and is
 * healthy on the unlabelled pages. It never throws, so one broken site cannot end a run.
 */
export async function testSite({ examples, sharesWrapperWith = [] }: Site, given: SiteOptions): Promise<SiteResult> {
  const notices: string[] = [];
  const options = { ...given, folder: dirname(examples), ownFiles: [examples], onNotice: notices.push.bind(notices) };
  let wrapper: string | undefined;
  let findings: Findings;
  try {
    const file = await readResolvedExamples(examples);
    wrapper = file.wrapper;
    if (!wrapper) throw new WrapsmithError('It names no wrapper. Add one, as in "wrapper": "shop.wrapper.json".');
    if (sharesWrapperWith.length > 0)
      throw new WrapsmithError(`${wrapper} is also the wrapper of ${sharesWrapperWith.join(", ")}. Give each its own.`);
    findings = await (given.update ? update : verify)(file, wrapper, options);
  } catch (error) {
    findings = { pages: 0, problems: [{ kind: "error", message: causeOf(error) }] };
  }
  return { examples, wrapper, passed: findings.problems.length === 0, ...findings, notices };
}

async function verify(file: ExamplesFile, path: string, options: Options): Promise<Findings> {
  if (!existsSync(path))
    return { pages: 0, problems: [{ kind: "stale", message: `${path} has not been learned yet.` }] };
  const { saved, wrapper } = await open(path, options);
  for (const { field, message } of wrapper.loadWarnings) options.onNotice?.(`${field}: ${message}`);
  if (!saved.learnedFrom)
    options.onNotice?.(`${path} does not say what it was learned from, so a changed page cannot make it stale.`);
  const reasons = saved.learnedFrom
    ? changesSince(saved, await fingerprintOf(file, options))
    : mismatches(wrapper, file, options);
  const { pages, problems } = await examine(wrapper, file, options);
  return { pages, problems: [...reasons.map((message): SiteProblem => ({ kind: "stale", message })), ...problems] };
}

async function update(file: ExamplesFile, path: string, options: Options): Promise<Findings> {
  const earlier = await replaceable(path, options);
  const { bias, ranking, conversions } = options;
  const training = await readResolvedTraining(file, options);
  const learned = learn({ bias, ranking, conversions, ...training, partial: true });
  for (const { field, message } of learned.notices) options.onNotice?.(`${field}: ${message}`);
  if (learned.failures.length > 0) {
    options.onNotice?.(`${path} was not written, since not every field could be learned.`);
    return { pages: 0, problems: learned.failures.map(({ field, message }) => ({ kind: "error", field, message })) };
  }
  const wrapper = withFingerprint(learned.wrapper, training.fingerprint);
  const isSame = earlier && readFileSync(path, "utf8").replaceAll("\r\n", "\n") === formatWrapper(wrapper);
  const { values, ...findings } = await examine(wrapper, file, { ...options, earlier: isSame ? undefined : earlier });
  if (isSame) return findings;
  await writeWrapperFile(path, wrapper);
  return { ...findings, updated: { rules: diffRules(earlier ?? new Wrapper([]), wrapper), values } };
}

function open(path: string, { bias, conversions }: Options): Promise<{ saved: WrapperFile; wrapper: Wrapper }> {
  return inFile(path, async () => {
    const saved = await readWrapperJson(path);
    return { saved: saved as WrapperFile, wrapper: load(saved, bias, conversions) };
  });
}

/**
 * The wrapper that an update will replace, unless it is missing or damaged, as by a merge. One that needs a plug-in or
 * a newer release is an error: what is learned without them would be another wrapper than was meant.
 */
async function replaceable(path: string, options: Options): Promise<Wrapper | undefined> {
  if (!existsSync(path)) return undefined;
  try {
    return (await open(path, options)).wrapper;
  } catch (error) {
    if (/needs the (?:builder|conversion)|comes from a newer format/.test(causeOf(error))) throw error;
    options.onNotice?.(causeOf(error));
    return undefined;
  }
}
