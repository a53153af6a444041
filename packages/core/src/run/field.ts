import type { Predicate } from "../language/predicate.ts";
import type { Span } from "../span/span.ts";
import type { Expectation } from "./expectation-keywords.ts";
import type { FieldConversion } from "./field-conversion.ts";
import type { Range, ValueProfile } from "./value-profile.ts";

const USUAL = 0.85;
/** Below this many scopes, a caption or the length of a list may have been an accident. */
export const ENOUGH_SCOPES = 3;

/** A node of the catalog tree. */
export interface Field {
  readonly name: string;
  /** Text, a list of text, a record that only groups fields, or a list of records. */
  readonly kind: "text" | "list" | "record" | "records";
  /** Extracts the values or records from the parent's scope. A field that no example has a value for has none. */
  readonly rule?: Predicate;
  /** Makes typed values of what the rule finds. Without one, they are text. */
  readonly conversion?: FieldConversion | undefined;
  readonly expect?: Expectation | undefined;
  /** Other rules that fit the examples, the backups first. */
  readonly alternatives?: readonly Alternative[];
  /** How likely `rule` is to be right in a scope that is right, from 0 to 1. */
  readonly confidence?: number | undefined;
  /** The rule's score, term by term. */
  readonly terms?: Readonly<Record<string, number>> | undefined;
  readonly profile?: Profile;
  readonly fields: readonly Field[];
  /** For a record: it is null when all its fields are absent. */
  readonly nullable?: boolean;
  /** It could not be learned, so being empty says nothing about the page. */
  readonly failed?: boolean;
  /** For a field of the page: it was learned on the first release's reading of pages, and keeps that. */
  readonly isFirstReading?: boolean;
}

/** A rule that may be right where the field's own is not. One that is no backup is a rival. */
export interface Alternative {
  readonly rule: Predicate;
  /** Its odds against the field's rule where the two differ, from 0 to 1. */
  readonly odds: number;
  /** It gave what the field's rule gave wherever that was learned, so it may stand in. */
  readonly isBackup?: boolean;
  /** For a backup: it checks the field's rule on every page. */
  readonly witness?: boolean;
  /** The digests of the caption that its values had. What it finds under another is a neighbour. */
  readonly caption?: string;
  /** For a backup that goes by position: a digest of the tags around its value. Elsewhere, the position means nothing. */
  readonly route?: string;
}

/** What a field's confirmed values were like: those that a label gave, or that rules of other families agreed on. */
export interface Profile {
  /** How many pages or records it was run on, and in how many of them it found something. */
  readonly scopes: number;
  readonly present: number;
  /** An example says that it may be absent. */
  readonly optional?: boolean;
  /** For a list: how many items it had where it had any. */
  readonly count?: Range;
  /** For records: the examples leave out look-alikes, so skipping some is no fault. */
  readonly selective?: boolean;
  /** For a list of text: no item was ever marked up unlike the rest. For text: no label ended in what may be a badge. */
  readonly uniform?: boolean;
  /** Its rule never found a second value. */
  readonly single?: boolean;
  /** The digests of the caption that all its values had. */
  readonly caption?: string;
  /** For a field of the page: the digests of the elements that its first value stood in. */
  readonly containers?: string;
  /** For records whose cells look alike: how many each had. */
  readonly cells?: number;
  /** For a field of the page: the facts about its surroundings that held on most pages. */
  readonly settings?: Readonly<Record<string, string>>;
  readonly values?: ValueProfile;
  /** The digests of the usual classes, tags, signs and first and last characters of its values or records. */
  readonly looks?: string;
  /** The signs of doubt that a label has shown to mean nothing here. */
  readonly refuted?: readonly string[];
  /** The digests of the pages on which it is labelled in full. */
  readonly settled?: string;
  /** For a repaired field whose labels no person gave: how likely they were to be right. */
  readonly guessed?: number;
}

/** What a rule gives a field: all that it extracts for a list, and otherwise the first. */
export function findsOf(
  { kind, conversion }: Pick<Field, "kind" | "conversion">,
  rule: Predicate | undefined,
  scope: Span,
): readonly Span[] {
  const isMarked = conversion?.plugIn.locate !== undefined;
  if (kind === "text" && rule?.first && !isMarked) {
    const value = rule.first(scope);
    return value ? [value] : [];
  }
  const found = rule?.execute(scope) ?? [];
  if (kind !== "text" || found.length < 2) return found;
  return [(isMarked && markerAmong(found, scope, conversion)) || (found[0] as Span)];
}

/** A marker may be any of a record's badges. On a whole page, only the first one's siblings are about the same thing. */
function markerAmong(found: readonly Span[], scope: Span, conversion: FieldConversion): Span | undefined {
  const rowOf = ({ page, wrappers, holder }: Span): number =>
    scope.isPage ? page.parent(wrappers.at(-1) ?? holder) : 0;
  return found.find(
    (span) => conversion.valueAt(span) !== conversion.valueAt(undefined) && rowOf(span) === rowOf(found[0] as Span),
  );
}

export const isList = ({ kind }: Field): boolean => kind === "list" || kind === "records";

export const backupsOf = ({ alternatives = [] }: Field): Alternative[] => alternatives.filter((own) => own.isBackup);

/** The field's rule and those of its backups. */
export function rulesOf(field: Field): Predicate[] {
  return [...(field.rule ? [field.rule] : []), ...backupsOf(field).map(({ rule }) => rule)];
}

/** Whether the field was there so often that its absence is news. */
export function isUsual({ profile }: Field): boolean {
  return profile !== undefined && !profile.optional && profile.present >= USUAL * profile.scopes;
}

/** The fields that have values or records of their own, looking through the records that only group. */
export function ownFields(fields: readonly Field[]): Field[] {
  return fields.flatMap((field) => (field.kind === "record" ? ownFields(field.fields) : field));
}

/** How deep records and lists may nest, in examples and in wrappers. */
export const MAX_NESTING = 32;

/** The dotted name of a field in the record at `parent`. */
export function fieldPath(parent: string, name: string): string {
  return parent ? `${parent}.${name}` : name;
}

/** The dotted name with a backslash before a dot that is part of a name, which tells "a.b" from `b` in `a`. */
export const fieldKey = (parent: string, name: string): string => fieldPath(parent, name.replace(/[.\\]/g, "\\$&"));

export const pathOfKey = (key: string): string => key.replace(/\\(.)/g, "$1");

/** The key that a user means by a dotted name. The backslashes are needed only where two fields share one. */
export const keyMeantBy = (written: string, keys: readonly string[]): string | undefined =>
  keys.includes(written) ? written : keys.find((key) => pathOfKey(key) === written);
