// Times the studio from the click that labels a value to the frame in which the new highlights are drawn.
// Run it after a build: node packages/studio/bench/click.mjs [path of chromium]
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const [PAGES, PAGE_BYTES, RUNS, PAUSE_MS] = [20, 500_000, 3, 1500];
const BIN = fileURLToPath(new URL("../../wrapsmith/bin.js", import.meta.url));
/** The element to click, and the name to give it. */
const CLICKS = [
  ["h1", "title"],
  [".price", "price"],
  [".features li", "features[]"],
  [".review .author", "reviews[].author"],
  [".review .text", "reviews.text"],
];

/** A shop's page: menus, a product with 40 reviews, embedded state, and related products up to the size. */
function shopPage(number) {
  let seed = number + 1;
  const random = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const word = () => times(2 + random(2), () => "bdklmnrst"[random(9)] + "aeiou"[random(5)]).join("");
  const words = (count) => times(count, word).join(" ");
  const review = () =>
    `<article class="review"><b class="author">${words(2)}</b> <time>${1 + random(28)} May</time><p class="text">${words(25)}</p></article>`;
  const card = () =>
    `<div class="card css-${random(1e6)}"><a href="/p/${random(1e6)}"><img src="/i/${random(1e6)}.jpg" alt="${words(3)}">` +
    `<span class="name">${words(3)}</span></a><div class="meta"><span class="cost">$${random(900)}.99</span></div></div>`;
  const state = times(1000, (id) => ({ id, name: words(3), blurb: words(14), stock: random(50) }));
  let html =
    `<!doctype html><title>Shop</title><style>nav { height: 40px; overflow: hidden }</style>` +
    `<nav><ul>${times(400, (index) => `<li><a href="/c/${index}">Department ${index}</a></li>`).join("")}</ul></nav>` +
    `<main><h1>${words(3)}</h1><p>Price: <span class="price">$${random(900)}.50</span></p>` +
    `<ul class="features">${times(4 + random(3), () => `<li>${words(4)}</li>`).join("")}</ul>` +
    `<section>${times(40, review).join("")}</section></main>` +
    `<script type="application/json">${JSON.stringify(state)}</script><aside>`;
  while (html.length < PAGE_BYTES) html += card();
  return html;
}

/** Runs in the browser. Resolves with the time from the next click until the field's mark is in a painted frame. */
function timeUntilMarked(field) {
  const overlay = document.querySelector("iframe").contentDocument.querySelector("studio-overlay").shadowRoot;
  window.timing = new Promise((resolve) => {
    addEventListener(
      "click",
      ({ timeStamp }) => {
        const check = () => {
          const row = document.querySelector(".tree .selected");
          // A list's other items are predicted. A single value shows only that its rule has been learned.
          const isDone = /features|reviews/.test(field)
            ? overlay.querySelector(`.predicted[data-field="${field}"]`)
            : overlay.querySelector(`.marked[data-field="${field}"]`) &&
              row?.querySelector(`[aria-label="Field ${field}"] ~ * .rule`);
          requestAnimationFrame(isDone ? () => resolve(performance.now() - timeStamp) : check);
        };
        check();
      },
      { once: true, capture: true },
    );
  });
}

async function run(browser, times) {
  const folder = mkdtempSync(join(tmpdir(), "wrapsmith-bench-"));
  for (let number = 0; number < PAGES; number++) writeFileSync(join(folder, `${number}.html`), shopPage(number));
  const studio = spawn(process.execPath, [BIN, "studio", ".", "--no-open"], { cwd: folder });
  const tab = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  try {
    await tab.goto((await once(createInterface(studio.stdout), "line"))[0]);
    for (const [selector, name] of CLICKS) {
      const element = tab.frameLocator("iframe").locator(selector).first();
      await element.waitFor();
      await tab.waitForTimeout(PAUSE_MS);
      const { x, y } = await element.boundingBox();
      await tab.mouse.click(x + 8, y + 8);
      await tab.getByLabel("Field name").fill(name);
      await tab.evaluate(timeUntilMarked, name.replaceAll("[]", ""));
      await tab.getByRole("button", { name: /^Label as/ }).click();
      times.get(name).push(await tab.evaluate(() => window.timing));
      await tab.locator('.status[aria-busy="false"]').waitFor();
    }
  } finally {
    await tab.close();
    studio.kill();
    await once(studio, "close");
    rmSync(folder, { recursive: true });
  }
}

const browser = await chromium.launch({
  executablePath: process.argv[2] ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
});
const times = new Map(CLICKS.map(([, name]) => [name, []]));
for (let count = 0; count < RUNS; count++) await run(browser, times);
await browser.close();
console.table(
  [...times].map(([label, own]) => {
    const sorted = own.map(Math.round).sort((a, b) => a - b);
    return { label, "median ms": sorted[RUNS >> 1], "slowest ms": sorted.at(-1) };
  }),
);
console.log(`Load average over the last minute: ${loadavg()[0].toFixed(1)}`);
