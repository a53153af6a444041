import { simpleBuilders } from "../language/builder.ts";
import { remembering } from "../language/predicate.ts";
import type { Candidate } from "../rank/ranking.ts";
import { findContradiction } from "./contradiction.ts";
import { FieldFailure, type Setting } from "./lesson.ts";
import { findLookAlikes } from "./look-alikes.ts";
import { collectPool, type Pool } from "./master.ts";
import { evidenceFor, isConsistent, type Task } from "./task.ts";

export interface Chosen {
  readonly ranked: readonly Candidate[];
  readonly pool: Pool;
}

/** Runs the master algorithm and the ranking on one task. A pinned rule comes first. */
export function chooseRule(task: Task, path: string, setting: Setting): Chosen {
  const pool = collectPool(task, setting.bias, setting.checkTime);
  const rank = (): readonly Candidate[] =>
    pool.candidates.length > 0 ? setting.ranking(pool.candidates, evidenceFor(task)) : [];
  const examples = [...new Set(task.alignments[0]?.regions.map(({ example }) => example))].join(", ");

  const pinned = setting.pinned.get(path);
  if (pinned) {
    const predicate = remembering(pinned);
    const alignment = task.alignments.find((own) => isConsistent(predicate, own, task.kind));
    if (!alignment)
      throw new FieldFailure(
        `the rule that it is pinned to (${pinned.describe()}) does not give the values in ${examples}.`,
      );
    pool.alignmentOf.set(alignment.examples, alignment);
    return {
      pool,
      ranked: [{ predicate, biasIndex: 0, isLgg: false, examples: alignment.examples, doubt: 0 }, ...rank()],
    };
  }

  const problem = task.kind !== "text" && findLookAlikes(pool);
  if (problem) throw new FieldFailure(problem);
  const ranked = rank();
  const contradiction = findContradiction(ranked[0]?.predicate, task, setting.bias);
  if (contradiction) throw new FieldFailure(contradiction);
  if (ranked.length > 0) return { pool, ranked };
  const builders = [...new Set(simpleBuilders(setting.bias).map(({ name }) => name))].join(", ");
  throw new FieldFailure(
    `no rule of the builders in the bias (${builders}) gives just the values in ${examples}. ` +
      'Check that the labels do not contradict each other, and that a list leaves out no item without "...".',
  );
}
