import { groupBy, sampleEvenly } from "../collections.ts";
import { type Label, type Labelling, labelsOf } from "../labels/labelling.ts";
import { type Occurrence, occurrencesIn } from "../labels/locate.ts";
import type { Candidate } from "../rank/ranking.ts";
import type { Span } from "../span/span.ts";
import { quote } from "../span/text.ts";
import { align } from "./align.ts";
import { chooseRule } from "./choose.ts";
import { learnConversion } from "./learn-conversion.ts";
import { FieldFailure, type LabelledScope, type Lesson, type Outcome, type Setting } from "./lesson.ts";
import { isFalse } from "./markers.ts";
import { cutShortFailure, locateOrFail, matcherFor, occurrencesAround, rejecterFor } from "./occurrences.ts";
import { withPriors } from "./priors.ts";
import { type Alignment, evidenceFor, type Region, type Task, valuesOf } from "./task.ts";
import {
  byAgreementWith,
  findsFor,
  isAmongOthers,
  likeMarkersOnly,
  type Markers,
  markersFor,
  valueTester,
  withNarrowed,
  withPresumedFalse,
} from "./typed-labels.ts";

const DISPUTE = { rivals: 8, scopesOfAKind: 3, scopes: 12 };

/** Learns a field that is text or a list of text. */
export function learnValues(lesson: Lesson, setting: Setting): Outcome {
  if (setting.typing.get(lesson.path)?.type !== "boolean") {
    try {
      return learnSpans(lesson, setting, undefined);
    } catch (error) {
      throw (error instanceof FieldFailure && cutShortFailure(lesson, setting.locator)) || error;
    }
  }
  const markers = markersFor(lesson, setting);
  try {
    return learnSpans(withPresumedFalse(lesson, markers), setting, markers);
  } catch (error) {
    if (!(error instanceof FieldFailure)) throw error;
    return learnSpans(lesson, setting, markers);
  }
}

function learnSpans(lesson: Lesson, setting: Setting, markers: Markers | undefined): Outcome {
  const plugIn = setting.typing.get(lesson.path);
  const isOneOfMany = markers !== undefined && isAmongOthers(markers, lesson);
  const kind = lesson.schema.many || isOneOfMany ? "list" : "text";
  const alignments = alignmentsFor(lesson, setting, markers, isOneOfMany);
  const task: Task = { kind, alignments, unlabelled: markers ? [] : lesson.unlabelled };
  const chosen = chooseRule(task, lesson.path, setting);
  const isPinned = setting.pinned.has(lesson.path);
  const disputed = isPinned || markers ? [] : disputedScopes(chosen.ranked, lesson.spare ?? [], kind);
  const evidence = { ...evidenceFor(task), unlabelled: [...task.unlabelled, ...disputed] };
  const weighed = disputed.length > 0 ? setting.ranking(chosen.pool.candidates, evidence) : chosen.ranked;
  const ranked = markers && !isPinned ? byAgreementWith(markers, weighed, kind) : weighed;
  const rule = (ranked[0] as Candidate).predicate;
  const typed = plugIn && learnConversion(plugIn, findsFor(rule, task, lesson, markers));
  return {
    field: {
      name: lesson.name,
      kind: lesson.schema.many ? "list" : "text",
      rule,
      conversion: typed?.conversion,
      fields: [],
    },
    pools: [{ path: lesson.path, ranked, evidence }],
    failures: [],
    notices: typed?.notice ? [{ field: lesson.path, message: typed.notice }] : [],
  };
}

/** Rare records show up a rule's faults, and a sample misses them. They are where the best rules differ or find nothing. */
function disputedScopes(ranked: readonly Candidate[], spare: readonly Span[], kind: Task["kind"]): Span[] {
  const rivals = ranked.slice(0, DISPUTE.rivals);
  const answers = (scope: Span): string[] =>
    rivals.map(({ predicate }) =>
      valuesOf(predicate, scope, kind)
        .map(({ text }) => text)
        .join("\n"),
    );
  const byDissent = groupBy(spare, (scope) =>
    answers(scope)
      .map((answer, _, all) => (answer === "" ? "-" : all.indexOf(answer)))
      .join(""),
  );
  return [...byDissent]
    .flatMap(([dissent, scopes]) => (/[^0]/.test(dissent) ? sampleEvenly(scopes, DISPUTE.scopesOfAKind) : []))
    .slice(0, DISPUTE.scopes);
}

/** Where a labelling allows unlabelled values. One that only rejects allows any other. */
export function gapsOf(labelling: Labelling): readonly boolean[] {
  if (labelling.kind === "list") return labelling.gaps;
  return labelling.kind === "text" ? [false, false] : [labelling.kind === "rejected"];
}

export function rejectedIn(labelling: Labelling): readonly Label[] {
  return "rejected" in labelling ? labelling.rejected : [];
}

function alignmentsFor(
  lesson: Lesson,
  { locator, typing }: Setting,
  markers: Markers | undefined,
  isOneOfMany: boolean,
): Alignment[] {
  const { name, path, labelled, schema } = lesson;
  const plugIn = typing.get(path);
  const isValue = plugIn && !schema.many && valueTester(plugIn, lesson, markers);
  const located = labelled.map(({ scope, example, labelling }) => {
    if (isValue && isFalse(labelling))
      return { scope, onPage: [], region: { scope, example, wanted: [], gaps: [true], isRejected: isValue } };
    const marked = markers?.get(scope)?.map(({ span }) => ({ span, isVisible: !span.inset, doubt: 0 }));
    const isRejected = rejecterFor(rejectedIn(labelling), scope.page, example, locator);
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
  const alignments = withNarrowed(align(choices)).map(({ chosen, doubt }) => {
    const examples = located.flatMap(({ scope }, index) =>
      (chosen[index] ?? []).map(({ span }) => ({ scope, value: span })),
    );
    return {
      examples,
      regions,
      doubt,
    };
  });
  if (alignments.length > 0) return alignments;
  const culprit = labelled.find(
    (_, index) => choices[index]?.length && align([choices[index]]).length === 0,
  ) as LabelledScope;
  throw new FieldFailure(
    `the items in ${culprit.example} are not on the page in that order, or not that often. Give them in page order.`,
  );
}
