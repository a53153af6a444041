import { groupBy } from "../collections.ts";
import type { Builder, Context, Example } from "../language/builder.ts";
import { careOf, withCare } from "../language/care.ts";
import { keyOfRule, type Predicate, remembering } from "../language/predicate.ts";
import { sightOf, withSight } from "../language/sight.ts";
import type { Candidate } from "../rank/ranking.ts";
import type { Span } from "../span/span.ts";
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

interface InContext {
  readonly alignment: Aligned;
  readonly context: Context;
}

/** Keeps the rules that fit a task's labels, and bounds the time and memory that the search for them takes. */
export class PoolFiller implements Pool {
  readonly candidates: Pool["candidates"] = [];
  readonly tooGeneral: Pool["tooGeneral"] = [];
  readonly #task: Task;
  readonly #alignments: readonly InContext[];
  readonly #isLarge: boolean;
  readonly #seen = new Set<string>();
  readonly #withRecords = new Map<Aligned, Aligned>();
  #spansHeld = 0;

  constructor(task: Task) {
    this.#task = task;
    this.#alignments = task.alignments.map((alignment) => ({ alignment, context: contextFor(task, alignment) }));
    const regions = task.alignments[0]?.regions ?? [];
    this.#isLarge = regions.some(({ scope }) => scope.isPage && scope.page.pieces > LARGE.pieces);
  }

  /** The alignments that a builder is still worth asking about. */
  *alignmentsFor(builder: Builder): Iterable<InContext> {
    if ((this.#isLarge || this.#spansHeld > LARGE.spans) && isDecided(this, this.#task)) return;
    // Once a rule is plainly right, later builders could at best give backups, so they get less to do.
    for (const own of this.#isSettled ? forBackups(this.#alignments, builder, this) : this.#alignments) {
      if (!this.#isFull && !(own.alignment.isLastResort && this.candidates.length > 0)) yield own;
    }
  }

  *alignmentsForUnions(): Iterable<InContext> {
    if (this.#task.kind === "text" || this.#isLarge || this.#isSettled) return;
    for (const own of this.#alignments.filter(({ alignment }) => !alignment.wrap).slice(0, ALIGNMENTS_FOR_FOIL)) {
      if (!this.#isFull) yield own;
    }
  }

  alignmentsForFoil(): Iterable<InContext> {
    const isFragile = this.candidates.every(({ predicate }) => predicate.fragility > FRAGILE);
    const mayHelp =
      isFragile && !this.#isFull && (this.#task.kind === "text" || !findLookAlikes(this, MANY_LOOK_ALIKES));
    return mayHelp ? this.#alignments.slice(0, ALIGNMENTS_FOR_FOIL) : [];
  }

  offer(rule: Predicate | undefined, alignment: Aligned, biasIndex: number): void {
    const predicate = rule && this.#finished(rule, alignment);
    if (predicate && this.#fits(predicate, alignment)) this.#admit({ predicate, alignment, biasIndex, isLgg: false });
  }

  offerLgg(rule: Predicate | undefined, alignment: Aligned, biasIndex: number): void {
    if (!rule) return;
    const predicate = this.#finished(rule, alignment);
    if (this.#fits(predicate, alignment)) this.#admit({ predicate, alignment, biasIndex, isLgg: true });
    else this.#refuse(predicate, alignment);
  }

  /** Keeps the first few that fit. */
  offerGeneralisations(rules: readonly Predicate[], alignment: Aligned, biasIndex: number): void {
    let [kept, refused] = [0, 0];
    for (const rule of rules) {
      const predicate = this.#finished(rule, alignment);
      if (!this.#fits(predicate, alignment)) {
        if (++refused <= TOO_GENERAL_KEPT) this.#refuse(predicate, alignment);
        continue;
      }
      // A rule that meets the same text earlier on the page belongs to that occurrence.
      const isFirst = ({ scope, value }: Example): boolean | undefined => predicate.execute(scope)[0]?.coincides(value);
      if (this.#task.kind === "text" && !alignment.examples.every(isFirst)) continue;
      this.#admit({ predicate, alignment, biasIndex, isLgg: false });
      if (++kept === GENERALISATIONS_KEPT || this.#isFull) break;
    }
  }

  get #isFull(): boolean {
    return this.candidates.length > 0 && this.#spansHeld > MOST_SPANS;
  }

  get #isSettled(): boolean {
    return this.candidates.some((candidate) => isPlainlyRight(candidate, this.#task));
  }

  /** A builder's rule as a field's: for whole records, and as careful and as blind as the examples allow. */
  #finished(rule: Predicate, alignment: Aligned): Predicate {
    const { wrap, examples, regions } = alignment;
    const isWholeList = this.#task.kind !== "text" && regions.some(({ gaps }) => !gaps.includes(true));
    const { skipsRelated, ...sight } = sightOf(examples, isWholeList);
    // A rule that goes by looks judges each block itself, and says what it leaves out.
    const own = skipsRelated && !rule.traits.byLooks ? { ...sight, skipsRelated } : sight;
    return remembering(withSight(wrap ? wrap(rule) : withCare(rule, careOf(examples)), own));
  }

  #fits(predicate: Predicate, alignment: Aligned): boolean {
    return isConsistent(predicate, alignment, this.#task.kind);
  }

  #admit(candidate: Candidate<Aligned>): void {
    const { predicate, alignment: heads } = candidate;
    if (this.#seen.size === this.#seen.add(keyOfRule(predicate)).size) return;
    const alignment = this.#withRecords.get(heads) ?? withWholeRecords(predicate, heads);
    this.#withRecords.set(heads, alignment);
    this.candidates.push({ ...candidate, alignment });
    // The ranking will find about as many in each unlabelled scope.
    this.#spansHeld += this.#spansOf(predicate, alignment) * (1 + this.#task.unlabelled.length);
  }

  #refuse(predicate: Predicate, alignment: Aligned): void {
    this.tooGeneral.push({ predicate, alignment });
    this.#spansHeld += this.#spansOf(predicate, alignment);
  }

  #spansOf(predicate: Predicate, { regions: [region] }: Aligned): number {
    return region && this.#task.kind !== "text" ? predicate.execute(region.scope).length : 0;
  }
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
  // A piece of an element may be more or less of it elsewhere, which only a rule that cuts otherwise would show.
  if (kind === "text" && finds.some(([own]) => own && !own.inset && own.wrappers.length === 0)) return false;
  const isNew = (found: readonly Span[]): boolean => !examples.some(({ value }) => value.text === found[0]?.text);
  return finds.every(({ length }) => (kind === "text" ? length === 1 : length > 0)) && finds.some(isNew);
}

/** The likeliest alignments of each kind of place, and only the very likeliest once there are enough families of rule. */
function forBackups(all: readonly InContext[], builder: Builder, { candidates }: Pool): InContext[] {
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
