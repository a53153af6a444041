// What the server and the browser say to each other. Types only, so that the client can import it.

export type FieldKind = "text" | "list" | "record" | "records";

/** The names that lead to a field. */
export type Path = readonly string[];

export interface Step {
  readonly name: string;
  readonly kind: FieldKind;
}

/** A node of the schema. */
export interface Shape extends Step {
  readonly fields: readonly Shape[];
}

/** Nodes `first` to `last` of a page. The offsets count in the collapsed text of those nodes. */
export interface ValueAddress {
  readonly first: number;
  readonly last: number;
  readonly start?: number | undefined;
  readonly end?: number | undefined;
}

/** A span as the browser knows it. Edits name it by `key`. */
export interface Value extends ValueAddress {
  readonly key: string;
  /** Cut short if it is long. */
  readonly text: string;
  /** That of the whole text. */
  readonly length: number;
  readonly inset?: "attribute" | "decoded" | undefined;
}

/** A value that the user may mean, and what sort of thing it is. */
export interface Choice extends Value {
  readonly title: string;
}

export type SearchArea = "meta" | "decoded" | "text" | "attribute";

export interface Found extends Choice {
  /** Whether the query is its whole text, its whole title, or a part of either. */
  readonly fit: "exact" | "named" | "partial";
  /** The words of it that the query matches, unless that is all of them. */
  readonly typed: Choice | undefined;
  /** What else a click on it would offer. */
  readonly carried: readonly Choice[];
}

export interface SearchResults {
  readonly total: number;
  readonly choices: readonly Found[];
}

export interface Highlight extends Value {
  readonly path: Path;
  readonly state: "marked" | "predicted" | "rejected" | "record" | "omitted";
  /** Why a part of a long text is omitted. */
  readonly reason?: "label" | "repeated" | "declared" | "looks";
}

/** What one page's labels say of a field, besides its values. */
export type Verdict = "absent" | "complete" | "partial";

/** The nodes in which a new field most likely belongs to the record or records at `path`, or a new item to that list. */
export interface Reach extends Pick<ValueAddress, "first" | "last"> {
  readonly path: Path;
}

export interface PageLabels {
  readonly reaches: readonly Reach[];
  readonly highlights: readonly Highlight[];
  /** The parts that long texts leave out. */
  readonly omitted: readonly Highlight[];
  readonly verdicts: readonly { readonly path: Path; readonly verdict: Verdict }[];
}

export type ShownNode =
  | readonly [node: number, parent: number, text: string]
  | readonly [node: number, parent: number, name: string, attributes: readonly (readonly [string, string])[]];

export interface ShownPage {
  readonly name: string;
  /** The address that its styles and images are relative to, if that is known. */
  readonly base: string | undefined;
  readonly isHtml: boolean;
  /** Whether it has style sheets of which none can be shown. */
  readonly lacksStyles: boolean;
  /** The elements at which its main content may start, the likeliest first. */
  readonly starts: readonly number[];
  readonly nodes: readonly ShownNode[];
}

/** Takes one reading of a field in doubt, by the keys of its values and of the page or record that they are in. */
export interface Settlement {
  readonly type: "settle";
  readonly path: Path;
  readonly scope: string;
  readonly keys: readonly string[];
  /** The keyword of the field's expectation that this reading breaks, which goes. */
  readonly waives?: string | undefined;
}

/** Takes proposed fields, each under its own name unless another is given. */
export interface Adoption {
  readonly type: "adopt";
  readonly fields: readonly { readonly id: number; readonly name?: string | undefined }[];
}

export type PageEdit = { readonly page: number } & (
  | Settlement
  | {
      readonly type: "mark";
      readonly steps: readonly Step[];
      readonly key: string;
      readonly part?: readonly [number, number] | undefined;
      /** Labels the entries around the value, for the list of records at the last step. */
      readonly isMap?: boolean | undefined;
    }
  | {
      readonly type: "unmark" | "reject" | "rejectRecord" | "keep" | "leaveOut";
      readonly path: Path;
      readonly key: string;
    }
  | { readonly type: "mean"; readonly path: Path; readonly key: string; readonly value: string | number }
  | {
      readonly type: "absent";
      readonly path: Path;
      readonly key?: string | undefined;
      /** Is refused if the field has a label on the page. */
      readonly sparesLabels?: boolean | undefined;
    }
  | { readonly type: "accept" | "complete" | "completeAsMarked" | "reopen" | "clear"; readonly path: Path }
);

export type SchemaEdit =
  | { readonly type: "add"; readonly steps: readonly Step[] }
  | { readonly type: "rename"; readonly path: Path; readonly name: string }
  | { readonly type: "remove" | "toggleList" | "unpin"; readonly path: Path }
  | { readonly type: "waive"; readonly path: Path; readonly keyword: string }
  | { readonly type: "pin"; readonly path: Path; readonly rule: unknown };

export type Edit =
  | PageEdit
  | SchemaEdit
  | Adoption
  | { readonly type: "address"; readonly url: string }
  | { readonly type: "undo" | "redo" };

