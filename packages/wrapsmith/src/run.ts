// `wrapsmith/run`: all that a saved wrapper needs, and no learner.
import {
  booleanConversion,
  type Conversion,
  dateConversion,
  datetimeConversion,
  load as loadWith,
  minutesConversion,
  numberConversion,
  type RuleReaders,
  urlConversion,
  type Wrapper,
} from "@wrapsmith/core/run";
import { splitSchema, type WithSchema } from "@wrapsmith/core/tools";
import { defaultConversions, defaultReaders } from "@wrapsmith/preset";

export * from "@wrapsmith/core/run";
export {
  bracketReader,
  cssReader,
  defaultReaders,
  formatReader,
  htmlConversion,
  jsonReader,
  labelReader,
  landmarkReader,
  markdownConversion,
  regionReader,
  tableCutinReader,
  tagpathReader,
  textConversion,
} from "@wrapsmith/preset";
export { loadWith };

/** Reads a wrapper with all our conversions, and with the readers of all our builders unless others are given. */
export function load<Data = Record<string, unknown>>(
  file: unknown,
  ...given: WithSchema<Data, [readers?: RuleReaders, conversions?: readonly Conversion[]]>
): Wrapper<Data> {
  const [schema, readers = defaultReaders(), conversions = []] = splitSchema(given);
  const builtIn = [
    numberConversion,
    booleanConversion,
    dateConversion,
    datetimeConversion,
    minutesConversion,
    urlConversion,
  ];
  return loadWith<Data>(file, ...schema, readers, [...conversions, ...defaultConversions(), ...builtIn]);
}
