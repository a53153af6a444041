import { kindOf } from "@wrapsmith/html";
import { mayAffirm, quote } from "@wrapsmith/values";
import * as v from "valibot";
import { WrapsmithError } from "../errors.ts";
import type { Conversion, Converted, Shown, Value } from "../language/conversion.ts";
import type { Span } from "../span/span.ts";
import { hasMarker, lastKey } from "./marker-place.ts";

const booleanFormat = v.strictObject({
  /** The markers. In one, "#" stands for any count but 0. */
  when: v.array(v.string()),
  /** The kinds of place where they stood. Another text there may mean true as well. */
  places: v.optional(v.array(v.string())),
});
type BooleanFormat = v.InferOutput<typeof booleanFormat>;

/** Says whether a marker, such as "In stock", is there. built-in.ts adds the search for markers, which only learning needs. */
export const booleanConversion: Conversion<"boolean", "boolean"> = {
  package: "@wrapsmith/core",
  version: 1,
  name: "boolean",
  type: "boolean",
  absent: false,
  claims: (label) => typeof label === "boolean",
  parseLabel(label: Value): boolean | undefined {
    const word = String(label).trim().toLowerCase();
    return word === "true" || word === "false" ? word === "true" : undefined;
  },
  mentions: () => [],
  locate() {
    throw new WrapsmithError(
      'This conversion only reads. To learn or repair, load the wrapper with "wrapsmith" or "@wrapsmith/core".',
    );
  },
  learn: (samples) => ({
    when: [...new Set(samples.map(({ text }) => text))].sort(),
    places: [...new Set(samples.flatMap(({ span }) => kindOfPlace(span) ?? []))].sort(),
  }),
  read(data) {
    const format = v.parse(booleanFormat, data);
    const { when } = format;
    return {
      convert: (shown) => convert(shown, format),
      describe: () => `true if it says ${when.map((text) => quote(text)).join(" or ") || "what an example names"}`,
    };
  },
};

function convert(shown: Shown, { when: markers, places = [] }: BooleanFormat): Converted {
  const verdicts = markers.map((marker) => hasMarker(shown, marker));
  if (verdicts.includes(true)) return { value: true };
  const doubted = markers[verdicts.indexOf(undefined)];
  if (doubted) return { problem: `has ${quote(doubted)} among other words. Label such a page` };
  // What the false examples say is among the field's blanks, and never gets here.
  const place = kindOfPlace(shown.span) ?? "";
  const isUsualPlace = places.some((own) => (shown.span.inset ? lastKey(own) === lastKey(place) : own === place));
  return isUsualPlace && mayAffirm(shown.text)
    ? { problem: "is in no example, and may mean true. Label such a page" }
    : { value: false };
}

/** The kind of element or inset, if it holds one answer. Classes and rows of badges tell of many things. */
function kindOfPlace({ trimmed: { page, holder, inset } }: Span): string | undefined {
  if (inset) return inset.source === "class" ? undefined : inset.role;
  const isInRow = [page.previous(holder), page.next(holder)].some(
    (node) => node > 0 && kindOf(page, node) === kindOf(page, holder),
  );
  return isInRow && page.name(holder) !== "td" ? undefined : kindOf(page, holder);
}
