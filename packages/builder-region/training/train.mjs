// Fits the classifier on blocks.jsonl, writes its weights, and prints the figures on sites that were held out.
import { readFileSync } from "node:fs";
import { weigh } from "@wrapsmith/core/builder";
import { fitModel, foldOf, writeWeights, yesOrNo } from "../../../scripts/fit/train.js";

const each = (names, weight) => Object.fromEntries(names.split(" ").map((name) => [name, weight]));

/** Saved pages seldom have text in their adverts or forms, as scripts fill them. So each weight starts from what its name means. */
const MODEL = {
  priors: {
    always: 2,
    ...each("usual structured paragraph long sentence code technical", 0.5),
    ...each("advert advertNotice appeal comments menu sharing teaser upToTitle", -6),
    ...each("readAlso margin aside caption credits", -5),
    ...each("media underPicture leadInToLink boxOfLinks", -3),
    ...each("mostlyLink linkInCapitals linkInArticle onlyLinkInArticle boxInArticle", -1),
    ...each("emphasised boxed beforeBody afterBody", 0),
  },
  pull: 2,
};
/** Losing a block is this many times as bad as keeping an advert, so the classifier leaves out only what it is sure of. */
const COST_OF_LOSS = 2;

const total = (rows, of) => rows.reduce((sum, row) => sum + of(row), 0);
const readFeatures = (written) =>
  Object.fromEntries(
    written
      .split(" ")
      .map((own) => own.split("="))
      .map(([name, value = 1]) => [name, Number(value)]),
  );

const sites = new Map();
for (const line of readFileSync(new URL("blocks.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")) {
  const row = JSON.parse(line);
  sites.set(row.site, [...(sites.get(row.site) ?? []), { ...row, features: readFeatures(row.features) }]);
}

// Like blocks of one site count by their square root, as they are one piece of evidence, and no site outweighs the median one.
const evidenceOf = (rows) => total(rows, ({ count }) => Math.sqrt(count));
const median = [...sites.values()].map(evidenceOf).sort((a, b) => a - b)[sites.size >> 1];
const lessons = [...sites].flatMap(([site, rows]) => {
  const share = Math.min(1, median / evidenceOf(rows));
  return rows.map(({ features, content, count }) =>
    yesOrNo(site, features, content, share * Math.sqrt(count) * (content ? COST_OF_LOSS : 1)),
  );
});
const { all, folds } = fitModel(lessons, MODEL);
writeWeights("packages/builder-region/src/classify/weights.ts", "node training/train.mjs", { WEIGHTS: all });

const table = {};
for (const suite of new Set([...sites.keys()].map((site) => site.split("/")[0]))) {
  const own = [...sites].filter(([site]) => site.startsWith(`${suite}/`));
  const meanRight = (content) => {
    const shares = own.flatMap(([site, rows]) => {
      const kind = rows.filter((row) => row.content === content);
      const right = kind.filter(({ features }) => weigh(features, folds[foldOf(site)] ?? all).score > 0 === content);
      return kind.length > 0 ? total(right, ({ count }) => count) / total(kind, ({ count }) => count) : [];
    });
    return Number((total(shares, (share) => share) / shares.length).toFixed(3));
  };
  table[suite] = { sites: own.length, "content kept": meanRight(true), "rest left out": meanRight(false) };
}
console.table(table);
