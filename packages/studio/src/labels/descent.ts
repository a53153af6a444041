// Finds the record that an edit is about, from the page down.

import type { Match, Span } from "@wrapsmith/core";
import { compareSpans } from "@wrapsmith/core/builder";
import type { OpenPage } from "../pages/open-page.ts";
import type { Step } from "../protocol.ts";
import { isSingle, takeItemsAfter } from "./belonging.ts";
import { emptyRecord, isAt, type ListMarks, type RecordMarks } from "./marks.ts";
import { listIn, markFor, recordIn } from "./new-marks.ts";
import { insertItem, type KnownRecord, knownRecords } from "./records.ts";

/** A labelled record, with what the wrapper finds in it. */
export interface Scope {
  readonly marks: RecordMarks;
  readonly matches: readonly Match[];
}

export type Choose = (records: readonly KnownRecord[], rest: readonly Step[]) => KnownRecord | undefined;

/** The record that holds the last step's field. Records on the way are labelled if they were not. */
export function descend(open: OpenPage, root: Scope, steps: readonly Step[], span: Span, choose: Choose): Scope {
  let scope = root;
  for (const [index, { name, kind }] of steps.slice(0, -1).entries()) {
    const match = matchOf(scope.matches, name);
    if (kind === "record") {
      scope = { marks: recordIn(scope.marks, name), matches: match?.records[0] ?? [] };
      continue;
    }
    const [list, rest] = [listIn(scope.marks, name), steps.slice(index + 1)];
    const records = knownRecords(list, match);
    const chosen = choose(records, rest);
    const taken = !chosen && isSingle(rest) ? takeItemsAfter(span, records) : [];
    const record = chosen ?? { marks: undefined, extent: undefined, matches: [] };
    list.rejected = list.rejected.filter((item) => !isAt(item, span));
    scope = labelRecord(open, list, record, record.extent ?? span, rest[0]?.name);
    for (const [field, items] of taken) scope.marks.fields.set(field, items);
  }
  return scope;
}

/** A newly labelled record takes its first predicted value, other than `except`, to be found by. */
export function labelRecord(
  open: OpenPage,
  list: ListMarks,
  { marks, extent, matches }: KnownRecord,
  at: Span,
  except?: string,
): Scope {
  if (marks) return { marks, matches };
  const record = emptyRecord();
  insertItem(list, record, at);
  const [anchor] = matches
    .flatMap(({ field: { name, kind }, spans: [span] }) =>
      kind === "text" && name !== except && span && extent?.contains(span) ? { name, span } : [],
    )
    .sort((a, b) => compareSpans(a.span, b.span));
  if (anchor) record.fields.set(anchor.name, markFor(open, anchor.span, anchor.name));
  return { marks: record, matches };
}

export function matchOf(matches: readonly Match[], name: string): Match | undefined {
  return matches.find(({ field }) => field.name === name);
}
