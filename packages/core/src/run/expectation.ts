import { WrapsmithError } from "../errors.ts";
import type { Span } from "../span/span.ts";
import { type Column, hasValue } from "./column.ts";
import { breachOf, type Subject, unfitKeyword } from "./expectation-keywords.ts";
import type { Field } from "./field.ts";
import { isMap } from "./map.ts";
import { dataOfField, type Match, matchesOf } from "./match.ts";

/** What the keywords of a field's expectation may be about. */
export function subjectsOf(field: Field): Subject[] {
  const { kind, conversion } = field;
  const subjects: Subject[] = ["field"];
  if (kind === "list" || kind === "records") subjects.push(isMap(field) ? "map" : "list");
  if (kind === "list" || kind === "text") subjects.push("value", conversion?.plugIn.type ?? "string");
  return subjects;
}

/** A field as it is loaded, unless its expectation is damaged or has a pattern that could hang. */
export function withSoundExpectation(field: Field, path: string): Field {
  try {
    const keyword = field.expect && unfitKeyword(field.expect, subjectsOf(field));
    if (keyword === undefined) return field;
    throw new Error(keyword);
  } catch (error) {
    throw new WrapsmithError(`The expectation of field "${path}" is damaged: ${(error as Error).message}.`);
  }
}

/** The scopes in which a column's data breaks its field's expectation, and how. */
export function breachesIn(column: Column): { scope: Span; message: string }[] {
  const { field, scopes, counts, inner } = column;
  const { expect, kind } = field;
  if (!expect) return [];
  return matchesOf([column], scopes.length).flatMap(([match], at) => {
    const data = kind === "record" ? hasValue(inner, at) || null : dataOfField(match as Match);
    const message = counts(at) && breachOf(expect, isMap(field) ? Object.keys(data as object) : [data ?? []].flat());
    return message ? { scope: scopes[at] as Span, message } : [];
  });
}
