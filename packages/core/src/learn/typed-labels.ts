// What typed labels change in learning a field's rule, which is still learned on spans.

import { mean } from "../collections.ts";
import type { Labelling } from "../labels/labelling.ts";
import { type Label, labelsOf } from "../labels/labelling.ts";
import type { Occurrence } from "../labels/locate.ts";
import type { Markers } from "../language/conversion.ts";
import type { Predicate } from "../language/predicate.ts";
import { withFeatures } from "../rank/occurrence-cost.ts";
import { findsOf } from "../run/field.ts";
import type { Span } from "../span/span.ts";
import type { Picked } from "./align.ts";
import type { Finds } from "./learn-conversion.ts";
import { asFieldFailure, type LabelledScope, type Lesson, type Setting } from "./lesson.ts";
import { matchRegion, type Region, type Task } from "./task.ts";

const PRESUMED_ABSENT = 3;
const MOST_NARROWED = 3;

/** Whether a label says that the field has no value: it is null, or the conversion's own value for that. */
export function isAbsent(labelling: Labelling): boolean {
  if (labelling.kind !== "text") return labelling.kind === "absent";
  return labelling.value !== undefined && labelling.value === labelling.conversion?.absent;
}

/** What stands for the labels, if the field's conversion locates them itself. */
export function markersFor(
  { name, schema, labelled, unlabelled, spare }: Lesson,
  { locator, typing }: Setting,
): Markers | undefined {
  const scopes = labelled
    .filter(({ labelling }) => labelling.kind !== "rejected")
    .map(({ scope, example, labelling, record }) => ({
      scope,
      example,
      label: isAbsent(labelling) ? undefined : labelsOf(labelling)[0],
      neighbours: [...(record?.fields.values() ?? [])].flatMap((own) =>
        own.kind === "text" && !own.conversion?.locate ? own.text : [],
      ),
    }));
  const decodedIn = (scope: Span): Span[] => locator.decodedIn(scope);
  return asFieldFailure(() =>
    typing.get(schema.key)?.locate?.({ name, labelled: scopes, unlabelled: [...unlabelled, ...spare], decodedIn }),
  );
}

/** A few unlabelled scopes that lack the marker show the builders what not to find, such as the same words elsewhere. */
export function withPresumedAbsent(lesson: Lesson, markers: Markers): Lesson {
  const lacking = [...lesson.unlabelled, ...lesson.spare]
    .filter((scope) => markers.places.get(scope)?.length === 0)
    .slice(0, PRESUMED_ABSENT);
  const presumed = lacking.map(
    (scope): LabelledScope => ({ scope, example: "an unlabelled page", labelling: { kind: "absent" } }),
  );
  return { ...lesson, labelled: [...lesson.labelled, ...presumed] };
}

/** Keeps a rule for a marker's places from taking in the rest of the record. */
export function likeMarkersOnly(regions: readonly Region[], markers: readonly Occurrence[]): Region[] {
  const placeOf = ({ trimmed: { page, holder, inset } }: Span): string => inset?.role ?? page.name(holder);
  const places = new Set(markers.map(({ span }) => placeOf(span)));
  return regions.map((region) => ({
    ...region,
    isRejected: (span) => !places.has(placeOf(span)) || region.isRejected(span),
  }));
}

/**
 * Measures the share of the searched scopes in which a rule misses a marker or finds one that is not there.
 * It should find a marker's opposite too, or a page that says neither could not be told from a false one.
 */
export function markerSlipsOf(
  { places, opposites, isMarker }: Markers,
  kind: Task["kind"],
): (rule: Predicate) => number {
  const opposed = [...(opposites ?? [])].filter(([, own]) => own.length > 0);
  return (rule) =>
    mean([
      ...[...places].map(([scope, own]) => Number(findsOf({ kind }, rule, scope).some(isMarker) !== own.length > 0)),
      ...opposed.map(([scope, own]) =>
        Number(!findsOf({ kind }, rule, scope).some((found) => own.some(({ span }) => found.contains(span)))),
      ),
    ]);
}

/** What the chosen rule finds, sorted by what the labels say of it. */
export function findsFor(
  rule: Predicate,
  { kind, alignments }: Task,
  lesson: Lesson,
  markers: Markers | undefined,
): Finds {
  const read = (alignments[0]?.regions ?? []).map((region, index) => {
    const { scope, example, labelling } = lesson.labelled[index] as LabelledScope;
    const found = findsOf({ kind }, rule, scope);
    const places = matchRegion(found, region) ?? [];
    const labelled = places.map((at, item) => {
      const label = labelsOf(labelling)[item] as Label;
      const marker =
        markers && (markers.places.get(scope)?.[0]?.text ?? (label.to === undefined ? label.text : undefined));
      return { label, span: found[at] as Span, example, marker };
    });
    const taken = new Set(places);
    // A scope that is only presumed false does not vouch for its text, and is among the unlabelled ones anyway.
    const isPresumed = lesson.unlabelled.includes(scope) || lesson.spare.includes(scope);
    const rest = isPresumed ? [] : found.filter((_, at) => !taken.has(at));
    return { scope, labelled, rest, isBlank: isAbsent(labelling) && !isPresumed };
  });
  const others = [...lesson.unlabelled, ...lesson.spare].flatMap((scope) => findsOf({ kind }, rule, scope));
  return {
    labelled: read.flatMap(({ labelled }) => labelled),
    blank: read.flatMap(({ rest, isBlank }) => (isBlank ? rest : [])),
    // In a row of badges, the other badges do not stand for the missing one.
    empty: read.flatMap(({ scope, rest, isBlank }) => (isBlank && (rest.length === 0 || kind === "list") ? scope : [])),
    unlabelled: read.flatMap(({ rest, isBlank }) => (isBlank ? [] : rest)).concat(others),
  };
}

/** Each choice of typed values in longer texts, and after them the same with the values cut out. */
export function withNarrowed(choices: readonly Picked[]): Picked[] {
  const narrowed = choices
    .filter(({ chosen }) => chosen.flat().some(({ narrow }) => narrow))
    .slice(0, MOST_NARROWED)
    .map((wide) => ({
      ...withFeatures(wide, { narrowed: 1 }),
      chosen: wide.chosen.map((own) => own.map((occurrence) => occurrence.narrow ?? occurrence)),
    }));
  return [...choices, ...narrowed];
}
