import { execFileSync, spawn, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { finish, lines, product, productWrapper, project, serve } from "./helpers.ts";

const PATIENCE = { timeout: 30_000, interval: 10 };
const titles = (text) => lines(text).map(({ data }) => data.title);
const shop = (files = {}) => project({ "w.json": productWrapper(), "pages/a.html": product("Kettle"), ...files });
const many = (count) => Array(count).fill("pages/a.html");
const hangingSite = () => serve(() => {});

/** Starts a run that gets one result and then waits for `last`. */
async function stuck({ start, read }, last, ...more) {
  const child = start("extract", "w.json", "pages/a.html", last, "-o", "out", ...more);
  const ended = finish(child);
  await vi.waitFor(() => expect(read("out.partial")).toContain("Kettle"), PATIENCE);
  return (signal) => child.kill(signal) && ended;
}

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("%s leaves the earlier file, and says where the results so far are", async (signal, status) => {
  const folder = shop({ out: "old" });
  const kill = await stuck(folder, await hangingSite(), "--format", "json");
  expect(await kill(signal)).toMatchObject({
    status,
    stderr: "The run did not finish, so out was left as it was. The results so far are in out.partial.\n",
  });
  expect(folder.read("out")).toBe("old");
  expect(JSON.parse(folder.read("out.partial"))).toMatchObject([{ data: { title: "Kettle" } }]);
});

test.each(["1", "2"])("Ctrl-C is heard while %s threads are busy with files", async (workers) => {
  const folder = shop({ out: "old", "pages/a.html": product("Kettle") + "<p>more</p>".repeat(2000) });
  const kill = await stuck(folder, ...many(20_000), "--workers", workers);
  expect((await kill("SIGINT")).status).toBe(130);
  expect(folder.read("out")).toBe("old");
  expect(titles(folder.read("out.partial")).length).toBeLessThan(20_000);
});

test("SIGTERM ends a run that waits for a silent pipe", async () => {
  const folder = shop();
  execFileSync("mkfifo", [folder.path("pipe")]);
  const kill = await stuck(folder, "pipe");
  expect((await kill("SIGTERM")).stderr).toContain("out was not written. The results so far are in out.partial.");
});

test("Ctrl-C that also ends the program feeding the run is not taken for the end of the input", async () => {
  const { start, read } = shop({ out: "old" });
  const child = start("extract", "w.json", "pages", "-", "-o", "out");
  await vi.waitFor(() => expect(read("out.partial")).toContain("Kettle"), PATIENCE);
  child.kill("SIGINT");
  expect((await finish(child, "<h1>Ket")).status).toBe(130);
  expect(read("out")).toBe("old");
});

test("a killed run's partial file is private if the output is, and a later run leaves it alone", async () => {
  const folder = shop({ out: "old", "b.html": product("Mug") });
  const { path, read, run } = folder;
  fs.chmodSync(path("out"), 0o600);
  await (await stuck(folder, await hangingSite()))("SIGKILL");
  expect([read("out"), fs.statSync(path("out.partial")).mode & 0o777]).toEqual(["old", 0o600]);
  expect(await run("extract", "w.json", "b.html", "-o", "out")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("out.partial is not from this run"),
  });
  expect([titles(read("out")), titles(read("out.partial"))]).toEqual([["Mug"], ["Kettle"]]);
  expect(fs.readdirSync(path("")).sort()).toEqual(["b.html", "out", "out.partial", "pages", "w.json"]);
});

test("no command reads a partial file as a page", async () => {
  const { run, read } = shop({ "pages/old.jsonl.partial": '{"page":"a.html"}\n', "b.html": product("Mug") });
  const { stderr } = await run("extract", "w.json", "pages", "pages/*.partial", "-o", "pages/new.jsonl");
  expect(titles(read("pages/new.jsonl"))).toEqual(["Kettle"]);
  expect(stderr).toMatch(/^Passed over 2 .*old.jsonl.partial.\n$/);
  const [checked, suggested, learned, repaired] = await Promise.all([
    run("check", "w.json", "pages"),
    run("suggest", "w.json", "pages"),
    run("learn", "b.html", "pages", "--set", "title=Mug"),
    run("repair", "w.json", "pages/*.partial"),
  ]);
  expect(checked.stderr).toBe("Healthy on 1 page.\n");
  expect(suggested.stderr).toContain("in doubt on 1 page");
  expect(learned.stderr).toContain("and 1 unlabelled");
  expect(repaired).toMatchObject({ status: 1, stdout: "" });
});

