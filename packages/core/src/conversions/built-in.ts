import type { Conversion } from "../language/conversion.ts";
import { booleanConversion } from "./boolean.ts";
import { locateMarkers } from "./markers.ts";
import { dateConversion, datetimeConversion, minutesConversion, numberConversion } from "./readers.ts";
import { urlConversion } from "./url.ts";

const learningBoolean: Conversion = { ...booleanConversion, locate: locateMarkers };

/** The user's conversions, which come first, and the built-in ones. */
export function withBuiltIn(conversions: readonly Conversion[] = []): Conversion[] {
  return [
    ...conversions,
    numberConversion,
    learningBoolean,
    dateConversion,
    datetimeConversion,
    minutesConversion,
    urlConversion,
  ];
}
