import * as v from "valibot";

export const MAX_PATTERN_LENGTH = 24;

const delimiter = v.pipe(v.string(), v.minLength(1));
const flag = v.optional(v.boolean());

/** Every scope reads as if it had a line break at each end, so "\n" also brackets its first and last words. */
export const bracketSchema = v.pipe(
  v.object({
    /** A caption. Only the rest of its line is looked at, and that starts there. */
    from: v.optional(delimiter),
    /** The string before the value. */
    left: v.optional(delimiter),
    /** The start of a line will do instead of `left`. */
    leftOptional: flag,
    /** Of several `left`s before the value's end, the last counts. */
    lastLeft: flag,
    /** The string after the value. With neither this nor a shape, the value runs to the end of the scope. */
    right: v.optional(delimiter),
    /** The end of the line will do instead of `right`. */
    rightOptional: flag,
    /** Of several `right`s on the line, the last counts. */
    lastRight: flag,
    /** The value may run over line breaks. */
    multiline: flag,
    /** "number", or a pattern in which 9 is a whole number with its separators, a is a run of letters, and all else is itself. */
    shape: v.optional(
      v.pipe(
        delimiter,
        v.maxLength(MAX_PATTERN_LENGTH),
        v.check((shape) => !/99|aa/.test(shape)),
      ),
    ),
    /** Only this match, from 1, or -1 for the last. */
    nth: v.optional(v.pipe(v.number(), v.integer(), v.minValue(-1), v.notValue(0))),
  }),
  v.check(({ left, shape }) => left !== undefined || shape !== undefined, "A bracket needs a left string or a shape"),
);

export type Bracket = v.InferOutput<typeof bracketSchema>;

export function describeBracket(bracket: Bracket): string {
  const { left, leftOptional, lastLeft, right, rightOptional, lastRight, shape, nth } = bracket;
  const side = (text: string, isLast?: boolean): string =>
    `${isLast ? "the last " : ""}${JSON.stringify(text.replaceAll("\n", "⏎"))}`;
  const which = nth === undefined ? "the" : nth < 0 ? "the last" : `the ${ordinal(nth)}`;
  const noun = shape === undefined ? "text" : shape === "number" ? "number" : `text shaped like "${shape}"`;
  const from =
    left === "\n"
      ? "at the start of a line"
      : left && `after ${side(left, lastLeft)}${leftOptional ? " (if any)" : ""}`;
  const to =
    right === "\n"
      ? "up to the end of the line"
      : right && `before ${side(right, lastRight)}${rightOptional ? " (if any)" : ""}`;
  return `${which} ${noun} ${[from, to ?? (shape ? "" : "up to the end")].filter(Boolean).join(" and ")}${bracket.from ? `, following ${side(bracket.from)}` : ""}`.trim();
}

function ordinal(count: number): string {
  return ["first", "second", "third", "fourth"][count - 1] ?? `${count}th`;
}
