import { squeeze } from "@wrapsmith/html";
import { quote } from "@wrapsmith/values";
import { groupBy, sampleEvenly } from "../collections.ts";
import { WrapsmithError } from "../errors.ts";
import { type Label, type Labelling, type RecordLabelling, readLabelling } from "../labels/labelling.ts";
import type { Locator } from "../labels/locate.ts";
import { inferSchema, type Schema } from "../labels/schema.ts";
import { mistypedKeys } from "../labels/slips.ts";
import { applyTyping, inferTyping } from "../labels/typing.ts";
import type { Conversion } from "../language/conversion.ts";
import { fieldPath } from "../run/field.ts";
import { type PageInput, type PageWithAddress, toPage } from "../span/input.ts";
import { Page } from "../span/page.ts";

/** `learn` looks at no more unlabelled pages than this, spread evenly over those it is given. */
export const MAX_UNLABELLED_PAGES = 20;
/** Unlabelled pages are taken only while they and the labelled ones stay within this many characters, and pieces. */
export const SAMPLE_SIZE = { characters: 24 * 2 ** 20, pieces: 1_000_000 };

export interface LabelledPage<Data = unknown> extends PageWithAddress {
  readonly data: Data;
}

export interface ResolvedExample {
  readonly page: Page;
  readonly name: string;
  readonly labelling: RecordLabelling;
}

const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** The examples in an order of their own, so that the one they were given in does not matter, and their fields' types. */
export function resolveExamples(
  examples: readonly LabelledPage[],
  conversions: readonly Conversion[],
  locator: Locator,
): { examples: ResolvedExample[]; schema: Schema } & ReturnType<typeof inferTyping> {
  if (!Array.isArray(examples) || examples.length === 0)
    throw new WrapsmithError("There are no examples to learn from.");
  // One example with "..." makes a field a map in them all, so those are read first.
  const maps = new Set<string>();
  const nameOf = (example: LabelledPage, index: number): string => example?.name ?? `example ${index + 1}`;
  for (const [index, example] of examples.entries())
    if (/"(?:\.\.\.|…|\$key)":/.test(JSON.stringify(example?.data)))
      readLabelling(example.data, nameOf(example, index), maps);
  const written = examples.map((example: LabelledPage, index) => {
    const name = nameOf(example, index);
    return {
      page: toPage(example),
      name,
      labelling: readLabelling(example.data, name, maps),
      data: JSON.stringify(example.data),
    };
  });
  for (const { data } of examples) locator.expect(data);
  const { typing, notices } = inferTyping(written, conversions, locator);
  const resolved = written.map((own) => ({
    ...own,
    labelling: applyTyping(own.labelling, typing, conversions, own.name, own.page),
  }));
  for (const [first, ...others] of groupBy(resolved, ({ page }) => page.source).values()) {
    for (const other of others) if (first) checkAgreement(first, other);
  }
  notices.push(...mistypedKeys(resolved.map(({ labelling }) => labelling)));
  // Only the order of the fields follows that of the examples.
  const schema = inferSchema(resolved);
  resolved.sort((a, b) => compareText(a.page.source, b.page.source) || compareText(a.data, b.data));
  return { examples: resolved, schema, typing, notices };
}

export function resolveUnlabelled(inputs: readonly PageInput[], examples: readonly ResolvedExample[]): Page[] {
  const labelled = new Map(examples.map(({ page }) => [page.source, page]));
  const [seen, known] = [new Set(labelled.keys()), [...labelled.values()]];
  const pages = sampleWithin(inputs, SAMPLE_SIZE.characters - total(known, lengthOf), lengthOf)
    .map(toPage)
    .filter(({ source }) => !seen.has(source) && seen.add(source));
  const piecesOf = (page: Page): number => page.pieces;
  const sample = sampleWithin(pages, SAMPLE_SIZE.pieces - total(known, piecesOf), piecesOf);
  return sample.sort((a, b) => compareText(a.source, b.source));
}

/** A page's number of characters, without parsing it. */
export function lengthOf(input: PageInput): number {
  const page = input instanceof Page || typeof input === "string" ? input : input?.page;
  return typeof page === "string" ? page.length : toPage(input).source.length;
}

/** The largest even sample of pages whose sizes add up to no more than `room`. */
export function sampleWithin<T>(pages: readonly T[], room: number, sizeOf: (page: T) => number): T[] {
  const fitting = sampleEvenly(pages, MAX_UNLABELLED_PAGES).filter((page) => sizeOf(page) <= room);
  let sample = fitting;
  while (sample.length > 0 && total(sample, sizeOf) > room) sample = sampleEvenly(fitting, sample.length - 1);
  return sample;
}

function total<T>(items: readonly T[], sizeOf: (item: T) => number): number {
  return items.reduce((sum, item) => sum + sizeOf(item), 0);
}

/** Two examples of the same page must say the same. */
function checkAgreement(first: ResolvedExample, second: ResolvedExample): void {
  const show = (labelling: Labelling): string =>
    labelling.kind === "text"
      ? quote(labelling.text)
      : labelling.kind === "list"
        ? `a list of ${labelling.items.length}`
        : labelling.kind;
  const differ = (a: Label, b: Label): boolean =>
    a.value === undefined
      ? b.value === undefined && a.to === undefined && b.to === undefined && squeeze(a.text) !== squeeze(b.text)
      : a.value !== (b.value ?? a.value);
  const compare = (a: Labelling, b: Labelling, field: string): void => {
    if (a.kind === "record" && b.kind === "record") {
      for (const [name, inner] of a.fields) compare(inner, b.fields.get(name) ?? inner, fieldPath(field, name));
      return;
    }
    const areComplete = a.kind === "list" && b.kind === "list" && ![...a.gaps, ...b.gaps].includes(true);
    const clash =
      (a.kind === "text" && b.kind === "text" && differ(a, b)) ||
      (areComplete && a.items.length !== b.items.length) ||
      [a.kind, b.kind].sort().join() === "absent,text";
    if (clash) {
      throw new WrapsmithError(
        `The examples contradict each other: on the same page, field "${field}" is ${show(a)} in ${first.name}, but ${show(b)} in ${second.name}.`,
      );
    }
    if (areComplete) for (const [index, item] of a.items.entries()) compare(item, b.items[index] as Labelling, field);
  };
  compare(first.labelling, second.labelling, "");
}
