// Each kind of value behind one interface: find it in a text, learn its format, and read it.

import * as v from "valibot";
import { dateFormat, datesMentionedIn, learnDateFormat, parseIsoDate, readDate } from "./date.ts";
import {
  dateTimeFormat,
  dateTimesMentionedIn,
  learnDateTimeFormat,
  parseIsoDateTime,
  readDateTime,
} from "./datetime.ts";
import { durationFormat, durationsMentionedIn, learnDurationFormat, readDuration } from "./duration.ts";
import type { Excerpt, KnownExcerpt, Mentioned, Parsed } from "./excerpt.ts";
import { describeNumberFormat, learnNumberFormat, numberFormat, numbersIn, parseNumber, readNumber } from "./number.ts";

type Label = string | number | boolean;
type Format = { readonly [key: string]: Label | readonly string[] | Format | undefined };

export interface Reader<Name extends string, Type extends "string" | "number"> {
  readonly name: Name;
  readonly type: Type;
  /** The version of its format. It reads every earlier one. */
  readonly version: number;
  /** The JSON Schema `format` of its values. */
  readonly schemaFormat?: string;
  /** A value's parts may have elements of their own, so its excerpt should have the rest of its line. */
  readonly needsLine?: boolean;
  /** Whether a label can only be a value of this kind. */
  claims?(label: Label): boolean;
  parseLabel(label: Label): string | number | undefined;
  mentions(excerpt: Excerpt): Mentioned<string | number>[];
  /** The format that fits, or `{ problem }` if it would be a guess. */
  learn(samples: readonly KnownExcerpt[], unlabelled: readonly Excerpt[]): Format;
  /** Throws if the format is damaged. */
  read(format: unknown): { convert(excerpt: Excerpt): Parsed<string | number>; describe(): string };
}

export const numberReader: Reader<"number", "number"> = {
  name: "number",
  type: "number",
  version: 2,
  claims: (label) => typeof label === "number",
  parseLabel: (label) => (typeof label === "number" ? label : parseNumber(String(label))),
  mentions: numbersIn,
  learn: learnNumberFormat,
  read(data) {
    const format = v.parse(numberFormat, data);
    return { convert: (excerpt) => readNumber(excerpt, format), describe: () => describeNumberFormat(format) };
  },
};

export const dateReader: Reader<"date", "string"> = {
  name: "date",
  type: "string",
  version: 3,
  schemaFormat: "date",
  claims: (label) => parseIsoDate(String(label)) !== undefined,
  parseLabel: (label) => parseIsoDate(String(label)),
  mentions: datesMentionedIn,
  learn: learnDateFormat,
  read(data) {
    const format = v.parse(dateFormat, data);
    return {
      convert: (excerpt) => readDate(excerpt, format),
      describe: () =>
        `a date${format.order ? ` written ${format.order}` : ""}${format.range ? `, or the ${format.range} of a range` : ""}`,
    };
  },
};

/** It has no `schemaFormat`, since "date-time" demands an offset. */
export const datetimeReader: Reader<"datetime", "string"> = {
  name: "datetime",
  type: "string",
  version: 2,
  needsLine: true,
  claims: (label) => parseIsoDateTime(String(label)) !== undefined,
  parseLabel: (label) => parseIsoDateTime(String(label)),
  mentions: dateTimesMentionedIn,
  learn: learnDateTimeFormat,
  read(data) {
    const format = v.parse(dateTimeFormat, data);
    return { convert: (excerpt) => readDateTime(excerpt, format), describe: () => "a date and time" };
  },
};

export const minutesReader: Reader<"minutes", "number"> = {
  name: "minutes",
  type: "number",
  version: 1,
  needsLine: true,
  parseLabel: (label) => parseNumber(String(label)),
  mentions: durationsMentionedIn,
  learn: learnDurationFormat,
  read(data) {
    const format = v.parse(durationFormat, data);
    return { convert: (excerpt) => readDuration(excerpt, format), describe: () => "a duration in minutes" };
  },
};
