// Each change is learned twice, on two threads. A preview learns only the fields that changed, with
// few unlabelled pages, so that the highlights answer at once. Then comes what `wrapsmith learn` would do.

import { existsSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { type LeftOut, load, type Match, type Page, type Wrapper, WrapsmithError } from "@wrapsmith/core";
import { sampleEvenly } from "@wrapsmith/core/builder";
import { plainPath } from "@wrapsmith/core/tools";
import { causeOf, type ExamplesFile, inFile, isUrl, resolvePage, writeWrapperFile } from "@wrapsmith/node";
import type { PlainName } from "../labels/schema.ts";
import type { Config, ConfigSource } from "../options.ts";
import type { Library } from "../pages/library.ts";
import type { Difference, Overview, Shape } from "../protocol.ts";
import { Thread } from "../threads.ts";
import { LastGood, type Setback } from "./last-good.ts";
import { readLastGood, saveLastGood } from "./last-good-file.ts";
import { narrowed, type Part, partsOf, topOf } from "./parts.ts";
import type { Batch, Job, Listed, Outcome, Report, Setup, Survey } from "./worker.ts";

const PREVIEW_PAGES = 2;
const BATCH_PAGES = 10;
const COMPARED_PAGES = 20;
/**
 * The full pass waits, so that on few cores the first highlights are drawn before it takes one. Drawing grows with the
 * page as the preview does, so it waits as long as that took, up to this.
 */
const DRAWING_MS = 150;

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
    if (!this.#file) this.#lastGood.restore(readLastGood(this.#setup.path), file);
    this.#file = file;
    if (this.#seen.edition !== this.#library.edition) this.surveys.length = 0;
    this.#seen = { edition: this.#library.edition, downloads: this.#library.downloads.ended };
    this.#lastGood.follow(file);
    const job = { ...this.#setup, revision: Atomics.add(this.#setup.latest, 0, 1) + 1, file: this.#lastGood.file };
    const parts = partsOf(job.file, this.fieldName);
    for (const name of this.#lessons.keys()) if (!parts.has(name)) this.#lessons.delete(name);
    [this.problem, this.surveyed] = [undefined, 0];
    if (parts.size === 0) {
      saveLastGood(this.#setup.path, []);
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
    this.previewed = step(() => this.#preview(job))();
    this.learned = this.previewed.then(drawn).then(step(() => this.#learn(job)));
    this.filled = this.learned.then(step(() => this.#fill(job)));
  }

  /** Learns again after a page has changed, which may also have mended a field. */
  startOver(): void {
    this.#lastGood.setbacks.clear();
    if (this.#file) this.update(this.#file);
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
    const [setback] = this.setbacks.values();
    if (setback) throw new WrapsmithError(`"${setback.field}" cannot be learned: ${setback.message}`);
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
    // Labels go by their keys, which may end in a conversion's name. A rule may be for a field that has changed since.
    const keyed = (matches: readonly Match[], shapes: readonly Shape[]): Match[] =>
      matches.flatMap((match) => {
        const shape = shapes.find(({ name }) => this.fieldName(name) === match.field.name);
        if (!shape) return [];
        const records = match.records.map((record) => keyed(record, shape.fields));
        return { ...match, field: { ...match.field, name: shape.name }, records };
      });
    return keyed(
      this.#fromLessons(
        (wrapper) => wrapper.match(page),
        ({ field }) => field.name,
      ),
      schema,
    );
  }

  /** What the latest rules of long texts leave out on a page. */
  leftOut(page: Page): LeftOut[] {
    return this.#fromLessons(
      (wrapper) => wrapper.leftOut(page),
      ({ field }) => topOf(field),
    );
  }

  /** What the wrapper calls the field with this key or these dotted keys. */
  readonly fieldName: PlainName = (key) => plainPath(key, this.#config.conversions);
  readonly #lastGood = new LastGood(this.fieldName);

  get setbacks(): ReadonlyMap<string, Setback> {
    return this.#lastGood.setbacks;
  }

  /** What the table has for a page. */
  dataOn(page: number): unknown {
    const result = this.surveys[page]?.result;
    return result && "data" in result ? result.data : undefined;
  }

  reportOn(topKey: string): Report | undefined {
    return this.#lessons.get(this.fieldName(topKey))?.report;
  }

  /** What each of a field's runners-up would change, on a sample of the pages. */
  compareRunnersUp(field: string): Promise<Difference[]> {
    const report = this.reportOn(topOf(field));
    const rules = report?.fields.find((own) => own.field === field)?.runnersUp.map(({ rule }) => rule);
    if (!rules) return Promise.resolve([]);
    const pages = sampleEvenly([...this.#library.entries.keys()], COMPARED_PAGES).map((page) => this.#listed(page));
    return this.#thorough.run("compareRules", { ...this.#setup, wrapper: report?.wrapper, pages, field, rules });
  }

  close(): void {
    Atomics.add(this.#setup.latest, 0, 1);
    for (const thread of [this.#quick, this.#thorough]) thread.release();
  }

  /** What `read` gives for the fields at the top of the schema, each by the wrapper that has its latest rule. */
  #fromLessons<T>(read: (wrapper: Wrapper) => readonly T[], nameOf: (found: T) => string): T[] {
    const wrappers = new Set([...this.#lessons.values()].map(({ wrapper }) => wrapper));
    return [...wrappers].flatMap((wrapper) =>
      read(wrapper).filter((found) => this.#lessons.get(nameOf(found))?.wrapper === wrapper),
    );
  }

  async #preview(job: Job): Promise<void> {
    for (const { page } of job.file.examples)
      if (isUrl(page)) await inFile(page, () => this.#library.downloads.require(page));
    const changed = partsOf(job.file, this.fieldName);
    for (const [name, { signature }] of this.#lessons)
      if (changed.get(name)?.signature === signature) changed.delete(name);
    if (changed.size > 0) {
      const file = narrowed(job.file, (name) => changed.has(name), this.fieldName);
      const unlabelled = this.#previewPages(file.examples.map((example) => this.#library.numberOf(example)));
      const preview: Job = { ...job, file: { ...file, unlabelled }, rulesOnly: true };
      const outcome = await this.#quick.run<Outcome>("learnFile", preview);
      if (!this.#isLatest(job)) return;
      // More pages may yet give a rule, so only the full pass sets a field back.
      for (const { field } of this.#lastGood.lossesIn(outcome)) changed.delete(topOf(field));
      if (!("problem" in outcome)) this.#take(outcome, changed);
    }
    if (this.#isLatest(job)) this.#enter("checking");
  }

  async #learn(job: Job): Promise<void> {
    this.#seen.downloads = this.#library.downloads.ended;
    let outcome: Outcome;
    do {
      outcome = await this.#thorough.run<Outcome>("learnFile", { ...job, file: this.#lastGood.file });
      if (!this.#isLatest(job)) return;
    } while (this.#lastGood.setBack(outcome));
    if ("problem" in outcome) return this.#fail(outcome.problem);
    this.#lastGood.remember(outcome);
    saveLastGood(this.#setup.path, this.#lastGood.standIns);
    this.wrapper = this.#take(outcome, partsOf(this.#lastGood.file, this.fieldName));
    if (outcome.failures.length === 0 && this.setbacks.size === 0) await this.#keep(this.wrapper, job);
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
        pages: Array.from({ length }, (_, at) => this.#listed(this.surveyed + at)),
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

  #listed(number: number): Listed {
    return { number, source: this.#library.sourceNow(number), url: this.#library.addressOf(number) };
  }

  #take(report: Report, parts: ReadonlyMap<string, Part>): Wrapper {
    const wrapper = load(report.wrapper, this.#config.bias, this.#config.conversions);
    for (const [name, { signature }] of parts) this.#lessons.set(name, { signature, wrapper, report });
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
    this.#lastGood.setbacks.clear();
    this.surveys.length = 0;
    this.#enter("idle");
    this.catchUp();
  }
}
