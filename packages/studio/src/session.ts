import { unwatchFile, watchFile } from "node:fs";
import { basename } from "node:path";
import { setTimeout } from "node:timers/promises";
import { WrapsmithError } from "@wrapsmith/core";
import { causeOf, type ExamplesFile, type WrittenExample } from "@wrapsmith/node";
import { AsideFile } from "./file/aside.ts";
import { Store, type Version } from "./file/store.ts";
import { isSame } from "./json.ts";
import { describeSetAside, joined, sortOut } from "./labels/by-field.ts";
import { type Draft, dataOn, editPage, editSchema } from "./labels/edits.ts";
import { labelsOn } from "./labels/highlights.ts";
import { readMarks } from "./labels/marks.ts";
import { describeRemoved } from "./labels/removed.ts";
import { describeEnding, dottedNames, type PlainName, schemaOf, withUnlabelled } from "./labels/schema.ts";
import { Trainer } from "./learning/trainer.ts";
import type { Config, StudioOptions } from "./options.ts";
import { keysIn } from "./overview.ts";
import { Library } from "./pages/library.ts";
import { Proposer } from "./proposals/proposer.ts";
import type { Edit, Edited, PageLabels } from "./protocol.ts";
import { withAddress } from "./values/questions.ts";

const NO_EXAMPLES: ExamplesFile = { examples: [] };
const MAX_UNDO = 500;
const WATCH_INTERVAL_MS = 500;
/** Looking for pages that have changed takes at most this share of the time, however many there are. */
const WATCH_SHARE = 0.02;
/** These say more of a label, and take none away, though its text in the file may change. */
const REFINEMENTS: readonly Edit["type"][] = ["keep", "leaveOut", "mean"];
/** How long an edit waits for the one before it to be learned, since predicted records tell where a value belongs. */
const PREVIEW_WAIT_MS = 2000;

/** The other side of an edit, and the page on which that was made. */
interface Revision extends Pick<Edited, "page"> {
  readonly draft: Draft;
  readonly version: Version | undefined;
}

