// What `discover` makes of the first pages, for a start with no labels. It runs once, on a thread of its own.

import { setTimeout } from "node:timers/promises";
import { WrapsmithError } from "@wrapsmith/core";
import { causeOf } from "@wrapsmith/node";
import { type Draft, dataOn, editMarks, editSchema } from "../labels/edits.ts";
import { labelsAt, readMarks } from "../labels/marks.ts";
import { readName, stepsTo, withSteps } from "../labels/schema.ts";
import type { Trainer } from "../learning/trainer.ts";
import type { ConfigSource } from "../options.ts";
import type { Library } from "../pages/library.ts";
import type { Adoption, FieldKind, Path, Proposal, Proposals, Step, Value } from "../protocol.ts";
import { Thread } from "../threads.ts";
import { copyField, listLike, sayAlike } from "./merge.ts";
import type { Found, Placed, Search } from "./worker.ts";

/** As many as `discover` compares. */
const PAGES = 5;
/** A page at a URL that takes longer is left out. */
const FETCH_WAIT_MS = 5000;
const SAMPLES = { count: 3, length: 120 };

/** A proposed field, and the labels of the page on which it is labelled. */
interface Source extends Placed {
  readonly path: Path;
  readonly kind: FieldKind;
  readonly samples: readonly string[];
}

type Setup = Omit<Search, "pages"> & { readonly config: ConfigSource };

export class Proposer {
  #thread: Thread | undefined;
  #sources: readonly Source[] | undefined;
  #problem: string | undefined;
  /** The pages that were searched, as `#pagesNow` gave them. */
  #searched = "";
  readonly #setup: Setup;
  readonly #library: Library;
  readonly #trainer: Trainer;
  readonly #onChange: () => void;

