import { existsSync } from "node:fs";
import { Configuration, HttpCrawler, LogLevel, log } from "@crawlee/http";
import { wrapperHandlers } from "@wrapsmith/crawlee";
import { describe, expect, test } from "vitest";
import { learn } from "wrapsmith";
import { lines, project } from "../../wrapsmith/test/helpers.ts";
import { Plan } from "../src/plan.ts";
import { Scope } from "../src/scope.ts";
import { api, itemsOf, job, jobs, jobsWrapper, payWrapper, slice, startOf } from "./api.ts";
import { listPage, run, site } from "./site.ts";

log.setLevel(LogLevel.OFF);

const inMemory = () =>
  new Configuration({ storageClientOptions: { persistStorage: false, localDataDirectory: project().path("s") } });

async function crawlApi(answer, start, options) {
  const server = await api(answer);
  const notices = [];
  const own = { wrapper: jobsWrapper, detail: undefined, follow: [], onNotice: (notice) => notices.push(notice) };
  const { results, summary } = await run(server.url + start, { ...own, ...options });
  return { ...server, results, items: itemsOf(results), end: summary.end, notices: notices.join("\n") };
}

describe("a cursor", () => {
  const follow = ["/jobs?after={cursor}"];

  test("is percent-encoded, and ends without a warning where it is absent", async () => {
    const { items, results, requests, end } = await crawlApi(({ query }) => slice(startOf(query.after)), "/jobs", {
      follow,
    });
    expect([end, items, requests.length]).toEqual(["finished", jobs(0, 8), 3]);
    expect(results.at(-1).warnings.filter(({ kind }) => kind === "missing")).toEqual([]);
  });

  test("from the main list is the last record's, and a record that comes again is left out", async () => {
    const answer = ({ query }) => slice(Number(query.from?.slice(1) ?? 0));
    const { items, paths } = await crawlApi(answer, "/jobs", { follow: ["?from={items.id}"] });
    expect(items).toEqual(jobs(0, 8));
    expect(paths()).toEqual(["/jobs", "/jobs?from=j2", "/jobs?from=j4", "/jobs?from=j6", "/jobs?from=j7"]);
  });

  test("leads on from an empty page, but not from ten", async () => {
    const answer = ({ query: { after = "0" } }) => ({
      jobs: { 0: jobs(0, 3), 2: jobs(3, 5) }[after] ?? [],
      cursor: `${+after + 1}`,
    });
    const { items, results, requests, end } = await crawlApi(answer, "/jobs", { follow });
    expect([end, items, results.length, requests.length]).toEqual(["finished", jobs(0, 5), 2, 13]);
  });

  test.each([
    ["the first page again", slice(0), "first page again"],
    ["null and an error", { jobs: null, errors: [{ message: "Too complex" }] }, "lacks its list"],
  ])("that gives %s leaves the crawl incomplete", async (_, second, cause) => {
    const { results, end } = await crawlApi(({ query }) => (query.after ? second : slice(0)), "/jobs", { follow });
    expect([end, results.length, results[1].error]).toEqual(["incomplete", 2, expect.stringContaining(cause)]);
  });
});

