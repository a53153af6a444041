// Decides what goes into a proposal for pages that come with no schema.
import type { Page, Span } from "@wrapsmith/core";
import { chooseColumns, type Named } from "./choose.ts";
import { factColumnsOf, factListsOf, isRawPartOf } from "./fact-lists.ts";
import { innerListsOf } from "./inner-lists.ts";
import { nextLink } from "./next-page.ts";
import { freeName, withOwnNames } from "./own-names.ts";
import { Proposal } from "./proposal.ts";
import { holds, type Region, recordAt } from "./records.ts";
import type { Survey, Table } from "./survey.ts";
import type { ListLabels, TestLearner } from "./trial.ts";
import { converted, learnedAmong, typed } from "./typing.ts";
import type { Candidate } from "./worth.ts";

/** Facts, and the columns of a table with headings, are proposed however many they are. */
const MAX_FIELDS = 25;
const TRIED_LISTS = 3;
/** The least score of a proposed column. The corpus labels only some of what people want, so these lie far below 0. */
const LEAST = { record: -4, page: -4.5, besideList: -1.5 };
/** A list that is not wanted is soon deleted, so one in doubt is proposed too, above all where there is nothing else. */
const LIST_CHANCE = { alone: 0.01, least: 0.2, likely: 0.5, sure: 0.9 };
const RESERVED = ["items", "next"];

export function propose(survey: Survey, trial: TestLearner): { proposal: Proposal; unplaced: string[] } {
  const { pages, listOptions } = survey;
  const proposal = new Proposal(survey.locator);
  const { regions, chance } = survey.lists;
  const hasSubject = pages.length > 1 || listOptions.at(-1)?.features.noneWithSubject;
  const isListed = chance >= (hasSubject ? LIST_CHANCE.least : LIST_CHANCE.alone);
  const tried = isListed ? regions.slice(0, TRIED_LISTS) : [];
  const isFacts = (region: Region): boolean => chance <= LIST_CHANCE.sure && isOfFacts(region, pages);
  const list = tried[0] && isFacts(tried[0]) ? undefined : mainList(survey, trial, tried);
  const isSure = list !== undefined && (chance > LIST_CHANCE.sure || !list.region);
  const addList = (): void => list && addMainList(proposal, survey, list);
  const isListFirst = isSure || chance >= LIST_CHANCE.likely;
  if (isListFirst) addList();
  if (!isSure || pages.length > 1) addDetails(proposal, survey, trial, list?.region, isSure);
  if (!isListFirst) addList();
  return { proposal, unplaced: [] };
}

/** Whether the region's records are the rows of a table of facts, with the same captions on each page. */
function isOfFacts(region: Region, pages: readonly Page[]): boolean {
  const lists = pages.length > 1 ? factListsOf(pages, () => false) : [];
  const rows = lists.flatMap(({ pages: [facts = []] }) => facts.map(({ value }) => recordAt(region, value.first)));
  return new Set(rows.filter((row) => row >= 0)).size > region.firsts.length / 2;
}

type MainList = ListLabels & { readonly region: Region | undefined };

/** The first of the regions that has fields and can be learned. With no region, the records in the page's JSON. */
function mainList(survey: Survey, trial: TestLearner, regions: readonly Region[]): MainList | undefined {
  for (const region of regions.length > 0 ? regions : [undefined]) {
    const table = region ? survey.recordsOf(region) : survey.decoded;
    const fields = table ? fieldsOfRecords(table, survey) : [];
    if (!table || fields.length === 0) break;
    const list = learnedList(table, fields, trial);
    if (list) return { ...list, region };
  }
  return undefined;
}

function fieldsOfRecords({ candidates }: Table, { weights }: Survey): Named[] {
  // A link that dials a number only repeats it.
  const columns = candidates.filter((own) => !own.isConstant && !own.texts[0]?.startsWith("tel:") && !isCaption(own));
  const headings = new Set(columns.map(({ clues }) => clues.heading));
  const room = Math.max(MAX_FIELDS - 1, headings.size);
  const chosen = chooseColumns(columns, weights.record, { least: LEAST.record, room, inRecords: true });
  return withOwnNames(chosen.filter((column) => !chosen.some((list) => isLinkOfAnItem(column, list))));
}

/** "Price:" is no constant only because a few records say "Sale:". */
const isCaption = ({ features, texts }: Candidate): boolean =>
  Boolean(features.everywhere) && features.isCaption === 1 && new Set(texts).size < texts.length / 2;

