import { WORK_LIMIT } from "@wrapsmith/answers";
import type { Page } from "@wrapsmith/core";
import { Wrapper } from "@wrapsmith/core";
import { allColumns, isUnsure, type Verdict } from "@wrapsmith/core/tools";
import { measureAccuracy } from "../accuracy.ts";
import { labelsFromRules, openEnded } from "./relabel.ts";
import { type Relearned, type Relearning, relearn } from "./relearn.ts";
import { type RepairSource, reportOn } from "./report.ts";
import { SEARCHED, surenessOf } from "./sureness.ts";

/** A field of the page as it was read on one page. */
export interface FieldOnPage {
  readonly page: Page;
  readonly isChanged: boolean;
  readonly column: Verdict;
}

export interface Labeller {
  readonly source: RepairSource;
  /** The field's labels on a page, or undefined. */
  label(onPage: FieldOnPage): unknown;
  /** Whether it searched for a column's labels, and did not take them from a rule. Absent if a person gave them. */
  searches?(column: Verdict): boolean;
}

type Labels = readonly (readonly [Page, unknown])[];

interface Origin {
  readonly source: RepairSource;
  readonly surenessAt: ((path: string) => number) | undefined;
}

interface Attempt extends Relearned {
  readonly source: RepairSource;
  readonly losses: number;
  /** The share of the new labels that it gives back. */
  readonly recall: number;
  /** Some of its new rules go on warning. */
  readonly isUnsure: boolean;
}

const RELABELLED_PAGES = 3;
const FIRST_ITEMS = 3;
/** What a later attempt must add to the share of likely values. */
const CLEARLY_BETTER = 0.04;

/** Tries each source of labels, surest first, until one leaves nothing lost or unlikely. */
export function mend(
  task: Relearning,
  onPages: readonly FieldOnPage[],
  labellers: readonly Labeller[],
): Attempt | undefined {
  const healthy = onPages.find(({ page }) => !task.troubled.includes(page));
  const old = healthy && labelsFromRules(healthy.column);
  const unmended = lossesOf(task, undefined);
  let best: Attempt | undefined;
  for (const labeller of labellers) {
    const isWhole = best?.losses === 0 && best.fit > 1 - CLEARLY_BETTER;
    // Known values are still worth trying, since they are surer than any rule. A guess is not.
    if (isWhole && labeller.searches) break;
    const labels: [Page, unknown][] = [];
    for (const onPage of onPages) {
      const value = task.troubled.includes(onPage.page) ? labeller.label(onPage) : undefined;
      if (value !== undefined && labels.push([onPage.page, value]) === RELABELLED_PAGES) break;
    }
    if (labels.length === 0) continue;
    const labelled = onPages.filter(({ page }) => labels.some(([own]) => own === page));
    const origin = { source: labeller.source, surenessAt: surenessIn(labelled, labeller) };
    let work = 0;
    for (const attempt of attempts(task, origin, labels, healthy && old !== undefined ? [[healthy.page, old]] : [])) {
      work += attempt.work;
      const gain = (best?.losses ?? unmended) - attempt.losses;
      const isLikelier = best && attempt.fit * attempt.recall > best.fit * best.recall + CLEARLY_BETTER;
      const isAsLikely = best?.isUnsure || (best && attempt.fit * attempt.recall >= best.fit * best.recall);
      const isSurer = attempt.source === "examples" && best?.source !== "examples" && isAsLikely;
      if (gain > 0 || (gain === 0 && (isLikelier || isSurer))) best = attempt;
      if ((attempt.losses === 0 && attempt.recall === 1) || work > WORK_LIMIT) break;
    }
  }
  return best;
}

/** A field's labels are as sure as they are on the least sure of the labelled pages. */
function surenessIn(labelled: readonly FieldOnPage[], { searches }: Labeller): Origin["surenessAt"] {
  if (!searches) return undefined;
  return (path) => {
    const all = labelled.flatMap(({ column: top }) =>
      allColumns([top])
        .filter((column) => column.path === top.path + path.slice(top.field.name.length))
        .map((column) => (searches(column) ? SEARCHED : surenessOf(column))),
    );
    return Math.min(1, ...all);
  };
}

/** Where the site still serves `old` pages, a rule that suits both comes first. So does a list with an open end. */
function* attempts(task: Relearning, { source, surenessAt }: Origin, labels: Labels, old: Labels): Generator<Attempt> {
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
      const relearned = relearn(task, new Map(trial), { keepsHealthy, surenessAt });
      const { fields } = measureAccuracy(new Wrapper([relearned.field]), examples);
      const total = (key: "right" | "found" | "labelled"): number => fields.reduce((sum, own) => sum + own[key], 0);
      // Only a backup knows where a list ends.
      const wanted = Math.max(1, total("labelled"), source === "backups" ? total("found") : 0);
      yield {
        ...relearned,
        source,
        losses: lossesOf(task, relearned),
        recall: total("right") / wanted,
        isUnsure: [...relearned.repaired].some((path) => isUnsure(surenessAt?.(path) ?? 1)),
      };
    }
  }
}

function lossesOf(task: Relearning, relearned: Relearned | undefined): number {
  return reportOn(task, relearned, "").filter(({ status }) => status === "lost").length;
}
