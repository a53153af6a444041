// `npm run -s accuracy -- CORPUS`: scores the library on the corpus, and rewrites the tables and the plot of docs/reference/accuracy.md.
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { makeReady, root } from "../ready.js";
import { fillSections, table } from "./doc.js";
import { plot } from "./plot.js";

const REAL = "swde exalg wien results courts recipes recipe-groups products articles listings searches".split(" ");
const WRITTEN = ["papers", "pitfalls"];
const CURVE = { suites: ["swde", "exalg", "wien"], pages: [1, 2, 3, 5] };
const ABLATED = ["region", "json", "table-cutin", "label", "format", "landmark"];
const QUOTES = { task: "wien/s29-quote-server", pages: [1, 2, 3, 4, 5, 6, 7, 8, 9] };

const corpus = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? "");
if (!existsSync(join(corpus, "protocol.mjs"))) {
  console.error("Give the corpus folder, which has protocol.mjs: npm run -s accuracy -- CORPUS");
  process.exit(2);
}
makeReady();
const protocol = await import(pathToFileURL(join(corpus, "protocol.mjs")).href);
const score = (await import("./score.js")).score.bind(undefined, protocol, corpus);

const f1s = (scores, suites) => suites.map((suite) => scores[suite].f1.toFixed(3));
const meanF1 = (scores) => (REAL.reduce((sum, suite) => sum + scores[suite].f1, 0) / REAL.length).toFixed(3);

const suites = [...WRITTEN, ...REAL];
const full = await score(suites);
const [curve, variants, quotes] = [[], [["default", full]], []];
for (const pages of CURVE.pages) curve.push(await score(CURVE.suites, { pages }));
for (const without of ABLATED) variants.push([`no \`${without}\``, await score(suites, { without })]);
for (const pages of QUOTES.pages) quotes.push((await score([QUOTES.task], { pages })).wien.f1);
const firstToReach = (f1) => QUOTES.pages[quotes.findIndex((own) => own >= f1)] ?? "never";

function worstLoss(scores) {
  const lossIn = (suite) => full[suite].f1 - scores[suite].f1;
  const [worst] = REAL.toSorted((a, b) => lossIn(b) - lossIn(a));
  return lossIn(worst) > 0 ? `${worst}, ${scores[worst].f1.toFixed(3)}` : "";
}

const columns = ["tasks", "failed", "f1", "exact"];
const sections = {
  scores: table(
    ["Suite", ...columns],
    suites.map((suite) => [suite, ...columns.map((column) => full[suite][column])]),
  ),
  curve: table(
    ["Labelled pages", ...CURVE.suites],
    curve.map((scores, at) => [CURVE.pages[at], ...f1s(scores, CURVE.suites)]),
  ),
  ablation: table(
    ["Bias", ...WRITTEN, "mean of the real suites", "the real suite that loses most"],
    variants.map(([name, scores]) => [name, ...f1s(scores, WRITTEN), meanF1(scores), worstLoss(scores)]),
  ),
  quotes: `${table(["Labelled pages", ...QUOTES.pages], [["f1", ...quotes.map((f1) => f1.toFixed(3))]])}

Pages to reach 97%: ${firstToReach(0.97)}. Pages to be exact: ${firstToReach(1)}.`,
};

fillSections(sections);
const series = CURVE.suites.map((suite) => [suite, curve.map((scores, at) => [CURVE.pages[at], scores[suite].f1])]);
const axes = { x: "labelled pages", y: "F1", xTicks: CURVE.pages, lowest: 0.7 };
writeFileSync(join(root, "docs/reference/accuracy.svg"), plot(axes, Object.fromEntries(series)));
