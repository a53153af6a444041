import { readFileSync } from "node:fs";
import { collect, ResultsFile, submit, work } from "@wrapsmith/queue";
import { describe, expect, onTestFinished, test } from "vitest";
import { load } from "wrapsmith";
import { lines, project } from "../../wrapsmith/test/helpers.ts";
import { bias, sources, titles, titlesOf } from "./kettles.ts";
import { hasRedis, startRedis } from "./redis.ts";

// A release saved these files, so never edit them. It had collected pages 0 and 1, finished 1 to 3, and not begun 4
// and 5. redis.jsonl has its keys as commands, and whole.jsonl is the file that it went on to make.
const saved = (name) => readFileSync(new URL(`released/${name}`, import.meta.url), "utf8");
const summed = (text) =>
  lines(text)
    .map(({ id, page, data }) => JSON.stringify([page, id, data]))
    .sort();

async function restore() {
  const { redis, call } = await startRedis();
  for (const command of lines(saved("redis.jsonl"))) await call(...command);
  const { path, read } = project({ out: saved("collected.jsonl") });
  const file = new ResultsFile(path("out"));
  onTestFinished(() => file.close());
  const finish = async () => {
    await work({ redis, bias, untilEmpty: true });
    expect(await collect({ redis, write: (batch) => file.write(batch) })).toBe(true);
    return read("out");
  };
  return { redis, finish };
}

describe.skipIf(!hasRedis)("a released queue", () => {
  test("gives the results and ids that the release gave", async () => {
    const { finish } = await restore();
    expect(summed(await finish())).toEqual(summed(saved("whole.jsonl")));
  });

  test("and its file take no page twice when the submit is run again", async () => {
    const { redis, finish } = await restore();
    const wrapper = load(JSON.parse(saved("shop.wrapper.json")));
    const pages = sources(6).map((source, index) => ({ ...source, name: `${index}.html` }));
    await submit({ redis, wrapper, sources: pages, timeout: 30 });
    expect(titlesOf(lines(await finish()))).toEqual(titles(6));
  });
});
