// Job boards built with React and Vue, and the loopback server for them. The benchmark uses them too.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROLES = ["Baker", "Welder", "Nurse", "Pilot", "Tailor", "Chemist", "Plumber"];
const TOWNS = ["Oslo", "Lima", "Perth", "Cork", "Pune"];
const FIRMS = ["Acme Ltd", "Birch & Co", "Cobalt Works", "Delta Foods"];

export const JOBS = Array.from({ length: 35 }, (_, at) => ({
  id: at + 1,
  title: `${ROLES[at % 7]} in ${TOWNS[at % 5]}`,
  company: FIRMS[at % 4],
  salary: 30_000 + 731 * at,
}));

/** Answers a request, or gives false to leave it to the apps. */
export type Route = (url: URL, request: IncomingMessage, response: ServerResponse) => unknown;

let bundles: Promise<Map<string, string>> | undefined;

async function bundle() {
  const { outputFiles } = await build({
    entryPoints: ["react.jsx", "vue.js"].map((name) => fileURLToPath(new URL(`apps/${name}`, import.meta.url))),
    ...{ bundle: true, minify: true, write: false, outdir: "/", jsx: "automatic", tsconfigRaw: {} },
  });
  return new Map(outputFiles.map(({ path, text }) => [path, text]));
}

/** Serves /react/NAME and /vue/NAME, and their API, whose answers come `delay` ms late if the page's query says so. */
export async function serveApps(route: Route = () => false) {
  bundles ??= bundle();
  const scripts = await bundles;
  const requests: { method: string; path: string; headers: IncomingHttpHeaders; at: number }[] = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url ?? "", "http://localhost");
    requests.push({
      method: request.method ?? "",
      path: request.url ?? "",
      headers: request.headers,
      at: performance.now(),
    });
    if (route(url, request, response) !== false) return;
    const send = (type: string, body: string, headers = {}) =>
      response.writeHead(200, { "content-type": type, ...headers }).end(body);
    const number = (name: string) => Number(url.searchParams.get(name));
    const framework = /^\/(react|vue)\//.exec(url.pathname)?.[1];
    const script = scripts.get(url.pathname);
    if (script) send("text/javascript", script, { "cache-control": "max-age=600" });
    else if (framework) {
      const head = "<title>Jobs</title><style>.job { height: 100px }</style>";
      send("text/html", `<!doctype html>${head}<div id="app"></div><script src="/${framework}.js"></script>`);
    } else if (url.pathname === "/api/jobs") {
      const jobs = JOBS.slice(number("offset"), number("offset") + number("limit"));
      setTimeout(() => send("application/json", JSON.stringify({ jobs, total: JOBS.length })), number("delay"));
    } else response.writeHead(404).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, requests, close: () => void server.close().closeAllConnections() };
}
