import type { LabelledPage, Match, Value, Wrapper } from "@wrapsmith/core";
import { squeeze } from "@wrapsmith/core/builder";
import {
  dataOfField,
  fieldPath,
  isMap,
  KEY,
  type Label,
  type Labelling,
  type ListLabelling,
  readLabellingFor,
  VALUE,
} from "@wrapsmith/core/tools";

/** A value that is wrong, missing (`found` is null) or surplus (`expected` is null). */
export interface Mistake {
  readonly page: string;
  readonly field: string;
  readonly expected: string | null;
  readonly found: string | null;
}

export interface FieldAccuracy {
  readonly field: string;
  readonly right: number;
  /** How many values were extracted where the labels are complete, and how many are labelled. */
  readonly found: number;
  readonly labelled: number;
  /** Null where there is nothing to divide by. */
  readonly precision: number | null;
  readonly recall: number | null;
}

export interface Accuracy {
  readonly fields: readonly FieldAccuracy[];
  readonly mistakes: readonly Mistake[];
}

/** One value of the labels beside one of the extraction. Either may be lacking. */
interface Pair {
  readonly field: string;
  readonly label?: Label;
  readonly found?: Found;
}

/** An extracted value with its text, since a typed field may be labelled with either. */
class Found {
  readonly text: string;
  readonly value: Value;

  constructor(text: string, value: Value) {
    [this.text, this.value] = [text, value];
  }
}

function foundIn(matches: readonly Match[]): Record<string, unknown> {
  const read = (match: Match): unknown => {
    const { field, spans, records } = match;
    const { kind, conversion, rule } = field;
    if (isMap(field)) return new Map(Object.entries(dataOfField(match) as object));
    if (kind === "record") return foundIn(records[0] ?? []);
    if (kind === "records") return records.map(foundIn);
    const found = (kind === "text" && rule ? [spans[0]] : spans).flatMap((span) => {
      const value = conversion ? conversion.valueAt(span) : (span?.text ?? null);
      return value === null ? [] : new Found(span?.text ?? "", value);
    });
    return kind === "list" ? found : found[0];
  };
  return Object.fromEntries(matches.map((match) => [match.field.name, read(match)]));
}

/** How far ahead in the extracted list a labelled item is looked for, if it is not after a "...". */
const REACH = 200;

/** Compares what a wrapper extracts with labels. What the labels leave out counts neither way. */
export function measureAccuracy(wrapper: Wrapper, examples: readonly LabelledPage[]): Accuracy {
  const tallies = new Map<string, { right: number; found: number; labelled: number }>();
  const mistakes: Mistake[] = [];
  examples.forEach((example, index) => {
    const page = example.name ?? `example ${index + 1}`;
    const matches = wrapper.match(example);
    const parsed = matches.find(({ spans }) => spans.length > 0)?.spans[0]?.page;
    const labelling = readLabellingFor(wrapper.fields, example.data, page, parsed);
    for (const pair of pairsOf(labelling, foundIn(matches), "")) {
      const { field, label, found } = pair;
      const tally = tallies.get(field) ?? { right: 0, found: 0, labelled: 0 };
      tallies.set(field, tally);
      tally.found += Number(found !== undefined);
      tally.labelled += Number(label !== undefined);
      const expected = label ? [label.text, label.to ?? []].flat().join(" … ") : null;
      if (isRight(pair)) tally.right++;
      else mistakes.push({ page, field, expected, found: found ? String(found.value) : null });
    }
  });
  const fields = [...tallies].map(([field, { right, found, labelled }]) => ({
    ...{ field, right, found, labelled },
    precision: found > 0 ? right / found : null,
    recall: labelled > 0 ? right / labelled : null,
  }));
  return { fields, mistakes };
}

function isRight({ label, found }: Omit<Pair, "field">): boolean {
  if (!label || found === undefined) return false;
  if (label.value !== undefined) return found.value === label.value;
  // Text in a field that is true or false names what means true.
  if (typeof found.value === "boolean") return found.value;
  const text = squeeze(found.text);
  if (label.to === undefined) return text === squeeze(label.text);
  const hasLeftOutPart = label.without?.some((part) => part.nth === undefined && text.includes(squeeze(part.text)));
  if (label.kept?.some((part) => !text.includes(squeeze(part)))) return false;
  // The labels of a long text need not have the signs at its ends.
  const bare = (own: string): string => squeeze(own).replace(/^\p{P}{1,3}|\p{P}{1,3}$/gu, "");
  return bare(text).startsWith(bare(label.text)) && bare(text).endsWith(bare(label.to)) && !hasLeftOutPart;
}

