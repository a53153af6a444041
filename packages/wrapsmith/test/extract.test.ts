import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { BIN, finish, lines, product, productWrapper, project, serve, wrapperFor } from "./helpers.ts";

const outcomes = (stdout: string) => lines(stdout).map(({ page, data, error }) => [page, error ?? data.title]);
const numbered = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`pages/${1000 + n}.html`, product(`Item ${n}`)]));

test("prints a line for each page in input order, and goes on after each kind of failure", async () => {
  const address = await serve(({ url }, response) => {
    if (url === "/ok") response.end(product("Fetched"));
    else if (url === "/gone") response.writeHead(404).end();
    else if (url === "/trickle") response.write("<html>");
  });
  const { start } = project({
    "w.json": productWrapper(),
    "a.html": product("Kettle"),
    "b.html.gz": gzipSync(product("Zipped")),
    "corrupt.html.gz": gzipSync(product("Lost")).subarray(0, 40),
    "cut.warc": "WARC/1.0\r\nWARC-Type: request\r\nContent-Length: 500\r\n\r\nGET / HTTP/1.1\r\n",
  });
  const urls = ["hang", "gone", "trickle", "ok"].map((path) => `${address}/${path}`);
  const inputs = ["a.html", ...urls, "corrupt.html.gz", "cut.warc", "missing.html", "-", "b.*"];
  const { status, stdout, stderr } = await finish(
    start("extract", "w.json", ...inputs, "--timeout", "2"),
    product("Piped"),
  );
  expect(lines(stdout)[0]).toEqual({ page: "a.html", data: { title: "Kettle", price: "$9" }, warnings: [] });
  expect(outcomes(stdout).slice(1)).toEqual([
    [urls[0], expect.stringContaining("Timed out")],
    [urls[1], expect.stringContaining("404")],
    [urls[2], expect.stringContaining("Timed out")],
    [urls[3], "Fetched"],
    ["corrupt.html.gz", expect.stringContaining("damaged")],
    ["cut.warc", expect.stringContaining("truncated")],
    ["missing.html", expect.stringContaining("no such file")],
    ["-", "Piped"],
    ["b.html.gz", "Zipped"],
  ]);
  expect(stderr).toContain("6 of 10 pages could not be read");
  expect(status).toBe(1);
});

test("workers give the very output of one thread", async () => {
  const { run } = project({ "w.json": productWrapper(), ...numbered(300), "pages/1100.html.gz": "not gzip" });
  const [one, three] = await Promise.all(
    ["1", "3"].map((count) => run("extract", "w.json", "pages", "--workers", count)),
  );
  expect(lines(one.stdout)).toHaveLength(301);
  expect(three).toEqual(one);
});

test.each(["1", "2"])("a closed pipe ends the run quietly, with %s workers", async (workers) => {
  const { start } = project({ "w.json": productWrapper(), ...numbered(100) });
  const child = start("extract", "w.json", ...Array(200).fill("pages"), "--workers", workers);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await finish(child)).toMatchObject({ status: 0, stderr: "" });
});

test("a slow reader holds back the downloads, and loses nothing", async () => {
  let requests = 0;
  const address = await serve((_, response) => {
    requests++;
    response.end(product("long ".repeat(60_000)));
  });
  const child = project({ "w.json": productWrapper() }).start("extract", "w.json", ...Array(30).fill(address));
  await once(child.stdout, "readable");
  await setTimeout(500);
  expect(requests).toBeLessThan(10);
  expect(lines((await finish(child)).stdout)).toHaveLength(30);
});

test("undeclared legacy bytes in a value give a warning, and --encoding reads them", async () => {
  const { run } = project({ "w.json": productWrapper(), "a.html": Buffer.from(product("Café"), "latin1") });
  expect((await run("extract", "w.json", "a.html")).stderr).toContain("--encoding");
  expect(outcomes((await run("extract", "w.json", "a.html", "--encoding", "latin1")).stdout)).toEqual([
    ["a.html", "Café"],
  ]);
});

test("--format json is one array of the same results", async () => {
  const { run } = project({ "w.json": productWrapper(), ...numbered(3) });
  const [array, jsonl] = await Promise.all(
    ["json", "jsonl"].map((name) => run("extract", "w.json", "pages", "--format", name)),
  );
  expect(JSON.parse(array.stdout)).toEqual(lines(jsonl.stdout));
});

test("CSV keeps formulas as text and negative numbers as numbers, and reports errors on stderr", async () => {
  const { run } = project({
    "w.json": productWrapper(),
    "a.html": product("=SUM(A1)", "-12.50"),
    "b.html": product('Mug; "big"', "-2+3"),
  });
  const { stdout, stderr } = await run("extract", "w.json", "a.html", "gone.html", "b.html", "--format", "csv");
  expect(stdout).toBe(`page,title,price\na.html,'=SUM(A1),-12.50\nb.html,"Mug; ""big""",'-2+3\n`);
  expect(stderr).toContain("error: gone.html");
});

