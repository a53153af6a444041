// Finds the lists of records inside pages about one thing, such as a restaurant's branches.
import type { Span } from "@wrapsmith/core";
import { headingsOf, headingWords } from "@wrapsmith/core/builder";
import { mean, minBy, shareOf } from "@wrapsmith/core/tools";
import { factAt, factsOf } from "./facts.ts";
import { identifier } from "./names.ts";
import { countIn, outlineOf } from "./outline.ts";
import { type Region, recordAt } from "./records.ts";
import type { Survey, Table } from "./survey.ts";
import { PLURAL } from "./vocabulary.ts";
import type { Candidate } from "./worth.ts";

export interface InnerList {
  readonly name: string;
  readonly table: Table;
  /** The columns of the pages whose values lie in its records. */
  readonly replaced: readonly Candidate[];
}

/** An item that is more of its record's text than this is the record itself. */
const PART = 0.7;
const MOST = 0.8;

/** A list of values that has an item in each record of a region is a field of those records. */
export function innerListsOf(columns: readonly Candidate[], survey: Survey): InnerList[] {
  const lists: InnerList[] = [];
  for (const column of columns) {
    if (!isPartOfRecords(column) || lists.some(({ replaced }) => replaced.includes(column))) continue;
    const at = minBy([...column.cells.keys()], (own) => -(column.cells[own] as Span[]).length) as number;
    const items = column.cells[at] as Span[];
    const region = survey.regionsOn(at).find((own) => hasOneEach(own, items));
    if (!region) continue;
    const isInside = ({ first, inset }: Span): boolean =>
      (!inset || inset.kind === "attribute") && recordAt(region, first) >= 0;
    const replaced = columns.filter(({ cells }) => shareOf(cells[at] ?? [], isInside) > MOST);
    // Paragraphs and facts are better as they are.
    if (replaced.every((own) => (own.many ? isPartOfRecords(own) : !isSingleFact(own, items))))
      lists.push({ name: nameOf(region, items[0] as Span), table: survey.recordsOf(region, at), replaced });
  }
  return lists;
}

function isPartOfRecords({ many, values, names: [name = ""] }: Candidate): boolean {
  const areFacts = shareOf(values, (own) => factAt(own)?.caption.first === own.first) > MOST;
  return many && !values[0]?.inset && !PLURAL.test(name) && !areFacts;
}

/** A caption of the records comes again in each. One that the page has once is the subject's. */
function isSingleFact({ features, clues }: Candidate, [item]: readonly Span[]): boolean {
  const alike = item?.page.cached(factsOf).filter(({ caption }) => caption.text === clues.fact);
  return Boolean(features.isTitle || (features.fact && alike?.length === 1));
}

function hasOneEach(region: Region, items: readonly Span[]): boolean {
  const { firsts, lasts } = region;
  const { text } = (items[0] as Span).page.cached(outlineOf);
  const records = items.map(({ first }) => recordAt(region, first));
  if (records.includes(-1) || records[0] !== 0 || new Set(records).size < Math.max(2, MOST * firsts.length))
    return false;
  const length = mean(firsts.map((first, at) => countIn(text, first, lasts[at] as number)));
  return mean(items.map((item) => item.text.length)) < PART * length;
}

function nameOf({ firsts: [first = 0] }: Region, { page }: Span): string {
  const [heading] = headingsOf(page, first - 1).filter((own) => page.name(own) !== "h1");
  return (heading !== undefined && identifier(headingWords(page, heading))) || "records";
}
