import { execFileSync } from "node:child_process";
import { crawl } from "@wrapsmith/crawlee";
import { discoverApi } from "@wrapsmith/endpoint";
import { describe, expect, test } from "vitest";
import { defaultBias, learn } from "wrapsmith";
import { api } from "../../crawlee/test/api.ts";
import { JOBS } from "./board.ts";

const jobs = (from) =>
  JOBS.slice(0, 10)
    .map(({ id, title }) => ({ id, title }))
    .slice(from, from + 4);
const ALL = JOBS.slice(0, 10).map(({ title }) => title);
const cursor = (from) => (from + 4 < 10 ? `c${from + 4}x` : null);
const byCursor = (text) => {
  const from = Number(text?.slice(1, -1) ?? 0);
  return { jobs: jobs(from), next: cursor(from) };
};

async function resultsOf(options) {
  const results = [];
  await crawl({
    ...options,
    output: { write: (result) => results.push(result) },
    state: false,
    retries: 0,
    rate: 999,
    ignoreRobots: true,
  });
  return results;
}

/** Makes the `asked` requests as a page would, each a path with perhaps a body and headers, and discovers from them. */
async function discovered(answer, asked, options = {}) {
  const server = await api(answer);
  const exchanges = [];
  for (const [path, sent, headers = {}] of asked.map((own) => [own].flat())) {
    const request = {
      url: server.url + path,
      method: sent ? "POST" : "GET",
      body: sent && JSON.stringify(sent),
      headers,
    };
    const response = await fetch(request.url, request);
    exchanges.push({ ...request, status: response.status, response: await response.text() });
  }
  server.requests.length = 0;
  const tryCrawl = (own) => resultsOf({ ...own, maxPages: 2 });
  const { proposal } = await discoverApi({ exchanges, bias: defaultBias(), tryCrawl, ...options });
  const titles = async () => {
    const { wrapper } = learn({ examples: proposal.examples });
    return (await resultsOf({ ...proposal.api.crawl, wrapper })).flatMap(({ data }) =>
      data.items.map(({ title }) => title),
    );
  };
  const words = proposal?.api.arguments.replaceAll(server.url, "");
  return { ...server, proposal, api: proposal?.api, words, titles };
}

const listPage = (records) =>
  `<h1>Jobs</h1><ul>${records.map(({ id, title }) => `<li><a href="/job/${id}">${title}</a> <span class="price">$${id}.00</span></li>`).join("")}</ul>`;

