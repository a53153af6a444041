import { groupBy } from "@wrapsmith/values";
import type { Bias, Builder } from "../language/builder.ts";
import { keyOfRule, type Predicate, remembering, sturdiest } from "../language/predicate.ts";
import { sightOf, withSight } from "../language/sight.ts";
import type { Candidate } from "../rank/ranking.ts";
import type { Span } from "../span/span.ts";
import { learnDisjunction } from "./foil.ts";
import { unionsOfLayouts } from "./layouts.ts";
import { findLookAlikes } from "./look-alikes.ts";
import { type Aligned, contextFor, isConsistent, matchRegion, type Pool, type Task } from "./task.ts";

const GENERALISATIONS_KEPT = 20;
const TOO_GENERAL_KEPT = 3;
const ALIGNMENTS_FOR_FOIL = 3;
const ALIGNMENTS_FOR_BACKUPS = 3;
const FAMILIES_FOR_BACKUPS = 3;
const STURDY = 0.7;
/** If no rule is sturdier than this, a disjunction may be the better account of the examples. */
const FRAGILE = 2.5;
/** A list that no builder can tell from this many look-alikes lacks its "...". FOIL would try each feature on them all. */
const MANY_LOOK_ALIKES = 200;
/** On a page of more pieces, or once the pool holds more spans, a rule that is this good ends the search. */
const LARGE = { pieces: 400_000, spans: 500_000, good: 1.2 };
/** Each rule holds all that it finds, so past this many spans any rule ends the search. */
const MOST_SPANS = 1_500_000;

/** Every rule that the bias can find and that is consistent with the task's labels. */
export function collectPool(task: Task, bias: Bias, checkTime: () => void): Pool {
  const pool: Pool = { candidates: [], tooGeneral: [] };
  const seen = new Set<string>();
  const finish = (predicate: Predicate, { wrap, examples }: Aligned): Predicate =>
    remembering(withSight(wrap ? wrap(predicate) : predicate, sightOf(examples)));
  const withRecords = new Map<Aligned, Aligned>();
  let spansHeld = 0;
  const spansOf = (predicate: Predicate, { regions: [region] }: Aligned): number =>
    region && task.kind !== "text" ? predicate.execute(region.scope).length : 0;

  function refuse(predicate: Predicate, alignment: Aligned): void {
    pool.tooGeneral.push({ predicate, alignment });
    spansHeld += spansOf(predicate, alignment);
  }

  function admit(predicate: Predicate, heads: Aligned, biasIndex: number, isLgg: boolean): void {
    if (seen.size === seen.add(keyOfRule(predicate)).size) return;
    const alignment = withRecords.get(heads) ?? withWholeRecords(predicate, heads);
    withRecords.set(heads, alignment);
    pool.candidates.push({ predicate, biasIndex, isLgg, alignment });
    // The ranking will find about as many in each unlabelled scope.
    spansHeld += spansOf(predicate, alignment) * (1 + task.unlabelled.length);
  }

  const contexts = task.alignments.map((alignment) => ({ alignment, context: contextFor(task, alignment) }));
  const isLarge = task.alignments[0]?.regions.some(({ scope }) => scope.isPage && scope.page.pieces > LARGE.pieces);
  const isFull = (): boolean => pool.candidates.length > 0 && spansHeld > MOST_SPANS;
  bias.forEach((builder, biasIndex) => {
    if ((isLarge || spansHeld > LARGE.spans) && isDecided(pool, task)) return;
    // Once a rule is plainly right, later builders could at best give backups, so they get less to do.
    const isSettled = pool.candidates.some((candidate) => isPlainlyRight(candidate, task));
    for (const { alignment, context } of isSettled ? forBackups(contexts, builder, pool) : contexts) {
      checkTime();
      if ((alignment.isLastResort && pool.candidates.length > 0) || isFull()) continue;
      const fits = (predicate: Predicate): boolean => isConsistent(predicate, alignment, task.kind);
      const lgg = builder.lgg(alignment.examples, context);
      const narrowest = lgg && finish(lgg, alignment);
      if (narrowest && fits(narrowest)) admit(narrowest, alignment, biasIndex, true);
      else if (narrowest) refuse(narrowest, alignment);

      const offers = builder.generalize?.(alignment.examples, context) ?? [];
      let [kept, refused] = [0, 0];
      for (const offer of sturdiest(offers, offers.length)) {
        const predicate = finish(offer, alignment);
        if (!fits(predicate)) {
          if (++refused <= TOO_GENERAL_KEPT) refuse(predicate, alignment);
          continue;
        }
        // A rule that meets the same text earlier on the page belongs to that occurrence.
        if (
          task.kind === "text" &&
          !alignment.examples.every(({ scope, value }) => predicate.execute(scope)[0]?.coincides(value))
        )
          continue;
        admit(predicate, alignment, biasIndex, false);
        if (++kept === GENERALISATIONS_KEPT || isFull()) break;
      }
    }
  });

  if (task.kind !== "text" && !isLarge && !pool.candidates.some((candidate) => isPlainlyRight(candidate, task))) {
    for (const alignment of task.alignments.filter(({ wrap }) => !wrap).slice(0, ALIGNMENTS_FOR_FOIL)) {
      for (const { union, biasIndex } of isFull() ? [] : unionsOfLayouts(task, alignment, bias)) {
        const predicate = finish(union, alignment);
        if (isConsistent(predicate, alignment, task.kind)) admit(predicate, alignment, biasIndex, false);
      }
    }
  }

  const isFragile = pool.candidates.every(({ predicate }) => predicate.fragility > FRAGILE);
  if (isFragile && !isFull() && (task.kind === "text" || !findLookAlikes(pool, MANY_LOOK_ALIKES))) {
    for (const { alignment, context } of contexts.slice(0, ALIGNMENTS_FOR_FOIL)) {
      const learned = learnDisjunction(alignment.examples, context, bias);
      const predicate = learned && finish(learned, alignment);
      if (predicate && isConsistent(predicate, alignment, task.kind)) admit(predicate, alignment, bias.length, false);
    }
  }
  return pool;
}