test("CSV has a row for each innermost record, and asks which of two sibling lists", async () => {
  const dish = (name: string, price: string) => `<li class="dish"><b>${name}</b> <i>${price}</i></li>`;
  const page = `<h1>Blue Wok</h1>
    <section><h2>Soups</h2><ul>${dish("Miso", "4")}${dish("Pho", "7")}</ul></section>
    <section><h2>Rice</h2><ul>${dish("Fried", "6")}</ul></section>
    <footer><p class="cook"><em>Ann</em></p><p class="cook"><em>Bo</em></p></footer>`;
  const wrapper = wrapperFor(page, {
    name: "Blue Wok",
    menus: [
      {
        title: "Soups",
        dishes: [
          { name: "Miso", price: "4" },
          { name: "Pho", price: "7" },
        ],
      },
      { title: "Rice", dishes: [{ name: "Fried", price: "6" }] },
    ],
    cooks: [{ name: "Ann" }, { name: "Bo" }],
  });
  const { run } = project({ "w.json": wrapper, "a.html": page, "b.html": "<h1>Empty</h1>" });
  const csv = (...more: string[]) => run("extract", "w.json", "a.html", "b.html", "--format", "csv", ...more);
  const [unchosen, dishes] = await Promise.all([csv(), csv("--rows", "menus.dishes")]);
  expect(unchosen).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("--rows menus.dishes or --rows cooks"),
  });
  expect(dishes.stdout.split("\n")).toEqual([
    "page,name,menus.title,menus.dishes.name,menus.dishes.price",
    "a.html,Blue Wok,Soups,Miso,4",
    "a.html,Blue Wok,Soups,Pho,7",
    "a.html,Blue Wok,Rice,Fried,6",
    "b.html,Empty,,,",
    "",
  ]);
  expect(dishes.stderr).toContain("leaves out cooks");
});

test("-o may name a new file among the pages", async () => {
  const { run, read } = project({ "w.json": productWrapper(), "pages/a.html": product("Kettle") });
  expect((await run("extract", "w.json", "pages", "-o", "pages/z/out.txt")).status).toBe(0);
  expect(outcomes(read("pages/z/out.txt")).map(([, own]) => own)).toEqual(["Kettle"]);
});

test("-o replaces no input, and keeps an earlier file if no page can be read", async () => {
  const { run, read } = project({ "w.json": productWrapper(), "pages/a.html": product("Kettle"), "out.jsonl": "old" });
  for (const input of ["w.json", "pages/a.html"])
    expect((await run("extract", "w.json", "pages", "-o", input)).stderr).toContain("would replace an input");
  expect((await run("extract", "w.json", "gone.html", "-o", "out.jsonl")).status).toBe(1);
  expect(read("out.jsonl")).toBe("old");
  expect((await run("extract", "w.json", "gone.html", "pages", "-o", "out.jsonl")).stdout).toBe("");
  expect(outcomes(read("out.jsonl")).map(([, own]) => own)).toEqual([expect.stringContaining("no such"), "Kettle"]);
});

test("says that the wrapper comes first", async () => {
  const { run } = project({ "w.json": productWrapper(), "pages/a.html": product("Kettle") });
  expect((await run("extract", "pages", "w.json")).stderr).toContain("The wrapper comes first");
});

test("on a terminal, the progress bar shows with -o and not among the data", async () => {
  const address = await serve((_, response) => setTimeout(500).then(() => response.end(product("Kettle"))));
  const terminal = "process.stdout.isTTY = process.stderr.isTTY = true;";
  const { path } = project({ "w.json": productWrapper(), "terminal.cjs": terminal });
  const args = ["--require", path("terminal.cjs"), BIN, "extract", path("w.json"), address];
  const stderrOf = async (...more: string[]) => (await finish(spawn(process.execPath, [...args, ...more]))).stderr;
  expect(await stderrOf("-o", path("out.jsonl"))).toContain("1/1 pages");
  expect(await stderrOf()).toBe("");
});

test("--rows page gives a row for each page, with a list of records in one cell", async () => {
  const page = '<h1>Blue Wok</h1><ul><li><b>Miso</b> <i>4</i></li><li><b>Pho, "hot"</b> <i>7</i></li></ul>';
  const dishes = [
    { name: "Miso", price: "4" },
    { name: 'Pho, "hot"', price: "7" },
  ];
  const { run } = project({
    "w.json": wrapperFor(page, { name: "Blue Wok", dishes }),
    "clash.json": wrapperFor(page, { page: dishes }),
    "a.html": page,
    "b.html": "<h1>Empty</h1>",
  });
  const csv = async (wrapper, rows, ...more) =>
    (await run("extract", wrapper, "a.html", ...more, "--format", "csv", "--rows", rows)).stdout;
  const cell = `"${JSON.stringify(dishes).replaceAll('"', '""')}"`;
  expect(await csv("w.json", "page", "b.html")).toBe(`page,name,dishes\na.html,Blue Wok,${cell}\nb.html,Empty,[]\n`);
  expect(await csv("clash.json", "page")).toMatch(/^page,page.name,page.price\n/);
  expect(await csv("clash.json", "$page")).toBe(`$page,page\na.html,${cell}\n`);
});
