// The rule that agrees with most answers is right more often than they are (Dalvi, Kumar and Soliman, "Automatic
// Wrappers for Large Scale Web Extraction", 2011). They enumerate the rules of all subsets of the answers. This climbs:
// it learns from one trusted answer, and adds one that the rule disagrees with whenever that explains more of the rest.
import { type Field, type LearnOptions, weighEvidence } from "@wrapsmith/core";
import { sampleEvenly, shareOf, sum } from "@wrapsmith/core/tools";
import { isAgreed, type Pair } from "./compare.ts";
import { disputesOf, lessonsFrom, scoreOf, seedsOf } from "./disputes.ts";
import { type Lesson, labelsOf } from "./lessons.ts";
import { byAgreement } from "./ranking.ts";
import { type Cell, keyOf } from "./shape.ts";
import type { Testimony } from "./testimony.ts";
import { learnWithinLimit, WORK_LIMIT } from "./work.ts";

export type PlugIns = Pick<LearnOptions, "bias" | "ranking" | "conversions">;

/** What some lessons taught. */
export interface Trial {
  readonly lessons: readonly Lesson[];
  readonly field: Field | undefined;
  readonly byPage: readonly (readonly Pair[])[];
  readonly score: number;
  /** What the learner said, if no lesson gave a rule. */
  readonly failure?: string | undefined;
}

const MOST = { trials: 14, seeds: 5, failuresOfTopic: 2, work: 3 * WORK_LIMIT };
const UNLABELLED_PAGES = 5;
/** A rule can learn any one answer by heart, so each point of fragility has to explain more than one. */
const FRAGILITY_COST = 1.2;

/** The best rule that it finds for the field, with the lessons that teach it. */
export function search(testimony: Testimony, plugIns: PlugIns): Trial {
  let [trials, work] = [0, 0];
  let best = judged(testimony, [], undefined);
  const tried = new Set<string>();
  const ranking = byAgreement(plugIns.ranking ?? weighEvidence, testimony);
  const isSpent = (): boolean => trials >= MOST.trials || work > MOST.work;

  /** Gives whether the lessons teach a better rule. */
  function attempt(lessons: readonly Lesson[]): boolean {
    const examples = examplesOf(lessons, testimony);
    const key = JSON.stringify(examples.map(({ name, data }) => [name, data]));
    if (isSpent() || examples.length === 0 || tried.size === tried.add(key).size) return false;
    const others = testimony.said.filter((_, at) => !lessons.some((lesson) => lesson.at === at));
    const unlabelled = sampleEvenly(others, UNLABELLED_PAGES).map(({ page }) => page);
    const learned = learnWithinLimit({ ...plugIns, ranking, examples, unlabelled, rulesOnly: true });
    [trials, work] = [trials + 1, work + learned.work];
    const trial = judged(testimony, lessons, learned.fields[0]);
    const isBetter = best.field?.rule ? trial.score > best.score : trial.field?.rule !== undefined;
    if (isBetter) best = trial;
    else if (!best.field) best = { ...best, failure: best.failure ?? learned.failure };
    return isBetter;
  }

  const seeds = seedsOf(testimony).slice(0, testimony.shape.conversion?.locate ? undefined : MOST.seeds);
  const failures = new Map<string, number>();
  let sown = 0;
  while (!isSpent()) {
    const seed = sown < MOST.seeds ? seeds[sown] : undefined;
    const isPoor = lacksMainField(best.byPage);
    const lessons = isPoor && seed ? [] : lessonsFrom(disputesOf(testimony, best.byPage), best.byPage, testimony);
    const isImproved = lessons.some((lesson) => {
      const failed = failures.get(lesson.topic) ?? 0;
      if (failed >= MOST.failuresOfTopic) return false;
      const kept = best.lessons.filter(({ at }) => at !== lesson.at);
      // The earlier lessons may hold a slip, so a topic's last try goes without them.
      const isGain = attempt([...kept, lesson]) || (failed > 0 && attempt([lesson]));
      failures.set(lesson.topic, isGain ? 0 : failed + 1);
      return isGain;
    });
    if (isImproved) continue;
    if (!seed || !isPoor) break;
    attempt([{ ...seed, isTight: sown++ % 2 === 1 }, ...contrasting(seed, seeds)]);
  }
  return best;
}

/** A field that is true or false is taught by one of each. */
function contrasting(seed: Lesson, seeds: readonly Lesson[]): Lesson[] {
  const answerOf = ({ pairs: [pair] }: Lesson): unknown => (pair?.given as Cell | undefined)?.value;
  if (typeof answerOf(seed) !== "boolean") return [];
  const others = seeds.filter((own) => answerOf(own) === !answerOf(seed));
  return others.slice(seeds.indexOf(seed) % others.length).slice(0, 1);
}

function judged(testimony: Testimony, lessons: readonly Lesson[], field: Field | undefined): Trial {
  const byPage = testimony.beside(field);
  return { lessons, field, byPage, score: scoreOf(byPage) - FRAGILITY_COST * fragilityOf(field) };
}

function fragilityOf(field: Field | undefined): number {
  return (field?.rule?.fragility ?? 0) + sum((field?.fields ?? []).map(fragilityOf));
}

/** Records that are cut wrongly lose a field for good, so it takes a fresh start. A rare field only needs its lesson. */
function lacksMainField(byScope: readonly (readonly Pair[])[], isInRecords = false): boolean {
  const answered = byScope.flat().filter(({ given }) => given);
  const fields = answered[0]?.shape.fields;
  if (isInRecords && 2 * answered.length < byScope.length) return false;
  if (!fields) return answered.length > 0 && shareOf(answered, isAgreed) < 0.5;
  return (
    !answered.some(isAgreed) ||
    fields.some((_, at) =>
      lacksMainField(
        answered.map(({ inner }) => inner[at] ?? []),
        true,
      ),
    )
  );
}

function examplesOf(lessons: readonly Lesson[], testimony: Testimony): LearnOptions["examples"] {
  return lessons.flatMap((lesson) => {
    const [labels, said] = [labelsOf(lesson, testimony), testimony.said[lesson.at]];
    return labels === undefined || !said
      ? []
      : { page: said.page, name: said.name, data: { [keyOf(testimony.shape)]: labels } };
  });
}
