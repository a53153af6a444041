// An edit that costs a field its rule is saved like any other. Until it is mended, that field is learned from the
// labels that it had before, so the table and the highlights stay, and the other fields go on.

import type { ExamplesFile } from "@wrapsmith/node";
import type { PlainName } from "../labels/schema.ts";
import type { GoodLabels } from "./last-good-file.ts";
import { narrowed, type Part, partsOf, topOf, withPart } from "./parts.ts";
import type { Outcome, Report } from "./worker.ts";

/** Why a field's labels, as they are now, are not those that it is learned from. */
export interface Setback {
  /** Its plain dotted name. */
  readonly field: string;
  readonly message: string;
  /** That of the part which cannot be learned. */
  readonly signature: string;
}

export class LastGood {
  /** By the plain names of fields at the top of the schema, as the two maps below. */
  readonly setbacks = new Map<string, Setback>();
  readonly #good = new Map<string, Part & GoodLabels>();
  #parts = new Map<string, Part>();
  #file: ExamplesFile = { examples: [] };
  readonly #plain: PlainName;

  constructor(plain: PlainName) {
    this.#plain = plain;
  }

  /** Takes the file as it is now. A field whose labels have changed gets another try. */
  follow(file: ExamplesFile): void {
    [this.#file, this.#parts] = [file, partsOf(file, this.#plain)];
    for (const [name, { signature }] of this.setbacks)
      if (this.#parts.get(name)?.signature !== signature) this.setbacks.delete(name);
    for (const name of this.#good.keys()) if (!this.#parts.has(name)) this.#good.delete(name);
  }

  /** Takes up an earlier run's labels, unless they are of a page that `file` no longer has. */
  restore(kept: readonly GoodLabels[], file: ExamplesFile): void {
    const pages = new Set(file.examples.map(({ page }) => page));
    for (const { file: own, learned } of kept)
      if (own.examples.every(({ page }) => pages.has(page)))
        for (const [name, part] of partsOf(own, this.#plain)) this.#good.set(name, { ...part, learned });
  }

  /** The labels that stand in for those of the fields that are set back. */
  get standIns(): GoodLabels[] {
    return [...this.setbacks.keys()]
      .flatMap((name) => this.#good.get(name) ?? [])
      .map(({ file, learned }) => ({ file, learned }));
  }

  /** The file to learn from. */
  get file(): ExamplesFile {
    if (this.setbacks.size === 0) return this.#file;
    const others = { ...this.#file, ...narrowed(this.#file, (name) => !this.setbacks.has(name), this.#plain) };
    return this.standIns.map(({ file }) => file).reduce(withPart, others);
  }

  /** What an outcome has lost of the fields whose labels have changed. */
  lossesIn(outcome: Outcome): Setback[] {
    const changed = [...this.#parts].filter(
      ([name, { signature }]) => !this.setbacks.has(name) && this.#good.get(name)?.signature !== signature,
    );
    if ("problem" in outcome) {
      // A fault that stops the learner is blamed on the field that it names, or else on all that have changed.
      const named = /field "([^"]+)"/i.exec(outcome.problem)?.[1];
      const culprit = changed.filter(([name]) => named !== undefined && name === this.#plain(topOf(named)));
      return (culprit.length > 0 ? culprit : changed).map(([name, { signature }]) => ({
        field: culprit.length > 0 ? this.#plain(named as string) : name,
        message: outcome.problem,
        signature,
      }));
    }
    return changed.flatMap(([name, { signature }]) => {
      const failure = outcome.failures.find(({ field }) => this.#good.get(name)?.learned.includes(field));
      return failure ? { ...failure, signature } : [];
    });
  }

  /** Sets back the fields that an outcome has lost, and says whether that leaves another file to learn from. */
  setBack(outcome: Outcome): boolean {
    const losses = this.lossesIn(outcome);
    for (const loss of losses) this.setbacks.set(topOf(loss.field), loss);
    return losses.length > 0 && this.file.examples.length > 0;
  }

  remember({ fields }: Report): void {
    for (const [name, part] of this.#parts) {
      const learned = fields.map(({ field }) => field).filter((field) => topOf(field) === name);
      if (!this.setbacks.has(name)) this.#good.set(name, { ...part, learned });
    }
  }
}
