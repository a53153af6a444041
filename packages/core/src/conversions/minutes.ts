import {
  durationFormat,
  durationsMentionedIn,
  learnDurationFormat,
  parseNumber,
  readDuration,
} from "@wrapsmith/values";
import * as v from "valibot";
import type { Conversion } from "../language/conversion.ts";
import { inItsLine } from "../language/shown.ts";

/** Reads the one duration in a text, and gives it in minutes. */
export const minutesConversion: Conversion<"minutes", "number"> = {
  package: "@wrapsmith/core",
  version: 1,
  name: "minutes",
  type: "number",
  parseLabel: (label) => parseNumber(String(label)),
  mentions: durationsMentionedIn,
  learn: (samples) => learnDurationFormat(samples.map(inItsLine)),
  read(data) {
    const format = v.parse(durationFormat, data);
    return { convert: (shown) => readDuration(inItsLine(shown), format), describe: () => "a duration in minutes" };
  },
};
