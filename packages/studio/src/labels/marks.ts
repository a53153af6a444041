// One page's labels as a tree that can be edited, with the span that each label means.

import type { Match, Span } from "@wrapsmith/core";
import { type Label, type Labelling, readLabelling } from "@wrapsmith/core/tools";
import type { JsonObject } from "../json.ts";
import type { OpenPage } from "../pages/open-page.ts";
import { Placer, type RecordLabelling, type Whereabouts } from "./placing.ts";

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

/** Reads an example's `data`, and places its labels if the page is open. The wrapper's `matches` help with that. */
export function readMarks(data: unknown, open?: OpenPage, matches: readonly Match[] = []): RecordMarks {
  const placer = new Placer(open);
  const readRecord = ({ fields }: RecordLabelling, path: string, where: Whereabouts): RecordMarks => {
    const entries = [...fields].map(([name, inner]) => {
      const match = where.matches.find(({ field }) => field.name === name);
      return [name, read(inner, `${path}.${name}`, where, match)] as const;
    });
    return { kind: "record", fields: new Map(entries) };
  };
  const read = (labelling: Labelling, path: string, where: Whereabouts, match: Match | undefined): Marks => {
    const place = (label: Label): Mark => ({ kind: "text", label, span: placer.place(label, path, where, match) });
    if (labelling.kind === "absent") return { kind: "absent" };
    if (labelling.kind === "text") return place(labelling);
    if (labelling.kind === "record") return readRecord(labelling, path, { ...where, matches: match?.records[0] ?? [] });
    if (labelling.kind === "rejected") return { kind: "rejected", rejected: labelling.rejected.map(place) };
    const records = labelling.items.filter((item) => item.kind === "record");
    const places = placer.whereaboutsOf(records, where, match).values();
    const items = labelling.items.map((item) =>
      item.kind === "text" ? place(item) : readRecord(item, path, places.next().value as Whereabouts),
    );
    return { kind: "list", items, gaps: [...labelling.gaps], rejected: labelling.rejected.map(place) };
  };
  return readRecord(readLabelling(data, open?.name ?? "The example"), "", { matches, near: 0 });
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

export const isAt = (mark: Mark, span: Span): boolean => mark.span?.coincides(span) === true;
