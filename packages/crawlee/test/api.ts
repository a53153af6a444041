import { text } from "node:stream/consumers";
import { learn } from "wrapsmith";
import { serve } from "../../wrapsmith/test/helpers.ts";

export const job = (id) => ({ id: `j${id}`, title: `Job number ${id}` });
export const jobs = (from, to) => Array.from({ length: to - from }, (_, at) => job(from + at));

const labelled = (data) => ({ page: JSON.stringify({ jobs: data.items, cursor: data.cursor }), data });
export const jobsWrapper = learn({
  examples: [labelled({ items: jobs(0, 3), cursor: "x7f" }), labelled({ items: jobs(3, 6), cursor: "k2p" })],
}).wrapper;
export const payWrapper = learn({ examples: [{ page: '{"pay":"lots"}', data: { pay: "lots" } }] }).wrapper;

/** A JSON server. `answer` gives a value to send, a status, or `[status, headers]`. */
export async function api(answer) {
  const requests = [];
  const url = await serve(async (request, response) => {
    if (request.url.startsWith("/robots.txt")) return void response.writeHead(404).end();
    const { pathname, searchParams } = new URL(request.url, "http://own");
    const sent = await text(request);
    const { method, headers } = request;
    const asked = { method, headers, path: request.url, pathname, query: Object.fromEntries(searchParams), sent };
    requests.push(asked);
    const value = answer({ ...asked, body: sent && JSON.parse(sent) });
    if (typeof value === "number" || Array.isArray(value)) response.writeHead(...[value].flat()).end();
    else response.setHeader("content-type", "application/json").end(JSON.stringify(value));
  });
  return { url, requests, paths: () => requests.map(({ path }) => path) };
}

/** Three records from `from`, of `total`, and a cursor with every sign that an address gives a meaning to. */
export const slice = (from, total = 8) => ({
  jobs: jobs(Math.min(from, total), Math.min(from + 3, total)),
  cursor: from + 3 < total ? `a/b+c=&?#"é${from + 3}` : null,
});
export const startOf = (cursor) => Number(cursor?.match(/^a\/b\+c=&\?#"é(\d+)$/)[1] ?? 0);
export const itemsOf = (results) => results.flatMap(({ data }) => data?.items ?? []);