/** The labels and their history. Every change is on disk before it counts. */
export class Session {
  readonly store: Store;
  readonly library: Library;
  readonly trainer: Trainer;
  readonly proposer: Proposer;
  readonly conversions: Config["conversions"];
  readonly listeners = new Set<() => void>();
  serial = 0;
  draft: Draft = { file: NO_EXAMPLES, schema: [], setAside: {} };
  undone: Revision[] = [];
  earlier: Revision[] = [];
  /** Why the file, as somebody else left it, cannot be read. */
  fileProblem: string | undefined;
  readonly #aside: AsideFile;
  readonly #pages: readonly string[];
  #isClosed = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor({ file, pages, config, read = {} }: StudioOptions, plugIns: Config) {
    this.#pages = pages;
    this.store = new Store(file);
    this.#aside = new AsideFile(file);
    this.library = new Library(file, plugIns, read, () => this.trainer.catchUp());
    this.trainer = new Trainer({ path: file, read }, config, this.library, plugIns, () => this.#announce());
    this.proposer = new Proposer({ path: file, config, read }, this.library, this.trainer, () => this.#announce());
    this.conversions = plugIns.conversions;
  }

  async start(): Promise<void> {
    const file = await this.#listed((await this.store.read()) ?? NO_EXAMPLES, this.#pages);
    const setAside = await this.#aside.read();
    // Whoever has deleted the examples file starts afresh.
    this.#adopt({ file, schema: schemaOf(file, []), setAside: this.store.exists ? setAside : {} });
    this.store.removeLeftovers();
    await this.flush();
    watchFile(this.store.path, { interval: WATCH_INTERVAL_MS }, this.#onTouched);
    void this.#watchPages();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    unwatchFile(this.store.path, this.#onTouched);
    this.library.downloads.close();
    await this.#queue;
    this.trainer.close();
    this.proposer.close();
  }

  /** Adds the command line's pages to a file that lacks them. One that cannot be written says so at the first edit. */
  async flush(): Promise<void> {
    const save = async (): Promise<void> => {
      await this.#takeOutsideChanges();
      await this.#takePageChanges(this.library.refresh());
      if (!this.fileProblem && this.store.version?.content) await this.store.save(this.draft.file);
    };
    await this.#inTurn(save).catch(() => {});
  }

  edit(edit: Edit): Promise<Edited> {
    const { edition } = this.library;
    return this.#inTurn(async () => {
      await this.#takeOutsideChanges();
      if (this.fileProblem) throw new WrapsmithError(`Nothing is saved until the file is mended. ${this.fileProblem}`);
      if ("page" in edit && edition !== this.library.edition)
        throw new WrapsmithError("The file names other pages now. Try again.");
      const before = { draft: this.draft, version: this.store.version };
      if (edit.type === "undo" || edit.type === "redo") {
        const [from, to] = edit.type === "undo" ? [this.earlier, this.undone] : [this.undone, this.earlier];
        const revision = from.at(-1);
        if (!revision) return {};
        await this.#commit(revision.draft, revision.version);
        from.pop();
        to.push({ ...revision, ...before });
        return { page: revision.page };
      }
      const { draft: edited, replaced } = await this.#apply(edit as Exclude<Edit, { type: "undo" | "redo" }>);
      const after = this.#tidied(edited);
      if (isSame(after, before.draft)) return {};
      await this.#commit(after);
      const revision = { ...before, page: "page" in edit ? edit.page : undefined };
      [this.earlier, this.undone] = [[...this.earlier.slice(1 - MAX_UNDO), revision], []];
      const losses = [
        !REFINEMENTS.includes(edit.type) && describeRemoved(before.draft.file, after.file),
        describeEnding(before.draft.schema, after.schema, this.#plain),
        ...describeSetAside(before.draft, after, basename(this.#aside.path)),
      ];
      return { replaced, removed: losses.filter(Boolean).join(" ") || undefined };
    });
  }

  async labelsOn(page: number): Promise<PageLabels> {
    // The browser asks after every change, and has few connections to wait on.
    if (this.library.sourceNow(page).kind === "failed")
      return { highlights: [], omitted: [], verdicts: [], reaches: [] };
    const open = await this.library.open(page);
    const matches = this.trainer.match(open.page, this.draft.schema);
    const keyOf = keysIn(this);
    const leftOut = this.trainer.leftOut(open.page).map((part) => ({ ...part, path: keyOf(part.field).split(".") }));
    return labelsOn(open, readMarks(dataOn(page, this.draft.file, this.library), open, matches), matches, leftOut);
  }

  readonly #plain: PlainName = (key) => this.trainer.fieldName(key);

  async #apply(edit: Exclude<Edit, { type: "undo" | "redo" }>): Promise<Edited & { draft: Draft }> {
    const { draft, library, trainer } = this;
    if (edit.type === "address") return { draft: { ...draft, file: withAddress(draft.file, edit.url, library) } };
    if (edit.type !== "adopt" && !("page" in edit)) return { draft: editSchema(draft, edit, this.#plain) };
    // A suggestion joins the list that the table shows on its page.
    const learned = edit.type === "adopt" ? trainer.filled : trainer.previewed;
    await Promise.race([learned, setTimeout(PREVIEW_WAIT_MS, undefined, { ref: false })]);
    if (edit.type === "adopt") return { draft: await this.proposer.adopt(draft, edit) };
    const { page } = await library.open(edit.page);
    return editPage(draft, edit, library, (schema) => trainer.match(page, schema), this.#plain);
  }

  /** Drops an example that the edit has emptied, unless it still says something: an address, a comment, or that its page exists. */
  #tidied({ file, schema, setAside }: Draft): Draft {
    const before = this.draft.file;
    const isEmptied = (example: WrittenExample, index: number): boolean =>
      isSame(example.data, {}) && !isSame(before.examples[index]?.data, {});
    const commented = file.examples.some(isEmptied) ? this.store.commentedExamples() : [];
    const examples = file.examples.filter((example, index) => {
      if (!isEmptied(example, index) || example.url !== undefined || commented[index]) return true;
      return !this.library.entries[this.library.numberOf(example) ?? -1]?.isListed;
    });
    const sorted = sortOut(before, { ...file, examples }, setAside, this.#plain);
    return {
      file: isSame(sorted.file, before) ? before : sorted.file,
      schema: schemaOf(sorted.file, schema),
      setAside: sorted.setAside,
    };
  }

  /** With a `version`, the file gets those very bytes. */
  async #commit(draft: Draft, version?: Version): Promise<void> {
    // What moves between the two files is in both for a moment, so that a kill loses none of it.
    await this.#aside.save(joined(this.draft.setAside, draft.setAside));
    try {
      if (version) await this.store.restore(version);
      else if (this.store.exists || draft.file.examples.length > 0) await this.store.save(draft.file);
      this.#adopt(draft);
    } finally {
      await this.#aside.save(this.draft.setAside);
    }
  }

  #adopt(draft: Draft): void {
    const hasChanged = draft.file !== this.draft.file;
    this.draft = draft;
    this.library.takeAddresses(dottedNames(draft.schema).some((key) => /:url$/i.test(key)) ? draft.file.examples : []);
    if (hasChanged) this.trainer.update(draft.file);
  }

  /** The command line's pages are evidence, so `wrapsmith learn` has to find them in the file. */
  async #listed(file: ExamplesFile, pages: readonly string[]): Promise<ExamplesFile> {
    const missing = await this.library.load(file, pages);
    return missing.length > 0 ? { ...file, unlabelled: [...(file.unlabelled ?? []), ...missing] } : file;
  }

  /** An edit from outside wins, and is not written to while its editor may be. The history goes, because undoing would write over that edit. */
  async #takeOutsideChanges(): Promise<void> {
    try {
      if (!this.fileProblem && !this.store.hasChanged) return;
      const read = (await this.store.read()) ?? NO_EXAMPLES;
      // A file that has gone, perhaps only while an editor replaces it, takes no labels with it.
      if (this.store.exists) {
        // What the command line names may have gone since, and only the file can be mended.
        const file = await this.#listed(read, this.#pages).catch(() => this.#listed(read, []));
        const { file: old, schema, setAside } = this.draft;
        this.#adopt({
          file,
          schema: withUnlabelled(schemaOf(file, []), schema, schemaOf(old, []), this.#plain),
          setAside,
        });
      }
      [this.fileProblem, this.earlier, this.undone] = [undefined, [], []];
    } catch (error) {
      this.fileProblem = causeOf(error);
    }
  }

  async #watchPages(): Promise<void> {
    while (!this.#isClosed) {
      const start = performance.now();
      const change = this.library.refresh();
      const spent = performance.now() - start;
      if (change) await this.#inTurn(() => this.#takePageChanges(change));
      await setTimeout(Math.max(WATCH_INTERVAL_MS, spent / WATCH_SHARE), undefined, { ref: false });
    }
  }

  async #takePageChanges(change: ReturnType<Library["refresh"]>): Promise<void> {
    // An archive that is only half written is listed when it next changes.
    if (change === "archive") await this.library.load(this.draft.file, this.#pages).catch(() => {});
    if (change) this.trainer.startOver();
  }

  readonly #onTouched = (): void => void this.#inTurn(() => this.#takeOutsideChanges());

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work).finally(() => this.#announce());
    this.#queue = done.catch(() => {});
    return done;
  }

  #announce(): void {
    this.serial++;
    for (const listener of this.listeners) listener();
  }
}
