import type { Entry, Splice } from "./outline.ts";
import type { Pair } from "./pairs.ts";

/** New entries that follow one that stays, or that come first. */
export interface Run {
  readonly after: Entry | undefined;
  readonly added: Pair[];
}

type Kept = ReadonlyMap<Entry, Pair>;

/** How to change the entries of one form of record or list. `owner` is the entry whose value that is. */
export interface Layout {
  /** If not, the value is replaced as a whole. */
  canEdit(owner: Entry, kept: Kept, runs: readonly Run[]): boolean;
  /** Takes out the entries that are not kept, and puts in the new ones. */
  edit(owner: Entry, kept: Kept, runs: readonly Run[]): Splice[];
  replace(entry: Entry, value: unknown): Splice[];
}
