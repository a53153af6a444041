// The values in doubt on one page, with what each of the rules reads there.

import type { Match, Span, Wrapper } from "@wrapsmith/core";
import { partitionPoint } from "@wrapsmith/core/builder";
import { doubtsOn } from "@wrapsmith/health";
import { marksIn, type RecordMarks, recordsAt, spansIn } from "../labels/marks.ts";
import { overlaps } from "../labels/records.ts";
import type { OpenPage } from "../pages/open-page.ts";
import type { DoubtView, Path } from "../protocol.ts";
import { brokenKeyword } from "../wording.ts";

const SHOWN = { rivals: 2, length: 200 };
/** Rivals are run on the server's main thread, so only in this many of a list's records. */
const RECORDS_ASKED = 50;

/** `pathOf` gives a field's keys from what the wrapper calls it. What the user has labelled is not asked about. */
export function doubtViews(
  wrapper: Wrapper,
  open: OpenPage,
  marks: RecordMarks,
  pathOf: (field: string) => Path,
): DoubtView[] {
  const isSettled = (field: string, scope: Span): boolean => isLabelled(marks, pathOf(field), scope);
  const doubts = doubtsOn(wrapper, open.page, { recordsAsked: RECORDS_ASKED, isSettled });
  const matches = doubts.length > 0 ? wrapper.match(open.page) : [];
  return doubts.flatMap(({ field, warning, suspects, scope, readings }) => {
    if (!scope) return [];
    const lists = readings.map(({ spans }) => spans);
    const [own, ...rivals] = readings.map(({ spans, rules: [rule] }) => {
      // What a rule finds inside a comment is on a page of its own, and cannot be labelled.
      if (spans.some(({ page }) => page !== open.page)) return undefined;
      const isDisputed = disputedAmong(spans, lists, suspects);
      return {
        rule,
        values: spans.map((span) => ({ ...open.publish(span, SHOWN.length), isDisputed: isDisputed(span) })),
      };
    });
    const records = recordsIn(matches, field.split(".").slice(0, -1));
    const at = records.findIndex((record) => record.coincides(scope));
    return {
      path: pathOf(field),
      message: warning.message.replace(/ Labell?(?:ing)? this page(?: settles it|, with null if it has none)?\.$/, ""),
      broken: brokenKeyword(warning.message),
      scope: open.publish(scope, SHOWN.length),
      record: at < 0 ? undefined : { number: at + 1, count: records.length },
      own,
      // A value that does not convert cannot be a label.
      mayBeRight: own !== undefined && warning.kind !== "conversion",
      rivals: rivals.filter((reading) => reading !== undefined).slice(0, SHOWN.rivals),
    };
  });
}

/** Tells the values of a reading that the warning is about, or that another reading lacks. */
function disputedAmong(
  own: readonly Span[],
  readings: readonly (readonly Span[])[],
  suspects: readonly Span[],
): (span: Span) => boolean {
  const keyOf = ({ trimmed }: Span): string => trimmed.key;
  const suspected = new Set(suspects.map(keyOf));
  const lacks = readings.map((other) => {
    const keys = new Set(other.map(keyOf));
    if (own.some((span) => keys.has(keyOf(span)))) return (span: Span) => !keys.has(keyOf(span));
    // A reading that frames every item in another way, such as a row for its link, lacks only those that it does not touch.
    return (span: Span) => {
      const next = other[partitionPoint(other, (item) => item.precedes(span))];
      return !next || !overlaps(next, span);
    };
  });
  const differs = (span: Span): boolean => lacks.some((isLacking) => isLacking(span));
  // Where all differ, that would hide the one that the warning names.
  const isNamedAlone = own.some((span) => suspected.has(keyOf(span))) && own.every(differs);
  return (span) => suspected.has(keyOf(span)) || (!isNamedAlone && differs(span));
}

/** The records of the innermost list on the way of these names. */
function recordsIn(matches: readonly Match[], [name, ...rest]: readonly string[]): Span[] {
  return matches
    .filter(({ field }) => field.name === name)
    .flatMap(({ field, spans, records }) => {
      const inner = records.flatMap((record) => recordsIn(record, rest));
      return inner.length > 0 || field.kind !== "records" ? inner : spans;
    });
}

/** Whether the labels already say all that there is to say of the field in this page or record. */
function isLabelled(marks: RecordMarks, path: Path, scope: Span): boolean {
  return recordsAt(marks, path.slice(0, -1)).some((record) => {
    const own = record.fields.get(path.at(-1) as string);
    if (!own || !(scope.isPage || spansIn(record).some((span) => scope.contains(span)))) return false;
    return own.kind === "list" ? !own.gaps[0] && !own.gaps.at(-1) : own.kind === "absent" || marksIn(own).length > 0;
  });
}
