import { mean, memoised, minBy, sampleEvenly } from "@wrapsmith/values";
import type { Labelling, RecordLabelling } from "../labels/labelling.ts";
import { occurrencesIn } from "../labels/locate.ts";
import { likenessOf } from "../rank/likeness.ts";
import type { Candidate } from "../rank/ranking.ts";
import { ownFields } from "../run/field.ts";
import { KEY } from "../run/map.ts";

import type { Span } from "../span/span.ts";
import { isAmbiguous } from "../span/span.ts";
import { type Framing, framingsOf } from "./framings.ts";
import { headingTestFor, isCramped } from "./inner-lists.ts";
import { gapsOf, rejectedIn } from "./learn-values.ts";
import type { RankedPool } from "./lesson.ts";
import { FieldFailure, type LabelledScope, type Lesson, type Outcome, type Setting } from "./lesson.ts";
import { chooseAgain, learnRule } from "./master.ts";
import { locateOrFail } from "./occurrences.ts";
import { type PlacedRecord, placeRecords } from "./record-leaves.ts";
import type { Aligned } from "./task.ts";
import { matchRegion } from "./task.ts";

const LIMITS = { framings: 14, attempts: 4, unlabelledRecords: 30, spareRecords: 200 };
/** With this much trouble, another framing of the records is tried. */
const UNCONVINCING = 1.6;
/** The trouble if every unlabelled record has two values for one field. */
const CROWDING = 8;
/** The trouble if the records leave a list inside them no room for a second item. */
const CRAMPING = 3;
/** What a missing field counts for in a record's wholeness. A class vouches for a record; a bare tag does not. */
const MISSING_FIELD = { named: 0.7, bare: 0.2 };

type LearnFields = (lesson: Lesson, setting: Setting) => Outcome;

/** Learns a list of records: first the records, then with `learnFields` each field inside them. */
export function learnRecords(lesson: Lesson, setting: Setting, learnFields: LearnFields): Outcome {
  const { name, path, unlabelled } = lesson;
  const clues = { isTaken: headingTestFor(lesson, setting.locator) };
  const pool = learnRule(
    { path, kind: "records", alignments: alignmentsFor(lesson, setting), unlabelled, spare: [], clues },
    setting,
  );
  const { alignment, outcome } = bestFraming(pool, lesson, setting, learnFields);

  // Now that the fields have rules, records can be told from pagers and footers by whether they have the fields.
  const candidates = pool.candidates.filter((candidate) => candidate.alignment === alignment);
  const rules = ownFields(outcome.field.fields).flatMap(({ rule }) => rule ?? []);
  const hasValue = memoised((record: Span) =>
    rules.some((rule) => rule.execute(record).some((value) => record.contains(value))),
  );
  const chosen = chooseAgain({ ...pool, candidates }, { wholeness: wholenessBy(outcome, lesson), hasValue }, setting);
  const [first, ...rest] = chosen.ranked;
  // Rules for records that are framed otherwise can still be rivals and backups. They stay as far behind as they were.
  const lead = (pool.ranked.find((own) => own.alignment === alignment) ?? first).score;
  const reframed = pool.ranked.flatMap((other) =>
    other.alignment === alignment
      ? []
      : { ...other, score: other.score <= lead && lead < Infinity ? first.score + other.score - lead : -Infinity },
  );
  return {
    ...outcome,
    field: { name, kind: "records", rule: first.predicate, fields: outcome.field.fields },
    pools: [{ ...chosen, ranked: [first, ...rest, ...reframed] }, ...outcome.pools],
  };
}

/** Learns the fields in the records of the best rules in turn, until a framing gives them little trouble. */
function bestFraming(
  { ranked }: RankedPool,
  lesson: Lesson,
  setting: Setting,
  learnFields: LearnFields,
): { alignment: Aligned; outcome: Outcome } {
  const outer = [...lesson.labelled.map(({ scope }) => scope), ...lesson.unlabelled];
  const attempts: { alignment: Aligned; outcome: Outcome; cost: number }[] = [];
  let tooMany = Infinity;
  for (const candidate of setting.pinned.has(lesson.path) ? ranked.slice(0, 1) : ranked) {
    const { predicate, alignment } = candidate;
    if (attempts.some((attempt) => attempt.alignment === alignment)) continue;
    const records = outer.map((scope) => predicate.execute(scope));
    const count = mean(records.map(({ length }) => length));
    if (count >= tooMany) continue;
    const outcome = learnFields({ ...lesson, ...recordScopes(candidate, lesson) }, setting);
    const [own, cramping] = [trouble(outcome), isCramped(records, outcome) ? CRAMPING : 0];
    attempts.push({ alignment, outcome, cost: own + cramping + 0.3 * attempts.length });
    if (own + cramping < UNCONVINCING || attempts.length === LIMITS.attempts) break;
    // If room is all that the records lack, only fewer records can do better.
    if (own < UNCONVINCING) tooMany = count;
  }
  return minBy(attempts, ({ cost }) => cost) as (typeof attempts)[0];
}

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

