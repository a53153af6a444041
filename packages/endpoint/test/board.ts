// A job board's server: the shells of its React and Vue apps, and an API in three styles.
import type { RequestListener } from "node:http";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const ROLES = ["Baker", "Welder", "Nurse", "Pilot", "Tailor", "Chemist", "Plumber"];
const TOWNS = ["Oslo", "Lima", "Perth", "Cork", "Pune"];
const FIRMS = ["Acme Ltd", "Birch & Co", "Cobalt Works", "Delta Foods"];

export const JOBS = Array.from({ length: 35 }, (_, at) => ({
  id: 900 + 3 * at,
  title: `${ROLES[at % 7]} in ${TOWNS[at % 5]}`,
  company: FIRMS[at % 4],
  salary: at % 6 === 4 ? null : { min: 30_000 + 700 * at, max: 41_000 + 900 * at },
}));
export const TOKEN = "tok9f8e7d6c5b4a39281706";
export const COOKIE = "c00k1e5e55i0n0123456789";

const VENDORS = Array.from({ length: 30 }, (_, at) => ({ id: at, name: `Vendor ${at}`, policy: `/policy/${at}` }));
const cursorAt = (index: number) => btoa(`job?>${index}`);
const indexAfter = (cursor) => (cursor ? Number(atob(cursor).slice(5)) + 1 : 0);

let bundles: Promise<Map<string, string>> | undefined;

async function bundle() {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    entryPoints: ["react.jsx", "vue.js"].map((name) => fileURLToPath(new URL(`apps/${name}`, import.meta.url))),
    ...{ bundle: true, minify: true, write: false, outdir: "/", jsx: "automatic", tsconfigRaw: {} },
  });
  return new Map(outputFiles.map(({ path, text }) => [path, text]));
}

/** Serves /react/FEED and /vue/FEED. A guarded board's cursor API wants the token that /api/session gives. */
export function board(isGuarded = false): RequestListener {
  return async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://own");
    const send = (type, body, headers = {}) => response.writeHead(200, { "content-type": type, ...headers }).end(body);
    const json = (value) => send("application/json", JSON.stringify(value));
    const framework = /^\/(react|vue)\//.exec(pathname)?.[1];
    if (framework) {
      const state = isGuarded ? `<script>window.session = "${COOKIE}"</script>` : "";
      const shell = `<!doctype html><title>Jobs</title><div id="app"></div>${state}<script src="/${framework}.js"></script>`;
      send("text/html", shell, { "set-cookie": `visit=${COOKIE}; Path=/` });
    } else if (pathname.endsWith(".js")) {
      bundles ??= bundle();
      send("text/javascript", (await bundles).get(pathname));
    } else if (pathname === "/api/vendors") json({ vendors: VENDORS });
    else if (pathname === "/api/session") json({ accessToken: TOKEN });
    else if (isGuarded && pathname === "/api/jobs" && request.headers.authorization !== `Bearer ${TOKEN}`)
      response.writeHead(401).end();
    else if (pathname === "/api/jobs") {
      const from = indexAfter(searchParams.get("after"));
      json({
        jobs: JOBS.slice(from, from + 10),
        nextCursor: from + 10 < JOBS.length ? cursorAt(from + 9) : null,
        visit: COOKIE,
      });
    } else if (pathname === "/api/search") {
      const from = Number(searchParams.get("offset"));
      json({ total: JOBS.length, offset: from, results: JOBS.slice(from, from + 10) });
    } else if (pathname === "/graphql") {
      const from = indexAfter(JSON.parse(await text(request)).variables.after);
      const edges = JOBS.slice(from, from + 10).map((node, at) => ({ cursor: cursorAt(from + at), node }));
      json({
        data: {
          jobs: { edges, pageInfo: { endCursor: edges.at(-1)?.cursor ?? null, hasNextPage: from + 10 < JOBS.length } },
        },
      });
    } else response.writeHead(404).end();
  };
}
