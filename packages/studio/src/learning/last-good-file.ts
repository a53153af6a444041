// While a field is set back, its last good labels wait beside the examples file, so that its column outlasts a restart.
// They only fill the table: a file that cannot be read or written costs that column, and nothing else.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import type { ExamplesFile } from "@wrapsmith/node";
import * as v from "valibot";

export interface GoodLabels {
  /** What the examples file said of one field at the top of the schema. */
  readonly file: ExamplesFile;
  /** The dotted names of the fields that had a rule. */
  readonly learned: readonly string[];
}

const SAVED = v.array(
  v.object({
    file: v.looseObject({ examples: v.array(v.looseObject({ page: v.string(), data: v.unknown() })) }),
    learned: v.array(v.string()),
  }),
);

const pathBeside = (examplesPath: string): string => `${examplesPath}.last-good.json`;

export function readLastGood(examplesPath: string): GoodLabels[] {
  try {
    const saved: unknown = JSON.parse(readFileSync(pathBeside(examplesPath), "utf8"));
    return v.is(SAVED, saved) ? saved : [];
  } catch {
    return [];
  }
}

export function saveLastGood(examplesPath: string, kept: readonly GoodLabels[]): void {
  try {
    if (kept.length > 0) writeFileSync(pathBeside(examplesPath), JSON.stringify(kept));
    else rmSync(pathBeside(examplesPath), { force: true });
  } catch {}
}