/** The records that the example labels, leaving out any with no value to find them by. */
function recordsIn(labelling: Labelling): RecordLabelling[] {
  return labelling.kind === "list" ? labelling.items.filter((item) => item.kind === "record") : [];
}

function alignmentsFor({ labelled, schema }: Lesson, { locator, bias }: Setting): Aligned[] {
  const groups = labelled.map(({ scope, labelling }) => ({ scope, records: recordsIn(labelling) }));
  const all = placeRecords(groups, locator).flatMap((placement) => framingsOf(placement, bias));
  // A map's key is no heading over its value, or a rule for the values could rest on its words.
  const entries = all.filter((own) => own.groups.flat().every(({ leaves }) => leaves.length > 1));
  const framings = schema.fields.has(KEY) && entries.length > 0 ? entries : all;
  if (framings.length === 0) explainNoRecords(labelled, { locator });

  const rejecters = labelled.map(({ scope, example, labelling }) => {
    const values = rejectedIn(labelling).flatMap((label) => locateOrFail(label, scope.page, example, locator));
    return (record: Span): boolean => values.some(({ span }) => record.contains(span));
  });
  const toAlignment = ({ groups, ...framing }: Framing): Aligned => ({
    ...framing,
    regions: labelled.map(({ scope, example, labelling }, index) => ({
      scope,
      example,
      wanted: (groups[index] ?? []).map((record) => (span: Span) => isRecord(span, record)),
      gaps: gapsOf(labelling),
      isRejected: rejecters[index] as (record: Span) => boolean,
    })),
  });
  const distinct = new Map<string, Framing>();
  for (const framing of framings.sort((a, b) => a.cost - b.cost)) {
    const key = `${framing.wrap?.name} ${framing.examples.map(({ value }) => value.key)}`;
    if (!distinct.has(key)) distinct.set(key, framing);
  }
  return [...distinct.values()].slice(0, LIMITS.framings).map(toAlignment);
}

function isRecord(span: Span, { leaves, neighbours }: PlacedRecord): boolean {
  return leaves.every((leaf) => span.contains(leaf.span)) && !neighbours.some((other) => other && span.contains(other));
}

function explainNoRecords(labelled: readonly LabelledScope[], { locator }: Pick<Setting, "locator">): never {
  for (const { scope, example, labelling } of labelled) {
    const valuesIn = (inner: Labelling): number => {
      if (inner.kind === "text" && inner.conversion?.locate) return 0;
      if (inner.kind === "text") return occurrencesIn(locateOrFail(inner, scope.page, example, locator), scope).length;
      const parts = inner.kind === "record" ? [...inner.fields.values()] : inner.kind === "list" ? inner.items : [];
      return parts.reduce((count, part) => count + valuesIn(part), 0);
    };
    const blank = recordsIn(labelling).findIndex((record) => valuesIn(record) === 0);
    if (blank >= 0) throw new FieldFailure(`record ${blank + 1} in ${example} has no value to find it by.`);
  }
  const examples = [...new Set(labelled.map(({ example }) => example))].join(", ");
  throw new FieldFailure(
    `the records in ${examples} are not on the page in that order, or not that often. Give them in page order.`,
  );
}

/** The records that a candidate finds, as the scopes of their fields. */
function recordScopes(
  { predicate, alignment }: Candidate<Aligned>,
  lesson: Lesson,
): Pick<Lesson, "labelled" | "unlabelled" | "spare"> {
  const labelled: LabelledScope[] = [];
  const others = alignment.regions.map((region, index) => {
    const found = predicate.execute(region.scope);
    const places = matchRegion(found, region) ?? [];
    recordsIn((lesson.labelled[index] as LabelledScope).labelling).forEach((labelling, at) => {
      labelled.push({ scope: found[places[at] as number] as Span, example: region.example, labelling });
    });
    const taken = new Set(places);
    return found.filter((_, at) => !taken.has(at));
  });
  const unlabelled = [
    ...others,
    ...[...lesson.unlabelled, ...lesson.spare].map((scope) => predicate.execute(scope)),
  ].flatMap((records) => sampleEvenly(records, LIMITS.spareRecords));
  const sample = new Set(sampleEvenly(unlabelled, LIMITS.unlabelledRecords));
  return {
    labelled,
    unlabelled: [...sample],
    spare: sampleEvenly(
      unlabelled.filter((record) => !sample.has(record)),
      LIMITS.spareRecords,
    ),
  };
}

/** Measures how many of the labelled records' fields a span has, with values like theirs. */
function wholenessBy({ pools }: Outcome, { path }: Lesson): (record: Span) => number {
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