describe("when the file cannot grow", () => {
  test("extract keeps the earlier file, and whole lines beside it", async () => {
    const { shell, read } = shop({ out: "old" });
    const { status, stderr } = await shell(`ulimit -f 4; wrapsmith extract w.json ${many(200).join(" ")} -o out`);
    expect([status, read("out")]).toEqual([1, "old"]);
    expect(stderr).toMatch(/results so far are in out.partial.\nerror: out: .*too large/);
    expect(read("out.partial")).toMatch(/^(\{"page".*"warnings":\[\]\}\n){10,}$/);
  });

  test.each(["learn pages/a.html --set title=Kettle", "repair w.json pages"])(
    "%s keeps the earlier wrapper",
    async (command) => {
      const { shell, read, path } = shop({ out: "{}" });
      const { status, stderr } = await shell(`ulimit -f 1; wrapsmith ${command} -o out`);
      expect([status, read("out"), fs.existsSync(path("out.partial"))]).toEqual([1, "{}", false]);
      expect(stderr).toMatch(/error: out: .*too large.*Left out as it was/s);
    },
  );

  const canMount = spawnSync("unshare", ["-Urm", "mount", "-t", "tmpfs", "tmpfs", "/tmp"]).status === 0;
  test.skipIf(!canMount).each([
    ["extract", `extract w.json ${many(200).join(" ")}`],
    ["learn", `learn pages/a.html ${[..."abcdefgh"].map((name) => `--set ${name}=Kettle`).join(" ")}`],
  ])("%s on a disk that fills up in the middle of a write", async (_, command) => {
    const script = `mkdir disk; mount -t tmpfs -o size=8k tmpfs disk; echo {} > disk/out
      wrapsmith ${command} -o disk/out; echo $?; cat disk/out`;
    const { stdout, stderr } = await shop().shell(script, "unshare", "-Urm");
    expect([stdout, stderr]).toEqual(["1\n{}\n", expect.stringContaining("disk/out: The disk is full.")]);
  });
});

describe.each([
  ["extract w.json pages", "Kettle"],
  ["learn pages/a.html --set title=Kettle", '"wrapsmith"'],
])("the output of %s", (command, content) => {
  test("keeps symbolic links, and the earlier file's permissions and owner", async () => {
    const { shell, path, read } = shop({ "data/real": "{}" });
    fs.chmodSync(path("data/real"), 0o664);
    if (process.getuid() === 0) fs.chownSync(path("data/real"), 1234, 5678);
    const { uid, gid, mode } = fs.statSync(path("data/real"));
    await shell(`umask 077; ln -s data/real link; ln -s data/new dangling
      wrapsmith ${command} -o link; wrapsmith ${command} -o dangling`);
    expect(["link", "dangling"].map((name) => fs.readlinkSync(path(name)))).toEqual(["data/real", "data/new"]);
    for (const name of ["data/real", "data/new"]) expect(read(name)).toContain(content);
    expect(fs.statSync(path("data/real"))).toMatchObject({ uid, gid, mode });
  });

  test("does not replace a read-only file", async () => {
    const { shell, path, read } = shop({ out: "{}" });
    fs.chmodSync(path("out"), 0o444);
    const asUser = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
    const { status, stderr } = await shell(`wrapsmith ${command} -o out`, ...asUser);
    expect([status, stderr, read("out")]).toEqual([1, expect.stringContaining("out: Permission denied."), "{}"]);
  });

  test("goes straight to a named pipe or an open descriptor", async () => {
    const { shell, path, read } = shop({ log: "{}\n" });
    const { status } = await shell(`set -e; mkfifo pipe; cat pipe > got & wrapsmith ${command} -o pipe; wait
      wrapsmith ${command} -o /dev/stdout >> log; wrapsmith ${command} -o /dev/fd/3 3>> log`);
    expect([status, fs.statSync(path("pipe")).isFIFO()]).toEqual([0, true]);
    expect(read("got")).toContain(content);
    expect(read("log")).toBe(`{}\n${read("got").repeat(2)}`);
    expect(fs.readdirSync(path("")).sort()).toEqual(["got", "log", "pages", "pipe", "w.json"]);
  });
});

test("a named pipe whose reader has gone ends the run quietly", async () => {
  const { path, run } = shop();
  execFileSync("mkfifo", [path("pipe")]);
  const reader = finish(spawn("head", ["-1", path("pipe")]));
  expect(await run("extract", "w.json", ...many(3000), "-o", "pipe")).toMatchObject({ status: 0, stderr: "" });
  expect(titles((await reader).stdout)).toEqual(["Kettle"]);
});
