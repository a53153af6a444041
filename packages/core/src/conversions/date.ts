import { dateFormat, datesMentionedIn, learnDateFormat, parseIsoDate, readDate } from "@wrapsmith/values";
import * as v from "valibot";
import { WrapsmithError } from "../errors.ts";
import type { Conversion } from "../language/conversion.ts";

/** Reads the one date in a text, and gives it as `2021-03-04`. */
export const dateConversion: Conversion<"date", "string"> = {
  package: "@wrapsmith/core",
  version: 2,
  name: "date",
  type: "string",
  schemaFormat: "date",
  claims: (label) => parseIsoDate(String(label)) !== undefined,
  parseLabel: (label) => parseIsoDate(String(label)),
  mentions: datesMentionedIn,
  learn(samples, unlabelled) {
    const format = learnDateFormat(samples, unlabelled);
    if ("problem" in format) throw new WrapsmithError(format.problem);
    return format;
  },
  read(data) {
    const format = v.parse(dateFormat, data);
    return {
      convert: (shown) => readDate(shown, format),
      describe: () => (format.order ? `a date written ${format.order}` : "a date"),
    };
  },
};
