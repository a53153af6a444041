/** The default ranking's weights. The unit is one point of fragility. */
export const WEIGHTS = {
  /** What a later builder's rule must lead by to beat an earlier one's. */
  biasMargin: 0.8,
  /** The same, where the two find different things in the unlabelled scopes, so that the lead is more than looks. */
  biasMarginInDispute: 0.3,
  /** For each point of the cost of its alignment. */
  alignment: 1,
  /** For finding, in every unlabelled scope, one value just like the labelled ones. */
  coverage: 3,
  /** For finding all the items of a list that are like the labelled ones, and no others. */
  completeness: 6,
  /** Against missing or adding even one item, however long the list. */
  exactness: 1.5,
  /** Against finding several different values for a field that takes one. */
  ambiguity: 0.8,
  /** Against picking a pager's link by anything but the way that it leads. */
  signpost: 2,
  /** Against finding the labelled value again in every unlabelled scope. */
  constancy: 1,
  /** For finding what all the rules of other kinds find. */
  agreement: 2,
  /** Against finding no more items where "..." says that there are some. */
  shortfall: 3,
  /** Against taking what belongs to another field. */
  taken: 4,
  /** Against missing a marker, or finding one that is not there. */
  markerSlips: 100,
};

/** A rule more fragile than this goes by position, and gets only the smaller margin from its place in the bias. */
export const BY_POSITION = 1.5;

/** Likenesses, from 0 to 1, at which one more value counts neither for its rule nor against it. */
export const BREAK_EVEN = { value: 0.55, innerItem: 0.55, item: 0.75, endItem: 0.85 };

/** What one unlabelled scope counts for, where a value just like the labelled ones counts for 1. */
export const COVERAGE = {
  /** Values vary, so they need not be just alike to count in full. */
  leeway: 1.4,
  /** For finding nothing, times the share of scopes where the rule does find something. */
  absence: 0.5,
  otherCaption: -0.2,
  /** The factor for a value that is only the first of several. */
  ambiguous: 0.75,
  distrustPerFragility: 0.25,
  /** What a whole value counts for whatever it looks like, such as "n/a" under a heading, if its rule is sturdy. */
  floor: 0.9,
  floorPerFragility: 1.3,
};

/** Factors on the likeness of a value that is odd in a way that no labelled value is. */
export const ODDITY = {
  struckOut: 0.5,
  unbalanced: 0.6,
  /** It is not under the heading that names the list on every page. */
  otherSection: 0.72,
  /** The same for a record, whose fields say more than its heading. */
  recordInOtherSection: 0.85,
  /** It is in a footer, a menu or the like. */
  inMargin: 0.6,
  /** It is a pattern for scripts to fill in. */
  inTemplate: 0.3,
  /** It is what an image shows until its real address is loaded. */
  standIn: 0.3,
  otherColumn: 0.7,
};

/** How much sturdier a rule must be for another that contradicts it to lose its credit for finding more. */
export const AUTHORITY = { sameOccurrences: 0.3, otherOccurrences: 0.8, coverage: 0.4 };