describe("the paging", () => {
  const byPage =
    (first) =>
    ({ query }) => ({ jobs: jobs(4 * Math.max((query.p ?? first) - first, 0)) });
  const numberIn = (text, fallback) => Number(text.match(/\d+/)?.[0] ?? fallback);

  test.each([
    ["a page number", byPage(1), ["/j", "/j?p=2"], "/j --follow '/j?p={page}'"],
    ["one from 0 that the first request leaves out", byPage(0), ["/j", "/j?p=1"], "'/j?p=0' --follow '/j?p={page}'"],
    ["a log that began late", byPage(1), ["/j?p=2", "/j?p=3"], "'/j?p=1' --follow '/j?p={page}'"],
    ["the same, from 0", byPage(0), ["/j?p=2"], "'/j?p=0' --follow '/j?p={page}'"],
    [
      "a number in the path",
      ({ path }) => ({ jobs: jobs(4 * numberIn(path, 1) - 4) }),
      ["/j", "/j/page/2"],
      "/j --follow '/j/page/{page}'",
    ],
    [
      "an offset, past a filter",
      ({ query }) => ({ jobs: jobs(Number(query.skip) + (query.q ? 1 : 0)) }),
      ["/j?skip=0&q=", "/j?skip=4&q=x", "/j?skip=4&q="],
      "'/j?skip=0&q=' --follow '/j?skip={offset}&q='",
    ],
    [
      "a limit that grows",
      ({ query }) => ({ jobs: [0, 4, 8].flatMap(jobs).slice(0, query.limit) }),
      ["/j?limit=4", "/j?limit=8"],
      "'/j?limit=4' --follow '/j?limit={offset+4}'",
    ],
    [
      "the last record's id",
      ({ query }) => ({ jobs: jobs((Number(query.since ?? 897) - 897) / 3) }),
      ["/j", "/j?since=909"],
      "/j --follow '/j?since={items.id}'",
    ],
    [
      "a cursor called a token, begun late",
      ({ query }) => byCursor(query.token),
      ["/j?token=c4x", "/j?token=c8x"],
      "/j --follow '/j?token={cursor}'",
    ],
    [
      "a link in a lone answer",
      ({ query: { at = 0 } }) => ({ jobs: jobs(+at), links: { next: at < 8 ? `/j?at=${+at + 4}` : null } }),
      ["/j"],
      "/j --follow next",
    ],
    [
      "a cursor in a parameter's JSON",
      ({ query }) => byCursor(JSON.parse(query.v).after),
      ['/j?v={"n":4}', '/j?v={"n":4,"after":"c4x"}'],
      "'/j?v=%7B%22n%22:4%7D' --follow '/j?v=%7B%22n%22%3A4%2C%22after%22%3A%22{cursor}%22%7D'",
    ],
    [
      "a body that lacks its cursor at first",
      ({ body }) => byCursor(body.after),
      [
        ["/j", { n: 4 }],
        ["/j", { n: 4, after: "c4x" }],
      ],
      `/j --body '{"n":4,"after":{cursor}}' --first-body '{"n":4}'`,
    ],
    [
      "a lone body with a null cursor",
      ({ body }) => byCursor(body.after ?? undefined),
      [["/j", { after: null }]],
      `/j --body '{"after":{cursor}}'`,
    ],
    [
      "a number inside a string, in a batch",
      ({ body }) => ({ results: [{ hits: jobs(4 * numberIn(body.params)) }] }),
      [
        ["/j", { params: "page=0" }],
        ["/j", { params: "page=1" }],
      ],
      `/j --body '{"params":"page={page}"}' --first-body '{"params":"page=0"}'`,
    ],
    [
      "links with a cursor inside, begun late",
      ({ query }) => {
        const { jobs, next } = byCursor(query.cursor);
        return { jobs, next: next && `/j?cursor=${next}` };
      },
      ["/j?cursor=c4x", "/j?cursor=c8x"],
      "/j --follow next",
    ],
    [
      "an API that answers a browser's Accept with HTML",
      ({ headers, query }) => (headers.accept === "*/*" ? byCursor(query.after) : 406),
      ["/j", "/j?after=c4x"].map((path) => [path, undefined, { accept: "*/*" }]),
      "/j --follow '/j?after={cursor}' -H 'accept: */*'",
    ],
  ])("is worked out from %s", async (_, answer, asked, expected) => {
    const { api, words, titles } = await discovered(answer, asked);
    expect([words, api.failure, await titles()]).toEqual([expected, null, ALL]);
  });

  test("starts with the page that the server wrote into the HTML", async () => {
    const pages = [listPage([0, 4, 8].flatMap(jobs))];
    const answer = ({ query }) => ({ jobs: JOBS.slice(6 * query.p, 6 * query.p + 6) });
    const { words } = await discovered(answer, ["/j?p=1", "/j?p=2"], { pages, isRendered: true });
    expect(words).toBe("'/j?p=0' --follow '/j?p={page}'");
  });

  test("that cannot be worked out is a failure", async () => {
    const { api } = await discovered(
      ({ query }) => ({ jobs: jobs(query.seen ? 4 : 0) }),
      ["/j", "/j?seen=900,903,906,909"],
    );
    expect(api.failure).toContain("no paging that could be worked out");
  });

  test("that no request shows is a failure, where the answer says that there is more", async () => {
    expect((await discovered(() => ({ jobs: jobs(0), total: 10 }), ["/j"])).api.failure).toContain("no second request");
    expect((await discovered(() => ({ jobs: jobs(0), total: 4 }), ["/j"])).api).toMatchObject({
      paging: "none",
      failure: null,
    });
  });
});

describe("no API is proposed", () => {
  const page = listPage(JOBS.slice(20, 30));
  test.each([
    ["for records that the page does not show", ["/j"], { pages: [page], isRendered: true }],
    ["for a side list, where the HTML has its own", ["/j"], { pages: [page] }],
    ["for a mutation, which is never sent again", [["/j", { query: "mutation { apply { jobs { id } } }" }]], {}],
  ])("%s", async (_, asked, options) => {
    const { proposal, requests } = await discovered(() => ({ jobs: jobs(0) }), asked, options);
    expect([proposal, requests]).toEqual([undefined, []]);
  });
});

