// Writes columns as the labels that a person would have typed.
import type { Span } from "@wrapsmith/core";
import { AND_SO_ON, type Locator, oddityOf, profileValues, shareOf, withBuiltIn } from "@wrapsmith/core/tools";
import type { Named } from "./choose.ts";
import type { Fact } from "./facts.ts";
import { groupedAmount, isAddress, kindOf } from "./shapes.ts";
import { fillsItsParent } from "./stand-ins.ts";
import type { Table } from "./survey.ts";

/** A column, where it goes in the data, and whether it is labelled as a list. */
export interface Placed extends Named {
  readonly groups?: readonly string[];
  readonly many?: boolean;
}

const FIRST_ITEMS = 3;
const WORDS_OF_AN_END = 8;
/** A column with a value in this share of its cells may lack the rest only because they were lined up badly. */
const USUAL = 0.9;
const LONG_TEXT = /:(?:text|markdown|html)$/;

export const isLongText = (key: string): boolean => LONG_TEXT.test(key);

const labelOf = ({ text }: Span): unknown => (text === AND_SO_ON ? { $text: text } : text);

/** With `$nth` where the page shows the text in another place too. Any link to an address is as good as another. */
function pointedLabel(value: Span, key: string, locator: Locator | undefined): unknown {
  const { text, page } = value;
  const conversion = withBuiltIn().find(({ name }) => key.endsWith(`:${name}`));
  const amount = conversion?.name === "number" ? groupedAmount(text) : undefined;
  const plain = amount ?? labelOf(value);
  if (!locator || isAddress(kindOf(value))) return plain;
  const all = locator.numbered({ kind: "text", text, conversion, value: amount ?? conversion?.parseLabel(text) }, page);
  const at = all.findIndex(({ span }) => span.contains(value) || value.contains(span));
  const isOnly = at < 0 || all.every((own, index) => index === at || !own.isVisible);
  return isOnly ? plain : { $text: amount ?? text, $nth: at + 1 };
}

/** The label of one cell, or undefined if it is empty. */
export function cellLabel({ key, column, many = column.many }: Placed, at: number, locator?: Locator): unknown {
  const cell = column.cells[at] ?? [];
  const [first, last] = [cell[0], cell.at(-1)];
  if (!first || !last) return undefined;
  if (isLongText(key) && cell.length > 1) {
    const [opening, closing] = [
      first.text.split(" ").slice(0, WORDS_OF_AN_END),
      last.text.split(" ").slice(-WORDS_OF_AN_END),
    ];
    return { $from: opening.join(" "), $to: closing.join(" ") };
  }
  // Where the page shows just what it declares, either will do. A page of JSON shows only the source of its values.
  const isShownToo = first.inset && (!column.features.declaredOnly || !first.page.isHtml);
  if (!many) return pointedLabel(first, key, isShownToo ? undefined : locator);
  // With "..." after it, a record's short list would not tell its items from the like parts that follow.
  if (column.features.isWholeList && cell.length <= 2 * FIRST_ITEMS) return cell.map(labelOf);
  const opening = cell.slice(0, FIRST_ITEMS).map(labelOf);
  // It is certain where a list ends if it is in JSON, or always has an element to itself.
  const hasEnd = first.inset ? first.inset.kind !== "attribute" : column.cells.every(fillsItsParent);
  if (!hasEnd) return [...opening, AND_SO_ON];
  return cell.length > FIRST_ITEMS + 1 ? [...opening, AND_SO_ON, labelOf(last)] : cell.map(labelOf);
}

/** The first facts, and the last, which may be in a further table. Entries with no "..." between them say that nothing is. */
export function mapLabel(facts: readonly Fact[]): Record<string, unknown> {
  const isSingle = ({ caption }: Fact): boolean =>
    facts.filter((own) => own.caption.text === caption.text).length === 1;
  const opening = facts.slice(0, FIRST_ITEMS - 1).filter((_, at) => facts.slice(0, at + 1).every(isSingle));
  const last = facts.slice(opening.length).findLast(isSingle);
  const entryOf = ({ caption, value }: Fact): [string, unknown] => [caption.text, labelOf(value)];
  return Object.fromEntries([...opening.map(entryOf), [AND_SO_ON, AND_SO_ON], ...(last ? [entryOf(last)] : [])]);
}

/** The first records, and as many later ones as it takes to show every field, with a value and without. */
export function recordLabels(
  table: Table,
  fields: readonly Placed[],
  locator?: Locator,
): (Map<Placed, unknown> | typeof AND_SO_ON)[] {
  const { sampled, count, mayStartEarlier, hasGaps } = table;
  const has = ({ column }: Placed, at: number): boolean => Boolean(column.cells[at]?.length);
  const lacks = (field: Placed, at: number): boolean =>
    !has(field, at) &&
    shareOf(field.column.cells, ({ length }) => length) < USUAL &&
    !mayShow(table, at, field, fields);
  const shown = new Set([...sampled.keys()].slice(0, FIRST_ITEMS));
  for (const field of fields) {
    for (const isCase of [has, lacks, isBuiltOtherwise]) {
      const at = [...shown, ...sampled.keys()].find((own) => isCase(field, own));
      if (at !== undefined) shown.add(at);
    }
  }
  const labels: ReturnType<typeof recordLabels> = [];
  let next = mayStartEarlier ? -1 : 0;
  for (const at of [...shown].sort((a, b) => a - b)) {
    if (!fields.some((field) => has(field, at))) continue;
    if (hasGaps || sampled[at] !== next) labels.push(AND_SO_ON);
    next = (sampled[at] as number) + 1;
    const stated = fields.filter((field) => has(field, at) || lacks(field, at));
    labels.push(new Map(stated.map((field) => [field, cellLabel(field, at, locator) ?? null])));
  }
  return hasGaps || next < count ? [...labels, AND_SO_ON] : labels;
}

/** Whether a record's value is in other elements than the first record's, as a reduced price is. */
function isBuiltOtherwise({ column: { kind, cells, values, features } }: Placed, at: number): boolean {
  const lookOf = ({ page, wrappers }: Span): string => wrappers.map((node) => page.name(node)).join();
  const value = cells[at]?.[0];
  return (
    (kind === "price" || "isJoined" in features) && value !== undefined && lookOf(value) !== lookOf(values[0] as Span)
  );
}

/** Whether a record has a part that is no field's, and is like this field's values. A `null` would teach the learner to lose it. */
function mayShow({ parts }: Table, at: number, { column }: Placed, fields: readonly Placed[]): boolean {
  const partsAt = (index: number): Span[] => [...new Set([...(parts?.[index]?.values() ?? [])].flat())];
  const taken = fields.flatMap((field) => field.column.cells[at] ?? []);
  const isTaken = (part: Span): boolean =>
    taken.some(
      (own) => own.text === part.text || (!part.inset && !own.inset && (own.contains(part) || part.contains(own))),
    );
  // What a record with the value has beside it is the template's.
  const filled = column.cells.findIndex(({ length }) => length > 0);
  const template = new Set(partsAt(filled).map(({ text }) => text));
  const texts = column.cells.flat().map(({ text }) => text);
  const profile = profileValues(texts);
  const isLike = (part: Span): boolean =>
    texts.includes(part.text) ||
    (!template.has(part.text) && kindOf(part) === column.kind && !oddityOf(part.text, profile));
  return partsAt(at).some((part) => !isTaken(part) && isLike(part));
}