/** Whether there is a good rule, or several families of rule have failed to tell a list from its look-alikes. */
function isDecided(pool: Pool, { kind }: Task): boolean {
  if (kind !== "text" && findLookAlikes(pool, MANY_LOOK_ALIKES))
    return new Set(pool.tooGeneral.map(({ predicate }) => predicate.traits.family)).size >= FAMILIES_FOR_BACKUPS;
  return pool.candidates.some(({ predicate, alignment }) => predicate.fragility + alignment.cost <= LARGE.good);
}

/** A sturdy rule that finds one new value in every unlabelled scope, or some items if it is for a list. */
function isPlainlyRight({ predicate, alignment: { cost, examples } }: Candidate, { kind, unlabelled }: Task): boolean {
  if (predicate.fragility + cost > STURDY || unlabelled.length === 0) return false;
  const finds = unlabelled.map((scope) => predicate.execute(scope));
  const isNew = (found: readonly Span[]): boolean => !examples.some(({ value }) => value.text === found[0]?.text);
  return finds.every(({ length }) => (kind === "text" ? length === 1 : length > 0)) && finds.some(isNew);
}

/** The likeliest alignments of each kind of place, and only the very likeliest once there are enough families of rule. */
function forBackups<T extends { alignment: Aligned }>(all: readonly T[], builder: Builder, { candidates }: Pool): T[] {
  if ("parts" in builder) return [];
  const isStocked = new Set(candidates.map(({ predicate }) => predicate.traits.family)).size >= FAMILIES_FOR_BACKUPS;
  const kinds = groupBy(all, ({ alignment }) => alignment.examples[0]?.value.inset?.kind);
  return [...kinds].flatMap(([kind, own]) => own.slice(0, kind || isStocked ? 1 : ALIGNMENTS_FOR_BACKUPS));
}

/** The alignment with whole records as its examples, in place of the heads of runs and stretches. */
export function withWholeRecords(predicate: Predicate, alignment: Aligned): Aligned {
  if (!alignment.wrap) return alignment;
  const examples = alignment.regions.flatMap((region) => {
    const found = predicate.execute(region.scope);
    return (matchRegion(found, region) ?? []).map((index) => ({ scope: region.scope, value: found[index] as Span }));
  });
  return { ...alignment, examples };
}
