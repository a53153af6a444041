// Expectations are a constraint on the ranking, not a feature of it: the user has said what is right.

import { memoised, minBy } from "../collections.ts";
import { WrapsmithError } from "../errors.ts";
import type { Label } from "../labels/labelling.ts";
import { plainPath } from "../labels/typing.ts";
import type { Value } from "../language/conversion.ts";
import { shownAt } from "../language/shown.ts";
import { anyNeighbourTest } from "../rank/neighbours.ts";
import type { Alignment, Candidate, Ranking } from "../rank/ranking.ts";
import { type Column, readColumns } from "../run/column.ts";
import { breachesIn, subjectsOf } from "../run/expectation.ts";
import type { Expectation } from "../run/expectation-keywords.ts";
import { breachOf } from "../run/expectation-keywords.ts";
import { type Field, fieldKey, fieldPath, findsOf, keyMeantBy, pathOfKey } from "../run/field.ts";
import type { Span } from "../span/span.ts";
import type { Attempt, LabelledScope, Outcome, Setting } from "./lesson.ts";
import { ofSomeItems, readExpectation, slippingLess } from "./written-expectation.ts";

const everyColumn = (fields: readonly Field[], scopes: readonly Span[]): Column[] => {
  const withInner = (column: Column): Column[] => [column, ...column.inner.flatMap(withInner)];
  return readColumns(fields, scopes, "none").flatMap(withInner);
};

const byKey = (fields: readonly Field[], parent = ""): [string, Field][] =>
  fields.flatMap((field) => [
    [fieldKey(parent, field.name), field],
    ...byKey(field.fields, fieldKey(parent, field.name)),
  ]);

/** The page's first outcome settles its fields' kinds and formats, so an expectation that breaks can teach a second. */
export const heedingExpectations: Attempt = (outcome, lesson, setting, learn) => {
  if (lesson.path !== "" || Object.keys(setting.expect).length === 0) return outcome;
  const first = withExpectations(outcome, setting);
  const { fields } = first.field;
  for (const labelled of lesson.labelled) checkLabels(first.field, "", labelled, setting);
  const breaks = (page: Span): boolean => everyColumn(fields, [page]).some((column) => breachesIn(column).length > 0);
  const unlabelled = [...lesson.unlabelled, ...lesson.spare.filter(breaks)];
  if (![...lesson.labelled.map(({ scope }) => scope), ...unlabelled].some(breaks)) return first;
  const again = { ...lesson, unlabelled, spare: lesson.spare.filter((page) => !unlabelled.includes(page)) };
  const second = learn(again, { ...setting, ranking: heeding(fields, setting.ranking) });
  return second.failures.length > first.failures.length ? first : withExpectations(second, setting);
};

/** A ranking that, where its best rule breaks the expectation of one of `fields`, keeps only the rules that slip least. */
export function heeding(fields: readonly Field[], ranking: Ranking): Ranking {
  const fieldAt = new Map(byKey(fields));
  return (pool, evidence) => {
    const [ranked, field] = [ranking(pool, evidence), fieldAt.get(evidence.key ?? "")];
    if (!field?.expect || !ranked[0]) return ranked;
    const { expect, conversion } = field;
    const scopes = [...evidence.partlyLabelled, ...evidence.unlabelled, ...(evidence.spare ?? [])];
    // A rule that reads another occurrence may need another format.
    const dataAt = (span: Span): unknown =>
      conversion ? (conversion.valueAt(span) ?? conversion.plugIn.mentions(shownAt(span))[0]?.values[0]) : span.text;
    // Where a value is absent, its neighbour does not make up for it.
    const neighbourTestOf = memoised(({ examples }: Alignment) => anyNeighbourTest(examples));
    const isKept = (span: Span, own: Alignment): boolean =>
      evidence.kind === "text" ? !neighbourTestOf(own)(span) : (evidence.hasValue?.(span) ?? true);
    const findsBy = ({ predicate, alignment }: Candidate): Span[][] =>
      scopes.map((scope) => findsOf(field, predicate, scope).filter((span) => isKept(span, alignment)));
    const better = slippingLess(expect, ranked[0], pool, findsBy, dataAt);
    return better ? ranking(better, evidence) : ranked;
  };
}

function withExpectations(outcome: Outcome, { expect, typing }: Setting): Outcome {
  const keys = byKey(outcome.field.fields).map(([key]) => key);
  const wanted = new Map<string, unknown>();
  for (const [written, own] of Object.entries(expect)) {
    const path = plainPath(written, [...typing.values()]);
    const key = keyMeantBy(path, keys);
    if (key === undefined)
      throw new WrapsmithError(
        `"expect" names "${path}", but no example has that field. They have ${keys.join(", ")}.`,
      );
    wanted.set(key, own);
  }
  const attach = (field: Field, key: string): Field => ({
    ...field,
    fields: field.fields.map((inner) => attach(inner, fieldKey(key, inner.name))),
    ...(wanted.get(key) !== undefined && { expect: expectationOf(field, wanted.get(key), pathOfKey(key)) }),
  });
  return { ...outcome, field: attach(outcome.field, "") };
}

/** What a user wrote of a field, as the wrapper saves it. */
export function expectationOf(field: Field, written: unknown, path: string): Expectation {
  const fail = (fault: string): never => {
    throw new WrapsmithError(`The expectation of field "${path}": ${fault}.`);
  };
  const plugIn = field.conversion?.plugIn;
  // Allowed values are written as labels are, and in YAML they are all text.
  const typed = (label: Value): Value => {
    const value = plugIn ? (plugIn.parseLabel(label) ?? label) : String(label);
    return !plugIn || typeof value === plugIn.type ? value : fail(`"${label}" is no ${plugIn.name}`);
  };
  return readExpectation(written, subjectsOf(field), typed, fail);
}

function checkLabels(field: Field, path: string, labelled: LabelledScope, setting: Setting): void {
  const { labelling, scope, example } = labelled;
  const { expect, conversion } = field;
  if (labelling.kind === "rejected" || field.failed) return;
  const items = labelling.kind === "list" ? labelling.items : labelling.kind === "absent" ? [] : [labelling];
  const dataOf = (label: Label): unknown => {
    if (!conversion && label.to === undefined) return label.text.trim().replace(/\s+/g, " ");
    const span = minBy(setting.locator.find(label, scope.page), ({ cost }) => cost)?.span;
    return label.value ?? (conversion ? conversion.valueAt(span) : span?.text);
  };
  if (expect) {
    // Records that are labelled in part may differ in the rest.
    const data = items.flatMap((item, at) => (item.kind === "text" ? (dataOf(item) ?? []) : at));
    const isOpen = labelling.kind === "list" ? labelling.gaps.includes(true) : data.length < items.length;
    const absent = conversion?.plugIn.absent;
    if (data.length === 0 && absent !== undefined) data.push(absent);
    const breach = breachOf(isOpen ? ofSomeItems(expect) : expect, data);
    if (breach)
      throw new WrapsmithError(`${example}: field "${path}": ${breach}. Correct the label or the expectation.`);
  }
  for (const item of items) {
    for (const inner of field.fields) {
      const own = item.kind === "record" && item.fields.get(inner.name);
      if (own) checkLabels(inner, fieldPath(path, inner.name), { ...labelled, labelling: own }, setting);
    }
  }
}
