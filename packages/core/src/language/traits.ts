/** What a rule declares about itself, which is all that core knows of it. They follow from its data form alone. */
export interface Traits {
  /** Any word for what it rests on. Rules of different families break apart, so one can check or stand in for another. */
  readonly family: string;
  /** It reads what the page declares for machines, which does not move with the markup. */
  readonly declared: boolean;
  /** It tells look-alikes apart only by where they stand, so a new cell or sibling misleads it. */
  readonly byPosition: boolean;
  /** It rests on the words around a value, which it may have learned by heart. */
  readonly byWords: boolean;
  /** It tells its values by how they look, so they may stand anywhere and be marked up unlike the labelled ones. */
  readonly byLooks: boolean;
  /** It is quick enough to check another rule on every page. */
  readonly cheap: boolean;
  /** The page's words that it looks for, such as a caption or a heading. */
  readonly words: readonly string[];
  /** The classes, ids, attribute values and keys that it looks for. */
  readonly names: readonly string[];
}

export const NO_TRAITS: Omit<Traits, "family"> = {
  declared: false,
  byPosition: false,
  byWords: false,
  byLooks: false,
  cheap: false,
  words: [],
  names: [],
};

/** The traits of a rule that is made of others. */
export function joinTraits(parts: readonly Traits[]): Traits {
  return {
    family: [...new Set(parts.map(({ family }) => family))].join("+"),
    declared: parts.every(({ declared }) => declared),
    byPosition: parts.every(({ byPosition }) => byPosition),
    byWords: parts.some(({ byWords }) => byWords),
    byLooks: parts.every(({ byLooks }) => byLooks),
    cheap: parts.every(({ cheap }) => cheap),
    words: parts.flatMap(({ words }) => words),
    names: parts.flatMap(({ names }) => names),
  };
}
