import * as v from "valibot";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const text = v.pipe(v.string(), v.nonEmpty());
const texts = v.pipe(v.array(text), v.nonEmpty());

/** Ways in which a row can look unlike a record. */
export const ODDITIES = ["footer", "total", "bold", "sparse", "short"] as const;
export type Oddity = (typeof ODDITIES)[number];

/** Which rows, and what of each. Numbers count from 1. */
const place = v.object({
  take: v.picklist(["row", "cell", "cut-in", "cut-in row"]),
  /** The table has these column headings, or `atLeast` so many of them. */
  headings: v.optional(texts),
  atLeast: v.optional(count),
  /** The table has this many columns. */
  width: v.optional(count),
  /** The last cut-in is this, or has these words. */
  cutIn: v.optional(text),
  cutInWords: v.optional(texts),
  without: v.optional(v.array(v.picklist(ODDITIES))),
  rowHeading: v.optional(text),
  /** From the top level down. */
  columnHeading: v.optional(texts),
  /** Columns to the right of the first that the heading names. */
  offset: v.optional(count),
  column: v.optional(count),
  /** A cell that starts in an earlier column counts too. */
  merged: v.optional(v.boolean()),
  /** Only this one of the rows that meet the other conditions. */
  nthRow: v.optional(count),
});

/** What to take from a cell. Nothing here means all of it. */
const part = v.object({
  /** The end of a tag path. A step is `tag` or `tag.class`. */
  path: v.optional(v.pipe(texts, v.maxLength(8))),
  attribute: v.optional(text),
  nth: v.optional(count),
  line: v.optional(count),
});

/** Strict, because a misspelt condition would silently widen the rule. */
export const tableRule = v.strictObject({ ...place.entries, ...part.entries });

export type GridPlace = v.InferOutput<typeof place>;
export type Part = v.InferOutput<typeof part>;
export type TableRule = GridPlace & Part;
