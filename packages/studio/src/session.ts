import { unwatchFile, watchFile } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { WrapsmithError } from "@wrapsmith/core";
import { causeOf, type ExamplesFile } from "@wrapsmith/node";
import { Store } from "./file/store.ts";
import { isSame } from "./json.ts";
import { type Draft, dataOn, editPage, editSchema } from "./labels/edits.ts";
import { labelsOn } from "./labels/highlights.ts";
import { readMarks } from "./labels/marks.ts";
import { describeRemoved } from "./labels/removed.ts";
import { schemaOf } from "./labels/schema.ts";
import { Trainer } from "./learning/trainer.ts";
import type { Config, StudioOptions } from "./options.ts";
import { Library } from "./pages/library.ts";
import { Proposer } from "./proposals/proposer.ts";
import type { Edit, Edited, PageLabels } from "./protocol.ts";

const MAX_UNDO = 500;
const WATCH_INTERVAL_MS = 500;
/** How long an edit waits for the one before it to be learned, since predicted records tell where a value belongs. */
const PREVIEW_WAIT_MS = 2000;

/** The other side of an edit, and the page on which that was made. */
interface Revision extends Pick<Edited, "page"> {
  readonly draft: Draft;
}

/** The labels and their history. Every change is on disk before it counts. */
export class Session {
  readonly store: Store;
  readonly library: Library;
  readonly trainer: Trainer;
  readonly proposer: Proposer;
  readonly conversions: Config["conversions"];
  readonly listeners = new Set<() => void>();
  draft: Draft = { file: { examples: [] }, schema: [] };
  undone: Revision[] = [];
  earlier: Revision[] = [];
  /** Why the file, as somebody else left it, cannot be read. */
  fileProblem: string | undefined;
  readonly #pages: readonly string[];
  #queue: Promise<unknown> = Promise.resolve();

  constructor({ file, pages, config, read = {} }: StudioOptions, plugIns: Config) {
    this.#pages = pages;
    this.store = new Store(file);
    this.library = new Library(file, plugIns.bias, read);
    this.trainer = new Trainer({ path: file, config, read }, this.library, plugIns, () => this.#announce());
    this.proposer = new Proposer({ path: file, config, read }, this.library, () => this.#announce());
    this.conversions = plugIns.conversions;
  }

  async start(): Promise<void> {
    const file = await this.#read();
    const more = await this.library.list(this.#pages);
    if (this.library.entries.length === 0)
      throw new WrapsmithError("There are no pages to label. Name some, or a folder.");
    // The other pages are evidence, so `wrapsmith learn` has to find them in the file.
    const listed = more.length > 0 ? { ...file, unlabelled: [...(file.unlabelled ?? []), ...more] } : file;
    await this.#commit({ file: listed, schema: [] });
    watchFile(this.store.path, { interval: WATCH_INTERVAL_MS }, this.#onTouched);
  }

  async close(): Promise<void> {
    unwatchFile(this.store.path, this.#onTouched);
    await this.#queue;
    await Promise.all([this.trainer.close(), this.proposer.close()]);
  }

  edit(edit: Edit): Promise<Edited> {
    return this.#inTurn(async () => {
      await this.#takeOutsideChanges();
      if (this.fileProblem) throw new WrapsmithError(`Nothing is saved until the file is mended. ${this.fileProblem}`);
      const before = this.draft;
      if (edit.type === "undo" || edit.type === "redo") {
        const [from, to] = edit.type === "undo" ? [this.earlier, this.undone] : [this.undone, this.earlier];
        const revision = from.at(-1);
        if (!revision) return {};
        await this.#commit(revision.draft);
        from.pop();
        to.push({ ...revision, draft: before });
        return { page: revision.page };
      }
      const { draft: after, replaced } = await this.#apply(edit as Exclude<Edit, { type: "undo" | "redo" }>);
      if (isSame(after, before)) return {};
      await this.#commit(after);
      const revision = { draft: before, page: "page" in edit ? edit.page : undefined };
      [this.earlier, this.undone] = [[...this.earlier.slice(1 - MAX_UNDO), revision], []];
      return { replaced, removed: describeRemoved(before.file, after.file) };
    });
  }

  async labelsOn(page: number): Promise<PageLabels> {
    const open = await this.library.open(page);
    const matches = this.trainer.match(open.page, this.draft.schema);
    return labelsOn(open, readMarks(dataOn(page, this.draft.file, this.library), open, matches), matches);
  }

  async #apply(edit: Exclude<Edit, { type: "undo" | "redo" }>): Promise<Edited & { draft: Draft }> {
    if (edit.type === "adopt") return { draft: await this.proposer.adopt(this.draft, edit) };
    if (!("page" in edit)) return { draft: editSchema(this.draft, edit, this.library) };
    await Promise.race([this.trainer.previewed, setTimeout(PREVIEW_WAIT_MS, undefined, { ref: false })]);
    const { page } = await this.library.open(edit.page);
    return editPage(this.draft, edit, this.library, this.trainer.match(page, this.draft.schema));
  }

  async #commit({ file, schema }: Draft): Promise<void> {
    const draft = { file, schema: schemaOf(file, schema) };
    if (this.store.exists || file.examples.length > 0) await this.store.save(file);
    this.#adopt(draft);
  }

  #adopt(draft: Draft): void {
    const hasChanged = draft.file !== this.draft.file;
    this.draft = draft;
    if (hasChanged) this.trainer.update(draft.file);
  }

  async #read(): Promise<ExamplesFile> {
    const file = (await this.store.read()) ?? { examples: [] };
    await this.library.include(file);
    return file;
  }

  /** An edit from outside wins. The history goes, because undoing would write over that edit. */
  async #takeOutsideChanges(): Promise<void> {
    try {
      if (!this.fileProblem && !this.store.hasChanged) return;
      const file = await this.#read();
      [this.fileProblem, this.earlier, this.undone] = [undefined, [], []];
      // A file that has gone, perhaps only while an editor replaces it, takes no labels with it.
      if (this.store.exists) this.#adopt({ file, schema: schemaOf(file, []) });
      else await this.library.include(this.draft.file);
    } catch (error) {
      this.fileProblem = causeOf(error);
    }
  }

  readonly #onTouched = (): void => void this.#inTurn(() => this.#takeOutsideChanges());

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work).finally(() => this.#announce());
    this.#queue = done.catch(() => {});
    return done;
  }

  #announce(): void {
    for (const listener of this.listeners) listener();
  }
}
