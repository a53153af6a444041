import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { eventually, GUIDE, project, serve, startStudio, withBrowser } from "./helpers.ts";

const browser = withBrowser();

const MARKUP = '<img src="x" onerror="document.title = 1">';

const busyPage = (site: string) => `<!doctype html><html><head>
<meta http-equiv="refresh" content="0; url=${site}/refresh"><meta name="referrer" content="unsafe-url">
<base href="${site}/"><link rel="stylesheet" href="site.css"><link rel="prefetch" href="${site}/prefetch">
<style>@import "${site}/import.css"; h1 { background: url(${site}/background.png) }</style>
<script>top.document.title = "ran"; fetch("${site}/script")</script><script src="${site}/script.js"></script>
</head><body onload="top.document.title = 'ran'">
<h1 onclick="top.document.title = 'ran'" onmouseover="top.document.title = 'ran'">Kettle</h1>
<p>${MARKUP.replaceAll("<", "&lt;")}</p>
<a href="${site}/link" ping="${site}/ping">A link</a> <a href="javascript:top.document.title = 'ran'">A script link</a>
<form action="${site}/form" name="createElement"><input id="append"><button>Send</button></form>
<img src="photo.png" referrerpolicy="unsafe-url" onerror="top.document.title = 'ran'">
<iframe src="${site}/frame"></iframe><iframe srcdoc="<script>top.document.title = 'ran'</script>"></iframe>
<object data="${site}/object"></object><embed src="${site}/embed"><video src="${site}/video" poster="${site}/poster"></video>
<svg onload="top.document.title = 'ran'"><script>top.document.title = "ran"</script></svg>`;

browser.test("a page runs nothing and requests nothing, until its styles and images are turned on", async () => {
  const received: { url: string; referrer: string }[] = [];
  const site = await serve(({ url, headers }, response) => {
    received.push({ url, referrer: headers.referer });
    response.writeHead(200, { "Content-Type": "text/css" }).end("h1 { color: rgb(1, 2, 3) }");
  });
  const { url } = await startStudio(project({ "a.html": busyPage(site) }), "a.html");
  const attempted: string[] = [];
  const user = await browser.open(url, (tab) => tab.on("request", (sent) => attempted.push(sent.url())));

  for (const text of ["Kettle", "A link", "A script link", "Send"]) {
    await user.click(text);
    await user.tab.keyboard.press("Escape");
  }
  await user.click(MARKUP);
  await user.name("<b>markup</b>");
  await eventually(() => user.row("a.html")).toEqual([MARKUP]);
  expect(await user.tab.title()).toBe("wrapsmith studio");
  expect(received).toEqual([]);
  expect(attempted.filter((address) => !address.startsWith(url))).toEqual([]);

  await user.tab.getByLabel("Load this site's styles and images").check();
  await eventually(() => received.map(({ url }) => url).sort()).toEqual([
    "/background.png",
    "/import.css",
    "/photo.png",
    "/site.css",
  ]);
  await eventually(() => user.frame.locator("h1").evaluate((h1) => getComputedStyle(h1).color)).toBe("rgb(1, 2, 3)");
  await user.click("Kettle");
  expect(await user.tab.title()).toBe("wrapsmith studio");
  expect(received.filter(({ referrer }) => referrer?.includes(new URL(url).pathname))).toEqual([]);
});

test("the server is on loopback, and answers only its own page, with the token, about the pages it was given", async () => {
  const files = project({ ...GUIDE, "secret.html": "<p>Secret</p>" });
  const { hostname, port, pathname } = new URL((await startStudio(files, "pages")).url);
  const status = async (path: string, headers = {}, body?: string) => {
    const [response] = await once(
      request({ hostname, port, path, headers, method: body ? "POST" : "GET" }).end(body),
      "response",
    );
    response.destroy();
    return response.statusCode;
  };
  expect(hostname).toBe("127.0.0.1");
  for (const path of ["", "api/pages/0", "api/events"]) {
    expect(await status(pathname + path)).toBe(200);
    expect(await status(`/${path}`)).toBe(403);
    expect(await status(`/${"0".repeat(32)}/${path}`)).toBe(403);
    expect(await status(pathname + path, { Host: `example.test:${port}` })).toBe(403);
    expect(await status(pathname + path, { Origin: "http://example.test" })).toBe(403);
  }
  expect(await status(`${pathname}api/edits`, { Origin: "null" }, '{"type":"undo"}')).toBe(403);
  expect(await status(`${pathname}api/edits`, {}, '{"type":"undo"}')).toBe(200);
  expect(await status(`${pathname}api/edits`, {}, '{"type":')).toBe(400);
  expect(await status(`${pathname}api/pages/3`)).toBe(400);
  expect(await status(`${pathname}api/pages/secret.html`)).toBe(400);
  for (const path of ["secret.html", "..%2Findex.js", "%2e%2e%5cindex.js"])
    expect(await status(pathname + path)).toBe(404);
});