describe("a counter", () => {
  test.each([
    ["/jobs", "?page={page}", (n = 1) => 3 * (n - 1), [2, 3, 4]],
    ["/jobs?per_page=3&page=0", "?per_page=3&page={page}", (n) => 3 * n, [0, 1, 2, 3]],
    ["/jobs?page%5Bn%5D=0", "?page[n]={page}", (n) => 3 * n, [0, 1, 2, 3]],
    ["/v2/jobs/0", "/v2/jobs/{page}", (n) => 3 * n, [0, 1, 2, 3]],
    ["/jobs", "?skip={offset}", (n = 0) => n, [3, 6, 8]],
    ["/jobs?start=1", "?start={offset}", (n) => n - 1, [1, 4, 7, 9]],
    ["/jobs", "?skip={offset+3}", (n = 0) => n, [3, 6, 9]],
  ])("goes on from %s by %s, and gives no line for the empty page", async (start, template, from, numbers) => {
    const numberIn = (path) => (/\d$/.test(path) ? Number(path.match(/\d+$/)) : undefined);
    const { items, results, paths, end } = await crawlApi(({ path }) => slice(from(numberIn(path))), start, {
      follow: [template],
    });
    expect([end, items, results.length]).toEqual(["finished", jobs(0, 8), 3]);
    expect(paths().flatMap((path) => numberIn(path) ?? [])).toEqual(numbers);
  });

  test.each([
    ["the last page again", 8, slice(6), "finished"],
    ["the first page again", 8, slice(0), "finished"],
    ["the last three records", 8, slice(5), "finished"],
    ["404", 9, 404, "finished"],
    ["400 after a short page", 8, 400, "finished"],
    ["400 after a full page", 9, 400, "incomplete"],
    ["404 for the second page", 3, 404, "incomplete"],
    ["503", 8, 503, "incomplete"],
  ])("that gets %s past the end gives each record once", async (_, total, past, expected) => {
    const answer = ({ query: { p = 1 } }) => (3 * (p - 1) < total ? slice(3 * (p - 1), total) : past);
    const { items, end } = await crawlApi(answer, "/jobs", { follow: ["?p={page}"] });
    expect([end, items]).toEqual([expected, jobs(0, total)]);
  });

  test("keeps equal records where the wrapper's fields do not tell records apart", async () => {
    const pages = [[1, 1, 2], [2, 3, 1], [1]].map((ids) => ids.map(job));
    const { items } = await crawlApi(({ query: { p = 1 } }) => ({ jobs: pages[p - 1] ?? [] }), "/", {
      follow: ["?p={page}"],
    });
    expect(items).toEqual(pages.flat());
  });

  test("counts for each starting page, in HTML too", async () => {
    const page = (...names) => listPage(names.map((name) => [name, `/tea/${name}`]));
    const routes = {
      "/a": page("A", "B"),
      "/a?p=2": page("C"),
      "/a?p=3": page(),
      "/b": page("C"),
      "/b?p=2": page("A"),
      "/b?p=3": page(),
    };
    const { url } = await site(routes);
    const { results, summary } = await run(url, {
      urls: [`${url}/a`, `${url}/b`],
      follow: ["?p={page}"],
      detail: undefined,
    });
    expect([
      summary.end,
      itemsOf(results)
        .map(({ name }) => name)
        .sort()
        .join(""),
    ]).toEqual(["finished", "AABCC"]);
  });
});

describe("a POST", () => {
  const query = "query($after:String){jobs(after:$after){id title} page{cursor}}";
  const body = `{"query": "${query}", "variables": {"after": {cursor}}, "org": 12345678901234567890}`;
  const answer = ({ body }) => slice(startOf(body.variables.after));

  test.each([body, body.replace(" {cursor}", '"{cursor}"')])(
    "has its placeholders as JSON values: %#",
    async (body) => {
      const { items, requests } = await crawlApi(answer, "/graphql", { body });
      expect(items).toEqual(jobs(0, 8));
      expect(requests[0]).toMatchObject({
        method: "POST",
        headers: { "content-type": "application/json" },
        sent: `{"query":"${query}","variables":{"after":null},"org":12345678901234567890}`,
      });
    },
  );

  test("counts from its first body, as a number, as text, or in a string", async () => {
    const options = {
      body: '{"a":"{page}","b":{page:text},"c":"x=1&page={page}"}',
      firstBody: '{"a": 0, "b": "0", "c": "page=0"}',
    };
    const { items, requests } = await crawlApi(({ body }) => slice(3 * body.a), "/", options);
    expect([items, requests[1].sent]).toEqual([jobs(0, 8), '{"a":1,"b":"1","c":"x=1&page=1"}']);
  });

  test("is sent again after a 307 but not a 303, and never to another host", async () => {
    const other = await api(() => slice(0));
    const moves = {
      "/307": [307, { location: "/" }],
      "/303": [303, { location: "/" }],
      "/away": [308, { location: other.url }],
    };
    const options = { body: "{}", allowHosts: [other.url] };
    const go = (start) => crawlApi(({ path }) => moves[path] ?? slice(0), start, options);
    expect((await go("/307")).requests[1]).toMatchObject({ method: "POST", sent: "{}" });
    expect((await go("/303")).requests[1]).toMatchObject({ method: "GET", sent: "" });
    expect([(await go("/away")).results[0].error, other.requests]).toEqual([expect.stringContaining("body"), []]);
  });

  test("resumes with the page that failed, and keeps the earlier file, and no secret, until then", async () => {
    let isDown = true;
    const { url, requests } = await api((asked) =>
      isDown && startOf(asked.body.variables.after) === 6 ? 500 : answer(asked),
    );
    const folder = project({ "w.json": jobsWrapper.toJSON(), "q.json": body, "out.jsonl": "earlier\n" });
    const args = `crawl w.json ${url}/graphql --body @q.json --param key=s3cret -o out.jsonl --state s --retries 0 --rate 999`;
    const first = await folder.run(...args.split(" "));
    expect([first.status, folder.read("out.jsonl")]).toEqual([1, "earlier\n"]);
    expect(first.stderr + folder.read("s") + folder.read("out.jsonl.partial")).not.toMatch(/s3cret|1234567890/);
    isDown = false;
    expect((await folder.run(...args.split(" "))).status).toBe(0);
    expect([itemsOf(lines(folder.read("out.jsonl"))), existsSync(folder.path("s"))]).toEqual([jobs(0, 8), false]);
    expect(requests.map(({ path }) => path)).toEqual(Array(4).fill("/graphql?key=s3cret"));
  });

  test("works in the handlers", async () => {
    const { url } = await api(({ body }) => (body.id ? { pay: body.id } : slice(body.skip)));
    const detail = { field: "/", wrapper: payWrapper, body: '{"id":{items.id}}' };
    const crawler = new HttpCrawler(
      wrapperHandlers({ wrapper: jobsWrapper, body: '{"skip":{offset}}', detail }),
      inMemory(),
    );
    await crawler.run([{ url, method: "POST", payload: '{"skip":0}', useExtendedUniqueKey: true }]);
    const { items } = await crawler.getData();
    expect(items.map(({ data }) => data.detail.pay).sort()).toEqual(jobs(0, 8).map(({ id }) => id));
  });
});

