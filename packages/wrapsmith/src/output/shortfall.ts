import type { Wrapper } from "@wrapsmith/core";
import { Losses, type PageResult } from "@wrapsmith/node";
import { plural } from "./streams.ts";

export const OPTIONAL_ADVICE =
  "If the site has changed, repair the wrapper. If its pages may be so, label one with null or [] and learn again.";

/** Says whether a run of `extract` brought too little to take the place of an earlier file. */
export class Shortfall {
  readonly #losses: Losses;
  #pages = 0;
  #read = 0;
  #lackingMost = 0;
  #lackingRecords = 0;

  constructor(wrapper: Wrapper) {
    this.#losses = new Losses(wrapper);
  }

  add(result: PageResult): void {
    this.#pages++;
    if ("error" in result) return;
    this.#read++;
    if (this.#losses.lacksMost(result.warnings)) this.#lackingMost++;
    if (this.#losses.lacksRecords(result.warnings)) this.#lackingRecords++;
  }

  /** Why the run is too poor, if it is. One that read no page has no data to replace a file with anyway. */
  get reason(): string | undefined {
    if (this.#read === 0) return undefined;
    const sound = this.#read - this.#lackingMost;
    if (this.#lackingRecords === this.#read) return `No page has any records. ${OPTIONAL_ADVICE}`;
    if (2 * sound >= this.#pages) return undefined;
    if (this.#lackingMost === 0) return "Most pages could not be read.";
    return `Most fields are missing on ${this.#lackingMost} of ${plural(this.#pages, "page")}. ${OPTIONAL_ADVICE}`;
  }
}
