// Looks at one task of the corpus as `discover` does, and says which of its candidates are right.
import { join } from "node:path";
import { sampleEvenly, squeeze } from "../../packages/core/dist/builder.js";
import { parsePage } from "../../packages/core/dist/index.js";
import { scoreOf } from "../../packages/core/dist/linear-model.js";
import { pickColumns } from "../../packages/discover/dist/choose.js";
import { areReadingsOfOneThing } from "../../packages/discover/dist/match.js";
import { matchOptions } from "../../packages/discover/dist/match-options.js";
import { recordAt } from "../../packages/discover/dist/records.js";
import { liesWithin } from "../../packages/discover/dist/sameness.js";
import { schemaOf } from "../../packages/discover/dist/schema.js";
import { statedSchemaOf } from "../../packages/discover/dist/stated-schema.js";
import { Survey } from "../../packages/discover/dist/survey.js";
import { knownName } from "../../packages/discover/dist/vocabulary.js";
import { mayBeTitle } from "../../packages/discover/dist/worth.js";
import { readPage } from "../../packages/node/dist/index.js";
import { defaultBias } from "../../packages/preset/dist/index.js";
import { PRIORS } from "./priors.js";

/** Of the wrong candidates, only the likeliest are kept, and an even sample of the other columns. */
const KEPT = { lists: 60, matches: 25, columns: 80, pages: 5, listPages: 4 };
/** The F1 from which a column is right. */
const RIGHT = 0.8;
/** Lower than a proposal goes, so that there are lessons on both sides of its limit. */
const REPEATS = { least: -7, room: 35 };
const bias = defaultBias();