test("the handlers lose no page that is handled twice", async () => {
  const { url } = await api(({ query: { o = 0 } }) => slice(Number(o)));
  const results = [];
  let calls = 0;
  const onResult = (result) =>
    ++calls === 2 ? Promise.reject(new Error("The database is busy.")) : results.push(result);
  const { requestHandler } = wrapperHandlers({ wrapper: jobsWrapper, follow: ["?o={offset}"], onResult });
  await new HttpCrawler({ requestHandler }, inMemory()).run([url]);
  expect(itemsOf(results).sort((a, b) => a.id.localeCompare(b.id))).toEqual(jobs(0, 8));
});

test("a resumed offset goes on counting, and appends each record once", async () => {
  let isDown = true;
  const { url, paths } = await api(({ query: { o = 0 } }) => (isDown && o === "6" ? 500 : slice(Number(o))));
  const options = { wrapper: jobsWrapper, follow: ["?o={offset}"], detail: undefined, state: project().path("s") };
  const first = await run(url, options);
  isDown = false;
  const second = await run(url, options);
  expect(itemsOf([...first.results, ...second.results])).toEqual(jobs(0, 8));
  expect(paths()).toEqual(["/", "/?o=3", "/?o=6", "/?o=6", "/?o=8"]);
});

test("a secret parameter stays out of the results where a redirect repeats it", async () => {
  const answer = ({ pathname, query }) =>
    pathname === "/" ? [302, { location: `/new?key=${query.key}&a=%7e` }] : slice(6);
  const { results, paths, url } = await crawlApi(answer, "/", { params: { key: "s3cret" } });
  expect([results[0].page, paths()[1]]).toEqual([`${url}/new?a=%7e`, "/new?a=%7e&key=s3cret"]);
});

test("--detail takes a template with an equals sign", async () => {
  const { url } = await api(({ query }) => (query.id ? { pay: `pay of ${query.id}` } : slice(0, 2)));
  const { run } = project({ "w.json": jobsWrapper.toJSON(), "d.json": payWrapper.toJSON() });
  const { stdout } = await run(
    "crawl",
    "w.json",
    url,
    "--detail",
    "/job?id={items.id}=d.json",
    "--rate",
    "999",
    "--format",
    "csv",
  );
  expect(stdout.split("\n").slice(0, 2)).toEqual([
    "page,list.cursor,item.id,item.title,detail.pay",
    `${url}/job?id=j0,,j0,Job number 0,pay of j0`,
  ]);
});

