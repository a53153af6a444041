// The master algorithm of WL2 (Cohen, Hurst and Jensen, 2002). The paper returns the first consistent LGG.
// This collects every consistent rule, generalisations included, and has a ranking choose among them.

import { type Predicate, remembering, sturdiest } from "../language/predicate.ts";
import type { Candidate, Evidence } from "../rank/ranking.ts";
import { findContradiction } from "./contradiction.ts";
import { learnDisjunction } from "./foil.ts";
import { unionsOfLayouts } from "./layouts.ts";
import { FieldFailure, type RankedPool, type Setting } from "./lesson.ts";
import { findLookAlikes } from "./look-alikes.ts";
import { noRuleFor, wrongPin } from "./no-rule.ts";
import { PoolFiller, withWholeRecords } from "./pool.ts";
import { type Aligned, evidenceFor, isConsistent, type Pool, type Task } from "./task.ts";

/** Learns the rule for one edge of the catalog tree, or says why the labels allow none. */
export function learnRule(task: Task, setting: Setting): RankedPool {
  const { path, key } = task;
  const pool = fillPool(task, setting);
  const pinned = setting.pinned.get(key);
  const candidates = pinned ? [pinnedCandidate(pinned, task), ...pool.candidates] : pool.candidates;

  const gap = !pinned && task.kind !== "text" && findLookAlikes(pool);
  if (gap) throw new FieldFailure(gap);
  const chosen = candidates.length > 0 ? choose({ path, candidates, evidence: evidenceFor(task) }, setting) : undefined;
  const contradiction = !pinned && findContradiction(chosen?.ranked[0].predicate, task, setting.bias);
  if (contradiction || !chosen) throw new FieldFailure(contradiction || noRuleFor(task, setting.bias));
  return chosen;
}

/** Every rule that the bias can find and that is consistent with the task's labels. */
function fillPool(task: Task, { bias, checkTime }: Setting): Pool {
  const pool = new PoolFiller(task);
  // First, each builder's LGG and what it generalises that to.
  bias.forEach((builder, biasIndex) => {
    for (const { alignment, context } of pool.alignmentsFor(builder)) {
      checkTime();
      pool.offerLgg(builder.lgg(alignment.examples, context), alignment, biasIndex);
      const wider = builder.generalize?.(alignment.examples, context) ?? [];
      pool.offerGeneralisations(sturdiest(wider, wider.length), alignment, biasIndex);
    }
  });
  // A list that no rule plainly fits may have several layouts, each with a rule of its own.
  for (const { alignment } of pool.alignmentsForUnions()) {
    for (const { union, biasIndex } of unionsOfLayouts(task, alignment, bias)) pool.offer(union, alignment, biasIndex);
  }
  // Where no rule convinces, a disjunction of conjunctions is learned as FOIL does.
  for (const { alignment, context } of pool.alignmentsForFoil())
    pool.offer(learnDisjunction(alignment.examples, context, bias), alignment, bias.length);
  return pool;
}

/** The one place where a rule is chosen: the pinned one, which leads the candidates, or else the ranking's first. */
function choose(pool: Omit<RankedPool, "ranked">, { pinned, ranking }: Setting): RankedPool {
  const { candidates, evidence } = pool;
  const [pin, others] = pinned.has(evidence.key ?? "")
    ? [candidates.slice(0, 1), candidates.slice(1)]
    : [[], candidates];
  const order = (others.length > 0 ? ranking(others, evidence) : []) as readonly Candidate<Aligned>[];
  const scored = order.map((candidate, place) => ({ ...candidate, score: candidate.score ?? -place }));
  const [first, ...rest] = [...pin.map((candidate) => ({ ...candidate, score: Infinity })), ...scored];
  if (!first) throw new FieldFailure("the ranking leaves out every rule that fits the examples.");
  return { ...pool, ranked: [first, ...rest] };
}

/** Chooses from the same candidates when more is known: more scopes, the records' fields, or the other fields' values. */
export function chooseAgain(pool: RankedPool, more: Partial<Evidence>, setting: Setting): RankedPool {
  return choose({ ...pool, evidence: { ...pool.evidence, ...more } }, setting);
}

function pinnedCandidate(rule: Predicate, task: Task): Candidate<Aligned> {
  const predicate = remembering(rule);
  const alignment = task.alignments.find((own) => isConsistent(predicate, own, task.kind));
  if (alignment) return { predicate, biasIndex: 0, isLgg: false, alignment: withWholeRecords(predicate, alignment) };
  throw new FieldFailure(wrongPin(rule, task));
}
