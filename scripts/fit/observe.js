// A worker that learns from a task's lessons, and reports the features of each choice beside whether it was right.
import { parentPort } from "node:worker_threads";
import { WrapsmithError } from "../../packages/core/dist/index.js";
import { confidenceFeatures } from "../../packages/core/dist/learn/confidence.js";
import { learnWithPools } from "../../packages/core/dist/learn/learn.js";
import { contestOf } from "../../packages/core/dist/rank/contest.js";
import { featuresIn } from "../../packages/core/dist/rank/score.js";
import { doubtFeatures } from "../../packages/core/dist/run/doubt.js";
import { findsOf } from "../../packages/core/dist/run/field.js";
import { inspector } from "../../packages/core/dist/run/inspect.js";
import { isMap } from "../../packages/core/dist/run/map.js";
import { RANKING_WEIGHTS } from "../../packages/core/dist/weights.js";
import { defaultBias } from "../../packages/preset/dist/index.js";
import { lessonsOf, protocolOf } from "./lessons.js";

parentPort.on("message", async (job) => parentPort.postMessage(await observe(job)));

async function observe({ corpus, task, weights, stage }) {
  const protocol = await protocolOf(corpus);
  Object.assign(RANKING_WEIGHTS, weights);
  return (await lessonsOf(task, protocol)).map((lesson) => {
    const learned = attempt(lesson, stage === "pools");
    const seen =
      stage === "pools" ? { pools: learned ? poolsOf(learned, lesson) : [] } : resultsOf(learned, lesson, protocol);
    return { id: task.id, suite: task.suite, ways: lesson.ways, ...seen };
  });
}

function attempt({ examples, unlabelled }, rulesOnly) {
  try {
    return learnWithPools({ bias: defaultBias(), examples, unlabelled, rulesOnly, partial: true }, () => {});
  } catch (error) {
    if (error instanceof WrapsmithError) return undefined;
    throw error;
  }
}

function valuesAt(data, [name, ...rest]) {
  if (Array.isArray(data)) return data.flatMap((item) => valuesAt(item, name === undefined ? [] : [name, ...rest]));
  if (data === null || data === undefined) return [];
  return name === undefined ? [data] : valuesAt(data[name], rest);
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

/** Each field's features of confidence, and each result's features of doubt and other warnings. */
function resultsOf(learned, { shown, tests }, { judge }) {
  const answers = tests.map(({ page }) => learned?.wrapper.extract(page));
  const { fields: f1s } = judge(shown, answers);
  if (!learned) return { f1s, fields: [], pages: [] };
  const inspect = inspector(learned.wrapper.fields, learned.wrapper.pages);
  const pages = tests.map((test, at) => {
    const { data, warnings } = answers[at];
    const scores = judge({ ...shown, tests: [test] }, [answers[at]]).fields;
    const columnsIn = (columns, isInWrongList) =>
      columns.flatMap((column) => {
        const { path, field, inner } = column;
        if (field.kind === "record") return columnsIn(inner, isInWrongList);
        const [found, wanted] = [data, test.data].map((own) => valuesAt(own, path.split(".")).length);
        const isWrongList = field.kind === "records" && found !== wanted;
        // A warning on a list is one on all its fields.
        const wrongFields = inner.filter((own) => scores[own.path] < 1).length;
        const own = {
          path,
          isLeaf: field.kind !== "records" && (field.rule !== undefined || field.failed === true),
          isWrong: isWrongList || scores[path] < 1 || wrongFields > Math.max(1, inner.length / 2),
          isInWrongList,
          otherWarning: warnings.find((warning) => warning.kind !== "doubt" && (warning.field ?? path) === path)?.kind,
          features: field.profile && field.rule && column.scopes.length > 0 ? doubtFeatures(column) : undefined,
        };
        return [own, ...columnsIn(inner, isInWrongList || isWrongList)];
      });
    return columnsIn(inspect(test.page).columns, false);
  });
  const fields = learned.pools.map((pool) => ({ path: pool.path, features: confidenceFeatures(pool) }));
  return { f1s, fields, pages };
}
