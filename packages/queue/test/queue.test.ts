import { once } from "node:events";
import { createServer } from "node:net";
import { gzipSync } from "node:zlib";
import { collect, ResultsFile, submit, work } from "@wrapsmith/queue";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { finish, lines, product, productWrapper, project, serve } from "../../wrapsmith/test/helpers.ts";
import { bias, collectAll, sources, titles, titlesOf, wrapper } from "./kettles.ts";
import { hasRedis, PASSWORD, startRedis } from "./redis.ts";

const PATIENCE = { timeout: 30_000 };

function warcRecord(url, page) {
  const block = `HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=windows-1251\r\n\r\n${page}`;
  const head = `WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: ${url}\r\nContent-Type: application/http`;
  return Buffer.from(`${head}\r\nContent-Length: ${block.length}\r\n\r\n${block}\r\n\r\n`, "latin1");
}

if (!hasRedis) {
  process.stderr.write("Skipped the queue's tests: there is no redis-server on the PATH.\n");
  if (process.env.CI) test("CI has a redis-server", () => expect(hasRedis).toBe(true));
}

describe.skipIf(!hasRedis)("with Redis", () => {
  test("the results are those of extract, on a machine that lacks the files", async () => {
    const { redis } = await startRedis();
    const url = await serve(({ url }, response) => {
      if (url !== "/hang") response.writeHead(url === "/" ? 200 : 404).end(product("Fetched"));
    });
    const record = warcRecord("http://shop.test/1", product("\xd7\xe0\xe9"));
    const files = {
      "a.html": product("Plain"),
      "b.html.gz": gzipSync(product("Packed")),
      "corrupt.html.gz": "not gzip",
      "cut.warc": Buffer.concat([record, record.subarray(0, -30)]),
    };
    const home = project({ ...files, "w.json": productWrapper() });
    const pages = [
      "w.json",
      ...Object.keys(files),
      "a.html",
      "no.html",
      url,
      `${url}/404`,
      `${url}/hang`,
      "--timeout",
      "1",
    ];
    const submitter = await finish(home.start("queue", "submit", ...pages, "--redis", redis));
    expect(submitter.stderr).toContain("Submitted 10 pages.");
    const [worker, collector, direct] = await Promise.all([
      project().run("queue", "work", "--until-empty", "--redis", redis),
      project().run("queue", "collect", "--redis", redis),
      home.run("extract", ...pages),
    ]);
    const sorted = ({ stdout }) =>
      lines(stdout)
        .map(({ id: _, ...result }) => JSON.stringify(result))
        .sort();
    expect(sorted(collector)).toEqual(sorted(direct));
    expect(lines(collector.stdout).filter(({ error }) => error)).toHaveLength(5);
    expect([worker.status, worker.stdout, collector.status]).toEqual([0, "", 1]);
  });

  test("a worker is killed in mid-run, and every page is collected exactly once", async () => {
    const { redis } = await startRedis();
    let [asked, isHolding] = [0, true];
    const url = await serve((request, response) => {
      if (++asked <= 10 || !isHolding) response.end(product(`Kettle ${request.url.slice(1)}`));
    });
    const { start, run, read } = project({ "w.json": productWrapper() });
    await run("queue", "submit", "w.json", ...titles(40).map((_, index) => `${url}/${index}`), "--redis", redis);
    const collector = run("queue", "collect", "-o", "out.jsonl", "--redis", redis);
    const worker = ["queue", "work", "--stall-timeout", "1", "--until-empty", "--redis", redis];
    const doomed = start(...worker);
    // Ten pages are done, and it has four in hand.
    await vi.waitFor(() => expect(asked).toBe(14), PATIENCE);
    doomed.kill("SIGKILL");
    await finish(doomed);
    isHolding = false;
    await Promise.all([run(...worker), run(...worker)]);
    expect((await collector).status).toBe(0);
    expect(titlesOf(lines(read("out.jsonl")))).toEqual(titles(40).sort());
    expect(asked).toBeGreaterThanOrEqual(44);
  });

  test("a collector is killed in mid-run, and its file still gets every page once", async () => {
    const { redis } = await startRedis();
    await submit({ redis, wrapper, sources: sources(600) });
    const { start, run, read } = project();
    const doomed = start("queue", "collect", "-o", "out", "--redis", redis);
    const ended = finish(doomed);
    const worker = run("queue", "work", "--until-empty", "--redis", redis);
    await vi.waitFor(() => expect(read("out")).not.toBe(""), { ...PATIENCE, interval: 5 });
    doomed.kill("SIGKILL");
    await Promise.all([ended, worker]);
    await run("queue", "collect", "-o", "out", "--redis", redis);
    expect(titlesOf(lines(read("out")))).toEqual(titles(600).sort());
  });

  test("a collector that fails before or after its write loses and doubles nothing", async () => {
    const { redis } = await startRedis();
    await submit({ redis, wrapper, sources: sources(120) });
    expect(await work({ redis, bias, untilEmpty: true })).toBe(120);
    const { path, read, run } = project();
    expect(await collect({ redis, write: () => false })).toBe(false);
    const file = new ResultsFile(path("out"));
    const write = (batch) => file.write(batch).then(() => Promise.reject(new Error("died")));
    await expect(collect({ redis, write })).rejects.toThrow("died");
    await file.close();
    expect(lines(read("out"))).toHaveLength(50);
    await run("queue", "collect", "-o", "out", "--redis", redis);
    expect(titlesOf(lines(read("out")))).toEqual(titles(120).sort());
    expect(await collectAll({ redis })).toEqual([]);
  });

  test("a submission that is run again adds only what is missing, and queues are kept apart", async () => {
    const { redis } = await startRedis();
    await submit({ redis, wrapper, sources: sources(3) });
    await submit({ redis, wrapper, sources: sources(5).reverse() });
    await submit({ redis, name: "other", wrapper, sources: sources(7) });
    await work({ redis, bias, untilEmpty: true });
    expect(titlesOf(await collectAll({ redis }))).toEqual(titles(5));
  });

  test("pages that are submitted again after they were collected add to the file only what has changed", async () => {
    const { redis } = await startRedis();
    let title = "Old";
    const name = await serve((_, response) => response.end(product(title)));
    const { path, read } = project();
    const file = new ResultsFile(path("out"));
    onTestFinished(() => file.close());
    for (const count of [2, 4]) {
      await submit({ redis, wrapper, sources: [...sources(count), { kind: "url", name }] });
      await work({ redis, bias, untilEmpty: true });
      await collect({ redis, write: (batch) => file.write(batch) });
      title = "New";
    }
    expect(titlesOf(lines(read("out")))).toEqual([...titles(4), "New", "Old"]);
  });

  test("collected results do not pile up in Redis", async () => {
    const { redis } = await startRedis();
    await submit({ redis, wrapper, sources: sources(200) });
    await work({ redis, bias, untilEmpty: true });
    expect(await collectAll({ redis })).toHaveLength(200);
    const client = new Redis(redis);
    const events = await client.xrange("wrapsmith:pages:events", "-", "+").finally(() => client.disconnect());
    expect(JSON.stringify(events)).not.toContain("Kettle");
  });

  test("a collector waits for a submitter, and a second collector is refused", async () => {
    const { redis } = await startRedis();
    let collected = Promise.resolve([]);
    async function* slowly() {
      const notice = new Promise((onNotice) => {
        collected = collectAll({ redis, onNotice });
      });
      expect(await notice).toContain("No worker is running");
      await expect(collectAll({ redis })).rejects.toThrow("Another collector");
      yield* sources(2);
    }
    await submit({ redis, wrapper, sources: slowly() });
    await work({ redis, bias, untilEmpty: true });
    expect(titlesOf(await collected)).toEqual(titles(2));
  });

  test("a worker that lacks a builder stops, and leaves the pages to others", async () => {
    const { redis } = await startRedis();
    await submit({ redis, wrapper, sources: sources(10) });
    await expect(work({ redis, bias: [] })).rejects.toThrow("This worker cannot load a submitted wrapper");
    await work({ redis, bias, untilEmpty: true });
    expect(titlesOf(await collectAll({ redis }))).toEqual(titles(10));
  });

  test("when Redis goes away, the collector says so and the worker waits for it", async () => {
    const { redis, port, stop } = await startRedis();
    const { start, run } = project();
    const worker = start("queue", "work", "--redis", redis);
    onTestFinished(() => void worker.kill("SIGKILL"));
    const ended = finish(worker);
    await submit({ redis, wrapper, sources: sources(1) });
    await expect(collect({ redis, write: stop })).rejects.toThrow(`Redis at 127.0.0.1:${port} was lost`);
    expect((await run("queue", "collect", "--redis", redis)).stderr).toMatch(
      /^error: Could not connect .*ECONNREFUSED.*\n$/,
    );
    const again = await startRedis(port);
    await submit({ redis, wrapper, sources: sources(2) });
    expect(titlesOf(await collectAll({ redis }))).toEqual(titles(2));
    await again.stop();
    worker.kill("SIGTERM");
    expect(await ended).toMatchObject({ status: 0, stdout: "", stderr: expect.not.stringContaining(PASSWORD) });
  });

  test.each([
    [(redis) => redis.replace(PASSWORD, `${PASSWORD}2`), "WRONGPASS"],
    [(redis) => `${redis}/99`, "out of range"],
    [(redis) => redis.replace(`:${PASSWORD}`, `me:12/${PASSWORD}`), "percent-encoded"],
    [(redis) => redis.replace("redis:", "http:"), "must look like"],
  ])("a bad address gets one clear line without the password: %#", async (spoil, message) => {
    const { redis } = await startRedis();
    const { status, stderr } = await finish(project().start("queue", "work", "--redis", spoil(redis)));
    expect([status, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^error: .*${message}.*\n$`))]);
    expect(stderr).not.toContain(PASSWORD);
  });
});

test("a server that never answers is an error", async () => {
  const server = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  await expect(collectAll({ redis: `redis://127.0.0.1:${server.address().port}` })).rejects.toThrow("no answer in 5 s");
});
