import type { Conversion } from "../language/conversion.ts";
import { booleanConversion } from "./boolean.ts";
import { dateConversion, datetimeConversion, minutesConversion, numberConversion } from "./readers.ts";
import { urlConversion } from "./url.ts";
/** The user's conversions, which come first, and the built-in ones. */
export function withBuiltIn(conversions: readonly Conversion[] = []): Conversion[] {
  return [
    ...conversions,
    numberConversion,
    booleanConversion,
    dateConversion,
    datetimeConversion,
    minutesConversion,
    urlConversion,
  ];
}
