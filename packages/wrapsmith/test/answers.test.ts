import { expect, test } from "vitest";
import { readAnsweredPages } from "wrapsmith/node";
import { lines, product, project, serve } from "./helpers.ts";

const TITLES = ["Kettle", "Mug", "Bowl", "Ladle", "Whisk"];
const pages = Object.fromEntries(TITLES.map((title, at) => [`pages/${at}.html`, product(title, `$${at + 3}`)]));
const jsonl = (all) => all.map((own) => `${JSON.stringify(own)}\n`).join("");
const answers = (more = {}) =>
  TITLES.map((title, at) => ({
    page: `pages/${at}.html`,
    data: { title: at ? title : "Shop", price: at + 3, ...more },
  }));

test("learn --answers reports what it overruled, and hands over to an examples file", async () => {
  const { run, read } = project({
    ...pages,
    "answers.jsonl": jsonl([...answers(), { page: "gone.html", error: "404" }]),
  });
  const learned = await run(
    "learn",
    "--answers",
    "answers.jsonl",
    "-o",
    "w.json",
    "--save-examples",
    "site/examples.json",
    "--report",
    "report.json",
  );
  expect(learned).toMatchObject({ status: 0, stderr: expect.stringContaining('pages/0.html: "Shop" → "Kettle"') });
  expect(JSON.parse(read("report.json")).agreement[0]).toMatchObject({ field: "title", agreed: 4, answers: 5 });
  const [extracted, tested] = await Promise.all([run("extract", "w.json", "pages/0.html"), run("test")]);
  expect(lines(extracted.stdout)[0].data).toEqual({ title: "Kettle", price: 3 });
  expect(tested.status, tested.stdout).toBe(0);
});

test("a field that is not on the pages is left out, with the status 1", async () => {
  const { run, read } = project({ ...pages, "answers.json": answers({ summary: "Good for cooks" }) });
  const learned = await run("learn", "--answers", "answers.json", "-o", "w.json");
  expect(learned).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("summary: its answers are not on the pages"),
  });
  expect(JSON.parse(read("w.json")).fields.map(({ name }) => name)).toEqual(["title", "price"]);
});

test("of ten thousand answers, the pages of fifty are fetched", async () => {
  let requests = 0;
  const site = await serve((request, response) => response.end(product(`${request.url} ${++requests}`)));
  const many = Array.from({ length: 10_000 }, (_, at) => ({ page: `${site}/${at}`, data: { title: "A" } }));
  const { path } = project({ "answers.jsonl": jsonl(many) });
  const { total } = await readAnsweredPages(path("answers.jsonl"), [], { folder: path(".") });
  expect({ total, requests }).toEqual({ total: 10_000, requests: 50 });
});

test("a CSV file's pages are found in an archive", async () => {
  const url = "https://shop.test/kettle";
  const response = { status: 200, headers: [], content: { mimeType: "text/html", text: product("Kettle") } };
  const { path } = project({
    "answers.csv": `page,title,tags\n${url},Kettle,"a\nb"\n`,
    "log.har": { log: { version: "1.2", entries: [{ request: { method: "GET", url }, response }] } },
  });
  const read = await readAnsweredPages(path("answers.csv"), [path("log.har")], { folder: path(".") });
  expect(read.answers).toMatchObject([{ url, page: product("Kettle"), data: { title: "Kettle", tags: ["a", "b"] } }]);
});
