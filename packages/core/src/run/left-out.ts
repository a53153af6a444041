import { concatMap } from "../collections.ts";
import type { Omission, Omitting } from "../language/omission.ts";
import type { Span } from "../span/span.ts";
import { type Field, fieldPath } from "./field.ts";
import type { Match } from "./match.ts";

/** A part that a field's rule leaves out of its long text. */
export interface LeftOut extends Omission {
  /** The field's dotted name. */
  readonly field: string;
  readonly text: string;
  /** It stands between the first and last words of the field's value. */
  readonly isBetween: boolean;
}

export const mayLeaveOut = (fields: readonly Field[]): boolean =>
  fields.some(
    ({ rule, fields: inner }) => (rule as Omitting | undefined)?.omissions !== undefined || mayLeaveOut(inner),
  );

export function leftOutOf(matches: readonly Match[], scope: Span, parent = ""): LeftOut[] {
  return concatMap(matches, ({ field: { name, rule }, spans, records }) => {
    const field = fieldPath(parent, name);
    const [first = Infinity, last = -1] = [spans[0]?.trimmed.first, spans.at(-1)?.trimmed.last];
    const own = ((rule as Omitting | undefined)?.omissions?.(scope) ?? []).map((omission) => {
      const { text, first: node } = omission.span;
      return { ...omission, field, text, isBetween: first < node && node < last };
    });
    return own.concat(records.flatMap((inner, at) => leftOutOf(inner, spans[at] ?? scope, field)));
  });
}
