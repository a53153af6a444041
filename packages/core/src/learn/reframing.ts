// Once the fields of some records have rules, they tell whether the records were cut well.
import { mean, memoised, minBy } from "@wrapsmith/values";
import { likenessOf } from "../rank/likeness.ts";
import { ownFields } from "../run/field.ts";
import { isAmbiguous, type Span } from "../span/span.ts";
import { isCramped } from "./inner-lists.ts";
import type { Attempt, Lesson, Outcome, RankedPool } from "./lesson.ts";
import { chooseAgain } from "./master.ts";

const MOST_FRAMINGS = 4;
/** With this much trouble, another framing of the records is tried. */
const UNCONVINCING = 1.6;
/** The trouble if every unlabelled record has two values for one field. */
const CROWDING = 8;
/** The trouble if the records leave a list inside them no room for a second item. */
const CRAMPING = 3;
/** What a missing field counts for in a record's wholeness. A class vouches for a record; a bare tag does not. */
const MISSING_FIELD = { named: 0.7, bare: 0.2 };

/** Learns the fields in the records of the best rules in turn, until a framing gives them little trouble. */
export const inOtherFramings: Attempt = (first, lesson, { pinned }) => {
  const [pool] = first.pools;
  if (first.field.kind !== "records" || !pool || !first.withPool || pinned.has(lesson.path)) return first;
  const outer = [...lesson.labelled.map(({ scope }) => scope), ...lesson.unlabelled];
  const tried: { outcome: Outcome; cost: number }[] = [];
  let tooMany = Infinity;
  for (const candidate of pool.ranked) {
    if (tried.some(({ outcome }) => outcome.pools[0]?.ranked[0].alignment === candidate.alignment)) continue;
    const records = outer.map((scope) => candidate.predicate.execute(scope));
    const count = mean(records.map(({ length }) => length));
    if (count >= tooMany) continue;
    const ranked = [candidate, ...pool.ranked.filter((own) => own !== candidate)] as const;
    const outcome = tried.length === 0 ? first : first.withPool({ ...pool, ranked });
    const inner = { ...outcome, pools: outcome.pools.slice(1) };
    const [own, cramping] = [trouble(inner), isCramped(records, inner) ? CRAMPING : 0];
    tried.push({ outcome, cost: own + cramping + 0.3 * tried.length });
    if (own + cramping < UNCONVINCING || tried.length === MOST_FRAMINGS) break;
    // If room is all that the records lack, only fewer records can do better.
    if (own < UNCONVINCING) tooMany = count;
  }
  return minBy(tried, ({ cost }) => cost)?.outcome ?? first;
};

/** Signs that the records were cut wrongly: fields that fail, fragile rules, and records with two values for one field. */
function trouble({ failures, pools }: Outcome): number {
  const crowding = pools.map(({ ranked: [best], evidence: { kind, labelled, unlabelled } }) => {
    const share = (scopes: readonly Span[]): number =>
      mean(scopes.map((scope) => Number(isAmbiguous(best.predicate.execute(scope)))));
    return kind === "text" && share(labelled) === 0 ? share(unlabelled) : 0;
  });
  return (
    10 * failures.length +
    mean(pools.map(({ ranked }) => ranked[0].predicate.fragility)) +
    CROWDING * Math.max(0, ...crowding)
  );
}

/** Chooses again within the framing, since records can now be told from pagers and footers by whether they have the fields. */
export const byWholeRecords: Attempt = (outcome, lesson, setting) => {
  const [pool, ...inner] = outcome.pools;
  if (outcome.field.kind !== "records" || !pool) return outcome;
  const { alignment, score: lead } = pool.ranked[0];
  const candidates = pool.candidates.filter((candidate) => candidate.alignment === alignment);
  const rules = ownFields(outcome.field.fields).flatMap(({ rule }) => rule ?? []);
  const hasValue = memoised((record: Span) =>
    rules.some((rule) => rule.execute(record).some((value) => record.contains(value))),
  );
  const chosen = chooseAgain({ ...pool, candidates }, { wholeness: wholenessBy(inner, lesson), hasValue }, setting);
  const [first, ...rest] = chosen.ranked;
  // Rules for records that are framed otherwise can still be rivals and backups. They stay as far behind as they were.
  const reframed = pool.ranked.flatMap((other) =>
    other.alignment === alignment
      ? []
      : { ...other, score: other.score <= lead && lead < Infinity ? first.score + other.score - lead : -Infinity },
  );
  return {
    ...outcome,
    field: { ...outcome.field, rule: first.predicate },
    pools: [{ ...chosen, ranked: [first, ...rest, ...reframed] }, ...inner],
  };
};

/** Measures how many of the labelled records' fields a span has, with values like theirs. */
function wholenessBy(pools: readonly RankedPool[], { path }: Lesson): (record: Span) => number {
  const lists = pools.filter(({ evidence }) => evidence.kind === "records").map((pool) => `${pool.path}.`);
  const measures = pools
    .filter((pool) => pool.path.startsWith(path) && !lists.some((list) => pool.path.startsWith(list)))
    .map(({ ranked: [best], evidence }) => {
      const usual = new Set(best.alignment.examples.map(({ scope }) => scope)).size / evidence.labelled.length;
      return (record: Span): number => {
        const [value] = best.predicate.execute(record);
        if (value) return Math.min(1, likenessOf(best.alignment, value, evidence) + 0.2);
        return usual < 1 ? 1 : record.page.classes(record.first).length > 0 ? MISSING_FIELD.named : MISSING_FIELD.bare;
      };
    });
  return memoised((record: Span) => mean(measures.map((measure) => measure(record))));
}
