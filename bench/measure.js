// Takes every measure, and prints the tables of docs/reference/performance.md.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { measureGrowth, ROWS } from "./growth.js";
import { differencesOn, timeReaders } from "./one-thread.js";
import { measureMemory, measureStartUp, measureWorkers, PAGES, SavedSite } from "./processes.js";
import { learnSites } from "./sites.js";
import { geometricMean } from "./timing.js";

/** The corpus site for runs of many pages. */
const BULK_SITE = "swde/restaurant-fodors";

const SITE_HEADINGS = [
  "Site",
  "Kind",
  "kB a page",
  "Pages a second",
  "Against cheerio",
  "On htmlparser2",
  "node-html-parser",
  "html-rewriter-wasm",
  "Tokenizer's time",
];

const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 1)}×`;
const whole = (number) => Math.round(number).toLocaleString("en");

function printTable(headings, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |\n`;
  console.log([headings, headings.map(() => "---"), ...rows].map(line).join(""));
}

export async function measure(corpus) {
  console.log(`Node ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0].model}.\n`);
  const sites = await learnSites(corpus);
  for (const site of sites) site.differences = await differencesOn(site);
  const { bySite, targets } = await onOneThread(sites);
  targets.push(...growthTargets(), ...(await processTargets(sites)));
  printTable(
    ["Measure", "Target", "Result", "Met"],
    targets.map(([name, target, result, isMet]) => [name, target, result, isMet ? "yes" : "no"]),
  );
  printTable(SITE_HEADINGS, bySite);
  for (const { name, differences } of sites) {
    for (const sentence of differences) console.error(`error: ${name}: ${sentence}`);
    if (differences.length > 0) process.exitCode = 1;
  }
}

async function onOneThread(sites) {
  const results = await timeReaders(sites);
  const against = (reader) => results.map((own) => own[reader] / own.wrapsmith);
  const [parse5, htmlparser2, lean, stream] = ["parse5", "htmlparser2", "lean", "stream"].map(against);
  const tokenizer = against("tokenizer").map((ratio) => 1 / ratio);
  const bySite = sites.map(({ name, kind, pages, differences }, at) => [
    `\`${name}\`${differences.length > 0 ? " (its data differ)" : ""}`,
    kind,
    whole(Buffer.byteLength(pages.join("")) / pages.length / 1000),
    whole(1000 / results[at].wrapsmith),
    ...[parse5, htmlparser2, lean, stream, tokenizer].map((ratios) => (ratios[at] ? times(ratios[at]) : "")),
  ]);
  const agreeing = sites.filter(({ differences }) => differences.length === 0).length;
  // A reader that has no scraper for the sites has no ratio, and no row.
  const atLeast = (name, ratio, target) => (ratio ? [[name, `≥ ${target}×`, times(ratio), ratio >= target]] : []);
  const targets = [
    [
      "Sites on which the scrapers give the wrapper's data",
      "all",
      `${agreeing} of ${sites.length}`,
      agreeing === sites.length,
    ],
    ...atLeast("Pages a second, against default cheerio", geometricMean(parse5), 5),
    ...atLeast("The same on the slowest site", Math.min(...parse5), 5),
    ...atLeast("Pages a second, against cheerio on htmlparser2", geometricMean(htmlparser2), 1.3),
    ...atLeast("Against node-html-parser, on the slowest site", Math.min(...lean), 1),
    ...atLeast("Against html-rewriter-wasm, on the slowest site", Math.min(...stream), 1),
    ["Time, against the bare tokenizer", "≤ 2.5×", times(geometricMean(tokenizer)), geometricMean(tokenizer) <= 2.5],
  ];
  return { bySite, targets };
}

function growthTargets() {
  const results = measureGrowth();
  return ["learning", "extracting"].map((task) => [
    `Time for ${whole(ROWS.many)} rows against ${whole(ROWS.few)}, ${task}`,
    "≤ 12×",
    results.map((result) => `${times(result[task])} (${result.layout})`).join(", "),
    results.every((result) => result[task] <= 12),
  ]);
}

async function processTargets(sites) {
  const scratch = mkdtempSync(join(tmpdir(), "wrapsmith-bench-"));
  try {
    const [smallSite] = await learnSites();
    const { extract, node } = measureStartUp(new SavedSite(smallSite, join(scratch, "small")));
    const bulk = new SavedSite(sites.find(({ name }) => name === BULK_SITE) ?? smallSite, join(scratch, "bulk"));
    const { one, two } = measureWorkers(bulk);
    const { few, many } = measureMemory(bulk);
    const [rateOfOne, rateOfTwo] = [one, two].map((time) => whole((1000 * PAGES.workers) / time));
    return [
      [
        "Two workers against one",
        "≥ 1.5×",
        `${times(one / two)} (${rateOfTwo} against ${rateOfOne} pages a second)`,
        one / two >= 1.5,
      ],
      [
        `Peak memory for ${whole(PAGES.many)} pages against ${whole(PAGES.few)}`,
        "≤ 1.2×, under 400 MB",
        `${times(many / few)} (${whole(many)} against ${whole(few)} MB)`,
        many / few <= 1.2 && many < 400,
      ],
      [
        "`extract` on one small page, more than `node -e 0`",
        "≤ 100 ms",
        `${whole(extract - node)} ms (${whole(extract)} against ${whole(node)} ms)`,
        extract - node <= 100,
      ],
    ];
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
