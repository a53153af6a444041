import type { Field, Wrapper } from "@wrapsmith/core";
import { fieldPath } from "@wrapsmith/core/tools";

/** A field that only one wrapper has, or that the two read or check in different ways. */
export interface RuleChange {
  readonly field: string;
  /** Its rule in plain words, or null in the wrapper that lacks the field. */
  readonly before: string | null;
  readonly after: string | null;
  /** What else differs, such as an expectation or a part of the rule that its words leave out. */
  readonly details: readonly { readonly key: string; readonly before: unknown; readonly after: unknown }[];
}

/** The fields whose rules, conversions or expectations differ. Scores, backups and profiles do not count. */
export function diffRules(before: Wrapper, after: Wrapper): RuleChange[] {
  const [old, next] = [entriesOf(before), entriesOf(after)];
  return [...new Set([...next.keys(), ...old.keys()])].flatMap((field) => {
    const [was, is] = [old.get(field), next.get(field)];
    const change = { field, before: was?.description ?? null, after: is?.description ?? null };
    if (!was || !is) return { ...change, details: differences(was?.checks ?? {}, is?.checks ?? {}, "") };
    const isWorded = was.description !== is.description;
    const details = [
      ...differences(was.shape, is.shape, ""),
      ...(isWorded ? [] : differences(was.reading, is.reading, "")),
      ...differences(was.checks, is.checks, ""),
    ];
    return isWorded || details.length > 0 ? { ...change, details } : [];
  });
}

type Entry = { readonly description: string } & Readonly<Record<"shape" | "reading" | "checks", object>>;

function entriesOf(wrapper: Wrapper): Map<string, Entry> {
  const descriptions = new Map(wrapper.explain().map(({ field, description }) => [field, description]));
  const entries = new Map<string, Entry>();
  const enter = (field: Field, parent: string): void => {
    const { kind, nullable, failed, rule, conversion, expect, isFirstReading } = field;
    const path = fieldPath(parent, field.name);
    entries.set(path, {
      description: descriptions.get(path) ?? "a record of its fields",
      shape: { kind, nullable, failed },
      reading: { rule: rule?.toJSON(), conversion: conversion?.toJSON(), reading: isFirstReading ? 1 : 2 },
      checks: { expect: expect ?? {} },
    });
    for (const inner of field.fields) enter(inner, path);
  };
  for (const field of wrapper.fields) enter(field, "");
  return entries;
}

/** The places where two JSON values differ. A rule's `fragility` only ranks it. */
function differences(before: unknown, after: unknown, key: string): RuleChange["details"] {
  const isOpen = (own: unknown): boolean => own === undefined || (typeof own === "object" && !Array.isArray(own));
  const isPaired = Array.isArray(before) && Array.isArray(after) && typeof before[0] === "object";
  if (!isPaired && !(isOpen(before) && isOpen(after))) {
    return JSON.stringify(before) === JSON.stringify(after)
      ? []
      : [{ key, before: before ?? null, after: after ?? null }];
  }
  const [old, next] = [new Map(Object.entries(before ?? {})), new Map(Object.entries(after ?? {}))];
  return [...new Set([...old.keys(), ...next.keys()])].flatMap((name) =>
    name === "fragility" ? [] : differences(old.get(name), next.get(name), fieldPath(key, name)),
  );
}
