import { quote } from "@wrapsmith/values";
import * as v from "valibot";
import { WrapsmithError } from "../errors.ts";
import type { Conversion, Converted, Value } from "../language/conversion.ts";
import type { Json } from "../language/predicate.ts";
import { shownAt } from "../language/shown.ts";
import type { Span } from "../span/span.ts";

/** A field's conversion as data. */
export interface ConversionFile {
  readonly name: string;
  readonly package: string;
  readonly version: number;
  readonly format?: Json | undefined;
  /** What the examples show where they label the field as absent, such as "n/a". */
  readonly blanks?: readonly string[] | undefined;
  /** No example shows that finding nothing means the conversion's `absent` value, such as false. */
  readonly required?: boolean | undefined;
  /** The examples show that only for scopes that have none of these texts. */
  readonly unless?: readonly string[] | undefined;
}

/** A conversion with what it learned for one field. */
export interface FieldConversion {
  readonly plugIn: Conversion;
  convert(span: Span): Converted;
  /** What goes into the data, also where there is no span or it does not convert. */
  valueAt(span: Span | undefined): Value | null;
  /** Why finding nothing in these scopes may not mean the conversion's `absent` value. */
  doubtAboutEmpty(scopes: readonly Span[]): string | undefined;
  describe(): string;
  toJSON(): ConversionFile;
}

const conversionFile = v.strictObject({
  name: v.string(),
  package: v.string(),
  version: v.pipe(v.number(), v.integer()),
  format: v.optional(v.unknown()),
  blanks: v.optional(v.array(v.string())),
  required: v.optional(v.boolean()),
  unless: v.optional(v.array(v.string())),
});

export function readConversion(data: unknown, conversions: readonly Conversion[]): FieldConversion {
  if (!v.is(conversionFile, data)) throw new WrapsmithError("The conversion is damaged.");
  const file = data as ConversionFile;
  const plugIn = conversions.find((own) => own.name === file.name && own.package === file.package);
  if (!plugIn) {
    const isBuiltIn = file.package === "@wrapsmith/core";
    const step = isBuiltIn
      ? `Import ${file.name}Conversion from "wrapsmith/run" or "@wrapsmith/core/run"`
      : `Install ${file.package}`;
    throw new WrapsmithError(`It needs the conversion "${file.name}". ${step} and add it to the conversions.`);
  }
  if (file.version > plugIn.version) {
    throw new WrapsmithError(
      `The conversion comes from a newer format (${file.version}) than "${file.name}" reads (${plugIn.version}). Upgrade ${plugIn.package}.`,
    );
  }
  try {
    const converter = plugIn.read(file.format);
    const blanks = new Set(file.blanks);
    const convertAnew = (span: Span): Converted =>
      blanks.has(span.text) ? { value: null } : converter.convert(shownAt(span));
    // Extraction asks for the value, for its oddity and for its warning.
    const convert = (span: Span): Converted => span.cached(convertAnew);
    const valueAt = (span: Span | undefined): Value | null => {
      const converted = span && convert(span);
      return (converted && "value" in converted ? converted.value : null) ?? plugIn.absent ?? null;
    };
    const doubtAboutEmpty = (scopes: readonly Span[]): string | undefined => {
      if (file.required) return `no example shows that this means ${plugIn.absent}`;
      const text = file.unless?.find((own) => scopes.some((scope) => scope.text.includes(own)));
      return text && `${quote(text)} stands elsewhere, as in no example that is ${plugIn.absent}`;
    };
    return { plugIn, convert, valueAt, doubtAboutEmpty, describe: () => converter.describe(), toJSON: () => file };
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new WrapsmithError(`The "${file.name}" conversion is damaged (${reason}).`, { cause });
  }
}
