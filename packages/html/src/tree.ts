export const DOCUMENT = "#document";
export const TEXT = "#text";

export interface Names {
  /** Lower-case tag names, `TEXT` and `DOCUMENT`. */
  readonly names: readonly string[];
  numberOf(name: string): number | undefined;
}

/**
 * A page's nodes in flat arrays, indexed in pre-order. Node 0 is the document, and the subtree of
 * node n is the nodes n to `last[n]`. Comments and doctypes are left out. The arrays may be longer
 * than `size`. Every offset counts UTF-16 units in the page's source, where entities are still encoded.
 */
export interface Tree {
  readonly size: number;
  /** The number of the node's name in `table`. Two nodes have the same name only if they have the same number. */
  readonly tag: Int32Array;
  readonly table: Names;
  /** -1 for the document. */
  readonly parent: Int32Array;
  readonly last: Int32Array;
  /** For text, its range in the source. For an element, its range in `attributes`. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  /** Four offsets for each attribute: the start and end of its name, then of its value. */
  readonly attributes: Int32Array;
  /** Two offsets for each comment in HTML: the start and end of its text. */
  readonly comments?: readonly number[] | undefined;
  /** For each node, the `template` of the shadow root that it belongs to, or 0. Most pages have none. */
  readonly shadowRoots?: Int32Array;
}
