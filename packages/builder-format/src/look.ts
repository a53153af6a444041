import * as v from "valibot";

const lookSchema = v.strictObject({
  bold: v.boolean(),
  italic: v.boolean(),
  underline: v.boolean(),
  strike: v.boolean(),
  link: v.boolean(),
  /** In CSS pixels. */
  size: v.number(),
  color: v.string(),
  background: v.string(),
  font: v.string(),
  position: v.picklist(["baseline", "sub", "super"]),
});

/** What a piece of text looks like. */
export type Look = v.InferOutput<typeof lookSchema>;
export type Aspect = keyof Look;
/** The aspects that a rule asks for. */
export type Pattern = { [T in Aspect]?: Look[T] | undefined };

export const patternSchema = v.partial(lookSchema);

export const PLAIN: Look = {
  bold: false,
  italic: false,
  underline: false,
  strike: false,
  link: false,
  size: 16,
  color: "#000000",
  background: "none",
  font: "default",
  position: "baseline",
};

export const ASPECTS = Object.keys(PLAIN) as Aspect[];

export function aspectsOf(pattern: Pattern): Aspect[] {
  return ASPECTS.filter((aspect) => pattern[aspect] !== undefined);
}

/** The aspects in which the pattern differs from plain text. */
export function marksOf(pattern: Pattern): Aspect[] {
  return aspectsOf(pattern).filter((aspect) => pattern[aspect] !== PLAIN[aspect]);
}

export function pick(pattern: Pattern, aspects: readonly Aspect[]): Pattern {
  return Object.fromEntries(
    ASPECTS.filter((aspect) => aspects.includes(aspect)).map((aspect) => [aspect, pattern[aspect]]),
  );
}

/** What all the looks have in common. */
export function shared(looks: readonly Look[]): Pattern {
  const [first = PLAIN] = looks;
  return pick(
    first,
    ASPECTS.filter((aspect) => looks.every((look) => look[aspect] === first[aspect])),
  );
}

export function describePattern(pattern: Pattern): string {
  const words: Record<Aspect, string> = {
    bold: "bold",
    italic: "italic",
    underline: "underlined",
    strike: "struck out",
    link: "a link",
    size: `${pattern.size}px`,
    color: `coloured ${pattern.color}`,
    background: pattern.background === "none" ? "on no background" : `on ${pattern.background}`,
    font: `in the font ${JSON.stringify(pattern.font)}`,
    position: pattern.position === "baseline" ? "on the baseline" : `${pattern.position}script`,
  };
  const say = (aspect: Aspect): string => (pattern[aspect] === false ? `not ${words[aspect]}` : words[aspect]);
  if (aspectsOf(pattern).length < ASPECTS.length) return aspectsOf(pattern).map(say).join(" and ") || "of any look";
  return marksOf(pattern).length > 0 ? `${marksOf(pattern).map(say).join(" and ")} and otherwise plain` : "plain";
}
