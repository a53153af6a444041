// Asks for the conversion of prices, dates and links, where it is sure to work.
import { type Span, WrapsmithError } from "@wrapsmith/core";
import { shownAt, withBuiltIn } from "@wrapsmith/core/tools";
import type { Placed } from "./labels.ts";
import { liesWithin } from "./sameness.ts";
import { groupedAmount, type Kind } from "./shapes.ts";
import type { Candidate } from "./worth.ts";

const CONVERSIONS: Partial<Record<Kind, readonly string[]>> = {
  price: ["number"],
  date: ["date"],
  url: ["url"],
  image: ["url"],
};
/** The ending of a field that keeps a converted value as the page shows it. */
export const AS_SHOWN = "_text";

/**
 * The fields with endings such as ":number" on their keys. A conversion drops what else the text says, such as a currency
 * or "from", so that text is a field too.
 */
export function typed(fields: readonly Placed[]): Placed[] {
  const taken = new Set(fields.map(({ key }) => key));
  return fields.flatMap((field) => {
    const { key, column } = field;
    // A date that is cut from another field's is converted there.
    if (
      column.cut &&
      fields.some((own) => own !== field && own.column.kind === "date" && liesWithin(column, own.column))
    )
      return field;
    for (const name of conversionsFor(column)) {
      const values = converted(name, column.values);
      if (!values) continue;
      const own = { ...field, key: `${key}:${name}` };
      const isChanged = name !== "url" && values.some((value, at) => String(value) !== column.values[at]?.text);
      if (!isChanged) return own;
      return taken.has(key + AS_SHOWN) ? field : [own, { ...field, key: key + AS_SHOWN }];
    }
    return field;
  });
}

/** The `fields` again, as `typed` made them, or as text where the conversion is not among those `learned`. */
export function learnedAmong(fields: readonly Placed[], learned: readonly Placed[]): Placed[] {
  return fields.flatMap((field) => {
    const own = learned.filter(({ column }) => column === field.column);
    return own.length === 1 && !own[0]?.key.includes(":") ? field : own;
  });
}

function conversionsFor({ kind, texts, names: [name = ""] }: Candidate): readonly string[] {
  if (kind === "date" && texts.every((text) => /\d[:h]\d\d/.test(text))) return ["datetime", "date"];
  return CONVERSIONS[kind === "number" && /(?:^|_)price$/.test(name) ? "price" : kind] ?? [];
}

/** The values, unless one of them does not convert or their format would be a guess. */
export function converted(name: string, spans: readonly Span[]): unknown[] | undefined {
  const conversion = withBuiltIn().find((own) => own.name === name);
  const shown = spans.map(shownAt);
  const samples = shown.slice(0, 1).map((own) => ({ ...own, value: groupedAmount(own.text) }));
  try {
    const converter = conversion?.read(conversion.learn?.(samples, shown));
    const results = shown.map((own) => converter?.convert(own));
    const values = results.flatMap((result) => (result && "value" in result ? [result.value] : []));
    return values.length === spans.length ? values : undefined;
  } catch (error) {
    if (error instanceof WrapsmithError) return undefined;
    throw error;
  }
}
