import { isAffirmation, quote } from "@wrapsmith/values";
import { sampleEvenly } from "../collections.ts";
import type { Label } from "../labels/labelling.ts";
import type { Conversion, Sample } from "../language/conversion.ts";
import { shownAt } from "../language/shown.ts";
import { type ConversionFile, type FieldConversion, readConversion } from "../run/field-conversion.ts";
import type { Span } from "../span/span.ts";
import { asFieldFailure, FieldFailure } from "./lesson.ts";

const UNLABELLED_VALUES = 400;
const LONGEST_BLANK = 40;

/** What a field's rule finds for one label. */
interface LabelledValue {
  readonly label: Label;
  readonly span: Span;
  readonly example: string;
  /** For true and false: the text that means true, which may be only a part of the span. */
  readonly marker?: string | undefined;
}

export interface Finds {
  readonly labelled: readonly LabelledValue[];
  /** What it finds where the label is null. */
  readonly blank: readonly Span[];
  readonly unlabelled: readonly Span[];
  /** The scopes that are labelled as absent, and in which it finds nothing. */
  readonly empty?: readonly Span[];
}

/** Settles a conversion's format, and checks that it gives the labels back. The notice is about other values. */
export function learnConversion(plugIn: Conversion, finds: Finds): { conversion: FieldConversion; notice?: string } {
  const samples = finds.labelled.map(
    ({ label, span, marker }): Sample => ({ ...shownAt(span), ...(marker && { text: marker }), value: label.value }),
  );
  const unlabelled = sampleEvenly(finds.unlabelled, UNLABELLED_VALUES);
  const file = { name: plugIn.name, package: plugIn.package, version: plugIn.version };
  const format = asFieldFailure(() => plugIn.learn?.(samples, unlabelled.map(shownAt)));
  const plain = readConversion({ ...file, format }, [plugIn]);
  const unread = finds.blank.filter((span) => "problem" in plain.convert(span) && span.text.length <= LONGEST_BLANK);
  const blanks = [...new Set(unread.map(({ text }) => text))].sort();
  const conversion = readConversion(
    {
      ...file,
      format,
      ...(blanks.length > 0 && { blanks }),
      ...(plugIn.absent !== undefined && meaningOfEmpty(finds)),
    },
    [plugIn],
  );

  for (const { label, span, example } of finds.labelled) {
    const converted = conversion.convert(span);
    if ("problem" in converted) throw new FieldFailure(`${quote(span.text)} in ${example} ${converted.problem}.`);
    if (label.value !== undefined && converted.value !== label.value) {
      throw new FieldFailure(
        `no one format fits all the examples: ${quote(span.text)} in ${example} would be ${converted.value}, not ${label.value}.`,
      );
    }
  }
  const problems = unlabelled.flatMap((span) => {
    const converted = conversion.convert(span);
    return "problem" in converted ? `${quote(span.text)} ${converted.problem}.` : [];
  });
  if (problems.length === 0) return { conversion };
  return {
    conversion,
    notice: `${problems.length} of ${unlabelled.length} unlabelled values do not convert: ${problems[0]}`,
  };
}

/** How far the examples show that finding nothing means false. */
function meaningOfEmpty({ labelled, empty }: Finds): Pick<ConversionFile, "required" | "unless"> {
  if (!empty?.length) return empty ? { required: true } : {};
  const markers = labelled.flatMap(({ marker, span }) =>
    marker && !span.inset && !isAffirmation(marker) ? marker : [],
  );
  const unless = [...new Set(markers)].filter((marker) => !empty.some(({ text }) => text.includes(marker)));
  return unless.length > 0 ? { unless: unless.sort() } : {};
}
