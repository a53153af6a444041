import {
  dateTimeFormat,
  dateTimesMentionedIn,
  learnDateTimeFormat,
  parseIsoDateTime,
  readDateTime,
} from "@wrapsmith/values";
import * as v from "valibot";
import { WrapsmithError } from "../errors.ts";
import type { Conversion } from "../language/conversion.ts";
import { inItsLine } from "../language/shown.ts";

/** Gives `2021-03-04T15:30:00`, with the offset if the page has one. JSON Schema's "date-time" would demand it. */
export const datetimeConversion: Conversion<"datetime", "string"> = {
  package: "@wrapsmith/core",
  version: 1,
  name: "datetime",
  type: "string",
  claims: (label) => parseIsoDateTime(String(label)) !== undefined,
  parseLabel: (label) => parseIsoDateTime(String(label)),
  mentions: dateTimesMentionedIn,
  learn(samples, unlabelled) {
    const format = learnDateTimeFormat(samples.map(inItsLine), unlabelled);
    if ("problem" in format) throw new WrapsmithError(format.problem);
    return format;
  },
  read(data) {
    const format = v.parse(dateTimeFormat, data);
    return { convert: (shown) => readDateTime(inItsLine(shown), format), describe: () => "a date and time" };
  },
};
