// A page's styles and images: those that were saved with it, and those of its site.
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { symlinkSync, writeFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { createServer } from "node:https";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished } from "vitest";
import { withTabs } from "../../core/test/chromium.ts";
import { eventually, project, serve, startStudio, withBrowser } from "./helpers.ts";

const { test, open } = withBrowser();
const newTab = withTabs();

const PIXEL = Buffer.from("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7", "base64");
const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><script>top.document.title = "ran"</script></svg>`;
const ASSETS: Record<string, [type: string, body: string | Buffer]> = {
  "css/site.css": ["text/css", '@import "more.css"; h1 { color: rgb(1, 2, 3); background: url(../dot.gif) }'],
  "css/more.css": ["text/css", '@charset "utf-8"; @import url(site.css); h1::after { content: "é" }'],
  "dot.gif": ["image/gif", PIXEL],
  "logo.svg": ["image/svg+xml", DRAWING],
};
const page = (folder: string) => `<!doctype html><link rel="stylesheet" href="${folder}css/site.css"><h1>Kettle</h1>
  <img src="${folder}dot.gif"><img src="${folder}logo.svg"><img src="${folder}gone.png">`;
const STYLED = { colour: "rgb(1, 2, 3)", after: '"é"', hasBackground: true, widths: [1, 40, "box"] };

const site: RequestListener = ({ url }, response) => {
  const [type, body] = url === "/" ? ["text/html", page("")] : (ASSETS[url.slice(1)] ?? []);
  response.writeHead(body ? 200 : 404, { "Content-Type": type ?? "text/plain" }).end(body);
};

const looks = (user) =>
  user.frame.locator("h1").evaluate((h1) => ({
    colour: getComputedStyle(h1).color,
    after: getComputedStyle(h1, "::after").content,
    hasBackground: getComputedStyle(h1).backgroundImage !== "none",
    widths: [...h1.ownerDocument.images].map((image) => (image.src ? image.naturalWidth : "box")),
  }));

function warc() {
  const record = (path: string, head: string, body: string | Buffer = "") => {
    const block = Buffer.concat([Buffer.from(`HTTP/1.1 ${head}\r\n\r\n`), Buffer.from(body)]);
    const header = `WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: https://shop.test/${path}\r\nContent-Length: ${block.length}\r\n\r\n`;
    return gzipSync(Buffer.concat([Buffer.from(header), block, Buffer.from("\r\n\r\n")]));
  };
  return Buffer.concat([
    record("", "200 OK\r\nContent-Type: text/html", page("")),
    record("css/site.css", "301 Moved\r\nLocation: /v2/css/site.css"),
    ...Object.entries(ASSETS).flatMap(([path, [type, body]]) =>
      (type === "text/css" ? ["v2/"] : ["", "v2/"]).map((folder) =>
        record(folder + path, `200 OK\r\nContent-Type: ${type}\r\nContent-Encoding: gzip`, gzipSync(body)),
      ),
    ),
  ]);
}

test("styles and images show from a _files folder, and from MHTML, WARC and HAR files, with no request", async () => {
  const files = project({
    "A page.html": page("./A%20page_files/"),
    ...Object.fromEntries(Object.entries(ASSETS).map(([path, [, body]]) => [`A page_files/${path}`, body])),
    "c.warc.gz": warc(),
  });
  const visitor = await newTab({ recordHar: { path: files.path("d.har") } });
  await visitor.goto(await serve(site), { waitUntil: "networkidle" });
  const { data } = await (await visitor.context().newCDPSession(visitor)).send("Page.captureSnapshot");
  writeFileSync(files.path("b.mhtml"), data);
  await visitor.context().close();

  const { url } = await startStudio(files, "A page.html", "b.mhtml", "c.warc.gz", "d.har");
  const requested: string[] = [];
  const user = await open(url, (tab) => tab.on("request", (request) => requested.push(request.url())));
  for (const name of ["A page.html", "b.mhtml", "shop.test", "127.0.0.1"]) {
    await user.tab.getByRole("heading", { name }).waitFor();
    await eventually(async () => ({ name, ...(await looks(user)) })).toEqual({ name, ...STYLED });
    expect(await user.tab.getByText("Shown without the site's styles").count()).toBe(0);
    if (name !== "127.0.0.1") await user.tab.keyboard.press("]");
  }
  expect(requested.filter((address) => !address.startsWith(url) && !address.startsWith("data:"))).toEqual([]);
  expect(await user.tab.title()).toBe("wrapsmith studio");
});

test.skipIf(process.platform === "win32")("a page gets no file from outside its own _files folder", async () => {
  const files = project({
    "private.css": "p {}",
    "b_files/b.css": "p {}",
    "a_files/own.css": "@import '../private.css';",
  });
  symlinkSync(files.path("private.css"), files.path("a_files/link.css"));
  const others = [
    ...[
      "private.css",
      "b_files/b.css",
      "a_files/../private.css",
      "a_files/..%2Fprivate.css",
      "a_files/link.css",
      "a_files",
    ],
    ...[files.path("private.css"), pathToFileURL(files.path("private.css"))],
  ];
  const links = ["a_files/own.css", ...others].map((href) => `<link rel="stylesheet" href="${href}">`);
  writeFileSync(
    files.path("a.html"),
    `${links.join("")}<p>Text</p>${others.map((src) => `<img src="${src}">`).join("")}`,
  );
  const { url } = await startStudio(files, "a.html");
  const sent = await (await fetch(`${url}api/pages/0`)).text();
  expect([...sent.matchAll(/base64,([^"]*)/g)].map(([, text]) => atob(text))).toEqual(["@blocked-import;"]);
});

const lacksOpenSsl = !process.env.CI && spawnSync("openssl", ["version"]).status !== 0;

test.skipIf(lacksOpenSsl)(
  "a site's styles and images, lazy ones too, load over HTTPS once that is turned on",
  async () => {
    const files = project();
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=Shop".split(" ");
    execFileSync("openssl", [...request, "-keyout", files.path("key"), "-out", files.path("cert")], {
      stdio: "ignore",
    });
    const server = createServer({ key: files.read("key"), cert: files.read("cert") }, site).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close().closeAllConnections());
    const referrers: (string | undefined)[] = [];
    await once(
      server.on("request", ({ headers }) => referrers.push(headers.referer)),
      "listening",
    );
    const canonical = `<link rel="canonical" href="https://127.0.0.1:${server.address().port}/">`;
    writeFileSync(files.path("a.html"), page("").replace('src="logo', 'data-src="logo') + canonical);

    const { url } = await startStudio(files, "a.html");
    const user = await open(url);
    const session = await user.tab.context().newCDPSession(user.tab);
    await session.send("Security.setIgnoreCertificateErrors", { ignore: true });
    await user.tab.getByText("Shown without the site's styles").waitFor();
    expect(referrers).toEqual([]);
    await user.tab.getByLabel("Load this site's styles and images").check();
    await eventually(() => looks(user)).toEqual(STYLED);
    expect(referrers.filter((referrer) => referrer?.includes(new URL(url).pathname))).toEqual([]);
  },
);
