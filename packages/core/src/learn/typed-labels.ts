// What typed labels change in learning a field's rule, which is still learned on spans.

import { type Label, labelsOf } from "../labels/labelling.ts";
import type { Occurrence } from "../labels/locate.ts";
import type { Conversion } from "../language/conversion.ts";
import type { Predicate } from "../language/predicate.ts";
import { shownAt } from "../language/shown.ts";
import type { Candidate } from "../rank/ranking.ts";
import { isAffirmation, says } from "../run/conversions/boolean.ts";
import type { Span } from "../span/span.ts";
import type { Choice } from "./align.ts";
import type { Finds } from "./learn-conversion.ts";
import { FieldFailure, type LabelledScope, type Lesson, type Setting } from "./lesson.ts";
import { findMarkers, followsItsLike, isFalse, type Marker } from "./markers.ts";
import { type Matcher, matchRegion, type Region, type Task, valuesOf } from "./task.ts";

const SHORTEST_TELLING = 3;
const PRESUMED_FALSE = 3;
const NARROWED = { choices: 3, doubt: 0.5 };

/** For a field that is true or false: what `findMarkers` gives. It is empty if every label names its text. */
export type Markers = ReadonlyMap<Span, readonly Marker[]>;

export function markersFor(lesson: Lesson, { locator }: Setting): Markers {
  if (lesson.labelled.some(({ labelling }) => labelling.kind === "text" && !isFalse(labelling)))
    return findMarkers(lesson, locator);
  throw new FieldFailure("it is false in every example. Add an example where it is true.");
}

/** A few unlabelled scopes that lack the marker show the builders what not to find, such as the same words elsewhere. */
export function withPresumedFalse(lesson: Lesson, markers: Markers): Lesson {
  const lacking = [...lesson.unlabelled, ...(lesson.spare ?? [])]
    .filter((scope) => markers.get(scope)?.length === 0)
    .slice(0, PRESUMED_FALSE);
  const presumed = lacking.map(
    (scope): LabelledScope => ({ scope, example: "an unlabelled page", labelling: { kind: "absent" } }),
  );
  return { ...lesson, labelled: [...lesson.labelled, ...presumed] };
}

/** Whether the rule should find all the places where the marker may be. In a record any will do, but a "yes" has only one. */
export function isAmongOthers(markers: Markers, { labelled }: Lesson): boolean {
  const found = [...markers.values()].flat();
  const texts = [
    ...found,
    ...labelled.flatMap(({ labelling }) => labelsOf(labelling).filter(({ value }) => value === undefined)),
  ];
  if (texts.some(({ text }) => isAffirmation(text) || text.length < SHORTEST_TELLING)) return false;
  return labelled.some(({ scope }) => scope.first > 0) || found.some(followsItsLike);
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

/** The ranking favours values that vary, which a marker never does. So the unlabelled scopes are asked this instead. */
export function byAgreementWith(markers: Markers, ranked: readonly Candidate[], kind: Task["kind"]): Candidate[] {
  const texts = [...new Set([...markers.values()].flat().map(({ text }) => text))];
  const isMarked = (span: Span): boolean => texts.some((text) => says(shownAt(span), text));
  const slips = ({ predicate }: Candidate): number =>
    [...markers].filter(([scope, own]) => valuesOf(predicate, scope, kind).some(isMarked) !== own.length > 0).length;
  return ranked
    .map((candidate) => ({ candidate, slips: slips(candidate) }))
    .sort((a, b) => a.slips - b.slips)
    .map(({ candidate }) => candidate);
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
    const found = valuesOf(rule, scope, kind);
    const places = matchRegion(found, region) ?? [];
    const labelled = places.map((at, item) => {
      const label = labelsOf(labelling)[item] as Label;
      const marker = markers && (markers.get(scope)?.[0]?.text ?? (label.to === undefined ? label.text : undefined));
      return { label, span: found[at] as Span, example, marker };
    });
    const taken = new Set(places);
    // A scope that is only presumed false does not vouch for its text, and is among the unlabelled ones anyway.
    const rest =
      lesson.unlabelled.includes(scope) || lesson.spare?.includes(scope) ? [] : found.filter((_, at) => !taken.has(at));
    return { labelled, rest, isAbsent: isFalse(labelling) };
  });
  const others = [...lesson.unlabelled, ...(lesson.spare ?? [])].flatMap((scope) => valuesOf(rule, scope, kind));
  return {
    labelled: read.flatMap(({ labelled }) => labelled),
    blank: read.flatMap(({ rest, isAbsent }) => (isAbsent ? rest : [])),
    unlabelled: read.flatMap(({ rest, isAbsent }) => (isAbsent ? [] : rest)).concat(others),
  };
}

/** Where a typed field is null or false, its rule may still find something, such as a dash or "Sold out". */
export function valueTester(plugIn: Conversion, { labelled }: Lesson, markers: Markers | undefined): Matcher {
  if (!markers) return (span) => plugIn.mentions(shownAt(span)).length > 0;
  const texts = new Set(
    labelled.flatMap(({ scope, labelling }) =>
      isFalse(labelling) ? [] : (markers.get(scope) ?? labelsOf(labelling)).map(({ text }) => text),
    ),
  );
  return (span) => [...texts].some((text) => says(shownAt(span), text) === true);
}

/** Each choice of typed values in longer texts, and after them the same with the values cut out. */
export function withNarrowed(choices: readonly Choice[]): Choice[] {
  const narrowed = choices
    .filter(({ chosen }) => chosen.flat().some(({ narrow }) => narrow))
    .slice(0, NARROWED.choices)
    .map(({ chosen, doubt }) => ({
      chosen: chosen.map((own) => own.map((occurrence) => occurrence.narrow ?? occurrence)),
      doubt: doubt + NARROWED.doubt,
    }));
  return [...choices, ...narrowed];
}
