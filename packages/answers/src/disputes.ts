// Where a rule and the answers differ, and which of those differences are worth learning from.
import type { Span } from "@wrapsmith/core";
import { groupBy, mean, sum } from "@wrapsmith/core/tools";
import { isAgreed, type Pair, valuePairs } from "./compare.ts";
import { type Lesson, SEED_ITEMS } from "./lessons.ts";
import { markupOf } from "./places.ts";
import type { Cell } from "./shape.ts";
import type { Testimony } from "./testimony.ts";

/** What each verdict on a value adds to a rule's score. Answers leave out more than they invent, so an extra costs little. */
const WORTH: Record<Pair["verdict"], number> = { same: 1, reworded: 0.5, different: -0.25, missed: 0, extra: -0.35 };
/** An answer may stop anywhere in a list, so only this many items past its end count against a rule. */
const PAST_THE_END = 2;
/** A value is believed if its place has this share of the support that the field's best place has. */
const TRUSTED = 0.5;
/** A find is suspect if its place has less than this share. */
const ODD_PLACE = 0.35;
/** More extras than this share of what a rule finds are more than answers leave out. */
const MANY_EXTRAS = 0.35;
/** The strength that a field's disputes must add up to, and how much more for each of its values. */
const WORTH_A_TRIAL = { strength: 0.15, share: 0.01 };

/** The pairs that count, of each list and single value among and under `pairs`. */
function counted(pairs: readonly Pair[]): Pair[] {
  const end = pairs.findLastIndex(({ given }) => given) + 1;
  return pairs
    .slice(0, end + PAST_THE_END)
    .filter(({ given, shape }) => given || !shape.isOpen)
    .flatMap((pair) => [pair, ...pair.inner.flatMap(counted)]);
}

/** How well a rule explains the answers, or those at `path`: about the number of values on which they agree. */
export function scoreOf(byPage: readonly (readonly Pair[])[], path?: string): number {
  return sum(
    byPage
      .flatMap(counted)
      .map(({ shape, verdict }) => (shape.fields || shape.path !== (path ?? shape.path) ? 0 : WORTH[verdict])),
  );
}

/** Lessons from answers alone, the most trusted first. */
export function seedsOf(testimony: Testimony): Lesson[] {
  const seeds = testimony.beside(undefined).map((pairs, at) => {
    const values = valuePairs(startOf(pairs));
    const trusts = values.map((pair) => testimony.trustIn(pair.shape, testimony.located(pair, at).spans));
    const best = Math.min(TRUSTED, Math.max(...trusts));
    const wanted = new Set(values.filter((_, index) => best > 0 && (trusts[index] as number) >= best));
    const fields = new Set([...wanted].map(({ shape }) => shape.path)).size / testimony.valueShapes.length;
    return { at, pairs, wanted, merit: wanted.size && mean(trusts) + fields - 1 / (4 + wanted.size) };
  });
  return seeds.filter(({ wanted }) => wanted.size > 0).sort((a, b) => b.merit - a.merit);
}

function startOf(pairs: readonly Pair[]): Pair[] {
  return pairs
    .slice(0, SEED_ITEMS)
    .map((pair) => (pair.shape.fields ? { ...pair, inner: pair.inner.map(startOf) } : pair));
}

/** A disagreement that is more likely the rule's fault than the answer's. */
export interface Dispute {
  readonly pair: Pair;
  readonly at: number;
  /** The rule finds too much, and not too little or the wrong thing. */
  readonly isExtra: boolean;
  /** Above 0, and higher for a likelier one. */
  readonly strength: number;
}

/** Answers are looked up on their page until it has this many disagreements. */
const EXAMINED = 40;

export function disputesOf(testimony: Testimony, byPage: readonly (readonly Pair[])[]): Dispute[] {
  const all = byPage.flatMap((pairs, at) => counted(pairs).map((pair) => ({ pair, at })));
  const byField = [...groupBy(all, ({ pair }) => pair.shape.path).values()];
  return byField
    .flatMap((own) => [...lacksAmong(own, testimony), ...extrasAmong(own, testimony)])
    .filter(({ strength }) => strength > 0);
}

type Placed = Pick<Dispute, "pair" | "at">;

const spanFound = ({ found }: Pair): Span[] => [(found as Cell | undefined)?.span ?? []].flat();

function trustInFound(pair: Pair, testimony: Testimony): number {
  return testimony.trustIn(pair.shape, spanFound(pair));
}

