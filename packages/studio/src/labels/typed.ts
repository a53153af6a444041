// Labels can be typed in several ways, and marks are written in one. What an edit has not changed stays as it was typed.

import { AND_SO_ON } from "@wrapsmith/core/tools";
import { isGap, pairEntries } from "../file/pairs.ts";
import { isObject, isSame, type JsonObject } from "../json.ts";
import { readMarks, writeMarks } from "./marks.ts";

/** A field's labels as `writeMarks` gives them, with each part that says the same as in `typed` taken from there. */
export function asTyped(typed: unknown, written: unknown): unknown {
  if (typed === undefined || written === undefined) return written;
  if (isSame(plainly(typed), written)) return typed;
  if (Array.isArray(typed) && Array.isArray(written)) {
    const items = typed.map((item) => (isGap(item) ? AND_SO_ON : (plainly(item) ?? AND_SO_ON)));
    return pairEntries(items, written)?.map(({ from, value }) => {
      const old = typed[from as number];
      return value === AND_SO_ON && isGap(old) ? old : asTyped(old, value);
    });
  }
  if (!isRecord(typed) || !isRecord(written)) return written;
  const fields = Object.entries(typed).map(([name, value]) => [name, plainly(value)]);
  const pairs = pairEntries(Object.fromEntries(fields), written) ?? [];
  return Object.fromEntries(
    pairs.map(({ name, from, value }) => [name, from === undefined ? value : asTyped(typed[from], value)]),
  );
}

function plainly(value: unknown): unknown {
  return (writeMarks(readMarks({ value })) as JsonObject | undefined)?.value;
}

/** Not a label in braces. */
function isRecord(value: unknown): value is JsonObject {
  return isObject(value) && Object.keys(value).every((key) => !key.startsWith("$"));
}
