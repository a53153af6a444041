// What a value turns into, for the card to show before and after it is labelled.

import { type Conversion, type Match, type Span, WrapsmithError } from "@wrapsmith/core";
import { shownAt, withBuiltIn } from "@wrapsmith/core/tools";
import type { Path, Result } from "../protocol.ts";
import { entriesAround } from "./entries.ts";

const SHOWN = { length: 600, entries: 20 };

type Converted = ReturnType<ReturnType<Conversion["read"]>["convert"]>;

/** What a new field would give if it were read as `ending`: a conversion's name, or "map". */
export function resultAs(span: Span, ending: string, conversions: readonly Conversion[] | undefined): Result {
  try {
    if (ending === "map") {
      const lines = entriesAround(span).map(([key, value]) => `${key.text}: ${value.text}`);
      return { text: lines.slice(0, SHOWN.entries).join("\n").slice(0, SHOWN.length) };
    }
    const conversion = withBuiltIn(conversions).find(({ name }) => name === ending);
    if (!conversion) return { problem: `There is no conversion "${ending}".` };
    const shown = shownAt(span);
    return resultOf(conversion.read(conversion.learn?.([shown], [])).convert(shown));
  } catch (error) {
    if (error instanceof WrapsmithError) return { problem: error.message };
    throw error;
  }
}

/** What the field at `path` gives, in the format that it has learned. Undefined if it has learned no conversion. */
export function resultIn(matches: readonly Match[], [name, ...rest]: Path, span: Span): Result | undefined {
  const own = matches.filter(({ field }) => field.name === name);
  if (rest.length > 0)
    return resultIn(
      own.flatMap(({ records }) => records.flat()),
      rest,
      span,
    );
  const conversion = own[0]?.field.conversion;
  // A rule for long text leaves parts of its span out.
  const found = own.flatMap(({ spans }) => spans).find((value) => value.coincides(span));
  return conversion && resultOf(conversion.convert(found ?? span));
}

function resultOf(converted: Converted): Result {
  if ("problem" in converted) return { problem: `This ${converted.problem}.` };
  return { text: String(converted.value).slice(0, SHOWN.length) };
}
