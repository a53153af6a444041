// Each change is learned twice, on two threads. A preview learns only the fields that changed, with
// few unlabelled pages, so that the highlights answer at once. Then comes what `wrapsmith learn` would do.

import { existsSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { load, type Match, type Page, type Wrapper, WrapsmithError } from "@wrapsmith/core";
import { sampleEvenly } from "@wrapsmith/core/builder";
import { plainPath } from "@wrapsmith/core/tools";
import { causeOf, type ExamplesFile, inFile, isUrl, resolvePage, writeWrapperFile } from "@wrapsmith/node";
import { isObject, own } from "../json.ts";
import type { Config, ConfigSource } from "../options.ts";
import type { Library } from "../pages/library.ts";
import type { Overview, Shape } from "../protocol.ts";
import { Thread } from "../threads.ts";
import type { Batch, Job, Outcome, Setup, Survey } from "./worker.ts";

const PREVIEW_PAGES = 2;
const BATCH_PAGES = 10;
/**
 * The full pass waits, so that on few cores the first highlights are drawn before it takes one. Drawing grows with the
 * page as the preview does, so it waits as long as that took, up to this.
 */
const DRAWING_MS = 150;

export type Report = Exclude<Outcome, { problem: string }>;

/** What was last learned for a field at the top of the schema. */
interface Lesson {
  /** The labels and pins that it was learned from. */
  readonly signature: string;
  readonly wrapper: Wrapper;
  readonly report: Report;
}

export class Trainer {
  phase: Overview["phase"] = "idle";
  stamp = 0;
  problem: string | undefined;
  /** The wrapper of the whole file. It is stale until the phase is "filling". */
  wrapper: Wrapper | undefined;
  /** By page. Those from `surveyed` on are stale. */
  readonly surveys: Survey[] = [];
  surveyed = 0;
  /** These settle when the latest change has been previewed, learned, and run on every page. */
  previewed: Promise<void> = Promise.resolve();
  learned = this.previewed;
  filled = this.previewed;

  #file: ExamplesFile | undefined;
  #isEdited = false;
  /** The library's edition that the surveys count in, and how many of its downloads had ended when learning began. */
  #seen = { edition: 0, downloads: 0 };
  readonly #lessons = new Map<string, Lesson>();
  readonly #setup: Setup;
  readonly #quick: Thread;
  readonly #thorough: Thread;
  readonly #library: Library;
  readonly #config: Config;
  readonly #onChange: () => void;

  constructor(
    setup: Omit<Setup, "latest">,
    source: ConfigSource,
    library: Library,
    config: Config,
    onChange: () => void,
  ) {
    this.#setup = { ...setup, latest: new Int32Array(new SharedArrayBuffer(4)) };
    const fail = (error: unknown): void => this.#fail(causeOf(error));
    [this.#quick, this.#thorough] = [new Thread("quick", source, fail), new Thread("thorough", source, fail)];
    [this.#library, this.#config, this.#onChange] = [library, config, onChange];
  }

  /** Starts learning the file, and drops the work on any earlier one. */
  update(file: ExamplesFile): void {
    this.#isEdited ||= this.#file !== undefined && this.#file !== file;
    this.#file = file;
    if (this.#seen.edition !== this.#library.edition) this.surveys.length = 0;
    this.#seen = { edition: this.#library.edition, downloads: this.#library.downloads.ended };
    const job = { ...this.#setup, revision: Atomics.add(this.#setup.latest, 0, 1) + 1, file };
    const signatures = signaturesOf(file);
    for (const name of this.#lessons.keys()) if (!signatures.has(name)) this.#lessons.delete(name);
    [this.problem, this.surveyed] = [undefined, 0];
    if (signatures.size === 0) {
      this.wrapper = undefined;
      this.surveys.length = 0;
      this.#enter("idle");
      return;
    }
    const step = (work: () => Promise<void>) => async (): Promise<void> => {
      if (!this.#isLatest(job) || this.problem) return;
      await work().catch((error: unknown) => this.#isLatest(job) && this.#fail(causeOf(error)));
    };
    this.#enter("learning");
    const start = performance.now();
    const drawn = (): Promise<void> => pause(Math.min(DRAWING_MS, performance.now() - start));
    this.previewed = step(() => this.#preview(job, signatures))();
    this.learned = this.previewed.then(drawn).then(step(() => this.#learn(job, signatures)));
    this.filled = this.learned.then(step(() => this.#fill(job)));
  }

  /** Learns again if pages have arrived since, once the work in hand is done. */
  catchUp(): void {
    if (this.#file && this.phase === "idle" && this.#isBehind) this.update(this.#file);
  }

  /** The wrapper of the labels as they are now and of all the pages, once `stage` has been reached for them. */
  async settled(stage: "learned" | "filled"): Promise<Wrapper> {
    await this.#library.downloads.finished;
    const latest = (): Promise<void> => this[this.#isBehind ? "filled" : stage];
    for (let waited: unknown; waited !== latest(); await waited) waited = latest();
    if (!this.wrapper) throw new WrapsmithError(this.problem ?? "Label a value first.");
    return this.wrapper;
  }

  get #isBehind(): boolean {
    return this.#seen.downloads !== this.#library.downloads.ended;
  }

  /** Gets ready for a click on this page. */
  warmUp(page: number): void {
    const { source, written, url } = this.#library.entry(page);
    if (source.kind !== "file" || this.#quick.hasQueue) return;
    const file = { examples: [{ page: written, url, data: {} }], unlabelled: this.#previewPages([page]) };
    // A page that cannot be read says so when it is opened.
    this.#quick.run("warmUp", { ...this.#setup, revision: this.#setup.latest[0], file }).catch(() => {});
  }

  /** What the latest rule of each field finds on a page. */
  match(page: Page, schema: readonly Shape[]): Match[] {
    // Labels go by their keys, which may end in a conversion's name.
    const keyed = (matches: readonly Match[], shapes: readonly Shape[]): Match[] =>
      matches.map((match) => {
        const shape = shapes.find(({ name }) => this.fieldName(name) === match.field.name);
        const records = match.records.map((record) => keyed(record, shape?.fields ?? []));
        return { ...match, field: { ...match.field, name: shape?.name ?? match.field.name }, records };
      });
    const wrappers = new Set([...this.#lessons.values()].map(({ wrapper }) => wrapper));
    return [...wrappers].flatMap((wrapper) =>
      keyed(wrapper.match(page), schema).filter(({ field }) => this.#lessons.get(field.name)?.wrapper === wrapper),
    );
  }

  /** What the wrapper calls the field with this key or these dotted keys. */
  fieldName(key: string): string {
    return plainPath(key, this.#config.conversions);
  }

  reportOn(topName: string): Report | undefined {
    return this.#lessons.get(topName)?.report;
  }

  close(): void {
    Atomics.add(this.#setup.latest, 0, 1);
    for (const thread of [this.#quick, this.#thorough]) thread.release();
  }

  async #preview(job: Job, signatures: ReadonlyMap<string, string>): Promise<void> {
    for (const { page } of job.file.examples)
      if (isUrl(page)) await inFile(page, () => this.#library.downloads.require(page));
    const changed = new Map([...signatures].filter(([name, own]) => this.#lessons.get(name)?.signature !== own));
    if (changed.size > 0) {
      const file = narrowed(job.file, [...changed.keys()]);
      const unlabelled = this.#previewPages(file.examples.map((example) => this.#library.numberOf(example)));
      const preview: Job = { ...job, file: { ...file, unlabelled }, rulesOnly: true };
      const outcome = await this.#quick.run<Outcome>("learnFile", preview);
      if (!this.#isLatest(job)) return;
      if (!("problem" in outcome)) this.#take(outcome, changed);
    }
    this.#enter("checking");
  }

  async #learn(job: Job, signatures: ReadonlyMap<string, string>): Promise<void> {
    this.#seen.downloads = this.#library.downloads.ended;
    const outcome = await this.#thorough.run<Outcome>("learnFile", job);
    if (!this.#isLatest(job)) return;
    if ("problem" in outcome) return this.#fail(outcome.problem);
    this.wrapper = this.#take(outcome, signatures);
    if (outcome.failures.length === 0) await this.#keep(this.wrapper, job);
    if (this.#isLatest(job)) this.#enter("filling");
  }

  /** Writes the wrapper where the file says. Only opening the studio replaces none, since it may have been repaired. */
  async #keep(wrapper: Wrapper, { file }: Job): Promise<void> {
    const path = file.wrapper && resolvePage(file.wrapper, this.#setup.path);
    if (path && (this.#isEdited || !existsSync(path))) await writeWrapperFile(path, wrapper);
  }

  async #fill(job: Job): Promise<void> {
    const { entries } = this.#library;
    const wrapper = this.wrapper?.toJSON();
    while (this.surveyed < entries.length) {
      const length = Math.min(BATCH_PAGES, entries.length - this.surveyed);
      const batch: Batch = {
        ...this.#setup,
        wrapper,
        pages: Array.from({ length }, (_, at) => this.#library.sourceNow(this.surveyed + at)),
      };
      const surveys = await this.#thorough.run<Survey[]>("surveyBatch", batch);
      if (!this.#isLatest(job)) return;
      for (const survey of surveys) this.surveys[this.surveyed++] = survey;
      this.#onChange();
    }
    this.phase = "idle";
    this.catchUp();
    this.#onChange();
  }

  #take(report: Report, signatures: ReadonlyMap<string, string>): Wrapper {
    const wrapper = load(report.wrapper, this.#config.bias, this.#config.conversions);
    for (const [name, signature] of signatures) this.#lessons.set(name, { signature, wrapper, report });
    return wrapper;
  }

  #previewPages(labelled: readonly (number | undefined)[]): string[] {
    const others = this.#library.entries.filter(
      ({ source }, page) => source.kind === "file" && !labelled.includes(page),
    );
    return sampleEvenly(others, PREVIEW_PAGES).map(({ written }) => written);
  }

  #isLatest({ revision }: Job): boolean {
    return this.#setup.latest[0] === revision;
  }

  #enter(phase: Overview["phase"]): void {
    this.phase = phase;
    this.stamp++;
    this.#onChange();
  }

  #fail(problem: string): void {
    [this.problem, this.wrapper] = [problem, undefined];
    this.#lessons.clear();
    this.surveys.length = 0;
    this.#enter("idle");
    this.catchUp();
  }
}

/** The file with only these top-level fields. */
function narrowed({ examples, rules = {}, expect = {} }: ExamplesFile, names: readonly string[]): ExamplesFile {
  const isKept = (dotted: string): boolean => names.some((name) => `${dotted}.`.startsWith(`${name}.`));
  return {
    examples: examples.flatMap((example) => {
      const entries = names.map((name) => [name, own(example.data, name)]).filter(([, value]) => value !== undefined);
      return entries.length > 0 ? { ...example, data: Object.fromEntries(entries) } : [];
    }),
    rules: Object.fromEntries(Object.entries(rules).filter(([dotted]) => isKept(dotted))),
    expect: Object.fromEntries(Object.entries(expect).filter(([dotted]) => isKept(dotted))),
  };
}

function signaturesOf(file: ExamplesFile): Map<string, string> {
  const names = new Set(file.examples.flatMap(({ data }) => (isObject(data) ? Object.keys(data) : [])));
  return new Map([...names].map((name) => [name, JSON.stringify(narrowed(file, [name]))]));
}
