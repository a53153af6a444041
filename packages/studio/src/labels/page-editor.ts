import { type Match, type Span, WrapsmithError } from "@wrapsmith/core";
import { KEY, VALUE } from "@wrapsmith/core/tools";
import type { OpenPage } from "../pages/open-page.ts";
import type { Step } from "../protocol.ts";
import { entriesAround } from "../values/entries.ts";
import { withPart } from "../values/long-text.ts";
import { recordFor } from "./belonging.ts";
import { type Choose, descend, labelRecord, matchOf, type Scope } from "./descent.ts";
import {
  emptyRecord,
  isAt,
  type ListMarks,
  type Mark,
  type Marks,
  marksIn,
  openList,
  type RecordMarks,
  recordsAt,
  spansIn,
} from "./marks.ts";
import { itemFor, listIn, markFor, recordIn } from "./new-marks.ts";
import { insertItem, knownRecords, overlaps, predictedIn, recordWith, removeItems } from "./records.ts";

/** Of a longer list, only this many items at each end are written when it is accepted. */
const ACCEPTED_AT_EACH_END = 50;
const LABELLED_ENTRIES = 3;

/** Changes one page's marks in place. `steps` always lead from the page to a field. */
export class PageEditor {
  /** The label elsewhere on the page that `mark` has taken for a mistake. */
  replaced: Mark | undefined;
  readonly #open: OpenPage;
  readonly #root: Scope;

  constructor(open: OpenPage, marks: RecordMarks, matches: readonly Match[]) {
    this.#open = open;
    this.#root = { marks, matches };
  }

