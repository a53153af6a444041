// What labelling a page would settle, going by its warnings alone. So `suggest` and a run's summary name the same page.

import type { Warning, WarningKind } from "@wrapsmith/core";
import { DOUBTFUL } from "@wrapsmith/core/tools";

/** No label mends these. */
const BEYOND_LABELS: readonly WarningKind[] = ["unlearned", "page", "encoding", "render", "link", "builder"];
/** For a warning that has no probability. */
const EVEN_ODDS = 0.5;

export function isForLabelling({ kind, field }: Warning): boolean {
  return field !== undefined && !BEYOND_LABELS.includes(kind);
}

/** How many of a page's fields can be expected to be wrong. A page of another kind lacks them all, and comes last. */
export function scoreOf(warnings: readonly Warning[]): number {
  const expected = warnings.filter(isForLabelling).reduce((sum, { probability = EVEN_ODDS }) => sum + probability, 0);
  return warnings.some(({ kind }) => kind === "page") ? Math.min(expected, DOUBTFUL / 2) : expected;
}

/** Keeps the page of a run whose labels would settle most, and the first of several such. */
export class PageToLabel<Page = string> {
  best: { readonly page: Page; readonly fields: readonly string[] } | undefined;
  #score = 0;

  add(warnings: readonly Warning[], page: Page): void {
    const score = scoreOf(warnings);
    if (score <= this.#score) return;
    this.#score = score;
    this.best = { page, fields: warnings.filter(isForLabelling).map(({ field }) => field as string) };
  }
}