describe("a template", () => {
  const field = (name, kind = "text", fields = []) => ({ name, kind, fields, rule: {} });
  const items = field("items", "records", [field("id"), field("name")]);
  const wrapper = {
    fields: [field("shop"), field("page"), field("tags", "list"), field("groups", "records", [field("slug"), items])],
  };
  const url = "http://a.test/x/list";
  const expand = (options, data) =>
    new Plan({ wrapper, ...options }).expand({ url, base: "http://b.test/", data, warnings: [] }, new Scope(url, {}));

  test.each([
    ["/{shop}/{groups.slug}/{groups.items.id}", "7", "http://a.test/s/g/7"],
    ["/{groups.items.id}", "/b.test", "http://a.test/%2Fb.test"],
    ["{groups.items.id}", "http://b.test/", "http://a.test/x/http%3A%2F%2Fb.test%2F"],
    ["/p/{groups.items.id}", 0, "http://a.test/p/0"],
    ["/p/{groups.items.id}", "\ud800", "http://a.test/p/%EF%BF%BD"],
    ["/p/{groups.items.id}/x", "..", undefined],
    ["/{groups.items.id}/b.test", "", undefined],
    ["/p/{groups.items.id:number}", "7a", undefined],
  ])("%s with %j asks for %s", (template, id, expected) => {
    const [step] = expand(
      { detail: { field: template, wrapper } },
      { shop: "s", groups: [{ slug: "g", items: [{ id }] }] },
    ).steps;
    expect([step.url, step.warnings.length]).toEqual([expected, expected ? 0 : 1]);
  });

  test("from a side list leads to a page for each value", () => {
    const { lists } = expand({ follow: ["/tag/{tags}"] }, { tags: ["a b", "c"] });
    expect(lists).toEqual([{ url: "http://a.test/tag/a%20b" }, { url: "http://a.test/tag/c" }]);
  });

  test.each([
    [{ follow: ["http://{shop}.test/"] }, "only after its host"],
    [{ follow: ["//a.test{shop}"] }, "only after its host"],
    [{ follow: ["/a#{shop}"] }, "never reach"],
    [{ follow: ["/a?b={shop"] }, "brace"],
    [{ follow: ["/a?b="] }, "needs a placeholder"],
    [{ follow: ["/a?b={cursor}"] }, 'no field of text "cursor"'],
    [{ follow: ["?p={page}"] }, "{#page} for the counter"],
    [{ follow: ["?p={#page}", "?q={.page}"] }, "Only one"],
    [{ follow: ["/{tags}/{groups.slug}"] }, "different lists"],
    [{ follow: ["/{tags}/{offset}"] }, "template of its own"],
    [{ follow: ["shop"], body: '{"a":{offset}}' }, "goes with an address"],
    [{ body: "{after:1,}x" }, "must be JSON"],
    [{ body: '{"query":"{jobs(after:\\"{shop}\\"){id}}"}' }, "GraphQL variable"],
    [{ detail: { field: "/{offset}", wrapper } }, "has no counter"],
  ])("is refused: %j", (options, message) => {
    expect(() => new Plan({ wrapper, ...options })).toThrow(message);
  });

  test("for another host, or as the start, is refused before any request", async () => {
    const { url, requests } = await site();
    const other = await site();
    await expect(run(url, { follow: [`${other.url}/?p={page}`] })).rejects.toThrow("not the starting host");
    await expect(run(`${url}/?p={page}`)).rejects.toThrow("give the template to --follow");
    expect([requests, other.requests]).toEqual([[], []]);
  });
});

test("a list in a batch of answers is known when it is empty", async () => {
  const page = (from) => ({ results: [{ hits: slice(from, 6).jobs }] });
  const { wrapper } = learn({ examples: [{ page: JSON.stringify(page(0)), data: { items: jobs(0, 3) } }] });
  const { items, end } = await crawlApi(({ query: { o = 0 } }) => page(Number(o)), "/", {
    wrapper,
    follow: ["?o={offset}"],
  });
  expect([end, items]).toEqual(["finished", jobs(0, 6)]);
});
