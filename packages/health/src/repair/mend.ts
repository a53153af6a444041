import type { Page } from "@wrapsmith/core";
import { Wrapper } from "@wrapsmith/core";
import type { Column } from "@wrapsmith/core/tools";
import { measureAccuracy } from "../accuracy.ts";
import { labelsFromRules, openEnded } from "./relabel.ts";
import { type Relearned, type Relearning, relearn } from "./relearn.ts";
import { type RepairSource, reportOn } from "./report.ts";

/** A field of the page as it was read on one page. */
export interface Sighting {
  readonly page: Page;
  readonly isChanged: boolean;
  readonly column: Column;
}

/** Gives the field's labels on a page, or undefined. */
export type Labeller = (sighting: Sighting) => unknown;

type Labels = readonly (readonly [Page, unknown])[];

interface Attempt extends Relearned {
  readonly source: RepairSource;
  readonly losses: number;
  /** The share of the new labels that it gives back. */
  readonly recall: number;
}

const RELABELLED_PAGES = 3;
const FIRST_ITEMS = 3;
const SECONDS_FOR_A_SOURCE = 10;
/** What a later attempt must add to the share of likely values. */
const CLEARLY_BETTER = 0.04;

/** Tries each source of labels, surest first, until one leaves nothing lost or unlikely. */
export function mend(
  task: Relearning,
  sightings: readonly Sighting[],
  labellers: readonly (readonly [RepairSource, Labeller])[],
): Attempt | undefined {
  const healthy = sightings.find(({ page }) => !task.troubled.includes(page));
  const old = healthy && labelsFromRules(healthy.column, healthy.isChanged);
  const unmended = lossesOf(task, undefined);
  let best: Attempt | undefined;
  for (const [source, labeller] of labellers) {
    const labels: [Page, unknown][] = [];
    for (const sighting of sightings) {
      const value = task.troubled.includes(sighting.page) ? labeller(sighting) : undefined;
      if (value !== undefined && labels.push([sighting.page, value]) === RELABELLED_PAGES) break;
    }
    if (labels.length === 0) continue;
    const deadline = Date.now() + 1000 * SECONDS_FOR_A_SOURCE;
    for (const attempt of attempts(task, source, labels, healthy && old !== undefined ? [[healthy.page, old]] : [])) {
      const gain = (best?.losses ?? unmended) - attempt.losses;
      const isLikelier = best && attempt.fit * attempt.recall > best.fit * best.recall + CLEARLY_BETTER;
      if (gain > 0 || (gain === 0 && isLikelier)) best = attempt;
      if ((attempt.losses === 0 && attempt.recall === 1) || Date.now() > deadline) break;
    }
    if (best?.losses === 0 && best.fit > 1 - CLEARLY_BETTER) break;
  }
  return best;
}

/** Where the site still serves `old` pages, a rule that suits both comes first. So does a list with an open end. */
function* attempts(task: Relearning, source: RepairSource, labels: Labels, old: Labels): Generator<Attempt> {
  const { field, broken, pages } = task;
  const opened = (all: Labels, count = Infinity): Labels => all.map(([page, value]) => [page, openEnded(value, count)]);
  const mayPin = source === "backups" || !broken.has(field.name);
  const examples = labels.map(([page, value]) => ({ page, data: { [field.name]: value } }));
  const tried = new Set<string>();
  for (const trial of [opened([...labels, ...old]), opened(labels), labels, opened(labels.slice(0, 1), FIRST_ITEMS)]) {
    for (const keepsHealthy of field.kind === "records" && mayPin ? [true, false] : [mayPin]) {
      const key = JSON.stringify([keepsHealthy, trial.map(([page, value]) => [pages.indexOf(page), value])]);
      if (tried.has(key)) continue;
      tried.add(key);
      const relearned = relearn(task, new Map(trial), { keepsHealthy, areSure: source === "examples" });
      const { fields } = measureAccuracy(new Wrapper([relearned.field]), examples);
      const total = (key: "right" | "found" | "labelled"): number => fields.reduce((sum, own) => sum + own[key], 0);
      // Only a backup knows where a list ends.
      const wanted = Math.max(1, total("labelled"), source === "backups" ? total("found") : 0);
      yield { ...relearned, source, losses: lossesOf(task, relearned), recall: total("right") / wanted };
    }
  }
}

function lossesOf(task: Relearning, relearned: Relearned | undefined): number {
  return reportOn(task, relearned, "").filter(({ status }) => status === "lost").length;
}
