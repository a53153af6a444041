import type { Bias, Conversion, Field, Predicate, Wrapper, WrapperFile } from "@wrapsmith/core";
import { readRule } from "@wrapsmith/core/builder";
import { expectationOf, fieldPath, isMap, type Labelling, plainPath, readLabelling } from "@wrapsmith/core/tools";
import type { ExamplesFile } from "../examples-file.ts";
import { digestOfFields, type Fingerprint, sortedJson } from "./fingerprint.ts";

const PARTS: Fingerprint = {
  labels: "the labels",
  pins: "the pinned rules",
  expectations: "the expectations",
  labelled: "the labelled pages",
  unlabelled: "the unlabelled pages",
};

/** Why a wrapper that has a fingerprint is not what its examples would now teach. */
export function changesSince(saved: WrapperFile, now: Fingerprint): string[] {
  const { learnedFrom = {} } = saved;
  const changed = Object.entries(PARTS).flatMap(([key, part]) =>
    learnedFrom[key] === now[key as keyof Fingerprint] ? [] : part,
  );
  const reasons = [];
  if (changed.length > 0)
    reasons.push(`Since the wrapper was learned, ${new Intl.ListFormat("en-GB").format(changed)} have changed.`);
  if (learnedFrom.fields !== digestOfFields(saved)) {
    reasons.push(
      'The wrapper was changed by hand or by repair, and learning again would undo that. To keep a rule, label a page that needs it, or pin it under "rules".',
    );
  }
  return reasons;
}

/** For a wrapper with no fingerprint: where its fields, types, pins and expectations are not the examples file's. */
export function mismatches(
  wrapper: Wrapper,
  file: ExamplesFile,
  { bias, conversions }: { readonly bias: Bias; readonly conversions?: readonly Conversion[] | undefined },
): string[] {
  const plain = (path: string): string => plainPath(path, conversions);
  const byField = <T>(own: Readonly<Record<string, T>> = {}): Map<string, T> =>
    new Map(Object.entries(own).map(([key, value]) => [plain(key), value]));
  const fields = new Map(fieldsOf(wrapper.fields, ""));
  const maps = new Set([...fields].flatMap(([path, field]) => (isMap(field) ? path : [])));
  const keys = new Set(file.examples.flatMap(({ page, data }) => keysOf(readLabelling(data, page, maps), "")));
  const [labelled, pins, expect] = [new Set([...keys].map(plain)), byField(file.rules), byField(file.expect)];

  const reasons = new Set<string>();
  for (const path of [...labelled, ...pins.keys(), ...expect.keys()])
    if (!fields.has(path)) reasons.add(`The wrapper lacks the field "${path}".`);
  for (const key of keys) {
    const [path, field] = [plain(key), fields.get(plain(key))];
    const type = key.split(".").at(-1)?.slice(path.split(".").at(-1)?.length).toLowerCase();
    if (type && field?.rule && type !== `:${field.conversion?.plugIn.name.toLowerCase()}`)
      reasons.add(`The wrapper does not read "${path}" as ${type}.`);
  }
  for (const [path, field] of fields) {
    if (!labelled.has(path)) reasons.add(`No example has the wrapper's field "${path}".`);
    if (pins.has(path) && spelling(readRule(pins.get(path), bias)) !== spelling(field.rule))
      reasons.add(`The wrapper's rule for "${path}" is not the pinned one.`);
    if (sortedJson(expectationOf(field, expect.get(path) ?? {}, path)) !== sortedJson(field.expect ?? {}))
      reasons.add(`The wrapper's expectation of "${path}" is not that of the examples.`);
  }
  return [...reasons];
}

/** A pin with no version has the latest, which need not be the one that it had when the wrapper was learned. */
function spelling(rule: Predicate | undefined): string {
  return sortedJson(rule?.toJSON() ?? null).replace(/"version":\d+/g, "");
}

function fieldsOf(fields: readonly Field[], parent: string): [string, Field][] {
  return fields.flatMap((field) => {
    const path = fieldPath(parent, field.name);
    return [[path, field] as [string, Field], ...fieldsOf(field.fields, path)];
  });
}

/** The dotted keys of some labels, with their endings. */
function keysOf(labelling: Labelling, parent: string): string[] {
  if (labelling.kind === "list") return labelling.items.flatMap((item) => keysOf(item, parent));
  if (labelling.kind !== "record") return [];
  return [...labelling.fields].flatMap(([key, inner]) => [
    fieldPath(parent, key),
    ...keysOf(inner, fieldPath(parent, key)),
  ]);
}
