// Learns from a task's lessons, and reports what the judge sees beside whether each result is right.
import { confidenceFeatures } from "../../packages/core/dist/learn/confidence.js";
import { RANKING_WEIGHTS } from "../../packages/core/dist/rank/weights.js";
import { doubtFeatures } from "../../packages/core/dist/run/doubt.js";
import { inspector } from "../../packages/core/dist/run/inspect.js";
import { learnFrom, lessonsOf, valuesAt } from "./lessons.js";

/** `weights` are the ranking's, as fitted without the task's site. */
export async function observe(task, protocol, weights) {
  Object.assign(RANKING_WEIGHTS, weights);
  return (await lessonsOf(task, protocol)).map((lesson) => ({
    id: task.id,
    suite: task.suite,
    ways: lesson.ways,
    ...resultsOf(learnFrom(lesson, false), lesson, protocol),
  }));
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
