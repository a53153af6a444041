import { dateReader, datetimeReader, minutesReader, numberReader, type Reader } from "@wrapsmith/values";
import { WrapsmithError } from "../errors.ts";
import type { Conversion, Shown } from "../language/conversion.ts";
import { inItsLine } from "../language/shown.ts";

const onItsPage = (shown: Shown): Shown => (shown.span.page.isXml ? { ...shown, isXml: true } : shown);

/** The conversion for a kind of value that is read from text alone. */
function conversionOf<Name extends string, Type extends "string" | "number">(
  reader: Reader<Name, Type>,
): Conversion<Name, Type> {
  const widen = reader.needsLine
    ? (shown: Shown): Shown => onItsPage(inItsLine(shown))
    : (shown: Shown): Shown => shown;
  return {
    ...reader,
    package: "@wrapsmith/core",
    mentions: (shown) => reader.mentions(onItsPage(shown)),
    learn(samples, unlabelled) {
      const format = reader.learn(samples.map(widen), unlabelled);
      if (format.problem) throw new WrapsmithError(String(format.problem));
      return format;
    },
    read(format) {
      const { convert, describe } = reader.read(format);
      return { convert: (shown) => convert(widen(shown)), describe };
    },
  };
}

// The annotations let a bundler drop those that a program does not import.
export const numberConversion = /* @__PURE__ */ conversionOf(numberReader);
export const dateConversion = /* @__PURE__ */ conversionOf(dateReader);
export const datetimeConversion = /* @__PURE__ */ conversionOf(datetimeReader);
export const minutesConversion = /* @__PURE__ */ conversionOf(minutesReader);
