// Decides what goes into a proposal.
import { chooseColumns } from "./choose.ts";
import { nextLink } from "./next-page.ts";
import { Proposal } from "./proposal.ts";
import type { Region } from "./records.ts";
import type { Survey } from "./survey.ts";
import type { ListLabels, TestLearner } from "./trial.ts";

const MAX_FIELDS = 25;
const TRIED_LISTS = 3;
/** The least score of a proposed column. The corpus labels only some of what people want, so these lie far below 0. */
const LEAST = { record: -4, page: -4.5, besideList: -1.5 };
/** How much better a column must be to be proposed with no name of its own. */
const NUMBERED = { record: 0.5, page: 1 };
/** A list that is not wanted is soon deleted, so one in doubt is proposed too, above all where there is nothing else. */
const LIST_CHANCE = { alone: 0.01, least: 0.2, sure: 0.8 };

interface Outcome {
  readonly proposal: Proposal;
  readonly unplaced: string[];
}

export function propose(survey: Survey, trial: TestLearner): Outcome {
  const { weights, pages, page } = survey;
  const proposal = new Proposal();
  const { regions, chance } = survey.lists;
  const hasOtherData = pages.length > 1 || survey.listOptions.at(-1)?.features.noneWithSubject;
  const isListed = chance >= (hasOtherData ? LIST_CHANCE.least : LIST_CHANCE.alone);
  const list = learnableList(survey, trial, isListed ? regions.slice(0, TRIED_LISTS) : []);
  const region = list?.region;
  if (list) {
    proposal.addList(["items"], list.table, list.fields);
    const next = region && nextLink(page, region);
    if (next) proposal.addLink("next", next.text);
    if (!hasOtherData || (pages.length === 1 && chance > LIST_CHANCE.sure)) return { proposal, unplaced: [] };
  }

  // With one page, only what it declares can be told from its template.
  const listed = region && proposal.list ? [region.firsts[0] as number, region.lasts.at(-1) as number] : [];
  const [start = Infinity, end = 0] = listed;
  const details = survey.details.candidates.filter(({ cells, features, kind, many, traits, names: [name = ""] }) => {
    // A list of titles or prices is of other things than the page's own.
    if (many && /^(?:title|price|date)$/.test(name)) return false;
    // Of the addresses that a page declares, only its own is data.
    if (kind === "url" && (many || traits.inAddress + traits.download === 0)) return false;
    const isInList = cells[0]?.some(({ first }) => first >= start && first <= end);
    return !isInList && (pages.length > 1 || features.knownKey || features.asDeclared);
  });
  const least = proposal.list && chance > LIST_CHANCE.sure ? LEAST.besideList : LEAST.page;
  const own = chooseColumns(details, weights.page, {
    least,
    numbered: NUMBERED.page,
    isOnePerName: true,
    room: MAX_FIELDS - proposal.fields.length,
  });
  // Meta tags alone, as an empty shell has them, describe the site.
  const isData = own.some(({ column }) =>
    pages.length > 1 ? !column.isConstant : column.features.linkedData || !column.features.declared,
  );
  const fields = isData ? own.filter(({ key }) => key !== "items" && key !== "next") : [];
  for (const field of trial.ofPage(fields)) proposal.addField(field);
  return { proposal, unplaced: [] };
}

/** The first of the regions that has fields and can be learned. With no region, the records in the page's JSON. */
function learnableList(
  survey: Survey,
  trial: TestLearner,
  regions: readonly Region[],
): (ListLabels & { readonly region: Region | undefined }) | undefined {
  const limits = { least: LEAST.record, numbered: NUMBERED.record, room: MAX_FIELDS - 1, inRecords: true };
  for (const region of regions.length > 0 ? regions : [undefined]) {
    const table = region ? survey.recordsOf(region) : survey.decoded;
    const columns = table?.candidates.filter(({ isConstant }) => !isConstant) ?? [];
    const fields = chooseColumns(columns, survey.weights.record, limits);
    if (!table || fields.length === 0) break;
    const list = trial.ofList({ table, fields });
    if (list) return { ...list, region };
  }
  return undefined;
}