function pairsOf(labelling: Labelling, data: unknown, field: string): Pair[] {
  switch (labelling.kind) {
    case "text":
      return [{ field, label: labelling, found: data instanceof Found ? data : undefined }];
    case "record":
      return [...labelling.fields].flatMap(([name, inner]) => {
        const value = data && typeof data === "object" && Object.hasOwn(data, name) ? Reflect.get(data, name) : null;
        return pairsOf(inner, value, fieldPath(field, name));
      });
    case "list":
      if (data instanceof Map) return pairsOfMap(labelling, data, field);
      return pairsOfList(labelling, Array.isArray(data) ? data : [], field);
    case "absent":
      return surplus(data, field);
    case "rejected":
      return rejectedAmong(surplus(data, field), labelling.rejected);
  }
}

/** Entries are paired by their keys, in any order. A label may give all of a repeated key's values, or one of them. */
function pairsOfMap({ items, gaps }: ListLabelling, map: ReadonlyMap<string, string>, field: string): Pair[] {
  const left = new Map([...map].map(([key, text]) => [key, text.split("\n")]));
  const entry = (key: string, text: string | undefined): unknown => ({
    [KEY]: new Found(key, key),
    [VALUE]: text && new Found(text, text),
  });
  const labelled = items.flatMap((item) => {
    const [name, label] = [KEY, VALUE].map((part) => (item.kind === "record" ? item.fields.get(part) : undefined));
    const says = (own: Labelling | undefined, text: string): boolean =>
      own?.kind === "text" && isRight({ label: own, found: new Found(text, text) });
    const key = [...map.keys()].find((own) => says(name, own));
    if (key === undefined) return label?.kind === "absent" ? [] : pairsOf(item, null, field);
    const lines = left.get(key) as string[];
    const at = lines.findIndex((line) => says(label, line));
    return pairsOf(item, entry(key, (at < 0 ? lines.splice(0) : lines.splice(at, 1)).join("\n")), field);
  });
  const unlabelled = [...left].flatMap(([key, lines]) => lines.map((line) => entry(key, line)));
  return gaps.includes(true) ? labelled : [...labelled, ...surplus(unlabelled, field)];
}

function pairsOfList({ items, gaps, rejected }: ListLabelling, found: readonly unknown[], field: string): Pair[] {
  const unlabelled = (from: number, to: number, isAllowed: boolean | undefined): Pair[] => {
    const pairs = surplus(found.slice(from, to), field);
    return isAllowed ? rejectedAmong(pairs, rejected) : pairs;
  };
  const groups: Pair[][] = [];
  let [next, isOpen] = [0, false];
  items.forEach((item, index) => {
    isOpen ||= gaps[index] === true;
    const at = bestMatch(item, found, next, isOpen ? found.length : Math.min(found.length, next + REACH));
    if (at < 0) groups.push(pairsOf(item, null, field));
    else {
      groups.push(unlabelled(next, at, isOpen), pairsOf(item, found[at], field));
      [next, isOpen] = [at + 1, false];
    }
  });
  return [...groups.flat(), ...unlabelled(next, found.length, isOpen || gaps.at(-1))];
}

/** The first of the extracted items that has most of the labelled one's values, if it has half of them. */
function bestMatch(item: Labelling, found: readonly unknown[], from: number, to: number): number {
  let [best, bestShare] = [-1, 0.49];
  for (let at = from; at < to && bestShare < 1; at++) {
    const pairs = pairsOf(item, found[at], "").filter(({ label }) => label);
    const share = pairs.filter(isRight).length / pairs.length;
    if (share > bestShare) [best, bestShare] = [at, share];
  }
  return best;
}

function rejectedAmong(pairs: readonly Pair[], rejected: readonly Label[]): Pair[] {
  // With $nth, one place is rejected and not the text.
  return pairs.filter(({ found }) => rejected.some((label) => label.nth === undefined && isRight({ label, found })));
}

function surplus(data: unknown, field: string): Pair[] {
  if (data instanceof Found) return data.value === false ? [] : [{ field, found: data }];
  if (data instanceof Map) return pairsOfMap({ kind: "list", items: [], gaps: [false], rejected: [] }, data, field);
  if (Array.isArray(data)) return data.flatMap((item) => surplus(item, field));
  return Object.entries(data ?? {}).flatMap(([name, inner]) => surplus(inner, fieldPath(field, name)));
}
