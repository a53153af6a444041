// Learns from a task's lessons, and reports what the judge sees beside whether each result is right.
import { parsePage } from "../../packages/core/dist/index.js";
import { confidenceFeatures } from "../../packages/core/dist/learn/confidence.js";
import { RANKING_WEIGHTS } from "../../packages/core/dist/rank/weights.js";
import { readColumns } from "../../packages/core/dist/run/column.js";
import { doubtAbout } from "../../packages/core/dist/run/doubt.js";
import { inspector } from "../../packages/core/dist/run/inspect.js";
import { judge as judgeColumns } from "../../packages/core/dist/run/judge.js";
import { dataOf, matchesOf } from "../../packages/core/dist/run/match.js";
import { learnFrom, lessonsOf, valuesAt } from "./lessons.js";

/** `weights` are the ranking's, as fitted without the task's site. */
export async function observe(task, protocol, weights) {
  Object.assign(RANKING_WEIGHTS, weights);
  return (task.site ? [lessonOf(task.site)] : await lessonsOf(task, protocol)).map((lesson) => {
    const learned = learnFrom(lesson, false);
    const fields = learned?.pools.map((pool) => ({ path: pool.path, features: confidenceFeatures(pool) })) ?? [];
    return {
      id: task.id,
      suite: task.suite,
      ways: lesson.ways,
      fields,
      ...resultsOf(learned?.wrapper, lesson, protocol),
    };
  });
}

/** A site of packages/preset/test/judged-pages.js. */
function lessonOf(site) {
  const examples = site.examples.map(([html, data]) => ({ page: parsePage(html), data }));
  const tests = site.tests.map(([, html, data, ...warnings]) => ({
    page: parsePage(html),
    data,
    guesses: site.guesses,
    warned: warnings.map((warning) => warning.split(" ")[0]),
  }));
  return { ways: ["usual"], shown: { examples, tests }, examples, unlabelled: site.unlabelled, tests };
}

const featuresOf = ({ signs }) => Object.fromEntries([...signs].map(([name, { strength = 1 }]) => [name, strength]));

/** For each test page, each field's readings with their signs. `isGiven` marks the one that is in the data. */
export function resultsOf(wrapper, { shown, tests }, { judge }) {
  const answers = tests.map(({ page }) => wrapper?.extract(page));
  const { fields: f1s } = judge(shown, answers);
  if (!wrapper) return { f1s, pages: [] };
  const inspect = inspector(wrapper.fields, wrapper.pages);
  const pages = tests.map((test, at) => {
    const { columns, isChanged, blocked } = inspect(test.page);
    const all = blocked
      ? columns
      : judgeColumns(readColumns(wrapper.fields, [test.page.root]), { isChanged, isThorough: true });
    const scored = (data) => ({ data, scores: judge({ ...shown, tests: [test] }, [{ data }]).fields });
    const given = scored(dataOf(matchesOf(all, 1)[0]));
    const judged = (column, reading) => {
      const { path, field, inner } = column;
      const { data, scores } =
        reading === column ? given : scored(dataOf(matchesOf(replaced(all, column, reading), 1)[0]));
      const [found, wanted] = [data, test.data].map((own) => valuesAt(own, path.split(".")).length);
      const isWrongList = field.kind === "records" && found !== wanted;
      // A warning on a list is one on all its fields.
      const wrongFields = inner.filter((own) => scores[own.path] < 1).length;
      const isWrong = isWrongList || scores[path] < 1 || wrongFields > Math.max(1, inner.length / 2);
      const isSuspect = reading.standIn ? test.guesses?.includes(path) : test.warned?.includes(path);
      return { features: featuresOf(reading), isWrong, isSuspect, isWrongList, isGiven: reading === column };
    };
    const columnsIn = (columns, isInWrongList) =>
      columns.flatMap((column) => {
        const { path, field, inner, standIn } = column;
        if (field.kind === "record") return columnsIn(inner, isInWrongList);
        const readings = (column.readings ?? [column]).map((reading) => judged(column, reading));
        const { isWrong, isWrongList } = readings.find(({ isGiven }) => isGiven);
        const own = {
          path,
          isLeaf: field.kind !== "records" && (field.rule !== undefined || field.failed === true),
          isWrong,
          isInWrongList,
          // It stands in for being what a reader sees, and not for being likelier.
          isShown: standIn !== undefined && doubtAbout(column)?.kind === "doubt",
          warnsAnyway:
            standIn !== undefined ||
            answers[at].warnings.some(
              (warning) => warning.probability === undefined && (warning.field ?? path) === path,
            ),
          readings: readings.filter(({ features }) => features.base),
        };
        return [own, ...columnsIn(inner, isInWrongList || isWrongList)];
      });
    return columnsIn(all, false);
  });
  return { f1s, pages };
}

function replaced(columns, column, reading) {
  return columns.map((own) => (own === column ? reading : { ...own, inner: replaced(own.inner, column, reading) }));
}