export interface Edited {
  /** The page whose labels an undo or a redo has changed. */
  readonly page?: number | undefined;
  /** The label that a new one has taken the place of, in quotes. */
  readonly replaced?: string | undefined;
  /** What the edit has taken out of the file, or has done that may not be meant, in sentences. */
  readonly removed?: string | undefined;
}

export interface RuleView {
  readonly description: string;
  readonly builders: readonly string[];
  readonly rule?: unknown;
}

export interface FieldView extends Shape {
  readonly path: Path;
  readonly fields: readonly FieldView[];
  readonly rule: RuleView | undefined;
  /** How likely its rule is to be right, from 0 to 1. */
  readonly confidence: number | undefined;
  readonly runnersUp: readonly RuleView[];
  readonly isPinned: boolean;
  readonly failure: string | undefined;
  readonly notice: string | undefined;
}

export interface Suggestion {
  readonly page: number;
  readonly field: string;
  readonly reason: string;
}

/** A field that `discover` has found. */
export interface Proposal {
  readonly id: number;
  /** The page on which it would be labelled. */
  readonly page: number;
  readonly steps: readonly Step[];
  readonly samples: readonly string[];
}

export interface Proposals {
  readonly isSearching: boolean;
  readonly problem: string | undefined;
  readonly fields: readonly Proposal[];
}

/** What some of a field's rules read in the page or record in doubt. */
export interface ReadingView {
  readonly rule: string | undefined;
  /** A value is disputed if the warning is about it, or if another reading lacks it. */
  readonly values: readonly (Value & { readonly isDisputed: boolean })[];
}

export interface DoubtView {
  readonly path: Path;
  readonly message: string;
  /** The keyword of the expectation that the wrapper's reading breaks. */
  readonly broken: string | undefined;
  /** The page or record that was read. */
  readonly scope: Value;
  /** Which of its list's records that is, counted from 1. */
  readonly record: { readonly number: number; readonly count: number } | undefined;
  /** The wrapper's reading, unless it has no place on the page. */
  readonly own: ReadingView | undefined;
  readonly mayBeRight: boolean;
  readonly rivals: readonly ReadingView[];
}

/** A labelled text that cannot be converted until the user chooses among its meanings, or gives the site's address. */
export interface Question {
  readonly path: Path;
  readonly page: number;
  readonly value: Value;
  readonly meanings: readonly (string | number)[] | "address";
}

/** What a runner-up would read otherwise, with a few examples in words. */
export interface Difference {
  readonly pagesCompared: number;
  readonly pagesChanged: number;
  readonly changes: readonly {
    readonly page: number;
    readonly name?: string;
    readonly from: string;
    readonly to: string;
  }[];
}

/** A field that cannot be learned from its labels as they are, and is shown as it was before. */
export interface SetbackView {
  readonly path: Path;
  readonly message: string;
  /** The keyword of the expectation that a label breaks. */
  readonly broken: string | undefined;
  /** Whether the last edit has changed this field, so that Undo is about it. */
  readonly isUndoable: boolean;
}

/** What a value is converted to, or why it is not. */
export type Result = { readonly text: string } | { readonly problem: string };

export interface Overview {
  /** Grows with every change. */
  readonly serial: number;
  readonly file: string;
  readonly isSaved: boolean;
  readonly pageCount: number;
  /** Changes when the pages have been numbered anew. */
  readonly edition: number;
  /** For each page that has changed on disk, how often. */
  readonly versions: Readonly<Record<number, number>>;
  readonly fields: readonly FieldView[];
  readonly setbacks: readonly SetbackView[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** "learning" until the highlights are new, then "checking" until the wrapper is, then "filling" the table. */
  readonly phase: "learning" | "checking" | "filling" | "idle";
  /** Changes whenever highlights may have. */
  readonly stamp: number;
  readonly rowsDone: number;
  readonly rowsWithWarnings: number;
  readonly hasWrapper: boolean;
  readonly suggestions: readonly Suggestion[];
  readonly proposals: Proposals;
  readonly problem: string | undefined;
}

export interface Cell {
  /** The first few values. */
  readonly values: readonly string[];
  readonly count: number;
}

export interface Row {
  readonly page: number;
  /** Its record's index among the page's, unless it stands for the page or for an empty list. */
  readonly record: number | undefined;
  readonly name: string;
  readonly isLabelled: boolean;
  readonly isStale: boolean;
  /** By the field's dotted name. */
  readonly cells: readonly (readonly [string, Cell])[];
  /** One about the page or about a list as a whole is on the page's first row alone. That about a list marks no cell. */
  readonly warnings: readonly {
    readonly field?: string | undefined;
    readonly message: string;
    readonly marksCells: boolean;
  }[];
}

export interface Rows {
  readonly total: number;
  readonly from: number;
  readonly rows: readonly Row[];
  /** The index of the open page's first row, or -1. */
  readonly firstOfPage: number;
}
