// Learns from a task's lessons, and reports each candidate's features beside how right it is.

import { groupBy, sampleEvenly, shareOf } from "../../packages/core/dist/collections.js";
import { contestOf } from "../../packages/core/dist/rank/contest.js";
import { itemFeatures } from "../../packages/core/dist/rank/likeness.js";
import { featuresIn } from "../../packages/core/dist/rank/score.js";
import { findsOf } from "../../packages/core/dist/run/field.js";
import { isMap } from "../../packages/core/dist/run/map.js";
import { everyWay, learnFrom, lessonsOf, valuesAt } from "./lessons.js";

/** Where no rule gets this F1, the labels may be what is wrong. */
const WHOLE_LABELS = 0.95;
const ITEMS_OF_A_KIND = 20;

const squeezed = (value) => String(value).normalize("NFC").replace(/\s+/g, "");

export async function observe(task, protocol) {
  return (await lessonsOf(task, protocol, task.pages && everyWay(task))).map((lesson) => {
    const learned = learnFrom(lesson, true);
    return { id: task.id, suite: task.suite, pools: learned ? poolsOf(learned, lesson) : [] };
  });
}

/** For each field, each candidate's features and its F1 on the test pages, inside the records that were chosen. */
function poolsOf({ wrapper, pools }, { tests }) {
  const visit = (field, names, scopes) => {
    // A map's data has another shape than its fields.
    if (isMap(field)) return [];
    const pool = pools.find(({ path }) => path === names.join("."));
    const inner =
      field.kind === "records" ? scopes.map((own) => own.flatMap((scope) => field.rule?.execute(scope) ?? [])) : scopes;
    const below = field.fields.flatMap((own) => visit(own, [...names, own.name], inner));
    if (!pool) return below;
    const wanted = tests.map(({ data }) => valuesAt(data, names));
    const judged = (candidates, evidence) => {
      const contest = contestOf(candidates, evidence);
      const featuresOf = featuresIn(contest);
      const trials = contest.entrants.map((trial) => ({
        features: featuresOf(trial),
        f1: f1Of(trial.predicate, field, scopes, wanted),
      }));
      return { trials };
    };
    const { fieldGaps, hasValue, ...earlier } = pool.evidence;
    const chosenFrom = pool.ranked.filter((own) => !hasValue || own.alignment === pool.ranked[0].alignment);
    // A list of records is ranked twice: across its framings, and then within the one that was kept.
    const framings = chosenFrom.length < pool.ranked.length ? [judged(pool.ranked, earlier)] : [];
    const own = judged(chosenFrom, pool.evidence);
    const areLabelsWhole =
      field.kind !== "text" && !field.conversion && own.trials.some(({ f1 }) => f1 >= WHOLE_LABELS);
    const items = areLabelsWhole ? itemsOf(pool, field, names, scopes, tests) : [];
    return [{ ...own, items }, ...framings, ...below];
  };
  return wrapper.fields.flatMap((field) =>
    visit(
      field,
      [field.name],
      tests.map(({ page }) => [page.root]),
    ),
  );
}

/** Some of the items that the rules for a list find, each with its features and whether it is one of the labelled. */
function itemsOf({ ranked, evidence }, field, names, scopes, tests) {
  const { alignment } = ranked[0];
  const rules = ranked.filter((own) => own.alignment === alignment).map(({ predicate }) => predicate);
  const found = tests.flatMap(({ data }, at) => {
    const known = (path) => new Set(valuesAt(data, path).map(squeezed));
    const leaves =
      field.kind === "list"
        ? [{ known: known(names), read: (span) => span }]
        : field.fields
            .filter(({ kind, rule, conversion }) => rule && !conversion && (kind === "text" || kind === "list"))
            .map(({ name, rule }) => ({ known: known([...names, name]), read: (span) => rule.execute(span)[0] }));
    const spans = scopes[at].flatMap((scope) => rules.flatMap((rule) => rule.execute(scope)));
    return leaves.length === 0 ? [] : [...new Map(spans.map((span) => [span.key, { span, leaves }])).values()];
  });
  const judged = found.map(({ span, leaves }) => {
    const votes = leaves.flatMap(({ known, read }) => (read(span) ? known.has(squeezed(read(span).text)) : []));
    return { span, isRight: shareOf(votes, Boolean) > 0.5 };
  });
  return [...groupBy(judged, ({ isRight }) => isRight).values()].flatMap((alike) =>
    sampleEvenly(alike, ITEMS_OF_A_KIND).flatMap(({ span, isRight }, _, sample) =>
      [evidence, ...(evidence.fieldGaps ? [{ kind: "records" }] : [])].map((own) => ({
        features: itemFeatures(alignment, span, own),
        isRight,
        share: alike.length / sample.length / judged.length,
      })),
    ),
  );
}

/** Records are only counted, since their fields are judged on their own. */
function f1Of(rule, field, scopes, wanted) {
  const isRecord = (span) => field.fields.some((own) => own.rule?.execute(span).some((value) => span.contains(value)));
  const keyOf = (value) => (field.kind === "records" ? "" : squeezed(value));
  let [right, all] = [0, 0];
  wanted.forEach((values, page) => {
    const spans = scopes[page].flatMap((scope) => findsOf(field, rule, scope));
    const found =
      field.kind === "records"
        ? spans.some(isRecord)
          ? spans.filter(isRecord)
          : spans
        : spans.flatMap((span) => (field.conversion ? field.conversion.valueAt(span) : span.text) ?? []);
    const left = new Map();
    for (const key of values.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1);
    for (const key of found.map(keyOf)) if (left.get(key) > 0 && left.set(key, left.get(key) - 1)) right++;
    all += found.length + values.length;
  });
  return all === 0 ? 1 : (2 * right) / all;
}