/** One field's answers that are on their pages, in a better place than what the rule gives for them. */
function lacksAmong(all: readonly Placed[], testimony: Testimony): Dispute[] {
  const lacking = [...groupBy(all, ({ at }) => at)].flatMap(([at, here]) => {
    const read = new Set(here.flatMap(({ pair }) => spanFound(pair)).map(({ text }) => text));
    return (
      here
        .filter(({ pair }) => pair.given && !pair.shape.fields && pair.verdict !== "same")
        .slice(0, EXAMINED)
        .map(({ pair }) => ({ pair, at, spans: testimony.located(pair, at).spans }))
        // A value that the rule gives for another record has slipped from there.
        .filter(({ pair, spans }) => spans.length > 0 && !(pair.found && spans.some(({ text }) => read.has(text))))
    );
  });
  // Slips fall anywhere, but a second template is missed in the same markup each time.
  const alike = groupBy(
    lacking.flatMap(({ spans }) => [...new Set(markupOf(spans))]),
    (markup) => markup,
  );
  return lacking.map(({ pair, at, spans }) => {
    const repeats = Math.max(...markupOf(spans).map((markup) => alike.get(markup)?.length ?? 1));
    const trust = testimony.trustIn(pair.shape, spans) + (repeats - 1) / (lacking.length + 1);
    const against = pair.found ? Math.max(TRUSTED / 2, trustInFound(pair, testimony)) : 0;
    // A slip cuts a value short, and hardly ever goes on with the page's own words.
    const isLonger = spanFound(pair).some((found) => spans.some((span) => span.contains(found.trimmed)));
    return { pair, at, isExtra: false, strength: isLonger ? 1 : trust - against };
  });
}

/** One field's finds that the answers lack, if there are too many to be their slips, or the place is an unusual one. */
function extrasAmong(all: readonly Placed[], testimony: Testimony): Dispute[] {
  const found = all.filter(({ pair }) => pair.found);
  const extras = found.filter(({ pair }) => pair.verdict === "extra" && (pair.shape.many || !testimony.isStale));
  const surplus = extras.length / found.length - MANY_EXTRAS;
  return extras.map(({ pair, at }) => {
    const values = valuePairs([pair]).filter((own) => own.found);
    const oddity = ODD_PLACE - mean(values.map((own) => trustInFound(own, testimony)));
    return { pair, at, isExtra: true, strength: Math.max(surplus, oddity) };
  });
}

/** A lesson for each page and field that is in dispute. Each field has its turn, the most disputed first. */
export function lessonsFrom(
  disputes: readonly Dispute[],
  byPage: readonly (readonly Pair[])[],
  testimony: Testimony,
): (Lesson & { topic: string })[] {
  const topics = groupBy(disputes, ({ pair, isExtra }) => `${pair.shape.path} ${isExtra}`);
  const ranked = [...topics].flatMap(([topic, own]) => {
    const weight = sum(own.map(({ strength }) => strength));
    const values = byPage.flatMap(counted).filter(({ shape }) => shape === own[0]?.pair.shape).length;
    if (weight < WORTH_A_TRIAL.strength + WORTH_A_TRIAL.share * values) return [];
    const strongest = (one: readonly Dispute[]): number => Math.max(...one.map(({ strength }) => strength));
    const pages = [...groupBy(own, ({ at }) => at)].sort(([, a], [, b]) => strongest(b) - strongest(a));
    return pages.map(([at, here], turn) => {
      const pairs = byPage[at] ?? [];
      const chosen = new Set(here.flatMap(({ pair, strength }) => (2 * strength >= strongest(here) ? pair : [])));
      const taught = here[0]?.isExtra ? { denied: chosen } : { wanted: withRecordMates(chosen, pairs, at, testimony) };
      return { at, pairs, topic, ...taught, priority: weight / 4 ** turn };
    });
  });
  return ranked.sort((a, b) => b.priority - a.priority);
}

/** A record that the rule lacks is known by all its trusted values, and not by one. */
function withRecordMates(
  chosen: ReadonlySet<Pair>,
  pairs: readonly Pair[],
  at: number,
  testimony: Testimony,
): Set<Pair> {
  const mates = counted(pairs).flatMap((record) => {
    const values = record.shape.fields && record.shape.many ? valuePairs([record]) : [];
    return values.some((pair) => chosen.has(pair)) && !values.some(isAgreed) ? values : [];
  });
  const isTrusted = (pair: Pair): boolean =>
    pair.given !== undefined && testimony.trustIn(pair.shape, testimony.located(pair, at).spans) >= TRUSTED / 2;
  return new Set([...chosen, ...mates.slice(0, EXAMINED).filter(isTrusted)]);
}
