// `node packages/render/bench/measure.js [PAGES]`, after a build: see docs/reference/rendering.md. It reads Linux's /proc.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { crawl } from "../../wrapsmith/dist/crawlee.js";
import { learn } from "../../wrapsmith/dist/index.js";
import { closeBrowser, readPage } from "../../wrapsmith/dist/node.js";

const PAGES = Number(process.argv[2] ?? 200);
const SAMPLE_EVERY = 5;
const MOST_GROWTH = 1.25;

/** Node 20 reads no TypeScript. */
async function importApps() {
  const [source, built] = ["../test/apps.ts", "../node_modules/.cache/apps.mjs"].map(
    (path) => new URL(path, import.meta.url),
  );
  const define = { "import.meta.url": JSON.stringify(source.href) };
  await build({ entryPoints: [fileURLToPath(source)], outfile: fileURLToPath(built), define });
  return import(built.href);
}

/** The megabytes of this process and of all that it started, with shared pages counted once. */
function megabytes(pid = process.pid) {
  try {
    const own = Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))?.[1] ?? 0) / 1024;
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
    );
    return children.reduce((sum, child) => sum + megabytes(child), own);
  } catch {
    // A tab has just closed.
    return 0;
  }
}

const { JOBS, serveApps } = await importApps();
const { origin, close } = await serveApps();
const data = { jobs: JOBS.slice(0, 3).map(({ title, company }) => ({ title, company })) };

async function measure(address, render) {
  const { page } = await readPage({ kind: "url", name: origin + address }, { render });
  const { wrapper } = learn({ examples: [{ page, data }] });
  const memory = [];
  let count = 0;
  const write = (result) => {
    assert.deepEqual(result.data, data, result.error);
    if (++count % SAMPLE_EVERY === 0 && render) memory.push(megabytes());
  };
  const urls = Array.from({ length: PAGES }, (_, copy) => `${origin}${address}&copy=${copy}`);
  const began = performance.now();
  await crawl({ wrapper, urls, output: { write }, rate: Infinity, state: false });
  assert.equal(count, PAGES);
  return { perSecond: PAGES / ((performance.now() - began) / 1000), memory };
}

const api = await measure("/api/jobs?limit=3", false);
const browser = await measure("/react/paged?page=1", true);
await closeBrowser();
close();

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const size = browser.memory.length / 4;
const quarters = [0, 1, 2, 3].map((at) => median(browser.memory.slice(at * size, (at + 1) * size)));
const growth = quarters[3] / quarters[1];
console.log(`By API:     ${api.perSecond.toFixed(1)} pages a second`);
console.log(
  `By browser: ${browser.perSecond.toFixed(1)} pages a second, or 1/${Math.round(api.perSecond / browser.perSecond)}`,
);
console.log(`Memory in each quarter of ${PAGES} rendered pages: ${quarters.map(Math.round).join(", ")} MB`);
console.log(`From the second quarter to the last: ${growth.toFixed(2)} times`);
if (growth > MOST_GROWTH) process.exitCode = 1;
