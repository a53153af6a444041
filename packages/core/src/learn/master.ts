// The master algorithm of WL2 (Cohen, Hurst and Jensen, 2002). The paper returns the first consistent LGG.
// This collects every consistent rule, generalisations included, and has a ranking choose among them.

import { groupBy, quote, sampleEvenly } from "@wrapsmith/values";
import type { Bias } from "../language/builder.ts";
import { simpleBuilders } from "../language/builder.ts";
import type { Predicate } from "../language/predicate.ts";
import { remembering } from "../language/predicate.ts";
import type { Candidate, Evidence } from "../rank/ranking.ts";
import { findsOf } from "../run/field.ts";
import { KEY, VALUE } from "../run/map.ts";
import type { Span } from "../span/span.ts";
import { findContradiction } from "./contradiction.ts";
import type { RankedPool, Setting } from "./lesson.ts";
import { FieldFailure } from "./lesson.ts";
import { findLookAlikes } from "./look-alikes.ts";
import { collectPool, withWholeRecords } from "./pool.ts";
import type { Aligned, Task } from "./task.ts";
import { evidenceFor, isConsistent, matchRegion } from "./task.ts";

const DISPUTE = { rules: 8, scopesOfAKind: 3, scopes: 12 };

/** Learns the rule for one edge of the catalog tree, or says why the labels allow none. */
export function learnRule(task: Task, setting: Setting): RankedPool {
  const { path } = task;
  const pool = collectPool(task, setting.bias, setting.checkTime);
  const pinned = setting.pinned.get(path);
  const candidates = pinned ? [pinnedCandidate(pinned, task), ...pool.candidates] : pool.candidates;

  const gap = !pinned && task.kind !== "text" && findLookAlikes(pool);
  if (gap) throw new FieldFailure(gap);
  const chosen = candidates.length > 0 ? choose({ path, candidates, evidence: evidenceFor(task) }, setting) : undefined;
  const contradiction = !pinned && findContradiction(chosen?.ranked[0].predicate, task, setting.bias);
  if (contradiction || !chosen) throw new FieldFailure(contradiction || noRuleFor(task, setting.bias));
  const disputed = disputedScopes(chosen, task.spare);
  return disputed.length > 0 ? chooseAgain(chosen, { unlabelled: [...task.unlabelled, ...disputed] }, setting) : chosen;
}

/** The one place where a rule is chosen: the pinned one, which leads the candidates, or else the ranking's first. */
function choose(pool: Omit<RankedPool, "ranked">, { pinned, ranking }: Setting): RankedPool {
  const { path, candidates, evidence } = pool;
  const [pin, others] = pinned.has(path) ? [candidates.slice(0, 1), candidates.slice(1)] : [[], candidates];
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

/** Rare records show up a rule's faults, and a sample misses them. They are where the best rules differ or find nothing. */
function disputedScopes({ ranked, evidence: { kind } }: RankedPool, spare: readonly Span[]): Span[] {
  const best = ranked.slice(0, DISPUTE.rules);
  const dissentIn = (scope: Span): string =>
    best
      .map(({ predicate }) =>
        findsOf({ kind }, predicate, scope)
          .map(({ text }) => text)
          .join("\n"),
      )
      .map((answer, _, all) => (answer === "" ? "-" : all.indexOf(answer)))
      .join("");
  return [...groupBy(spare, dissentIn)]
    .flatMap(([dissent, scopes]) => (/[^0]/.test(dissent) ? sampleEvenly(scopes, DISPUTE.scopesOfAKind) : []))
    .slice(0, DISPUTE.scopes);
}

function pinnedCandidate(rule: Predicate, task: Task): Candidate<Aligned> {
  const predicate = remembering(rule);
  const alignment = task.alignments.find((own) => isConsistent(predicate, own, task.kind));
  if (alignment) return { predicate, biasIndex: 0, isLgg: false, alignment: withWholeRecords(predicate, alignment) };
  const regions = task.alignments[0]?.regions ?? [];
  const failed = regions.find((region) => !matchRegion(findsOf(task, predicate, region.scope), region));
  const found = failed ? findsOf(task, predicate, failed.scope) : [];
  const shown = found
    .slice(0, 3)
    .map(({ text }) => quote(text))
    .join(", ");
  const gives = found.length > 3 ? `${shown} and ${found.length - 3} more` : shown || "nothing";
  throw new FieldFailure(
    `the rule that it is pinned to (${rule.describe()}) does not give the values in ${failed?.example}. It gives ${gives}.`,
  );
}

function noRuleFor({ alignments, path }: Task, bias: Bias): string {
  const examples = [...new Set(alignments[0]?.regions.map(({ example }) => example))].join(", ");
  if ([KEY, VALUE].some((part) => path.endsWith(`.${part}`)))
    return (
      `no rule pairs the map's keys with their values in ${examples}. Each key must stand beside its value. For a row ` +
      'of headings over a row of values, or the keys of a JSON object, leave out "..." and label each key as a field.'
    );
  const builders = [...new Set(simpleBuilders(bias).map(({ name }) => name))].join(", ");
  return (
    `no rule of the builders in the bias (${builders}) gives just the values in ${examples}. ` +
    'Check that the labels do not contradict each other, and that a list leaves out no item without "...".'
  );
}
