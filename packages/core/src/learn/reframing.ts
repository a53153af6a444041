// Once the fields of some records have rules, they tell whether the records were cut well.
import { mean, memoised, minBy, shareOf } from "../collections.ts";
import { probabilityOf, scoreOf } from "../linear-model.ts";
import { likeInPlace, likeInShape } from "../rank/likeness.ts";
import type { FieldGaps } from "../rank/ranking.ts";
import { FRAMING_WEIGHTS } from "../rank/weights.ts";
import { ownFields } from "../run/field.ts";
import type { Span } from "../span/span.ts";
import { crowdingIn, isCramped } from "./inner-lists.ts";
import type { Attempt, FramingFeatures, Lesson, Outcome, RankedPool, TriedFraming } from "./lesson.ts";
import { chooseAgain } from "./master.ts";

const MOST_FRAMINGS = 4;
/** No other framing is tried once one is this likely to be right. */
const CONVINCING = 0.97;

/** Learns the fields in the records of the best rules in turn, until a framing convinces. */
export const inOtherFramings: Attempt = (first, lesson, { pinned }) => {
  const [pool] = first.pools;
  if (first.field.kind !== "records" || !pool || !first.withPool || pinned.has(lesson.schema.key)) return first;
  const outer = [...lesson.labelled.map(({ scope }) => scope), ...lesson.unlabelled];
  const tried: (TriedFraming & { readonly outcome: Outcome })[] = [];
  let tooMany = Infinity;
  for (const candidate of pool.ranked) {
    if (tried.some(({ outcome }) => outcome.pools[0]?.ranked[0].alignment === candidate.alignment)) continue;
    const records = outer.map((scope) => candidate.predicate.execute(scope));
    const count = mean(records.map(({ length }) => length));
    if (count >= tooMany) continue;
    const ranked = [candidate, ...pool.ranked.filter((own) => own !== candidate)] as const;
    const outcome = tried.length === 0 ? first : first.withPool({ ...pool, ranked });
    const features = framingFeatures(outcome, records, pool.ranked[0].score - candidate.score);
    tried.push({ outcome, field: outcome.field, features });
    if (isConvincing(features) || tried.length === MOST_FRAMINGS) break;
    // If room is all that the records lack, only fewer records can do better.
    if (isConvincing({ ...features, cramped: 0 })) tooMany = count;
  }
  // A field that cannot be learned is lost data, which no sign outweighs.
  const fewest = Math.min(...tried.map(({ outcome }) => outcome.failures.length));
  const whole = tried.filter(({ outcome }) => outcome.failures.length === fewest);
  const best = minBy(whole, ({ features }) => -scoreOfFraming(features))?.outcome ?? first;
  return { ...best, pools: best.pools.map((own, at) => (at === 0 ? { ...own, framings: tried } : own)) };
};

const scoreOfFraming = (features: FramingFeatures): number => scoreOf(features, FRAMING_WEIGHTS);

const isConvincing = (features: FramingFeatures): boolean =>
  !features.failed && probabilityOf(scoreOfFraming(features)) > CONVINCING;

/** Signs that the records were cut wrongly. */
function framingFeatures(outcome: Outcome, records: readonly (readonly Span[])[], behind: number): FramingFeatures {
  const pools = outcome.pools.slice(1);
  const gapsIn = ({ ranked: [best], evidence }: RankedPool): number => {
    const isEmpty = (scope: Span): boolean => best.predicate.execute(scope).length === 0;
    return evidence.labelled.some(isEmpty) ? 0 : shareOf(evidence.unlabelled, isEmpty);
  };
  const gaps = pools.map(gapsIn);
  return {
    base: 1,
    failed: Number(outcome.failures.length > 0),
    fragileFields: mean(pools.map(({ ranked }) => ranked[0].predicate.fragility)),
    // Records have two values for one field, or none, where the labelled ones have one.
    crowded: Math.max(0, ...pools.map(crowdingIn)),
    gaps: mean(gaps),
    // One field that most records lack is lost in a mean.
    worstGap: Math.max(0, ...gaps) ** 2,
    cramped: Number(isCramped(records, { ...outcome, pools })),
    // How far its rule ranked behind the best.
    behind: Math.log(1 + Math.max(0, behind)),
  };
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
  const chosen = chooseAgain({ ...pool, candidates }, { fieldGaps: fieldGapsBy(inner, lesson), hasValue }, setting);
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

/** Measures a span's fields against the labelled records'. One that some of those lack is not missed. */
function fieldGapsBy(pools: readonly RankedPool[], { path }: Lesson): (record: Span) => FieldGaps {
  const lists = pools.filter(({ evidence }) => evidence.kind === "records").map((pool) => `${pool.path}.`);
  const measures = pools
    .filter((pool) => pool.path.startsWith(path) && !lists.some((list) => pool.path.startsWith(list)))
    .map(({ ranked: [{ predicate, alignment }], evidence }) => {
      const isUsual = new Set(alignment.examples.map(({ scope }) => scope)).size === evidence.labelled.length;
      return (record: Span): FieldGaps => {
        const [value] = predicate.execute(record);
        if (!value) return { missing: Number(isUsual), otherShape: 0, otherPlace: 0 };
        return {
          missing: 0,
          otherShape: 1 - likeInShape(alignment, value),
          otherPlace: 1 - likeInPlace(alignment, value),
        };
      };
    });
  return memoised((record: Span) => {
    const gaps = measures.map((measure) => measure(record));
    const meanOf = (name: keyof FieldGaps): number => mean(gaps.map((own) => own[name]));
    return { missing: meanOf("missing"), otherShape: meanOf("otherShape"), otherPlace: meanOf("otherPlace") };
  });
}
