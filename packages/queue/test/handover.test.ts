import { collect, ResultsFile, submit, work } from "@wrapsmith/queue";
import { describe, expect, test } from "vitest";
import { lines, product, project, serve } from "../../wrapsmith/test/helpers.ts";
import { bias, collectAll, sources, titles, titlesOf, wrapper } from "./kettles.ts";
import { hasRedis, startRedis } from "./redis.ts";

async function finished(count) {
  const server = await startRedis();
  await submit({ redis: server.redis, wrapper, sources: sources(count) });
  await work({ redis: server.redis, bias, untilEmpty: true });
  return { ...server, ...project(), collector: `wrapsmith queue collect --redis ${server.redis}` };
}

async function collectInto(path, redis) {
  await work({ redis, bias, untilEmpty: true });
  const file = new ResultsFile(path);
  await collect({ redis, write: (batch) => file.write(batch) }).finally(() => file.close());
}

const priced = (price) => ({ kind: "bytes", name: "kettle.html", bytes: Buffer.from(product("Kettle", price)) });
const pricesIn = (text) => lines(text).map(({ data }) => data.price);

describe.skipIf(!hasRedis || process.platform === "win32")("with Redis", () => {
  test("a disk that fills up under >> costs no result, and leaves no half line", async () => {
    const { shell, read, collector } = await finished(120);
    const full = await shell(`ulimit -f 16; ${collector} >> out`);
    expect(full).toMatchObject({ status: 1, stderr: expect.stringContaining("could not be written") });
    expect((await shell(`${collector} >> out`)).status).toBe(0);
    expect(titlesOf(lines(read("out")))).toEqual(titles(120).sort());
  });

  test.each([10, 120])("collect | head costs none of %i results", async (count) => {
    const { shell, collector, redis } = await finished(count);
    expect((await shell(`${collector} | head -1`)).stderr).toContain("stay in Redis");
    const again = await shell(`${collector} | cat`);
    expect(titlesOf(lines(again.stdout))).toEqual(titles(count).sort());
    expect(await collectAll({ redis })).toEqual([]);
  });

  test("unconfirmed results go to a file once, and leave nothing behind", async () => {
    const { redis, call } = await finished(60);
    expect(await collect({ redis, write() {}, confirm: async () => false })).toBe(false);
    expect(titlesOf(await collectAll({ redis }))).toEqual(titles(60).sort());
    expect(await call("EXISTS", "wrapsmith:pages:unconfirmed", "wrapsmith:pages:latest-jobs")).toBe(0);
  });

  test.each(["a URL", "a file"])(
    "the file ends on the last price of %s that goes back to an earlier one",
    async (kind) => {
      const { redis } = await startRedis();
      const { path, read } = project();
      let price = "";
      const name = await serve((_, response) => response.end(product("Kettle", price)));
      for (price of ["$10", "$20", "$10", "$10"]) {
        await submit({ redis, wrapper, sources: [kind === "a URL" ? { kind: "url", name } : priced(price)] });
        await collectInto(path("out"), redis);
      }
      expect(pricesIn(read("out"))).toEqual(["$10", "$20", "$10"]);
      expect(new Set(lines(read("out")).map(({ id }) => id)).size).toBe(2);
    },
  );

  test("so it does when nothing is collected between the submits", async () => {
    const { redis } = await startRedis();
    const { path, read } = project();
    for (const price of ["$10", "$20", "$10", "$10"]) await submit({ redis, wrapper, sources: [priced(price)] });
    await collectInto(path("out"), redis);
    expect(pricesIn(read("out"))).toEqual(["$10", "$20", "$10"]);
  });

  test("two captures of one page are not added again by a second submit", async () => {
    const { redis } = await startRedis();
    const { path, read } = project();
    for (const _ of [1, 2]) {
      await submit({ redis, wrapper, sources: ["$10", "$20"].map(priced) });
      await collectInto(path("out"), redis);
    }
    expect(pricesIn(read("out")).sort()).toEqual(["$10", "$20"]);
  });

  test("a worker fetches through its proxy, and one with a bad proxy leaves the pages to others", async () => {
    const { redis } = await startRedis();
    const [direct, proxy] = await Promise.all(
      ["Direct", "Proxied"].map((title) => serve((_, response) => response.end(product(title)))),
    );
    await submit({ redis, wrapper, sources: [{ kind: "url", name: direct }] });
    await expect(work({ redis, bias, proxy: "socks5://127.0.0.1" })).rejects.toThrow("cannot use its proxy");
    await project().run("queue", "work", "--until-empty", "--redis", redis, "--proxy", proxy);
    expect(titlesOf(await collectAll({ redis }))).toEqual(["Proxied"]);
  });

  test.each([
    [["collect", "-o", "out.csv"], "JSON lines"],
    [["submit", "w.json", "a.html", "--proxy", "127.0.0.1:1"], "queue work"],
  ])("%j is refused", async (args, message) => {
    const { status, stderr } = await project().run("queue", ...args, "--redis", (await startRedis()).redis);
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  });
});
