// One page's labels as a tree that can be edited, with the span that each label means.

import type { Match, Span } from "@wrapsmith/core";
import { type Label, type Labelling, readLabelling } from "@wrapsmith/core/tools";
import type { JsonObject } from "../json.ts";
import type { OpenPage } from "../pages/open-page.ts";

export interface Mark {
  readonly kind: "text";
  readonly label: Label;
  /** Undefined if the label is not on the page. */
  readonly span: Span | undefined;
}

export interface RecordMarks {
  readonly kind: "record";
  readonly fields: Map<string, Marks>;
}

export interface ListMarks {
  readonly kind: "list";
  items: (Mark | RecordMarks)[];
  /** `gaps[i]` says that items may be left out before item i, and the last entry that they may be at the end. */
  gaps: boolean[];
  rejected: Mark[];
}

export type Marks = Mark | RecordMarks | ListMarks | { kind: "absent" } | { kind: "rejected"; rejected: Mark[] };

export const emptyRecord = (): RecordMarks => ({ kind: "record", fields: new Map() });
export const openList = (): ListMarks => ({ kind: "list", items: [], gaps: [true], rejected: [] });

/**
 * Reads an example's `data`, and places its labels if the page is open. Of a typed value's
 * occurrences, one that the wrapper extracts is preferred.
 */
export function readMarks(data: unknown, open?: OpenPage, matches: readonly Match[] = []): RecordMarks {
  const taken = new Set<string>();
  const extracted = new Set<string>();
  const collect = (inner: readonly Match[], path: string): void => {
    for (const { field, spans, records } of inner) {
      if (records.length === 0) for (const span of spans) extracted.add(`${path}.${field.name} ${span.trimmed.key}`);
      for (const record of records) collect(record, `${path}.${field.name}`);
    }
  };
  collect(matches, "");

  const spansOf = (label: Label): Span[] => open?.locator.find(label, open.page).map(({ span }) => span) ?? [];
  const place = (label: Label, path: string, near: number): Mark => {
    const cost = ({ key, first, page }: Span): number =>
      Math.abs(first - near) / page.size +
      Number(!extracted.has(`${path} ${key}`)) +
      2 * Number(taken.has(`${path} ${key}`));
    const span = spansOf(label).reduce<Span | undefined>(
      (best, next) => (best && cost(best) <= cost(next) ? best : next),
      undefined,
    );
    if (span) taken.add(`${path} ${span.key}`);
    return { kind: "text", label, span };
  };
  const read = (labelling: Labelling, path: string, near: number): Marks => {
    if (labelling.kind === "absent") return { kind: "absent" };
    if (labelling.kind === "text") return place(labelling, path, near);
    if (labelling.kind === "record") {
      const certain = [...labelling.fields.values()]
        .map((inner) => (path && inner.kind === "text" ? spansOf(inner) : []))
        .find((spans) => spans.length === 1);
      const anchor = certain?.[0]?.first ?? near;
      const fields = [...labelling.fields].map(
        ([name, inner]) => [name, read(inner, `${path}.${name}`, anchor)] as const,
      );
      return { kind: "record", fields: new Map(fields) };
    }
    const items = labelling.kind === "list" ? labelling.items.map((item) => read(item, path, near)) : [];
    const rejected = labelling.rejected.map((label) => place(label, path, near));
    if (labelling.kind === "rejected") return { kind: "rejected", rejected };
    return { kind: "list", items: items as ListMarks["items"], gaps: [...labelling.gaps], rejected };
  };
  return read(readLabelling(data, open?.name ?? "The example"), "", 0) as RecordMarks;
}

/** The marks as an examples file has them, or undefined if they say nothing. */
export function writeMarks(marks: Marks): unknown {
  switch (marks.kind) {
    case "absent":
      return null;
    case "text":
      return writeLabel(marks.label);
    case "rejected":
      return writeRejected(marks.rejected);
    case "record": {
      const entries = [...marks.fields].map(([name, inner]) => [name, writeMarks(inner)]);
      const said = entries.filter(([, value]) => value !== undefined);
      return said.length > 0 ? Object.fromEntries(said) : undefined;
    }
    case "list":
      return writeList(marks);
  }
}

function writeList({ items, gaps, rejected }: ListMarks): unknown[] | undefined {
  const written: unknown[] = [];
  const leaveOut = (): unknown => written.at(-1) === "..." || written.push("...");
  items.forEach((item, index) => {
    if (gaps[index]) leaveOut();
    // A record is found by its values, so one with none left is no longer labelled.
    if (marksIn(item).length > 0) written.push(writeMarks(item));
    else leaveOut();
  });
  if (gaps.at(-1)) leaveOut();
  if (rejected.length > 0) written.push(writeRejected(rejected));
  return written.length === 1 && written[0] === "..." ? undefined : written;
}

function writeRejected(rejected: readonly Mark[]): JsonObject | undefined {
  const labels = rejected.map(({ label }) => writeLabel(label));
  return labels.length === 0 ? undefined : { $not: labels.length === 1 ? labels[0] : labels };
}

function writeLabel({ text, to, nth, value, without, kept }: Label): unknown {
  const chosen = nth === undefined ? {} : { $nth: nth };
  const parts = { ...(without && { $not: without.map(writeLabel) }), ...(kept && { $keep: kept }) };
  if (to !== undefined) return { $from: text, $to: to, ...parts, ...chosen };
  return nth !== undefined || text === "..." || text === "…" ? { $text: value ?? text, ...chosen } : (value ?? text);
}

/** The values that are marked, at any depth. */
export function marksIn(marks: Marks): Mark[] {
  if (marks.kind === "text") return [marks];
  if (marks.kind === "record") return [...marks.fields.values()].flatMap(marksIn);
  return marks.kind === "list" ? marks.items.flatMap(marksIn) : [];
}

export function labelsAt(marks: RecordMarks, path: readonly string[]): Mark[] {
  return recordsAt(marks, path.slice(0, -1)).flatMap(({ fields }) => {
    const inner = fields.get(path.at(-1) as string);
    return inner ? marksIn(inner) : [];
  });
}

export function spansIn(marks: Marks): Span[] {
  return marksIn(marks).flatMap(({ span }) => span ?? []);
}

/** The labelled records at the end of `path`. */
export function recordsAt(record: RecordMarks, [name, ...rest]: readonly string[]): RecordMarks[] {
  if (name === undefined) return [record];
  const inner = record.fields.get(name);
  const items = inner?.kind === "list" ? inner.items : [inner];
  return items.flatMap((item) => (item?.kind === "record" ? recordsAt(item, rest) : []));
}