describe("a secret", () => {
  const SECRET = "Zq81mPw0Lk55xTr7Ab3d";
  const echoing = (isAllowed) => (asked) => {
    if (!isAllowed(asked)) return 403;
    const { jobs, next } = byCursor(asked.query.after);
    const extra = {
      self: asked.path,
      sent: asked.sent,
      csrfToken: "r3newed",
      debug: asked.headers.cookie,
      user: "eyJhbGci.eyJzdWIi.c2ln",
    };
    return {
      ...extra,
      jobs: jobs.map((job) => ({ ...job, image: `/${job.id}.png?sig=51gned`, applyToken: `app1y${job.id}` })),
      next,
    };
  };
  const twice = (path, ...rest) => [
    [path, ...rest],
    [`${path}${path.includes("?") ? "&" : "?"}after=c4x`, ...rest],
  ];
  const variable = (name) => `"\${CRAWL_${name}:?}"`;

  test.each([
    [
      "a parameter",
      ({ query }) => query.api_key === "hunter22",
      twice("/j?api_key=hunter22"),
      `--param api_key=${variable("API_KEY")}`,
    ],
    [
      "a parameter with no telling name",
      ({ query }) => query.k === SECRET,
      twice(`/j?k=${SECRET}`),
      `--param k=${variable("K")}`,
    ],
    ["the path", ({ path }) => path.includes(SECRET), twice(`/v/${SECRET}/j`), `/v/${variable("V")}/j`],
    [
      "the body",
      ({ body }) => body.auth?.token === SECRET,
      twice("/j", { auth: { token: SECRET } }),
      `'{"auth":{"token":"'${variable("TOKEN")}'"}}'`,
    ],
    [
      "a header",
      ({ headers }) => headers["x-door"] === "hunter22",
      twice("/j", undefined, { "x-door": "hunter22" }),
      `-H 'x-door: '${variable("X_DOOR")}`,
    ],
    [
      "a cookie",
      ({ headers }) => headers.cookie?.includes("hunter22"),
      twice("/j", undefined, { cookie: "lang=en; sid=hunter22" }),
      `-H 'cookie: '${variable("COOKIE")}`,
    ],
  ])("in %s is a variable, and is in nothing that is given back", async (_, isAllowed, asked, expected) => {
    const { proposal, words } = await discovered(echoing(isAllowed), asked);
    expect([words, proposal.api.tried]).toEqual([expect.stringContaining(expected), [4, 4]]);
    const all = JSON.stringify({ ...proposal, examples: proposal.examples.map(({ data }) => data) });
    expect(all).not.toMatch(new RegExp(`${SECRET}|hunter22|r3newed|51gned|app1y|eyJ`));
  });

  test("is left out where the API does without it", async () => {
    const { words } = await discovered(
      echoing(() => true),
      twice(`/j?token=${SECRET}`, undefined, { cookie: `s=${SECRET}` }),
    );
    expect(words).toBe("/j --follow '/j?after={cursor}'");
  });

  test("is kept where the API gives other records without it", async () => {
    const answer = ({ headers, query }) =>
      headers.cookie
        ? byCursor(query.after)
        : { jobs: query.after ? JOBS.slice(24, 28) : JOBS.slice(20, 24), next: "z" };
    expect((await discovered(answer, twice("/j", undefined, { cookie: `s=${SECRET}` }))).words).toContain(
      "CRAWL_COOKIE",
    );
  });

  test("is kept where the API leaves a record out without it", async () => {
    const answer = ({ headers, query }) => {
      const { jobs, next } = byCursor(query.after);
      return { jobs: jobs.filter(({ id }) => headers.cookie || id !== 903), next };
    };
    expect((await discovered(answer, twice("/j", undefined, { cookie: `s=${SECRET}` }))).words).toContain(
      "CRAWL_COOKIE",
    );
  });

  test("that a rendered page's list depends on is a failure, and is not tried", async () => {
    const answer = ({ query }) =>
      query.key ? byCursor(query.after) : { jobs: query.after ? JOBS.slice(24, 28) : JOBS.slice(20, 24), next: "z" };
    const options = { pages: [listPage(JOBS.slice(0, 8))], isRendered: true };
    const { api, paths } = await discovered(answer, twice(`/j?key=${SECRET}`), options);
    expect([api.failure, `${paths()}`]).toEqual([
      expect.stringContaining("other records"),
      expect.not.stringContaining(SECRET),
    ]);
  });

  test("among the records' values is named, and data with a like name stays", async () => {
    const more = (job) => ({
      ...job,
      secretary: `Ann${job.id}`,
      key: `JOB-${job.id}`,
      editToken: `${SECRET}${job.id}`,
    });
    const { proposal } = await discovered(() => ({ jobs: jobs(0).map(more) }), ["/j"]);
    expect(proposal.fields.map(({ field }) => field)).toEqual([
      "items.id:number",
      "items.title",
      "items.secretary",
      "items.key",
    ]);
    expect(proposal.notices).toEqual([{ field: "editToken", message: expect.stringContaining("may be a token") }]);
  });

  test("is not taken for a cursor where each answer renews it", async () => {
    const answer = ({ query }) => ({ jobs: jobs(4 * query.page - 4), csrf: SECRET + query.page });
    const { words } = await discovered(answer, [`/j?page=1&csrf=${SECRET}0`, `/j?page=2&csrf=${SECRET}1`]);
    expect(words).toBe("'/j?page=1' --follow '/j?page={page}'");
  });
});

test("a page's text stays text in the command, and in the templates", async () => {
  const text = "it's $(false) `false` \\' \u001b[2J \u202e {page} a={page}";
  const sent = (after) => [`//j?q=${encodeURIComponent(text)}&r={page}`, { text, whole: "{cursor}", after }];
  const { api, requests, url } = await discovered(
    ({ body }) => byCursor(body.after ?? undefined),
    [sent(null), sent("c4x")],
  );
  expect(api.arguments).toMatch(/^[ -~]+$/);
  const words = execFileSync("sh", ["-c", `printf '%s\\n' ${api.arguments}`], { encoding: "utf8" }).split("\n");
  expect(words).toEqual([api.crawl.urls[0], "--body", api.crawl.body, ""]);
  expect([api.crawl.urls[0].startsWith(`${url}//j`), api.tried]).toEqual([true, [4, 4]]);
  expect([requests[1].query, JSON.parse(requests[1].sent)]).toEqual([{ q: text, r: "{page}" }, sent("c4x")[1]]);
});
