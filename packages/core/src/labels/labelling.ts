import { isObject } from "../collections.ts";
import { WrapsmithError } from "../errors.ts";
import type { Conversion, Value } from "../language/conversion.ts";
import { fieldPath, MAX_NESTING } from "../run/field.ts";
import { KEY, VALUE } from "../run/map.ts";

/** Stands in a list for items that are left out. */
export const AND_SO_ON = "...";

/** A value as the user typed it. */
export interface Label {
  readonly kind: "text";
  /** The whole value, or its first words if there is a `to`. */
  readonly text: string;
  readonly to?: string;
  /** With `to`: parts between the ends that are left out. */
  readonly without?: readonly Label[];
  /** With `to`: texts between the ends that stay. */
  readonly kept?: readonly string[];
  /** The chosen occurrence, counted from 1. */
  readonly nth?: number;
  /** The typed value that it stands for, of which `text` is then only the spelling. */
  readonly value?: Value;
  /** What finds that value on a page. */
  readonly conversion?: Conversion;
}

export interface RecordLabelling {
  readonly kind: "record";
  readonly fields: ReadonlyMap<string, Labelling>;
}

export interface ListLabelling {
  readonly kind: "list";
  readonly items: readonly (Label | RecordLabelling)[];
  /** `gaps[i]` says that items are left out before item i, and the last entry that they are at the end. */
  readonly gaps: readonly boolean[];
  readonly rejected: readonly Label[];
}

/** What one example says of one field. */
export type Labelling =
  | Label
  | RecordLabelling
  | ListLabelling
  | { readonly kind: "absent" }
  | { readonly kind: "rejected"; readonly rejected: readonly Label[] };

/** Reads an example's `data`. `example` names it in messages. `maps` has the fields known to be maps, and gains those found. */
export function readLabelling(data: unknown, example: string, maps = new Set<string>()): RecordLabelling {
  const fail = (field: string, cause: string): never => {
    throw new WrapsmithError(`${example}: ${field ? `field "${field}"` : "data"} ${cause}`);
  };

  function read(value: unknown, field: string, depth: number): Labelling {
    if (depth > MAX_NESTING) fail(field, `is nested more than ${MAX_NESTING} deep.`);
    if (value === null) return { kind: "absent" };
    if (Array.isArray(value)) return readList(value, field, depth);
    if (!isObject(value)) return readLabel(value, field);
    if ("$not" in value && !("$from" in value || "$keep" in value))
      return { kind: "rejected", rejected: readRejected(value, field) };
    const isEntry = KEY in value || VALUE in value;
    if (isEntry) maps.add(field);
    else if (field && (Object.keys(value).some(isAndSoOn) || maps.has(field))) return readMap(value, field, depth);
    else if (Object.keys(value).some((key) => key.startsWith("$"))) return readLabel(value, field);
    const entries = Object.entries(isEntry ? { [KEY]: undefined, ...value } : value).filter(
      ([, inner]) => inner !== undefined,
    );
    return {
      kind: "record",
      fields: new Map(entries.map(([key, inner]) => [key, read(inner, fieldPath(field, key), depth + 1)])),
    };
  }

  function readMap(map: Record<string, unknown>, field: string, depth: number): ListLabelling {
    const entry = (key: string, own: unknown): unknown => ({
      [KEY]: key,
      [VALUE]: typeof own === "object" ? own : String(own),
    });
    const entries = Object.entries(map).flatMap(([key, own]) =>
      isAndSoOn(key) ? key : [own].flat().map((one) => entry(key, one)),
    );
    if (entries.length > 0 && entries.every(isAndSoOn))
      fail(field, 'is a map with no entry. Give two, as in { "Weight": "2 kg", "Colour": "Green", "...": "..." }.');
    return readList(entries.some(isAndSoOn) ? [...entries, AND_SO_ON] : entries, field, depth);
  }

  function readList(values: readonly unknown[], field: string, depth: number): ListLabelling {
    const items: (Label | RecordLabelling)[] = [];
    const gaps = [false];
    const rejected: Label[] = [];
    for (const value of values) {
      if (isAndSoOn(value)) {
        gaps[items.length] = true;
        continue;
      }
      const item = read(value, field, depth + 1);
      if (item.kind === "absent")
        fail(field, `has null as an item. Leave it out, or write "${AND_SO_ON}" for items that are skipped.`);
      else if (item.kind === "list")
        fail(field, 'has a list directly in a list. Put each inner list in a record: [{ "values": […] }].');
      else if (item.kind === "rejected") rejected.push(...item.rejected);
      else {
        items.push(item);
        gaps.push(false);
      }
    }
    return { kind: "list", items, gaps, rejected };
  }

  function readRejected({ $not, ...rest }: Record<string, unknown>, field: string): Label[] {
    if (Array.isArray($not)) return $not.map((value) => readLabel(value, field));
    return [readLabel(isObject($not) ? $not : { $text: $not, ...rest }, field)];
  }

  function readLabel(value: unknown, field: string): Label {
    const readText = (text: unknown): string => {
      if (typeof text !== "string")
        return fail(field, `is ${String(text)}, but must be text. Put it in quotes, as the page shows it.`);
      return text.trim() ? text : fail(field, "is empty. Write null for a value that is absent.");
    };
    const readValue = (own: unknown): Label =>
      typeof own === "boolean" || Number.isFinite(own)
        ? { kind: "text", text: String(own), value: own as Value }
        : { kind: "text", text: readText(own) };
    if (!isObject(value)) return readValue(value);
    const { $text, $from, $to, $nth, $not, $keep, ...rest } = value;
    const [stray] = Object.keys(rest);
    if (stray !== undefined)
      fail(
        field,
        `has the key "${stray}". Keys that start with $ are reserved: $text, $from, $to, $nth, $not and $keep, with no others beside them.`,
      );
    if ($nth !== undefined && !(Number.isInteger($nth) && ($nth as number) >= 1))
      fail(field, "needs a $nth that is a whole number from 1.");
    const nth = $nth as number | undefined;
    if ($keep !== undefined && $from === undefined) fail(field, "has a $keep, which goes only with $from and $to.");
    if ($text !== undefined && $from === undefined && $to === undefined && $not === undefined)
      return { ...readValue($text), nth };
    if ($text !== undefined || $from === undefined || $to === undefined)
      fail(field, "needs either $text, or both $from and $to.");
    const without = $not === undefined ? undefined : readRejected({ $not }, field);
    const kept = $keep === undefined ? undefined : [$keep].flat().map(readText);
    const ends = { text: readText($from), to: readText($to) };
    return { kind: "text", ...ends, nth, ...(without && { without }), ...(kept && { kept }) };
  }

  const labelling = isObject(data) ? read(data, "", 0) : undefined;
  return labelling?.kind === "record" ? labelling : fail("", 'must be an object of fields, such as { "title": "…" }.');
}

const isAndSoOn = (value: unknown): boolean => value === AND_SO_ON || value === "…";

/** The labels of a field that is text or a list of text. */
export function labelsOf(labelling: Labelling): Label[] {
  return (labelling.kind === "list" ? labelling.items : [labelling]).filter((item) => item.kind === "text");
}
