// Chooses the columns that tell records apart, where the user names none.
import { type Cells, canonical, differences } from "./rows.ts";

/** The column that stands for a record's page. */
export const PAGE = "$page";

/** A run's records, each with its page. */
export interface Records {
  readonly length: number;
  at(index: number): Cells;
}

interface Trial {
  readonly key: readonly string[];
  /** The first record of each run that has each sampled value. */
  readonly seen: Map<string, [before?: number, after?: number]>;
  /** Sampled records that lack the key, or share it with one that is not their copy. */
  clashes: number;
  sampled: number;
  worded: number;
}

/** Longer runs are judged by about this many of a key's values. They are picked by hash, so both runs give the same. */
const SAMPLE = 5000;
/** A name that a few records share still makes a better key than a price that none do. */
const MOST_CLASHES = 0.1;
const MOST_COLUMNS = 40;
const IDENTIFIER = /(?:^|[._ -])(?:id|sku|url|link|href|isbn|ean|code|key|slug)$|[a-z](?:Id|ID|Url)$/;

export function keyText(cells: Cells, key: readonly string[]): string {
  return key.map((column) => canonical(cells.get(column))).join();
}

/** One column if any will do, or else the fewest of the first ones. Names and identifiers come before amounts. */
export function chooseKey(runs: readonly [Records, Records], all: readonly string[]): readonly string[] {
  const columns = all.slice(0, MOST_COLUMNS);
  const singles = tried(
    runs,
    [...columns, PAGE].map((column) => [column]),
  );
  const isName = ({ key, worded, sampled }: Trial): boolean => IDENTIFIER.test(key[0] ?? "") || 2 * worded > sampled;
  const fit = singles.filter(isFit).map((trial) => ({ ...trial, kept: keptBy(trial, runs) }));
  const most = Math.max(0, ...fit.map(({ kept }) => kept));
  const merits = (trial: (typeof fit)[number]): number[] =>
    [2 * trial.kept >= most, isName(trial), trial.clashes === 0, IDENTIFIER.test(trial.key[0] ?? ""), trial.kept].map(
      Number,
    );
  const [best] = fit.sort(
    (a, b) =>
      merits(b)
        .map((merit, at) => merit - (merits(a)[at] ?? 0))
        .find(Boolean) ?? 0,
  );
  if (best && isName(best)) return best.key;

  const names = singles
    .slice(0, -1)
    .filter(isName)
    .flatMap(({ key }) => key);
  const ordered = [...new Set([...names, ...(best ? [] : columns)])];
  const several = tried(
    runs,
    ordered.slice(1).map((_, at) => ordered.slice(0, at + 2)),
  ).find(isFit);
  return several && !(best && keptBy(several, runs) < best.kept) ? several.key : (best?.key ?? [PAGE]);
}

function isFit({ clashes, sampled }: Trial): boolean {
  return sampled > 0 && clashes <= MOST_CLASHES * sampled;
}

function tried(runs: readonly [Records, Records], keys: readonly (readonly string[])[]): Trial[] {
  const stride = Math.ceil(Math.max(1, runs[0].length, runs[1].length) / SAMPLE);
  const trials = keys.map((key): Trial => ({ key, seen: new Map(), clashes: 0, sampled: 0, worded: 0 }));
  runs.forEach((run, side) => {
    for (let at = 0; at < run.length; at++) {
      const cells = run.at(at);
      for (const trial of trials) {
        const values = trial.key.map((column) => cells.get(column));
        const isLacking = values.every((value) => value === undefined || typeof value === "object");
        if ((isLacking ? at : hash(values.join())) % stride !== 0) continue;
        const text = keyText(cells, trial.key);
        const pair = trial.seen.get(text) ?? [];
        const first = pair[side];
        trial.sampled++;
        if (isLacking || (first !== undefined && changedBetween(run.at(first), cells) > 0)) trial.clashes++;
        if (isLacking) continue;
        if (typeof values[0] === "string" && /\p{L}/u.test(values[0])) trial.worded++;
        pair[side] ??= at;
        trial.seen.set(text, pair);
      }
    }
  });
  // A value that many records share may have been passed over, which leaves the sample short.
  const expected = (runs[0].length + runs[1].length) / stride;
  for (const trial of trials) trial.clashes += Math.max(0, (1 - MOST_CLASHES) * expected - trial.sampled);
  return trials;
}

/** The number of values that stay the same if records are paired by this key. A row number keeps few. */
function keptBy({ seen }: Trial, [old, next]: readonly [Records, Records]): number {
  let kept = 0;
  for (const [before, after] of seen.values()) {
    if (before === undefined || after === undefined) continue;
    const cells = next.at(after);
    kept += Math.max(0, cells.size - 1 - changedBetween(old.at(before), cells));
  }
  return kept;
}

function changedBetween(a: Cells, b: Cells): number {
  return differences(a, b).filter((column) => column !== PAGE).length;
}

function hash(text: string): number {
  let state = 2166136261;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 16777619);
  return (state ^ (state >>> 15)) >>> 0;
}
