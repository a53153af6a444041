import {
  describeNumberFormat,
  learnNumberFormat,
  numberFormat,
  numbersIn,
  parseNumber,
  readNumber,
} from "@wrapsmith/values";
import * as v from "valibot";
import type { Conversion } from "../language/conversion.ts";

/** Reads the one number in a text. */
export const numberConversion: Conversion<"number", "number"> = {
  package: "@wrapsmith/core",
  version: 2,
  name: "number",
  type: "number",
  claims: (label) => typeof label === "number",
  parseLabel: (label) => (typeof label === "number" ? label : parseNumber(String(label))),
  mentions: numbersIn,
  learn: learnNumberFormat,
  read(data) {
    const format = v.parse(numberFormat, data);
    return { convert: (shown) => readNumber(shown, format), describe: () => describeNumberFormat(format) };
  },
};
