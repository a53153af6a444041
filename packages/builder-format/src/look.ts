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
export type Trait = keyof Look;
/** The traits that a rule asks for. */
export type Pattern = { [T in Trait]?: Look[T] | undefined };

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

export const TRAITS = Object.keys(PLAIN) as Trait[];

export function traitsOf(pattern: Pattern): Trait[] {
  return TRAITS.filter((trait) => pattern[trait] !== undefined);
}

/** The traits in which the pattern differs from plain text. */
export function marksOf(pattern: Pattern): Trait[] {
  return traitsOf(pattern).filter((trait) => pattern[trait] !== PLAIN[trait]);
}

export function pick(pattern: Pattern, traits: readonly Trait[]): Pattern {
  return Object.fromEntries(TRAITS.filter((trait) => traits.includes(trait)).map((trait) => [trait, pattern[trait]]));
}

/** What all the looks have in common. */
export function shared(looks: readonly Look[]): Pattern {
  const [first = PLAIN] = looks;
  return pick(
    first,
    TRAITS.filter((trait) => looks.every((look) => look[trait] === first[trait])),
  );
}

export function describePattern(pattern: Pattern): string {
  const words: Record<Trait, string> = {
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
  const say = (trait: Trait): string => (pattern[trait] === false ? `not ${words[trait]}` : words[trait]);
  if (traitsOf(pattern).length < TRAITS.length) return traitsOf(pattern).map(say).join(" and ") || "of any look";
  return marksOf(pattern).length > 0 ? `${marksOf(pattern).map(say).join(" and ")} and otherwise plain` : "plain";
}
