import { concatMap, oddityOf } from "@wrapsmith/values";
import { asFirstRead } from "../span/page.ts";
import type { Span } from "../span/span.ts";
import { standsUnder } from "./caption-profile.ts";
import { type Field, fieldPath, findsOf, isUsual } from "./field.ts";
import { VALUE } from "./map.ts";
import { backupFinds, readsAlike, type Verdict, vote } from "./vote.ts";

/**
 * What a field has in each of its scopes on one page. A field of a list's records is read as a
 * whole, so its backups are asked once for the page and not once for each record.
 */
export interface Column {
  readonly field: Field;
  readonly path: string;
  readonly scopes: readonly Span[];
  /** For each scope, the values or the records. */
  readonly finds: readonly (readonly Span[])[];
  /** Whether a scope is in the data. A record with no value is not. */
  readonly counts: (scope: number) => boolean;
  /** The columns of the fields under it, whose scopes are all of `finds` in order. */
  readonly inner: readonly Column[];
  readonly verdict: Verdict;
  /** The values that are unlike those seen. */
  readonly odd: readonly Span[];
  /** A value that stands under another caption than the usual one. */
  readonly misplaced?: Span;
}

/** The most items of one list that a sample has. */
export const SAMPLE = 2000;

/** When to run the backups: never, as in a sample, when something looks wrong, or always because the page has changed. */
export type Caution = "sample" | "none" | "usual" | "changed";

/** Where this many records should have an optional field, it is suspect that none has. */
const SURELY_SOME = 3;
const UNCHECKED: Verdict = { kind: "unchecked" };
const NONE: readonly never[] = [];

export function readColumns(
  fields: readonly Field[],
  scopes: readonly Span[],
  caution: Caution,
  parent = "",
  counts: Column["counts"] = () => true,
): Column[] {
  if (scopes[0]?.page.isFirstReading === false && fields.some((field) => field.isFirstReading)) {
    if (fields.every((field) => field.isFirstReading)) return readColumns(fields, scopes.map(asFirstRead), caution);
    return fields.flatMap((field) => readColumns([field], scopes, caution));
  }
  const found = fields.map((field) => scopes.map((scope) => ownFinds(field, scope, caution)));
  return fields.map((field, index) => {
    const path = fieldPath(parent, field.name);
    let finds = found[index] as Column["finds"];
    const isChecked = caution === "usual" || caution === "changed";
    let odd = !isChecked ? NONE : oddValues(field, finds);
    let misplaced = !isChecked ? undefined : misplacedValue(field, finds);
    let inner = readInner(field, finds, caution, path, counts);
    let verdict = UNCHECKED;

    const isSuspect = (): boolean =>
      caution === "changed" || odd.length > 0 || misplaced !== undefined || looksBroken(field, scopes, finds, inner);
    if (isChecked && field.backups && scopes.length > 0 && isSuspect()) {
      let taken: Set<string> | undefined;
      const isTaken = (span: Span): boolean => {
        taken ??= new Set(found.flatMap((own, at) => (fields[at]?.kind === "text" ? own.flat().map(placeKey) : [])));
        return field.kind === "text" && taken.has(placeKey(span));
      };
      verdict = vote(field, scopes, finds, { isChanged: caution === "changed", isTaken });
      if ("backup" in verdict) {
        const { backup } = verdict;
        finds = scopes.map((scope) => backupFinds(field, backup, scope));
        [odd, misplaced, inner] = [
          oddValues(field, finds),
          undefined,
          readInner(field, finds, "changed", path, counts),
        ];
      }
    }
    return { field, path, scopes, finds, counts, inner, verdict, odd, misplaced };
  });
}

/** The columns of a page that has none of the fields. Without its rule, a field that is true or false is null too. */
export function emptyColumns(fields: readonly Field[], page: Span): Column[] {
  const withoutRule = (field: Field): Field => ({ ...field, rule: undefined, fields: field.fields.map(withoutRule) });
  return readColumns(fields.map(withoutRule), [page], "none");
}

function ownFinds(field: Field, scope: Span, caution: Caution): readonly Span[] {
  if (field.kind === "record") return [scope];
  const found = findsOf(field, field.rule, scope);
  return caution === "sample" ? found.slice(0, SAMPLE) : found;
}

const placeKey = (span: Span): string => span.trimmed.key;

function readInner(
  field: Field,
  finds: Column["finds"],
  caution: Caution,
  path: string,
  outer: Column["counts"],
): readonly Column[] {
  if (field.fields.length === 0) return NONE;
  const known: boolean[] = [];
  const hasAny = (at: number): boolean => (known[at] ??= hasValue(inner, at));
  const counts =
    field.kind === "records" ? hasAny : (at: number): boolean => outer(at) && (!field.nullable || hasAny(at));
  const inner: readonly Column[] = readColumns(
    field.fields,
    concatMap(finds, (spans) => spans),
    caution,
    path,
    counts,
  );
  return inner;
}

function oddValues({ name, profile, conversion }: Field, finds: Column["finds"]): readonly Span[] {
  const odd: Span[] = [];
  // A map's values are of no one kind.
  if (!profile?.values || name === VALUE) return odd;
  for (const spans of finds) for (const span of spans) if (oddityOf(span.text, profile.values)) odd.push(span);
  // A value that converts is of the right kind, whatever it looks like.
  return conversion ? odd.filter((span) => "problem" in conversion.convert(span)) : odd;
}

function misplacedValue({ profile }: Field, finds: Column["finds"]): Span | undefined {
  const value = profile?.caption && finds.find(({ length }) => length > 0)?.[0];
  return value && !standsUnder(value, profile.caption as string) ? value : undefined;
}

/** The checks that every page can afford. */
function looksBroken(field: Field, scopes: readonly Span[], finds: Column["finds"], inner: readonly Column[]): boolean {
  const isEmpty = (own: Column["finds"]): boolean => own.every(({ length }) => length === 0);
  const { present = 0, scopes: seen = 1 } = field.profile ?? {};
  if (isEmpty(finds) && (isUsual(field) || (scopes.length * present) / seen >= SURELY_SOME)) return true;
  if (inner.some((column) => isUsual(column.field) && isEmpty(column.finds))) return true;
  const witness = field.backups?.find((backup) => backup.witness);
  if (!witness) return false;
  return (scopes.length > 1 ? [0, scopes.length - 1] : [0]).some((index) => {
    const [own, other] = [finds[index] as readonly Span[], findsOf(field, witness.rule, scopes[index] as Span)];
    return own.length !== other.length || !readsAlike(field, own, other);
  });
}

/** The columns and all those under them, but for records that only group. */
export function allColumns(columns: readonly Column[]): Column[] {
  return columns.flatMap((column) => [
    ...(column.field.kind === "record" ? [] : [column]),
    ...allColumns(column.inner),
  ]);
}

/** Whether the record at `index` has a value. A heading that a row takes from above does not make it a record. */
export function hasValue(inner: readonly Column[], index: number): boolean {
  for (const { field, scopes, finds, inner: deeper } of inner) {
    if (field.kind !== "record") {
      for (const span of finds[index] ?? NONE) if (scopes[index]?.contains(span)) return true;
    } else if (hasValue(deeper, index)) return true;
  }
  return false;
}
