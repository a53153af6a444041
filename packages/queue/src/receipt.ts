import { existsSync, readFileSync, rmSync } from "node:fs";
import { WrapsmithError } from "@wrapsmith/core";
import { inFile, writeAtomically } from "@wrapsmith/node";
import type { Submission } from "./ledger.ts";

/**
 * A file that notes the submission being collected. The ledger is lost or set back together with the jobs when
 * Redis is, so only something outside Redis can tell what it had.
 */
export class Receipt {
  readonly #path: string;
  readonly #queue: string;
  /** By the queues' names, since several may be collected into one file. */
  readonly #submissions: Map<string, Submission>;

  private constructor(path: string, queue: string, submissions: Map<string, Submission>) {
    this.#path = path;
    this.#queue = queue;
    this.#submissions = submissions;
  }

  static open(path: string, queue: string): Promise<Receipt> {
    return inFile(path, () => {
      const entries = existsSync(path) ? JSON.parse(readFileSync(path, "utf8"))?.collecting : [];
      if (!Array.isArray(entries)) throw new WrapsmithError("This is not a collector's file, so it was left as it is.");
      return new Receipt(path, queue, new Map(entries));
    });
  }

  get submission(): Submission | undefined {
    return this.#submissions.get(this.#queue);
  }

  /** Keeps the later of this submission and the one that it has. */
  async note(submission: Submission | undefined): Promise<void> {
    if (!submission || submission.time <= (this.submission?.time ?? "")) return;
    this.#submissions.set(this.#queue, submission);
    await this.#save();
  }

  async clear(): Promise<void> {
    if (this.#submissions.delete(this.#queue)) await this.#save();
  }

  #save(): Promise<void> {
    if (this.#submissions.size === 0) return inFile(this.#path, () => rmSync(this.#path, { force: true }));
    return writeAtomically(this.#path, `${JSON.stringify({ collecting: [...this.#submissions] })}\n`);
  }
}
