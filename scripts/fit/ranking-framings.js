// Learns lists of records in several framings, and reports each framing's features beside its F1.

import { mean } from "../../packages/core/dist/collections.js";
import { Wrapper } from "../../packages/core/dist/index.js";
import { FRAMING_WEIGHTS } from "../../packages/core/dist/rank/weights.js";
import { learnFrom, lessonsOf } from "./lessons.js";

const WAYS = { usual: {}, "one item": { items: 1 } };

const isRecords = (value) => Array.isArray(value) && typeof value[0] === "object";

export async function observe(task, protocol) {
  const [data] = task.scenario?.train.map(([, own]) => own) ?? task.pages.map((page) => page.data);
  if (!Object.values(data ?? {}).some(isRecords)) return [];
  // Then no framing convinces, and the next is tried.
  FRAMING_WEIGHTS.base = -100;
  return (await lessonsOf(task, protocol, WAYS)).flatMap((lesson) => {
    const lists = learnFrom(lesson, true)?.pools.filter(({ path, framings }) => framings && !path.includes(".")) ?? [];
    return lists.map(({ framings }) => ({
      id: task.id,
      suite: task.suite,
      trials: framings.map(({ field, features }) => ({ features, f1: f1Of(field, lesson, protocol) })),
    }));
  });
}

function f1Of(field, { examples, tests }, { judge }) {
  const wrapper = new Wrapper([field]);
  const { fields } = judge(
    { examples, tests },
    tests.map(({ page }) => wrapper.extract(page)),
  );
  return mean(Object.entries(fields).flatMap(([path, f1]) => (path.startsWith(`${field.name}.`) ? f1 : [])));
}
