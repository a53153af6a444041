// The values in doubt on one page, with what each of the rules reads there.

import type { Span, Wrapper } from "@wrapsmith/core";
import { doubtsOn } from "@wrapsmith/health";
import { marksIn, type RecordMarks, recordsAt, spansIn } from "../labels/marks.ts";
import type { OpenPage } from "../pages/open-page.ts";
import type { DoubtView, Path } from "../protocol.ts";

const SHOWN = { readings: 3, values: 3 };
/** Rivals are run on the server's main thread, so only in this many of a list's records. */
const RECORDS_ASKED = 50;

/** `pathOf` gives a field's keys from what the wrapper calls it. What the user has labelled is left out. */
export function doubtViews(
  wrapper: Wrapper,
  open: OpenPage,
  marks: RecordMarks,
  pathOf: (field: string) => Path,
): DoubtView[] {
  return doubtsOn(wrapper, open.page, { recordsAsked: RECORDS_ASKED }).flatMap(
    ({ field, warning, scope, readings }) => {
      const path = pathOf(field);
      if (!scope || isLabelled(marks, path, scope)) return [];
      // What a rule finds inside a comment is on a page of its own, and cannot be labelled.
      const shown = readings
        .filter(({ spans }) => spans.every(({ page }) => page === open.page))
        .slice(0, SHOWN.readings);
      return {
        path,
        message: warning.message.replace(/ Labell?(?:ing)? this page(?: settles it)?\.$/, ""),
        isUnconverted: warning.kind === "conversion",
        scope: open.publish(scope).key,
        readings: shown.map(({ spans, rules }) => {
          const others = shown.flatMap((other) => (other.spans === spans ? [] : [new Set(other.spans.map(keyOf))]));
          // Of a list, the items that set it apart say most.
          const telling = spans.filter((span) => others.some((keys) => !keys.has(keyOf(span))));
          return {
            rule: rules[0],
            keys: spans.map((span) => open.publish(span).key),
            values: (telling.length > 0 ? telling : spans)
              .slice(0, SHOWN.values)
              .map((span) => open.publish(span.trimmed)),
          };
        }),
      };
    },
  );
}

const keyOf = ({ trimmed }: Span): string => trimmed.key;

/** Whether the labels already say all that there is to say of the field in this page or record. */
function isLabelled(marks: RecordMarks, path: Path, scope: Span): boolean {
  return recordsAt(marks, path.slice(0, -1)).some((record) => {
    const own = record.fields.get(path.at(-1) as string);
    if (!own || !(scope.isPage || spansIn(record).some((span) => scope.contains(span)))) return false;
    return own.kind === "list" ? !own.gaps[0] && !own.gaps.at(-1) : own.kind === "absent" || marksIn(own).length > 0;
  });
}
