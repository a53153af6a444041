import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo } from "node:net";
import { type CrawlOptions, type CrawlResult, crawl } from "@wrapsmith/crawlee";
import { onTestFinished } from "vitest";
import { learn } from "wrapsmith";
import { project } from "../../wrapsmith/test/helpers.ts";

export type Route = string | Buffer | ((response: ServerResponse, request: IncomingMessage) => unknown);

/** A server on loopback that notes its requests. A path with no route gets a 404. */
export async function site(routes: Record<string, Route> = {}, tls?: { key: string; cert: string }) {
  const requests: { path: string; headers: IncomingMessage["headers"]; at: number }[] = [];
  const server = (tls ? createSecureServer(tls) : createServer())
    .on("request", (request, response) => {
      const path = request.url as string;
      requests.push({ path, headers: request.headers, at: performance.now() });
      const route = routes[path];
      response.setHeader("content-type", "text/html");
      if (typeof route === "function") route(response, request);
      else response.writeHead(route === undefined ? 404 : 200).end(route);
    })
    .listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => void server.close().closeAllConnections();
  onTestFinished(close);
  const url = `${tls ? "https" : "http"}://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const paths = () => requests.map(({ path }) => path).filter((path) => path !== "/robots.txt");
  return { url, routes, requests, paths, close, server };
}

export const redirect = (location: string) => (response: ServerResponse) => response.writeHead(302, { location }).end();
export const hang = () => {};
export const LOGIN = '<title>Sign in</title><body><h1>Sign in</h1><form><input type="password"></form>';

/** A route that gives `fault` the first time, and `page` after that. */
export function failingOnce(fault: Route, page: Route): Route {
  let count = 0;
  return (response, request) => {
    const route = count++ === 0 ? fault : page;
    return typeof route === "function" ? route(response, request) : response.end(route);
  };
}

export function listPage(items: [name: string, link?: string][], next?: string, head = "") {
  const rows = items.map(
    ([name, link]) =>
      `<li class="item"><b class="name">${name}</b>${link ? ` <a class="more" href="${link}">More</a>` : ""}</li>`,
  );
  const pager = next ? `<a class="next" rel="next" href="${next}">Next</a>` : "";
  return `<html><head>${head}</head><body><h1>Teas</h1><ul class="items">${rows.join("")}</ul><p class="pager">${pager}</p></body></html>`;
}

export const detailPage = (origin: string) =>
  `<html><body><h1>Tea</h1><p>Origin: <span class="origin">${origin}</span></p></body></html>`;

const items = [
  { name: "Assam", url: "/tea/11" },
  { name: "Sencha", url: "/tea/27" },
  { name: "Oolong", url: "/tea/38" },
];
const rows = items.map(({ name, url }): [string, string] => [name, url]);
export const listWrapper = learn({
  examples: [
    { page: listPage(rows, "/list/2"), data: { items, next: "/list/2" } },
    { page: listPage(rows.slice(1), "/list/3"), data: { items: items.slice(1), next: "/list/3" } },
  ],
  unlabelled: [4, 5, 6].map((number) => listPage(rows, `/list/${number}`)),
}).wrapper;
export const detailWrapper = learn({ examples: [{ page: detailPage("India"), data: { origin: "India" } }] }).wrapper;
export const PLAN = { wrapper: listWrapper, follow: ["next"], detail: { field: "items.url", wrapper: detailWrapper } };

/** List pages at /list/1 and on, whose items lead to /tea/1 and on. */
export function shop(pages: number, perPage: number) {
  const routes: Record<string, Route> = {};
  for (let page = 1; page <= pages; page++) {
    const numbers = Array.from({ length: perPage }, (_, index) => (page - 1) * perPage + index + 1);
    const links = numbers.map((number): [string, string] => [`Tea ${number}`, `../tea/${number}`]);
    routes[`/list/${page}`] = listPage(links, page < pages ? `${page + 1}` : undefined);
    for (const number of numbers) routes[`/tea/${number}`] = detailPage(`Estate ${number}`);
  }
  return routes;
}

export const wholeShop = (count: number) =>
  Array.from({ length: count }, (_, index) => [`Tea ${index + 1}`, `Estate ${index + 1}`]);

/** Each result as its item's name with its origin, its error or null. */
export const pairs = (results) =>
  results.map(({ data, error }) => [data?.item?.name, error ?? data.detail?.origin ?? null]);

export async function run(url: string, options: Partial<CrawlOptions> = {}) {
  const results: CrawlResult[] = [];
  const output = { write: (result: CrawlResult) => results.push(result) };
  const state = project().path("state");
  const summary = await crawl({ ...PLAN, urls: [url], rate: 1000, retries: 0, state, output, ...options });
  return { results, summary };
}
