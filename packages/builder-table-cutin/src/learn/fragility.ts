/** What each thing that a rule leans on adds to its fragility. */
export const FRAGILITY = {
  // Where the cell or row is.
  columnHeading: 0.3,
  headings: 0.35,
  markedRowHeading: 0.4,
  /** A plain first cell in a table of two columns. */
  plainRowHeading: 0.8,
  cutIn: 0.5,
  dataColumn: 0.9,
  layoutColumn: 2.2,
  /** A table known only by its width. */
  width: 0.5,
  /** Words that are probably data, or a condition that the labels do not call for. */
  accident: 2.5,
  /** The first of several rows on a page. */
  firstRow: 0.9,
  laterRow: 1.7,
  /** A later row of a record that has several. */
  rowOfRecord: 0.3,
  offset: 0.3,

  // Where the value is in the cell.
  element: 0.1,
  line: 0.25,
  /** The first of several, where one is wanted. */
  firstOfSeveral: 0.2,
  nth: 0.7,
  nestedTable: 0.6,

  /** Each further condition, so that the plainer of two rules wins. */
  detail: 0.05,
} as const;

/** A candidate for a rule or a piece of one. */
export interface Rated<T> {
  readonly rule: T;
  readonly fragility: number;
}

export function rated<T>(rule: T, fragility: number): Rated<T> {
  return { rule, fragility };
}

/** The candidate with more conditions, at a cost. */
export function narrowed<T>({ rule, fragility }: Rated<T>, conditions: Partial<T>, cost: number): Rated<T> {
  return rated({ ...rule, ...conditions }, fragility + cost);
}
