import { type Exchange, extractPage, isTransient, readPage } from "@wrapsmith/node";
import { expect } from "vitest";
import { learn } from "wrapsmith";
import { JOBS } from "./apps.ts";
import { listPage, site, test, things, withBrowser } from "./helpers.ts";

withBrowser();

test.concurrent("open shadow roots come through, and what a linked sheet hides or shows is read so", async () => {
  const { render } = await site({
    "/a.css": ".old { display: none } .late { display: block !important }",
    "/": `<style>.late { display: none }</style><link rel="stylesheet" href="a.css">
      <h1>Café &lt;b&gt;</h1><p class="old">Was $12</p><p class="late">In stock</p><x-price>each</x-price><script>
      document.querySelector("x-price").attachShadow({ mode: "open" }).innerHTML = "$9 <slot></slot><p hidden>No</p>"</script>`,
  });
  const { text, page } = await render("/");
  expect(text.replace(/\s+/g, " ")).toBe("Café <b> In stock $9 each");
  expect(page).toContain("Was $12");
});

test.concurrent("images, fonts, media, frames of other sites, pop-ups and sockets make no request", async () => {
  const other = await site();
  const { render, paths } = await site({
    "/": listPage(
      `<style>@font-face { font-family: a; src: url(a.woff) } h1 { font-family: a }</style><video src="a.mp4" autoplay></video>
      <img src="a.png" onerror="this.src = 'broken.png'"><iframe src="${other.origin}/frame"></iframe>`,
      `open("${other.origin}/pop-up"); new WebSocket("${other.origin.replace("http", "ws")}/socket"); alert("Hello");`,
    ),
  });
  expect((await render("/")).page).toContain('<img src="a.png"');
  expect([paths(), other.paths()]).toEqual([["/"], []]);
});

test.concurrent("a timer is waited for, and a clock or a poll is not", async () => {
  const script = `setTimeout(() => add(5), 600);
    setInterval(() => { clock.textContent = Date.now(); fetch("/poll?" + Date.now()); }, 250);`;
  const { render } = await site({ "/": listPage('<p id="clock">0</p>', script) });
  expect(await render("/")).toMatchObject({ rows: things(10), warnings: [] });
});

test.concurrent("a route in the fragment, a redirect's cookie and a move by script are all kept", async () => {
  const { render, origin } = await site({
    "/": (_, __, response) => response.writeHead(302, { location: "/gate", "set-cookie": "seen=1" }).end(),
    "/gate": "<script>location.replace('/app' + location.hash)</script>",
    "/app": listPage("", "list.append(document.cookie)"),
  });
  expect(await render("/#/things")).toMatchObject({
    url: `${origin}/app#/things`,
    text: expect.stringContaining("seen=1"),
  });
  expect((await render("/app")).text).not.toContain("seen=1");
});

test.concurrent("JSON is given as it is, and the JSON that a page fetches from another host is handed over", async () => {
  const cors = { "access-control-allow-origin": "*", "access-control-allow-headers": "x-key" };
  const api = await site({
    "/old": (_, { method }, response) =>
      response.writeHead(method === "POST" ? 307 : 204, { ...cors, location: "/new" }).end(),
    "/new": (_, __, response) => response.writeHead(200, cors).end("[5]"),
  });
  const script = `fetch("/"); fetch("${api.origin}/old", { method: "POST", body: "{}", headers: { "X-Key": "k" } })
    .then((answer) => answer.json()).then(([more]) => add(more));`;
  const { render } = await site({ "/": listPage("", script) });
  expect((await render("/api/jobs?limit=1")).page).toBe(JSON.stringify({ jobs: [JOBS[0]], total: JOBS.length }));
  const exchanges: Exchange[] = [];
  expect((await render("/", { onExchange: (exchange) => exchanges.push(exchange) })).rows).toEqual(things(10));
  expect(exchanges).toMatchObject([
    { method: "POST", url: `${api.origin}/new`, body: "{}", headers: { "x-key": "k" }, response: "[5]" },
  ]);
});

test.concurrent("a page that hangs or never gets its data is a fault that may pass, and the next page is read", async () => {
  const { render } = await site({
    "/hangs": "<script>for (;;);</script>",
    "/waits": "<script>fetch('/never?token=secret')</script>",
    "/never": () => {},
    "/fails": "<script>fetch('/down')</script>",
    "/down": (_, __, response) => response.writeHead(500).end(),
    "/": listPage(""),
  });
  const faults = await Promise.all(
    [render("/hangs", { timeout: 1 }), render("/waits", { timeout: 3 }), render("/fails")].map((own) =>
      own.catch((error) => error),
    ),
  );
  expect(faults.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^Timed out/),
    expect.stringMatching(/^Timed out/),
    expect.stringMatching(/\/down failed. The server answered 500/),
  ]);
  expect(faults[1].message).not.toContain("secret");
  expect(faults.every(isTransient)).toBe(true);
  expect((await render("/")).rows).toEqual(things(5));
});

test.concurrent("a wrapper learned from a rendered page renders, and waits for its list through a poll", async () => {
  let polls = 0;
  const { render, origin } = await site({
    "/": listPage(""),
    "/ready": (_, __, response) => response.end(String(++polls > 5)),
    "/late": listPage(
      "",
      `list.innerHTML = ""; count = 0;
      const poll = setInterval(async () => { if (await (await fetch("/ready")).json() && !count) add(5); }, 50);`,
    ),
  });
  const data = { heading: "Things", items: things(5).map((name) => ({ name, state: "in stock" })) };
  const { wrapper } = learn({ examples: [{ page: (await render("/")).page, data }] });
  expect(wrapper.toJSON().pages?.render).toEqual({});
  expect(await extractPage(wrapper, { kind: "url", name: `${origin}/late` })).toMatchObject({ data, warnings: [] });
});

test.concurrent("every request goes through the proxy, and a page from the internet cannot reach this machine", async () => {
  const local = await site();
  const proxy = await site({ "/": listPage("", `fetch("/api/jobs"); fetch("${local.origin}/private")`) });
  await readPage({ kind: "url", name: "http://shop.example/" }, { render: true, proxy: proxy.origin });
  expect([proxy.paths(), local.paths()]).toEqual([["http://shop.example/", "http://shop.example/api/jobs"], []]);
});
