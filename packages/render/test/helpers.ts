import { createRequire } from "node:module";
import { closeBrowser, type ReadOptions, readPage } from "@wrapsmith/node";
import { afterAll } from "vitest";
import { parsePage } from "wrapsmith";
import { test } from "../../core/test/chromium.ts";
import { Profile } from "../src/index.ts";
import { type Route, serveApps } from "./apps.ts";

export { test };

const servers: { close(): void }[] = [];
afterAll(() => {
  for (const server of servers) server.close();
});

/** Keeps one browser for all the tests of a file. */
export function withBrowser() {
  const hold = new Profile();
  afterAll(async () => {
    await hold.close();
    await closeBrowser();
  });
}

/** The same for the commands that run in this process, which use the built renderer and so a browser of its own. */
export function withBrowserForCommands() {
  const built = createRequire(import.meta.url)("../dist/index.js");
  const hold = new built.Profile();
  afterAll(async () => {
    await hold.close();
    await built.closeBrowser();
  });
}

/** The apps, and these pages by their paths, until the file's last test. */
export async function site(pages: Record<string, string | Route> = {}) {
  const apps = await serveApps((url, request, response) => {
    const page = pages[url.pathname];
    if (typeof page !== "string") return page ? page(url, request, response) : false;
    const type = { css: "text/css", js: "text/javascript" }[url.pathname.split(".")[1] ?? ""] ?? "text/html";
    return response.writeHead(200, { "content-type": type }).end(page);
  });
  servers.push(apps);
  const paths = () => apps.requests.map(({ path }) => path);
  const render = async (path: string, options: ReadOptions = {}) => {
    const {
      page,
      url,
      warnings = [],
    } = await readPage({ kind: "url", name: apps.origin + path }, { render: true, ...options });
    const parsed = parsePage(page);
    const rows = [...page.matchAll(/<b>([\w ]*)<\/b>/g)].map(([, text]) => text);
    return { page, url, rows, text: parsed.root.text, warnings: warnings.map(({ message }) => message) };
  };
  return { ...apps, paths, render };
}

/** A page whose script has `list`, `row(n)` and `add(count)`, and starts with five rows. */
export const listPage = (
  after: string,
  script = "",
) => `<!doctype html><h1>Things</h1><ul id="list"></ul>${after}<script>
  const row = (n) => '<li style="height:100px"><b>Thing ' + n + '</b> <i>in stock</i></li>';
  let count = 0;
  const add = (more) => { for (; more > 0; more--) list.insertAdjacentHTML("beforeend", row(++count)); };
  add(5);
  ${script}</script>`;

export const things = (count: number) => Array.from({ length: count }, (_, at) => `Thing ${at + 1}`);
