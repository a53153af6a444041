export type WarningKind =
  /** A value breaks what the user expects of its field. */
  | "expectation"
  /** A field that is usually there is not. */
  | "missing"
  /** The field's rule failed, and the value is a backup's. */
  | "backup"
  /** Backups find something else than the field's rule. */
  | "disagreement"
  /** A value, its caption or the length of a list is unlike those seen. */
  | "unlike"
  /** A value does not convert to the field's type. */
  | "conversion"
  /** Look-alikes of the records were left out. */
  | "skipped"
  /** The page's markup has changed, and no backup bears the value out. */
  | "unconfirmed"
  /** The value may well be wrong: a rival reads something else, it is unlike the confirmed ones, or its rule is a poor one. */
  | "doubt"
  /** The field could not be learned. */
  | "unlearned"
  /** The page is of another kind. */
  | "page"
  /** A value has bytes that could not be decoded. For those who decode pages to give. */
  | "encoding"
  /** A rendered page may lack data: it was still loading, a request of its own failed, or its list met a limit. */
  | "render"
  /** A link was not followed. For crawlers to give. */
  | "link"
  /** On loading: a backup's builder is not in the bias. */
  | "builder";