/** The address of only the first of a record's tags is no field. */
function isLinkOfAnItem({ kind, cells, features }: Candidate, list: Candidate): boolean {
  const leadsFromItem = ([link]: readonly Span[], at: number): boolean =>
    !link || (list.cells[at] ?? []).some((item) => link.page.holds(link.first, item.first));
  return kind === "url" && list.many && !features.titleLink && cells.every(leadsFromItem);
}

function learnedList(table: Table, fields: readonly Named[], trial: TestLearner): ListLabels | undefined {
  const list = trial.ofList({ table, fields: typed(fields) });
  return list && { table: list.table, fields: learnedAmong(fields, list.fields) };
}

function addMainList(proposal: Proposal, { page }: Survey, { table, fields, region }: MainList): void {
  proposal.addList(["items"], table, fields);
  const next = region && nextLink(page, region);
  if (next) proposal.addLink(converted("url", [next]) ? "next:url" : "next", next.text);
}

/** Adds the fields of the pages themselves, their tables of facts, and the lists of records inside them. */
function addDetails(
  proposal: Proposal,
  survey: Survey,
  trial: TestLearner,
  list: Region | undefined,
  isBesideList: boolean,
): void {
  const { pages, weights, details } = survey;
  const isInList = ({ page, first }: Span): boolean => page === survey.page && !!list && holds(list, first);
  // A list in doubt takes nothing from the page that its heading, or a caption that each page has, marks as its own.
  const isOwn = ({ features, values }: Candidate): boolean =>
    !values.some(isInList) || (!isBesideList && Boolean(features.isTitle || (features.captioned && pages.length > 1)));
  const candidates = details.candidates.filter((own) => mayBeDetail(own, pages.length) && isOwn(own));
  const chosen = chooseColumns(candidates, weights.page, {
    least: isBesideList ? LEAST.besideList : LEAST.page,
    room: MAX_FIELDS - proposal.fields.length,
    inRecords: false,
  });
  // Meta tags alone, as an empty shell has them, describe the site.
  const isData = ({ isConstant, features }: Candidate): boolean =>
    pages.length > 1 ? !isConstant : Boolean(features.linkedData || features.fact || features.price);
  const factLists = isBesideList ? [] : factListsOf(pages, isInList);
  if (!chosen.some(isData) && factLists.length === 0) return;

  const maps = factLists.filter((own) => own.isMap && trial.ofMap(own));
  const inner = (isBesideList ? [] : innerListsOf(chosen, survey)).flatMap(({ table, ...rest }) => {
    const fields = fieldsOfRecords(table, survey);
    const learned = fields.length > 1 && learnedList(table, fields, trial);
    return learned ? { ...rest, ...learned } : [];
  });
  const isInner = (column: Candidate): boolean => inner.some(({ replaced }) => replaced.includes(column));
  const flat = chosen.filter((column) => !isInner(column) && !maps.some((map) => isRawPartOf(column, map)));
  const unmapped = factLists.filter((own) => !maps.includes(own));
  const fields = withOwnNames([...flat, ...factColumnsOf(unmapped, details.candidates, flat)], RESERVED);
  for (const field of learnedAmong(fields, trial.ofPage(typed(fields)))) proposal.addField(field);

  const used = new Set([...RESERVED, ...proposal.fields.map(({ field }) => field.replace(/:\w+$/, ""))]);
  const take = (name: string): string => {
    const free = freeName(name, used);
    used.add(free);
    return free;
  };
  for (const map of maps) proposal.addMap(take("facts"), map);
  for (const { name, table, fields: own } of inner) proposal.addList([take(name)], table, own, false);
}

function mayBeDetail(column: Candidate, pageCount: number): boolean {
  const { features, kind, many, traits, texts } = column;
  const [name = ""] = column.names;
  // A row of a table has one caption and value on this page, and others on that.
  if (features.mixedFacts || (features.isCaption === 1 && !features.inTitle)) return false;
  // A list of titles or prices is of other things than the page's own.
  if (many && /^(?:title|price|date)$/.test(name)) return false;
  if (features.forScripts && /^(?:price|sku|gtin)$/.test(name) && !texts.some((text) => /\d/.test(text))) return false;
  // Of the addresses that a page declares, only its own is data.
  if (kind === "url" && !features.fact && (many || traits.inAddress + traits.download === 0)) return false;
  // With one page, only what it declares or captions can be told from its template.
  const { knownKey, asDeclared, fact, captioned, topHeading, firstPrice } = features;
  return pageCount > 1 || Boolean(knownKey || asDeclared || (fact && captioned) || topHeading || firstPrice);
}