  mark(steps: readonly Step[], span: Span): void {
    const { marks } = this.#descend(steps, span, (records, rest) => recordFor(records, span, rest));
    const { name, kind } = lastOf(steps);
    if (kind === "text") {
      const old = marks.fields.get(name);
      if (old?.kind === "text" && !(old.span && overlaps(old.span, span))) this.replaced = old;
      marks.fields.set(name, markFor(this.#open, span, name));
      return;
    }
    const list = listIn(marks, name);
    const isReplaced = (item: Mark | RecordMarks): boolean => spansIn(item).some((old) => overlaps(old, span));
    list.rejected = list.rejected.filter((item) => !isAt(item, span));
    const index = list.items.findIndex(isReplaced);
    const item = itemFor(this.#open, span, name);
    if (index < 0) insertItem(list, item, span);
    else list.items[index] = item;
    removeItems(list, (other) => other !== item && isReplaced(other));
  }

  /** Says of a part of a long text that it stays, or that it does not. The text is labelled if it was not. */
  decidePart(steps: readonly Step[], part: Span, isKept: boolean): void {
    const { marks, matches } = this.recordAround(steps, part);
    const { name, kind } = lastOf(steps);
    const old = marks.fields.get(name);
    const mark = old?.kind === "text" ? old : undefined;
    const whole = mark?.span ?? matchOf(matches, name)?.spans[0];
    if (kind !== "text" || !whole) throw new WrapsmithError(`Label the text of "${name}" here first.`);
    const label = withPart(this.#open, mark?.label, whole.trimmed, part.trimmed, isKept);
    marks.fields.set(name, { kind: "text", label, span: whole });
  }

  /** Says which value a labelled text converts to. */
  mean(steps: readonly Step[], span: Span, value: string | number): void {
    const { name } = lastOf(steps);
    const label = this.#open.labelMeaning(name, span, value);
    const meant = <T extends Marks>(old: T): T | Mark =>
      old.kind === "text" && isAt(old, span) ? { ...old, label } : old;
    for (const { fields } of this.#parents(steps)) {
      const marks = fields.get(name);
      if (marks?.kind === "list") marks.items = marks.items.map(meant);
      else if (marks) fields.set(name, meant(marks));
    }
  }

  /** Takes back a mark or a rejection. */
  unmark(steps: readonly Step[], span: Span): void {
    const { name } = lastOf(steps);
    for (const { fields } of this.#parents(steps)) {
      const marks = fields.get(name);
      if (marks?.kind === "text" && isAt(marks, span)) fields.delete(name);
      if (marks?.kind === "list") removeItems(marks, (item) => item.kind === "text" && isAt(item, span));
      if (marks && "rejected" in marks) marks.rejected = marks.rejected.filter((item) => !isAt(item, span));
    }
  }

  reject(steps: readonly Step[], span: Span): void {
    const { marks } = this.recordAround(steps, span);
    const { name, kind } = lastOf(steps);
    this.unmark(steps, span);
    // A record with no other value to be found by can only be rejected as a whole.
    if (this.#isBareRecord(steps, marks)) {
      this.rejectRecord(steps, span);
      return;
    }
    const old = marks.fields.get(name);
    if (kind === "list") listIn(marks, name).rejected.push(itemFor(this.#open, span, name));
    else if (old?.kind === "rejected") old.rejected.push(itemFor(this.#open, span, name));
    else if (!old) marks.fields.set(name, { kind: "rejected", rejected: [itemFor(this.#open, span, name)] });
  }

  /** Rejects the innermost record that has this value. */
  rejectRecord(steps: readonly Step[], span: Span): void {
    const toList = steps.slice(0, steps.findLastIndex(({ kind }) => kind === "records") + 1);
    if (toList.length === 0) throw new WrapsmithError("This field is not in a list of records.");
    const { marks, matches } = this.recordAround(toList, span);
    const list = listIn(marks, lastOf(toList).name);
    const record = recordWith(knownRecords(list, matchOf(matches, lastOf(toList).name)), span);
    removeItems(list, (item) => item === record?.marks || marksIn(item).length === 0);
    // A record is rejected by one of its values.
    const value = record?.extent?.coincides(span)
      ? predictedIn(record.matches).find((own) => span.contains(own))
      : span;
    list.rejected.push(itemFor(this.#open, value ?? span));
  }

  /** Says that the field has no value where `span` is. In a list, one wrong item says nothing of the others. */
  dismiss(steps: readonly Step[], span: Span): void {
    const { kind } = lastOf(steps);
    if (kind === "records") this.rejectRecord(steps, span);
    else if (kind === "list" && this.#hasOtherItems(steps, span)) this.reject(steps, span);
    else this.markAbsent(steps, span);
  }

  /** Says that the field has no value: in the record that has `span`, or else wherever it is not marked. */
  markAbsent(steps: readonly Step[], span: Span | undefined): void {
    const { name, kind } = lastOf(steps);
    const isRepeated = steps.slice(0, -1).some((step) => step.kind === "records");
    const records =
      isRepeated && !span
        ? this.#parents(steps).filter(({ fields }) => marksIn(fields.get(name) ?? emptyRecord()).length === 0)
        : [this.#descend(steps, span ?? this.#open.page.root, (known) => span && recordWith(known, span)).marks];
    const isList = kind === "list" || kind === "records";
    for (const { fields } of records) fields.set(name, isList ? { ...openList(), gaps: [false] } : { kind: "absent" });
    if (records.length === 0 || records.some((record) => this.#isBareRecord(steps, record))) {
      throw new WrapsmithError(`Mark another field in the record that has no "${name}" first.`);
    }
  }

  /** Turns the field's predictions into marks, or every field's if there are no steps. */
  accept(steps: readonly Step[]): void {
    const visit = (scope: Scope, [step, ...rest]: readonly Step[]): void => {
      for (const match of scope.matches) {
        const { name, kind } = match.field;
        if ((step && step.name !== name) || predictedIn([match]).length === 0) continue;
        if (kind === "record") visit({ marks: recordIn(scope.marks, name), matches: match.records[0] ?? [] }, rest);
        else if (kind === "records") for (const record of this.#labelAll(scope, match)) visit(record, rest);
        else if (kind === "list") this.#acceptItems(listIn(scope.marks, name), match);
        else if (match.spans[0] && scope.marks.fields.get(name)?.kind !== "text") {
          scope.marks.fields.set(name, markFor(this.#open, match.spans[0], name));
        }
      }
    };
    visit(this.#root, steps);
  }

  /** Says that a list has no items but those that are marked, and those that are predicted if `withPredicted`. */
  complete(steps: readonly Step[], withPredicted: boolean): void {
    const { name, kind } = lastOf(steps);
    const scopes = this.#scopesOf(steps, withPredicted);
    const lists = scopes.flatMap((scope) => {
      const match = withPredicted ? matchOf(scope.matches, name) : undefined;
      if (!match?.spans.length && marksIn(scope.marks.fields.get(name) ?? emptyRecord()).length === 0) return [];
      const list = listIn(scope.marks, name);
      if (match && kind === "records") this.#labelAll(scope, match);
      else if (match) this.#acceptItems(list, match);
      const isCut = list.items.length < (match?.spans.length ?? 0);
      const last = list.items.length;
      list.gaps = list.gaps.map(
        (_, index) => isCut && index >= ACCEPTED_AT_EACH_END && index <= last - ACCEPTED_AT_EACH_END,
      );
      return [list];
    });
    if (lists.length === 0) throw new WrapsmithError(`Mark an item of "${name}" on this page first.`);
  }

  reopen(steps: readonly Step[]): void {
    for (const { fields } of this.#parents(steps)) {
      const list = fields.get(lastOf(steps).name);
      if (list?.kind === "list") list.gaps.fill(true);
    }
  }

  clear(steps: readonly Step[]): void {
    if (steps.length === 0) this.#root.marks.fields.clear();
    else for (const { fields } of this.#parents(steps)) fields.delete(lastOf(steps).name);
  }

  /** The record around `span` that holds the last step's field. It is labelled if it was not. */
  recordAround(steps: readonly Step[], span: Span): Scope {
    return this.#descend(steps, span, (records) => recordWith(records, span));
  }

  /** Labels the first entries of a map and its last. The last step is the map's. */
  markMap(steps: readonly Step[], span: Span): void {
    const list = listIn(this.recordAround(steps, span).marks, lastOf(steps).name);
    const isNew = list.items.length === 0;
    const entries = entriesAround(span);
    for (const [key, value] of entries.filter((_, at) => at < LABELLED_ENTRIES || at === entries.length - 1)) {
      if (spansIn(list).some((old) => overlaps(old, key))) continue;
      const fields = new Map<string, Mark>().set(KEY, itemFor(this.#open, key)).set(VALUE, itemFor(this.#open, value));
      insertItem(list, { kind: "record", fields }, key);
    }
    // The map is what the card has shown. Left open at an end, it could run on into a table like it.
    if (isNew) list.gaps = list.gaps.map((_, at) => at === LABELLED_ENTRIES && entries.length > list.items.length);
    else list.gaps.fill(true, 1, -1);
  }

  #descend(steps: readonly Step[], span: Span, choose: Choose): Scope {
    return descend(this.#open, this.#root, steps, span, choose);
  }

  #parents(steps: readonly Step[]): RecordMarks[] {
    return recordsAt(
      this.#root.marks,
      steps.slice(0, -1).map(({ name }) => name),
    );
  }

  #hasOtherItems(steps: readonly Step[], span: Span): boolean {
    const { marks, matches } = this.recordAround(steps, span);
    const { name } = lastOf(steps);
    const marked = marksIn(marks.fields.get(name) ?? emptyRecord());
    return marked.some((item) => !isAt(item, span)) || (matchOf(matches, name)?.spans.length ?? 0) > 1;
  }

  #isBareRecord(steps: readonly Step[], record: RecordMarks): boolean {
    return steps.at(-2)?.kind === "records" && marksIn(record).length === 0;
  }

  #labelAll({ marks }: Scope, match: Match): Scope[] {
    const list = listIn(marks, match.field.name);
    const kept = new Set(ends(match.spans));
    return knownRecords(list, match)
      .filter((record) => record.marks || kept.has(record.extent as Span))
      .map((record) => {
        const scope = labelRecord(this.#open, list, record, record.extent as Span);
        // A record of nothing but lists has no single value to be found by.
        if (marksIn(scope.marks).length === 0 && predictedIn(scope.matches).length > 0) {
          new PageEditor(this.#open, scope.marks, scope.matches).accept([]);
        }
        return scope;
      });
  }

  #acceptItems(list: ListMarks, { field, spans }: Match): void {
    for (const span of ends(spans)) {
      if (!spansIn(list).some((old) => overlaps(old, span)))
        insertItem(list, itemFor(this.#open, span, field.name), span);
    }
  }

  /** The labelled records that hold the last step's field. The predicted ones are labelled first if `withPredicted`. */
  #scopesOf(steps: readonly Step[], withPredicted: boolean): Scope[] {
    return steps.slice(0, -1).reduce(
      (scopes, { name, kind }) =>
        scopes.flatMap(({ marks, matches }): Scope[] => {
          const match = matchOf(matches, name);
          const list = marks.fields.get(name);
          if (kind === "record") return [{ marks: recordIn(marks, name), matches: match?.records[0] ?? [] }];
          if (withPredicted && match) return this.#labelAll({ marks, matches }, match);
          return (list?.kind === "list" ? knownRecords(list, match) : []).flatMap((record) =>
            record.marks ? [{ marks: record.marks, matches: record.matches }] : [],
          );
        }),
      [this.#root],
    );
  }
}

const lastOf = (steps: readonly Step[]): Step => steps.at(-1) as Step;

function ends(spans: readonly Span[]): Span[] {
  return spans.filter((_, index) => index < ACCEPTED_AT_EACH_END || index >= spans.length - ACCEPTED_AT_EACH_END);
}
