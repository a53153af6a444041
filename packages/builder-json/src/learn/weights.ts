/** What each trait of a rule adds to its fragility. */
export const FRAGILITY = {
  // Where the path starts.
  topType: 0,
  /** An entity beside the one that the page says most about. */
  minorEntity: 0.6,
  typeAnywhere: 0.2,
  /** The type of an inner object, which says what a value is but not whose. */
  innerType: 0.45,
  /** Added to a type outside JSON-LD, where it is no promise to search engines. */
  privateType: 0.35,
  record: 0.1,
  root: 0.4,
  unnamedRoot: 0.55,
  /** By the number of keys: one says little, and many are as brittle as the whole path. */
  lastKeys: [0.8, 0.5, 0.55],
  captionAnywhere: 0.3,
  /** For each key after the second. */
  key: 0.06,
  /** Markup changes more often than data does. */
  attribute: 0.2,

  // How it chooses among entries.
  firstIndex: 0.2,
  index: 1.3,
  lastDiscount: 0.4,
  entryType: 0.1,
  pairCaption: 0.1,
  /** Taking the value of a caption-and-value pair without asking for its caption. */
  pairByPosition: 1,
  siblingValue: 0.8,
  anyId: 0.2,
  anyKey: 0.4,
  oneId: 2.5,

  /** JSON-LD read only in the shape that the example has. */
  oneShape: 0.1,
  /** For each kind of heading that is read as an item: those of sections, and those of entries. */
  headings: 0.04,
  copy: 0.15,
  otherEntity: 0.6,
  /** A single value that is only the first of several from one list. */
  firstOfList: 0.15,
  /** A single value that is only the first of several from different places. */
  firstOfMany: 0.9,
} as const;