/** A task that `isUndeclared` stands for a site with no JSON-LD, microdata or Open Graph. */
export async function pageOf(task, { file, html }) {
  const source = html ?? (await readPage({ kind: "file", name: join(task.dir, file) })).page;
  return parsePage(
    task.isUndeclared ? source.replace(/ld\+json|itemprop=|"og:/g, (own) => own.replace(/\w+/g, "x")) : source,
  );
}

/** Each of `likes` has labelled pages of other sites, and `stated` is a JSON Schema. */
export async function observe(task, likes, stated) {
  const labelled = sampleEvenly(task.pages, KEPT.pages);
  const { items } = labelled[0].data;
  const pages = await Promise.all(
    labelled.slice(0, items ? KEPT.listPages : undefined).map((page) => pageOf(task, page)),
  );
  const survey = new Survey(pages, bias, PRIORS);
  // Each page of a list is a lesson in finding it.
  const lists = (items ? pages : [survey.page]).map((page, at) =>
    listsOn(at === 0 ? survey : new Survey([page, survey.page], bias, PRIORS), labelled[at].data.items),
  );
  // A page is also given alone.
  if (pages.length > 1) lists.push(listsOn(new Survey([survey.page], bias, PRIORS), items));
  const seen = {
    id: task.id,
    suite: task.suite,
    model: items ? "record" : "page",
    right: [],
    wrong: [],
    repeats: [],
    matches: [],
  };
  seen.lists = lists.map((options) => options.map(({ features, f1 }) => ({ features, f1 })));
  const best = lists[0].reduce((a, b) => (b.f1 > a.f1 ? b : a));
  if (best.f1 < RIGHT) return seen;

  const table = items ? survey.recordsOf(best.region) : survey.details;
  const rows = items ?? labelled.map(({ data }) => data);
  const truth = new Map(
    [...new Set(rows.flatMap(Object.keys))].map((name) => [
      name,
      rows.map((row) => [row[name] ?? []].flat().map(squeeze)),
    ]),
  );
  const f1Of = (column, name) =>
    items ? recordF1(column, truth.get(name), table.sampled.length) : pageF1(column, truth.get(name));
  // Shops' labels give a price as a bare number, which is what a proposed price is converted to.
  const isAmountOf = ({ cells, kind, many }, name) =>
    name === "price" &&
    !items &&
    !many &&
    /price|number/.test(kind) &&
    cells.every(([own], at) => amountIn(own?.text ?? "") === amountIn(truth.get(name)[at][0] ?? own?.text ?? ""));
  const rightFor = (name) =>
    table.candidates.filter((column) => f1Of(column, name) >= RIGHT || isAmountOf(column, name));
  const right = [...truth.keys()].map(rightFor).filter(({ length }) => length > 0);
  const wrong = table.candidates.filter((column) => !right.some((columns) => columns.includes(column)));
  // The likeliest wrong columns teach most, so they are all kept.
  const score = ({ features }) => scoreOf(features, PRIORS[seen.model]);
  wrong.sort((a, b) => score(b) - score(a));
  const [hard, rest] = [wrong.slice(0, KEPT.columns), wrong.slice(KEPT.columns)];
  const sample = sampleEvenly(rest, KEPT.columns);
  seen.right = right.map((columns) => columns.map(({ features }) => features));
  seen.readings = right.map((columns) =>
    hard.filter((own) => isReadingOf(columns, own)).map(({ features }) => features),
  );
  // Another reading of a wanted thing is no lesson against wanting it.
  const isUnwanted = (own) => !right.some((columns) => isReadingOf(columns, own));
  seen.wrong = [
    ...hard.filter((own) => items || isUnwanted(own)).map(({ features }) => ({ features, weight: 1 })),
    ...sample.map(({ features }) => ({ features, weight: rest.length / sample.length })),
  ];

  // A column that is like an earlier pick is wanted only if it gives a field that none of those does.
  let missing = right;
  seen.repeats = pickColumns(table.candidates, PRIORS[seen.model], { ...REPEATS, inRecords: Boolean(items) }).flatMap(
    ({ column, relations }) => {
      const isWanted = missing.some((columns) => columns.includes(column));
      missing = missing.filter((columns) => !columns.includes(column));
      const isRepeat = Object.values(relations).some(Boolean);
      return isRepeat ? { features: { ...column.features, ...relations }, isWanted } : [];
    },
  );

  const title = items && [...truth.keys()].find((name) => knownName(name) === "title");
  if (title && rightFor(title).some(mayBeTitle))
    seen.titles = table.candidates.filter(mayBeTitle).map((own) => ({ features: own.features, f1: f1Of(own, title) }));

  const fieldsOf = (schema) => (items ? schema.lists[0]?.schema : schema)?.fields ?? [];
  // The corpus calls "detail" what it has no name for.
  const named = fieldsOf(stated ? statedSchemaOf(stated, []).schema : { lists: [] }).filter(
    ({ key }) => !/^detail/.test(key),
  );
  for (const wanted of [...likes.flatMap((like) => fieldsOf(schemaOf(like, bias))), ...named]) {
    const model = wanted.stated ? "stated" : "match";
    const isLabelled = truth.get(wanted.key)?.some(({ length }) => length > 0) ?? false;
    const options = matchOptions(wanted, table, PRIORS, Boolean(items)).map(({ column, features }) => ({
      column,
      features,
      f1: column ? Number(isLabelled && f1Of(column, wanted.key)) : 0,
    }));
    const own = likeliest(options, ({ features }) => scoreOf(features, PRIORS[model]), KEPT.matches);
    const found = own.filter(({ f1 }) => f1 >= RIGHT).map(({ column }) => column);
    seen.matches.push({
      isLabelled,
      model,
      share: wanted.stated ? 1 : 1 / likes.length,
      options: own.map(({ column, features, f1 }) => ({
        features,
        f1,
        worth: column?.features,
        isReading: column && isReadingOf(found, column),
      })),
    });
  }
  return seen;
}

function listsOn({ page, listOptions }, records) {
  const holders = records && holdersOf(records, page);
  const options = listOptions.map((option) => ({ ...option, f1: listF1(option.region, holders, records) }));
  return likeliest(options, ({ features }) => scoreOf(features, PRIORS.list), KEPT.lists);
}

const amountIn = (text) => Number(text.replace(/[^\d.,]|[.,](?=\d{3})/g, "").replace(",", "."));

const isReadingOf = (columns, own) =>
  columns.some((other) => areReadingsOfOneThing(own, other) || liesWithin(own, other) || liesWithin(other, own));

/** The last option, which is "none", stays the last. */
function likeliest(options, score, count) {
  const ranked = options
    .slice(0, -1)
    .map((option) => [score(option), option])
    .sort(([a], [b]) => b - a);
  return [...ranked.map(([, option]) => option).filter(({ f1 }, at) => at < count || f1 >= RIGHT), options.at(-1)];
}

/** The links that have the address of a true record or, where records have none, the texts that are their first values. */
function holdersOf(items, page) {
  const isLinked = items.some(({ url }) => url);
  const marks = items.flatMap((item) => (isLinked ? item.url : Object.values(item)[0]) ?? []).map(squeeze);
  const wanted = new Set(marks);
  const nodes = isLinked
    ? page.named("a").filter((link) => wanted.has(squeeze(page.attribute(link, "href") ?? "-")))
    : page.root.textNodes.filter((node) => wanted.has(squeeze(page.text(node))));
  return { nodes, marked: marks.length };
}

function listF1(region, holders, items) {
  if (!region || !items) return Number(!region && !items);
  const { nodes, marked } = holders;
  const hits = new Set(nodes.map((node) => recordAt(region, node)).filter((at) => at >= 0)).size;
  return (2 * Math.min(hits, marked)) / (Math.max(hits, region.firsts.length - (items.length - marked)) + marked);
}

/** Only a sample of the records is read, so recall is estimated from it. */
function recordF1({ values }, truth, sampled) {
  const wanted = new Set(truth.flat());
  const hits = values.filter(({ text }) => wanted.has(squeeze(text))).length;
  return Math.min(1, (2 * hits) / (values.length + (truth.flat().length * sampled) / truth.length));
}

/** Of a list only the first items are labelled, so one that starts right is nearly as good as the whole. */
function pageF1({ cells }, truth) {
  const found = cells.map((cell) => cell.map(({ text }) => squeeze(text)));
  const hits = found.flatMap((cell, at) => [...new Set(cell)].filter((text) => truth[at].includes(text))).length;
  const f1 = (2 * hits) / (found.flat().length + truth.flat().length);
  const startsRight = truth[0].length > 3 && String(found[0].slice(0, 3)) === String(truth[0].slice(0, 3));
  return startsRight ? (1 + f1) / 2 : f1;
}