  constructor(setup: Setup, library: Library, trainer: Trainer, onChange: () => void) {
    [this.#setup, this.#library, this.#trainer, this.#onChange] = [setup, library, trainer, onChange];
  }

  /** Starts the search, unless there are fields already or it has been started. */
  start({ schema }: Draft): void {
    const isStale = this.#sources !== undefined && this.#searched !== this.#pagesNow;
    if ((this.#thread && !isStale) || schema.length > 0) return;
    [this.#sources, this.#problem, this.#searched] = [undefined, undefined, this.#pagesNow];
    const pages = this.#library.entries.slice(0, PAGES).map(({ source, url }) => ({ source, url }));
    const fail = (error: unknown): void => {
      [this.#sources, this.#problem] = [[], causeOf(error)];
    };
    const thread = new Thread("discover", this.#setup.config, fail);
    this.#thread = thread;
    const fetches = pages.map(({ source }) => source.kind === "url" && this.#library.downloads.require(source.name));
    void Promise.race([Promise.allSettled(fetches), setTimeout(FETCH_WAIT_MS, undefined, { ref: false })])
      .then(() => thread.run<Found>("search", { ...this.#setup, pages } satisfies Search))
      .then((found) => (this.#sources = sourcesOf(found)), fail)
      .then(this.#onChange)
      .then(() => thread.release());
    this.#onChange();
  }

  close(): void {
    this.#thread?.release();
  }

  /** The proposals that no field stands for yet. That goes by the labels, so one comes back when it is undone. */
  offered(draft: Draft): Proposals {
    const fields = this.#current.flatMap((source, id): Proposal[] => {
      const [proposed, own] = [readMarks(source.data), readMarks(dataOn(source.page, draft.file, this.#library))];
      if (sayAlike(own, proposed, source.path)) return [];
      const { page, samples } = source;
      return [{ id, page, samples, steps: this.#stepsFor(source, draft) }];
    });
    return { isSearching: this.#thread !== undefined && !this.#sources, problem: this.#problem, fields };
  }

  /** Where a proposal's first value is on its page. */
  async locate(id: number): Promise<Value | null> {
    const { page, data, path } = this.#source(id);
    const open = await this.#library.open(page);
    const [mark] = labelsAt(readMarks(data, open), path);
    // A value of the page is often declared in its head before it is shown.
    const isOfPage = mark && path.length === 1;
    const span =
      (isOfPage && open.locator.find(mark.label, open.page).find(({ isVisible }) => isVisible)?.span) || mark?.span;
    return span ? open.publish(span) : null;
  }

  async adopt(start: Draft, { fields }: Adoption): Promise<Draft> {
    const plain = this.#trainer.fieldName;
    let draft = start;
    const offered = this.offered(start).fields;
    for (const { id, name: typed } of fields) {
      const source = this.#source(id);
      // A second click may come before the first has been answered.
      if (!offered.some((proposal) => proposal.id === id)) continue;
      const { name, isList } = readName(typed ?? (source.path.at(-1) as string));
      const free = this.#stepsFor(source, draft, name);
      if (typed !== undefined && free.at(-1)?.name !== name)
        throw new WrapsmithError(`There is a field "${name}" already.`);
      const open = await this.#library.open(source.page);
      const proposed = readMarks(source.data, open);
      const next = { ...draft, schema: withSteps(draft.schema, free, plain) };
      draft = await editMarks(next, source.page, this.#library, this.#trainer.match(open.page, draft.schema), (own) =>
        copyField(proposed, source.path, source.lists.get(source.path[0] as string)?.records ?? [], own, free),
      );
      if (isList && source.kind === "text")
        draft = editSchema(draft, { type: "toggleList", path: free.map((step) => step.name) }, plain);
    }
    return draft;
  }

  /** Changes when the searched pages do, or their numbers. */
  get #pagesNow(): string {
    const { edition, versions } = this.#library;
    return [edition, ...Array.from({ length: PAGES }, (_, page) => versions.get(page))].join();
  }

  get #current(): readonly Source[] {
    return (this.#searched === this.#pagesNow && this.#sources) || [];
  }

  #source(id: number): Source {
    const source = this.#current[id];
    if (!source) throw new WrapsmithError("There is no such suggestion.");
    return source;
  }

  /** A field of records joins the list that has those records, whatever it is called by now. Other names must be free. */
  #stepsFor({ path, kind, page, data, lists }: Source, { file, schema }: Draft, name = path.at(-1) as string): Step[] {
    if (path.length === 1) return [{ name: freeAmong(schema, name), kind }];
    const list = path[0] as string;
    const wanted = new Set([
      ...(lists.get(list)?.texts ?? []),
      ...labelsAt(readMarks(data), [list]).map(({ label }) => label.text),
    ]);
    const known = listLike(schema, readMarks(dataOn(page, file, this.#library)), this.#trainer.dataOn(page), wanted);
    const siblings = known === undefined ? [] : (stepsTo(schema, [known])[0]?.fields ?? []);
    return [
      { name: known ?? freeAmong(schema, list), kind: "records" },
      { name: freeAmong(siblings, name), kind },
    ];
  }
}

function sourcesOf({ examples, fields }: Found): Source[] {
  return fields.flatMap(({ field, many, isMap, samples }) => {
    const path = field.split(".");
    const example = examples.find(({ data }) => labelsAt(readMarks(data), path).length > 0);
    const shown = samples.flatMap((text) => text?.slice(0, SAMPLES.length) ?? []).slice(0, SAMPLES.count);
    return example ? { ...example, path, kind: isMap ? "records" : many ? "list" : "text", samples: shown } : [];
  });
}

/** `price:number` has the name `price` too. */
function freeAmong(siblings: readonly Step[], name: string): string {
  const isTaken = (own: string): boolean => siblings.some((other) => `${other.name}:`.startsWith(`${own}:`));
  let free = name;
  for (let count = 2; isTaken(free); count++) free = name.replace(/(?=:)|$/, `_${count}`);
  return free;
}
