import { quote } from "@wrapsmith/values";
import { memoised } from "../collections.ts";
import { type Label, type Labelling, labelsOf } from "../labels/labelling.ts";
import { type Occurrence, occurrencesIn } from "../labels/locate.ts";
import type { Markers } from "../language/conversion.ts";
import type { Predicate } from "../language/predicate.ts";
import { shownAt } from "../language/shown.ts";
import { withFeatures } from "../rank/occurrence-cost.ts";
import type { Span } from "../span/span.ts";
import { accidentFailure } from "./accidents.ts";
import { align } from "./align.ts";
import { headingTestFor, itemsOfOtherLists } from "./inner-lists.ts";
import { learnConversion } from "./learn-conversion.ts";
import {
  FieldFailure,
  type LabelledScope,
  type Lesson,
  type Outcome,
  type RankedPool,
  type Setting,
} from "./lesson.ts";
import { learnRule } from "./master.ts";
import { cutShortFailure, locateOrFail, matcherFor, occurrencesAround, rejecterFor } from "./occurrences.ts";
import { withPriors } from "./priors.ts";
import type { Aligned, Region, Task } from "./task.ts";
import {
  findsFor,
  isAbsent,
  likeMarkersOnly,
  markerSlipsOf,
  markersFor,
  withNarrowed,
  withPresumedAbsent,
} from "./typed-labels.ts";

/** Learns a field that is text or a list of text. */
export function learnValues(lesson: Lesson, setting: Setting): Outcome {
  const markers = markersFor(lesson, setting);
  const accident = setting.pinned.has(lesson.schema.key) ? undefined : accidentFailure(lesson, setting.locator);
  if (accident) throw accident;
  try {
    return learnSpans(
      markers && !lesson.presumesNothing ? withPresumedAbsent(lesson, markers) : lesson,
      setting,
      markers,
    );
  } catch (error) {
    if (!(error instanceof FieldFailure) || markers) throw error;
    throw cutShortFailure(lesson, setting.locator) ?? accidentFailure(lesson, setting.locator, true) ?? error;
  }
}

function learnSpans(lesson: Lesson, setting: Setting, markers: Markers | undefined): Outcome {
  const { name, path, schema } = lesson;
  const plugIn = setting.typing.get(schema.key);
  const kind = schema.many || markers?.isOneOfMany ? "list" : "text";
  // The ranking favours values that vary, which a marker never does. So the unlabelled scopes count only through its slips.
  const task: Task = {
    path,
    key: schema.key,
    kind,
    long: plugIn?.long,
    alignments: alignmentsFor(lesson, setting, markers),
    unlabelled: markers ? [] : lesson.unlabelled,
    spare: markers ? [] : lesson.spare,
    clues: {
      hasRejections: hasRejections(lesson),
      meaningOf: plugIn && memoised((span: Span) => plugIn.mentions(shownAt(span))[0]?.values[0]?.toString()),
      markerSlips: markers && markerSlipsOf(markers, kind),
      isTaken: headingTestFor(lesson, setting.locator),
    },
  };
  const typedBy = memoised(
    (rule: Predicate) => plugIn && learnConversion(plugIn, findsFor(rule, task, lesson, markers)),
  );
  const withPool = (pool: RankedPool): Outcome => {
    const rule = pool.ranked[0].predicate;
    const typed = typedBy(rule);
    return {
      field: { name, kind: schema.many ? "list" : "text", rule, conversion: typed?.conversion, fields: [] },
      pools: [pool],
      failures: [],
      notices: typed?.notice ? [{ field: path, message: typed.notice }] : [],
      withPool,
    };
  };
  return withPool(learnRule(task, setting));
}

/** Where a labelling allows unlabelled values. One that only rejects allows any other. */
export function gapsOf(labelling: Labelling): readonly boolean[] {
  if (labelling.kind === "list") return labelling.gaps;
  return labelling.kind === "text" ? [false, false] : [labelling.kind === "rejected"];
}

export function rejectedIn(labelling: Labelling): readonly Label[] {
  return "rejected" in labelling ? labelling.rejected : [];
}

export function hasRejections({ labelled }: Lesson): boolean {
  return labelled.some(({ labelling }) => rejectedIn(labelling).length > 0);
}

function alignmentsFor(lesson: Lesson, { locator, typing }: Setting, markers: Markers | undefined): Aligned[] {
  const { name, labelled, schema } = lesson;
  const plugIn = typing.get(schema.key);
  const isOneOfMany = markers?.isOneOfMany;
  // Where a typed field is absent, its rule may still find something, such as a dash or "Sold out".
  const isValue =
    plugIn && !schema.many && (markers?.isMarker ?? ((span: Span) => plugIn.mentions(shownAt(span)).length > 0));
  const located = labelled.map((own) => {
    const { scope, example, labelling } = own;
    if (isValue && isAbsent(labelling))
      return { scope, onPage: [], region: { scope, example, wanted: [], gaps: [true], isRejected: isValue } };
    const marked = markers?.places.get(scope)?.map(({ span }) => ({ span, isVisible: !span.inset, cost: 0 }));
    const others = lesson.presumesNothing ? [] : itemsOfOtherLists(own, locator);
    const isRejected = rejecterFor([...rejectedIn(labelling), ...others], scope.page, example, locator);
    const labels = labelsOf(labelling);
    const onPage = labels.map((label) =>
      (marked ?? locateOrFail(label, scope.page, example, locator)).filter(({ span }) => !isRejected(span)),
    );
    const denied = labels.find((_, index) => onPage[index]?.length === 0);
    if (denied)
      throw new FieldFailure(`${example} contradicts itself: it both gives and rejects ${quote(denied.text)}.`);
    const wanted = labels.map((label, index) => matcherFor(label, onPage[index] as Occurrence[]));
    const gaps = isOneOfMany && wanted.length > 0 ? [true, true] : gapsOf(labelling);
    return { scope, onPage, region: { scope, example, wanted, gaps, isRejected } satisfies Region };
  });
  const inside = located.map(({ scope, onPage }, index) => {
    const field = { name, scope, record: labelled[index]?.record };
    // A list's items share their places, so the first few can speak for all.
    return onPage.map((all, item) =>
      item < 3 ? withPriors(occurrencesIn(all, scope), field, locator) : occurrencesIn(all, scope),
    );
  });
  const choices = inside.flat().every((occurrences) => occurrences.length > 0)
    ? inside
    : located.map(({ scope, onPage }) => onPage.map((occurrences) => occurrencesAround(occurrences, scope)));

  const own = located.map(({ region }) => region);
  const regions = isOneOfMany ? likeMarkersOnly(own, choices.flat(2)) : own;
  const alignments = withNarrowed(align(choices)).map(({ chosen, ...picked }) => {
    const examples = located.flatMap(({ scope }, index) =>
      (chosen[index] ?? []).map(({ span }) => ({ scope, value: span })),
    );
    const isFlattened = plugIn?.long && examples.some(({ value }) => value.inset);
    return { examples, regions, ...withFeatures(picked, { flattened: Number(isFlattened ?? false) }) };
  });
  if (alignments.length > 0) return alignments;
  const culprit = labelled.find(
    (_, index) => choices[index]?.length && align([choices[index]]).length === 0,
  ) as LabelledScope;
  throw new FieldFailure(
    `the items in ${culprit.example} are not on the page in that order, or not that often. Give them in page order.`,
  );
}
