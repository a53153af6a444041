// Learns from a task's lessons, and reports each candidate's features beside how right it is.
import { contestOf } from "../../packages/core/dist/rank/contest.js";
import { featuresIn } from "../../packages/core/dist/rank/score.js";
import { findsOf } from "../../packages/core/dist/run/field.js";
import { isMap } from "../../packages/core/dist/run/map.js";
import { learnFrom, lessonsOf, valuesAt } from "./lessons.js";

export async function observe(task, protocol) {
  return (await lessonsOf(task, protocol)).map((lesson) => {
    const learned = learnFrom(lesson, true);
    return { id: task.id, suite: task.suite, ways: lesson.ways, pools: learned ? poolsOf(learned, lesson) : [] };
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
      return contest.trials.map((trial) => ({
        features: featuresOf(trial),
        f1: f1Of(trial.predicate, field, scopes, wanted),
      }));
    };
    const { wholeness, hasValue, ...earlier } = pool.evidence;
    const chosenFrom = pool.ranked.filter((own) => !hasValue || own.alignment === pool.ranked[0].alignment);
    // A list of records is ranked twice: across its framings, and then within the one that was kept.
    const framings = chosenFrom.length < pool.ranked.length ? [judged(pool.ranked, earlier)] : [];
    return [judged(chosenFrom, pool.evidence), ...framings, ...below];
  };
  return wrapper.fields.flatMap((field) =>
    visit(
      field,
      [field.name],
      tests.map(({ page }) => [page.root]),
    ),
  );
}

/** Records are only counted, since their fields are judged on their own. */
function f1Of(rule, field, scopes, wanted) {
  const isRecord = (span) => field.fields.some((own) => own.rule?.execute(span).some((value) => span.contains(value)));
  const keyOf = (value) => (field.kind === "records" ? "" : String(value).normalize("NFC").replace(/\s+/g, ""));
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
