// How likely it is that a text is what makes a field true.

import { isAffirmation, type NameTest } from "@wrapsmith/values";

/** A marker's text, and the words at its place. */
export interface MarkerWords {
  readonly text: string;
  readonly caption: string;
  /** The attribute or key that it is the value of, if it is not in the page's text. */
  readonly key: string | undefined;
  /** The names of what is around it. */
  readonly surroundings: string;
}

/** From 0 to 1, how like the field's name a marker is, and how like it its surroundings are. */
export interface Likeness {
  readonly own: number;
  readonly around: number;
}

const BY_NAME = { named: 4, affirmed: 5, captioned: 2, unseen: 0.8 };
const SIGNS = {
  /** Some unlabelled scopes have it, and some do not. */
  varies: 1.5,
  /** Every unlabelled scope has it, so it may be part of the template. */
  constant: -1,
  /** None has it, so it may be data. */
  unique: -1,
  recurs: 1,
  ownPlace: 1,
  visible: 0.5,
  identified: 0.2,
  hidden: -1.5,
  denial: -1.5,
};

/** A "yes" is as like the name as its caption or key, which must then say little else. */
export function markerLikeness(name: NameTest, { text, caption, key, surroundings }: MarkerWords): Likeness {
  const around = name.share(`${caption} ${surroundings}`);
  // Scripts have hundreds of switches, so a key with one more word than the name is most likely another.
  if (isAffirmation(text))
    return {
      own: key === undefined ? around : Math.max(name.likeness(caption) ** 2, name.likeness(key) ** 3),
      around: 0,
    };
  return { own: name.isDeniedBy(text) ? 0 : name.likeness(text) * (key === undefined ? 1 : BY_NAME.unseen), around };
}

export function markerMerit(
  text: string,
  { own, around }: Likeness,
  signs: Record<keyof typeof SIGNS, boolean>,
): number {
  const byName = own > 0 ? own * (isAffirmation(text) ? BY_NAME.affirmed : BY_NAME.named) : BY_NAME.captioned * around;
  return Object.entries(SIGNS).reduce(
    (sum, [sign, weight]) => sum + weight * Number(signs[sign as keyof typeof SIGNS]),
    byName,
  );
}
