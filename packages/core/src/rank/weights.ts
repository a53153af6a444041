/** The default ranking's weights. The unit is one point of fragility. */
export const WEIGHTS = {
  /** What a later builder's rule must lead by to beat an earlier one's. */
  biasMargin: 0.6,
  /** For each point of doubt about the occurrences that a rule was made from. */
  doubt: 1,
  /** For finding, in every unlabelled scope, one value just like the labelled ones. */
  coverage: 3,
  /** For finding all the items of a list that are like the labelled ones, and no others. */
  completeness: 6,
  /** Against finding several different values for a field that takes one. */
  ambiguity: 0.8,
  /** Against finding the labelled value again in every unlabelled scope. */
  constancy: 1,
  /** For finding what all the rules of other kinds find. */
  agreement: 2,
  /** Against finding no more items where "..." says that there are some. */
  shortfall: 3,
};

/** Likenesses, from 0 to 1, at which one more value counts neither for its rule nor against it. */
export const BREAK_EVEN = { value: 0.55, item: 0.7 };
