import type { Conversion } from "../language/conversion.ts";
import { booleanConversion } from "./boolean.ts";
import { dateConversion } from "./date.ts";
import { datetimeConversion } from "./datetime.ts";
import { minutesConversion } from "./minutes.ts";
import { numberConversion } from "./number.ts";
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
