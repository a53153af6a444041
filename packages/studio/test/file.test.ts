import { existsSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runInProcess } from "../../wrapsmith/test/in-process.ts";
import { client, dataIn, eventually, GUIDE, project, serve, spawnStudio, startStudio } from "./helpers.ts";

test("a typed JSON file keeps its comments and whatever was not edited", async () => {
  const typed = `{
  "$schema": "./examples.schema.json",
  // Labelled on Monday.
  "examples": [
    {
      "page": "pages/a.html",
      "url": "https://example.test/a",
      "data": {
        "price": { "$from": "About", "$to": "head" }, // the whole line
        "branches": [{ "city": "Venice" }, { "city": "Pasadena" }, "..."]
      }
    }
  ]
}
`;
  const files = project({ ...GUIDE, "examples.json": typed });
  const api = client((await startStudio(files, "examples.json", "pages")).url);
  await api.mark("__proto__", "Casa Limón", 1);
  await api.mark("branches[].phone", "555-0103");
  const saved = files.read("examples.json");
  for (const line of typed.split("\n").slice(1, 9)) expect(saved).toContain(line);
  expect(saved.replace(/\s/g, "")).toContain('[{"city":"Venice"},{"city":"Pasadena","phone":"555-0103"},"..."]');
  expect(saved).toContain('"__proto__"');
  expect((await files.run("learn", "examples.json")).stdout).toBe(await api.wrapper());
});

test("a YAML file stays YAML, with its comments, and its values stay text", async () => {
  const typed = "# The guide.\nexamples:\n  - page: a.html\n    data:\n      price: 1.50 # a head\n";
  const page = (price: string, code: string) => `<p class="price">${price}</p><b>${code}</b><i>x</i><u>${code}</u>`;
  const files = project({ "a.html": page("1.50", "null"), "b.html": page("2.00", "007"), "guide.yaml": typed });
  const api = client((await startStudio(files, "guide.yaml", "b.html")).url);
  await api.mark("code", "null", 0, 1);
  await api.mark("code", "007", 1, 1);
  expect(files.read("guide.yaml")).toContain(`${typed}      code:\n        $text: "null"\n        $nth: 2\n`);
  expect(await files.run("learn", "guide.yaml")).toMatchObject({ status: 0, stdout: await api.wrapper() });
});

test("an edit from outside is kept, and nothing is written over a file that is broken", async () => {
  const files = project(GUIDE);
  const api = client((await startStudio(files, "pages")).url);
  expect(existsSync(files.path("examples.json"))).toBe(false);
  await api.mark("name", "Blue Wok");
  const edited = files.read("examples.json").replace('"name"', '"title"');

  writeFileSync(files.path("examples.json"), edited.slice(0, -10));
  await expect(api.mark("city", "Venice")).rejects.toThrow(/Nothing is saved until.*not valid JSON/);
  expect(files.read("examples.json")).toBe(edited.slice(0, -10));

  writeFileSync(files.path("examples.json"), edited);
  await api.mark("city", "Venice");
  expect(Object.keys(dataIn(files))).toEqual(["title", "city"]);
  await api.edit({ type: "undo" });
  await api.edit({ type: "undo" });
  expect(Object.keys(dataIn(files))).toEqual(["title"]);
});

test("the studio starts again on a file whose labels were all undone", async () => {
  const files = project(GUIDE);
  const first = await startStudio(files, "labels/guide.json", "pages");
  await client(first.url).mark("name", "Blue Wok");
  await client(first.url).edit({ type: "undo" });
  await first.close();
  expect(JSON.parse(files.read("labels/guide.json"))).toEqual({ examples: [], unlabelled: ["../pages"] });
  await client((await startStudio(files, "labels/guide.json")).url).mark("name", "Zeytin", 2);
  expect(JSON.parse(files.read("labels/guide.json")).examples[0].page).toBe("../pages/c.html");
});

test("pages at URLs and the bias of --config are those of the command line", async () => {
  const site = await serve(({ url }, response) => response.end(GUIDE[`pages${url}`]));
  const config = 'import { bracket } from "@wrapsmith/builder-bracket";\nexport default [bracket()];';
  const files = project({ "bias.ts": config });
  const api = client((await spawnStudio(files, `${site}/a.html`, `${site}/b.html`, "--config", "bias.ts")).url);
  await api.mark("name", "Blue Wok");
  const wrapper = await api.wrapper();
  expect(wrapper).toContain("builder-bracket");
  expect((await files.run("learn", "examples.json", "--config", "bias.ts")).stdout).toBe(wrapper);
});

const warcRecords = Object.entries(GUIDE).map(([name, page]) => {
  const response = `HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\n\r\n${page}`;
  const headers = `WARC-Type: response\r\nWARC-Target-URI: https://example.test/${name}\r\nContent-Type: application/http; msgtype=response`;
  return `WARC/1.1\r\n${headers}\r\nContent-Length: ${Buffer.byteLength(response)}\r\n\r\n${response}\r\n\r\n`;
});
const harEntries = Object.entries(GUIDE).map(([name, text]) => ({
  request: { url: `https://example.test/${name}` },
  response: { status: 200, content: { mimeType: "text/html", text } },
}));

test.each([
  ["guide.warc", warcRecords.join("")],
  ["guide.har", { log: { entries: harEntries } }],
])(
  "a page in %s is copied out when it is labelled, and is still one page after a restart",
  async (archive, content) => {
    const files = project({ [archive]: content });
    const first = await startStudio(files, archive);
    await client(first.url).mark("name", "Casa Limón", 1);
    await first.close();
    const api = client((await startStudio(files, "examples.json")).url);
    expect((await files.run("learn", "examples.json")).stdout).toBe(await api.wrapper());
    expect((await api.call("rows?from=0&count=9")).rows.map(({ name }) => name)).toEqual([
      "a.html",
      "b.html",
      "c.html",
    ]);
  },
);

test.for([
  [["labels.csv", "pages"], /labels.csv: CSV cannot say/],
  [["shared.yaml"], /shared.yaml: .*aliases/],
  [["package.json", "pages"], /package.json: The file has no "examples"/],
  [["missing"], /missing: There is no such file/],
  [["-"], /standard input/],
  [["http://me:secret@127.0.0.1:1/a"], /^error: http:\/\/127.0.0.1:1\/a: Only crawl/],
  [[], /no pages to label/],
])("studio %j is refused", async ([args, message]) => {
  const files = project({
    ...GUIDE,
    "package.json": { name: "shop" },
    "shared.yaml": "examples:\n  - page: pages/a.html\n    data: { a: &name Blue Wok, b: *name }\n",
  });
  const { status, stderr } = await runInProcess(files.path("."), ["studio", ...args, "--no-open"]);
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
});

test("typed labels outlast an edit, and a key's conversion applies to what is marked", async () => {
  const examples = [{ page: "pages/a.html", data: { price: 18.5 } }];
  const files = project({ ...GUIDE, "examples.json": { examples } });
  const studio = client((await startStudio(files, "pages")).url);
  await studio.mark("cost:number", "$18.50");
  expect(dataIn(files)).toMatchObject({ price: 18.5, "cost:number": expect.anything() });
  await eventually(async () => JSON.stringify(await studio.call("rows?from=0&count=3"))).toContain(
    '["cost:number",{"values":["9.75"]',
  );
});
