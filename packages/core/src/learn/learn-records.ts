import { sampleEvenly } from "../collections.ts";
import type { Labelling, RecordLabelling } from "../labels/labelling.ts";
import { occurrencesIn } from "../labels/locate.ts";
import type { Candidate } from "../rank/ranking.ts";
import { KEY } from "../run/map.ts";
import type { Span } from "../span/span.ts";
import { type Framing, framingsOf } from "./framings.ts";
import { headingTestFor } from "./inner-lists.ts";
import { gapsOf, hasRejections, rejectedIn } from "./learn-values.ts";
import {
  FieldFailure,
  type LabelledScope,
  type Learn,
  type Lesson,
  type Outcome,
  type RankedPool,
  type Setting,
} from "./lesson.ts";
import { learnRule } from "./master.ts";
import { locateOrFail } from "./occurrences.ts";
import { type PlacedRecord, placeRecords } from "./record-leaves.ts";
import { type Aligned, matchRegion } from "./task.ts";

const LIMITS = { framings: 14, unlabelledRecords: 30, spareRecords: 200 };

/** Learns a list of records: first the records, then with `learn` the fields inside them. */
export function learnRecords(lesson: Lesson, setting: Setting, learn: Learn): Outcome {
  const { name, path, schema, unlabelled } = lesson;
  const withPool = (pool: RankedPool, inner = setting): Outcome => {
    const [best] = pool.ranked;
    const record = { name, path, schema: { ...schema, many: false }, ...recordScopes(best, lesson) };
    const { field, pools, failures, notices } = learn(record, inner);
    return {
      field: { name, kind: "records", rule: best.predicate, fields: field.fields },
      pools: [pool, ...pools],
      failures,
      notices,
      withPool,
    };
  };
  const clues = { hasRejections: hasRejections(lesson), isTaken: headingTestFor(lesson, setting.locator) };
  const alignments = alignmentsFor(lesson, setting);
  return withPool(
    learnRule({ path, key: schema.key, kind: "records", alignments, unlabelled, spare: [], clues }, setting),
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
    features: { unlikelyFraming: framing.cost },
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
