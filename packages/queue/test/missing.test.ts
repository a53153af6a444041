import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { submit, work } from "@wrapsmith/queue";
import { describe, expect, test, vi } from "vitest";
import { finish, lines, product, productWrapper, project, ROOT, serve } from "../../wrapsmith/test/helpers.ts";
import { bias, collectAll, sources, titles, titlesOf, wrapper } from "./kettles.ts";
import { hasRedis, startRedis } from "./redis.ts";

const PATIENCE = { timeout: 30_000 };

async function extractAll(redis, pages) {
  await submit({ redis, wrapper, sources: pages });
  await work({ redis, bias, untilEmpty: true });
}

describe.skipIf(!hasRedis)("with Redis", () => {
  test("a mistyped name is an error that gives the names that there are", async () => {
    const { redis } = await startRedis();
    await submit({ redis, name: "shop", wrapper, sources: sources(1) });
    const { run, path } = project();
    for (const command of [["collect", "-o", "out"], ["work", "--until-empty"], ["collect"]]) {
      expect(await run("queue", ...command, "--name", "shpo", "--redis", redis)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/^error: Redis knows no queue named "shpo". It has shop\./),
      });
    }
    expect(readdirSync(path(""))).toEqual([]);
  });

  test.each([
    ["no snapshot", false],
    ["a snapshot of an earlier run", true],
  ])("Redis is killed in mid-run, with %s: collect says so, and submit fills the gap", async (_, hasSnapshot) => {
    const { redis, call, crash } = await startRedis();
    if (hasSnapshot) {
      await extractAll(redis, sources(1));
      await collectAll({ redis });
      await call("SAVE");
    }
    const { run, read, path } = project();
    const collector = () => run("queue", "collect", "-o", "out", "--redis", redis);
    await extractAll(redis, sources(7));
    await submit({ redis, wrapper, sources: sources(20) });
    const first = collector();
    await vi.waitFor(() => expect(lines(read("out"))).toHaveLength(7), PATIENCE);
    await crash();
    expect(await first).toMatchObject({ status: 1, stderr: expect.stringMatching(/so far are in out.*was lost/s) });

    expect(await collector()).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/error: Redis has lost the submit of 20 pages .* Run submit again/),
    });
    await expect(collectAll({ redis })).rejects.toThrow(hasSnapshot ? "remembers is of 1 page" : "knows no queue");

    await extractAll(redis, sources(20));
    expect(await collector()).toMatchObject({ status: 0, stderr: "" });
    expect(titlesOf(lines(read("out")))).toEqual(titles(20).sort());
    expect(readdirSync(path(""))).toEqual(["out"]);
  });

  test("a submit that is lost while it runs is known from the receipt", async () => {
    const { redis, call, crash } = await startRedis();
    await extractAll(redis, sources(1));
    await call("SAVE");
    const { path, read } = project();
    const options = { redis, receipt: path("receipt") };
    async function* crashing() {
      yield* sources(100);
      const collector = expect(collectAll(options)).rejects.toThrow("was lost");
      await vi.waitFor(() => expect(read("receipt")).toContain("100"), PATIENCE);
      await crash();
      await collector;
    }
    await expect(submit({ redis, wrapper, sources: crashing() })).rejects.toThrow("was lost");
    await expect(collectAll(options)).rejects.toThrow("lost the submit of 100 pages");
  });

  test("a snapshot with the whole submit loses nothing, and gives only a notice", async () => {
    const { redis, call, crash } = await startRedis();
    await extractAll(redis, sources(5));
    await call("SAVE");
    await crash();
    const onNotice = vi.fn();
    expect(titlesOf(await collectAll({ redis, onNotice }))).toEqual(titles(5));
    expect(await collectAll({ redis, onNotice })).toEqual([]);
    expect(onNotice.mock.calls).toEqual([[expect.stringContaining("Redis has restarted")]]);
  });

  test("with appendonly, a restart is no fault", async () => {
    const { redis, crash } = await startRedis(undefined, undefined, "--appendonly", "yes");
    await extractAll(redis, sources(2));
    await collectAll({ redis });
    await crash();
    expect(await collectAll({ redis })).toEqual([]);
  });

  test("a snapshot from the middle of a submit is missing pages until that is run again", async () => {
    const { redis, call, crash } = await startRedis();
    async function* saving() {
      yield* sources(100);
      await call("SAVE");
      yield* sources(130).slice(100);
    }
    await submit({ redis, wrapper, sources: saving() });
    await crash();
    await extractAll(redis, [{ ...sources(1)[0], name: "another submit" }]);
    const { status, stdout, stderr } = await project().run("queue", "collect", "--redis", redis);
    expect([status, lines(stdout).length]).toEqual([1, 101]);
    expect(stderr).toContain("The submit that began with Kettle 0 did not get to its end");
    await extractAll(redis, sources(130).reverse());
    expect(await collectAll({ redis })).toHaveLength(130);
  });

  test.each(["wait", "completed"])(
    "jobs that Redis drops from %s are counted, until they are given up",
    async (state) => {
      const { redis, call } = await startRedis();
      await submit({ redis, wrapper, sources: sources(120) });
      if (state === "completed") await work({ redis, bias, untilEmpty: true });
      const ids = await call(state === "wait" ? "LRANGE" : "ZRANGE", `wrapsmith:pages:${state}`, "0", "69");
      await call("DEL", ...ids.map((id) => `wrapsmith:pages:${id}`));
      await work({ redis, bias, untilEmpty: true });
      const collector = (...more) => project().run("queue", "collect", "--redis", redis, ...more);
      const { status, stdout, stderr } = await collector();
      expect([status, lines(stdout).length]).toEqual([1, 50]);
      expect(stderr).toMatch(/^error: Redis has lost 70 pages that it was given, such as Kettle \d+\./);
      await expect(collectAll({ redis })).rejects.toThrow("70 pages");
      expect(await collector("--forget-missing")).toMatchObject({
        status: 0,
        stderr: expect.stringContaining("70 pages"),
      });
      expect(await collectAll({ redis })).toEqual([]);
    },
  );

  test("submitting again while results are collected raises no false alarm", async () => {
    const { redis } = await startRedis();
    await extractAll(redis, sources(300));
    const stop = new AbortController();
    const worker = work({ redis, bias, signal: stop.signal });
    async function* again() {
      collected = collectAll({ redis });
      yield* sources(300);
    }
    let collected = Promise.resolve([]);
    await submit({ redis, wrapper, sources: again() });
    const results = await collected.finally(() => stop.abort());
    await worker;
    expect([...new Set(titlesOf(results))]).toEqual(titles(300).sort());
  });

  test("a file that cannot grow keeps whole lines, and Ctrl-C says where they are", async () => {
    const { redis } = await startRedis();
    await extractAll(redis, sources(120));
    await submit({ redis, wrapper, sources: sources(121) });
    const { shell, start, read } = project();
    const full = await shell(`ulimit -f 16; wrapsmith queue collect -o out --redis ${redis}`);
    expect(full).toMatchObject({ status: 1, stderr: expect.stringMatching(/so far are in out.*too large/s) });
    expect(read("out")).toMatch(/^(\{.*\}\n){50}$/);
    const child = start("queue", "collect", "-o", "out", "--redis", redis);
    const ended = finish(child);
    await vi.waitFor(() => expect(lines(read("out"))).toHaveLength(120), PATIENCE);
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ status: 130, stderr: expect.stringContaining("so far are in out") });
  });

  describe("a user with the permissions in the manual", () => {
    const [rule] = readFileSync(join(ROOT, "docs/reference/queue.md"), "utf8").match(/^ACL SETUSER .*/m);
    async function runAs(words) {
      const { port, call } = await startRedis();
      await call(...words);
      const { start } = project({ "w.json": productWrapper(), "a.html": product("Kettle") });
      return (...args) => finish(start("queue", ...args, "--redis", `redis://wrapsmith:password@127.0.0.1:${port}`));
    }

    test("can do everything", async () => {
      let asked = 0;
      const url = await serve((_, response) =>
        response.writeHead(asked++ ? 200 : 429, { "retry-after": "2" }).end(product("Mug")),
      );
      const queue = await runAs(rule.split(" "));
      expect(await queue("submit", "w.json", "a.html", url)).toMatchObject({
        status: 0,
        stderr: "Submitted 2 pages.\n",
      });
      expect((await queue("work", "--until-empty")).stderr).toMatch(
        /^\S+ asked for a wait of 2 s.\nExtracted 2 pages.\n$/,
      );
      const { status, stdout, stderr } = await queue("collect");
      expect([status, titlesOf(lines(stdout)), stderr]).toEqual([0, ["Kettle", "Mug"], ""]);
      expect((await queue("collect", "--name", "other")).stderr).toContain("It has pages.");
    });

    test.each(["&wrapsmith:*", "+info", "+time", "~wrapsmith:*", "+@scripting"])(
      "is told what is needed without %s",
      async (word) => {
        const queue = await runAs(rule.split(" ").filter((other) => other !== word));
        expect(await queue("submit", "w.json", "a.html")).toMatchObject({
          status: 1,
          stderr: expect.stringMatching(/^error: Redis at .*NOPERM.*docs\/reference\/queue.md.\n$/m),
        });
      },
    );
  });
});
