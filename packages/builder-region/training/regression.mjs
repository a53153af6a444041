import { readFileSync } from "node:fs";

const STEPS = 1500;
const RATE = 0.3;
/** How hard a weight is pulled towards its prior, so that a feature of one site does not decide alone. */
const PULL = { toZero: 0.5, toPrior: 3 };
/** Saved pages seldom have text in their adverts or forms, as scripts fill them. So these features start from what they mean. */
const PRIORS = {
  ...Object.fromEntries(
    ["advert", "advertNotice", "appeal", "comments", "margin", "sharing", "teaser", "caption"].map((name) => [
      name,
      -5,
    ]),
  ),
  credits: -3.5,
  media: -2.5,
  leadInToLink: -2,
  upToTitle: -3,
};
/** Losing a paragraph is this many times as bad as keeping an advert. */
const COST_OF_LOSS = 2;
/** The features that may speak for a block. The rest may only speak against it, which holds on sites unlike these. */
const FOR_CONTENT = new Set(["always", "usual", "structured", "paragraph", "long", "sentence"]);

export function readBlocks() {
  const lines = readFileSync(new URL("blocks.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line)).map((row) => ({ ...row, features: row.features.split(" ") }));
}

const scoreOf = (features, weights) => features.reduce((sum, name) => sum + (weights[name] ?? 0), 0);

/** Like blocks of one site count by their square root, as they are one piece of evidence, and no site counts for more than a fair share. */
function weighed(rows) {
  const totals = new Map();
  for (const { site, count } of rows) totals.set(site, (totals.get(site) ?? 0) + Math.sqrt(count));
  const median = [...totals.values()].sort((a, b) => a - b)[totals.size >> 1];
  return rows.map((row) => ({
    ...row,
    share: Math.sqrt(row.count) * Math.min(1, median / totals.get(row.site)) * (row.content ? COST_OF_LOSS : 1),
  }));
}

/** Logistic regression by AdaGrad, with a Gaussian prior on each weight. */
export function train(all) {
  const rows = weighed(all);
  const names = [...new Set([...rows.flatMap(({ features }) => features), ...Object.keys(PRIORS)])].sort();
  const table = (weightOf) => Object.fromEntries(names.map((name) => [name, weightOf(name)]));
  const [weights, squares] = [table((name) => PRIORS[name] ?? 0), table(() => 1e-9)];
  for (let step = 0; step < STEPS; step++) {
    const slopes = table(
      (name) => (name in PRIORS ? PULL.toPrior : PULL.toZero) * (weights[name] - (PRIORS[name] ?? 0)),
    );
    for (const { features, content, share } of rows) {
      const error = 1 / (1 + Math.exp(-scoreOf(features, weights))) - Number(content);
      for (const name of features) slopes[name] += error * share;
    }
    for (const name of names) {
      squares[name] += slopes[name] ** 2;
      const next = weights[name] - (RATE * slopes[name]) / Math.sqrt(squares[name]);
      weights[name] = FOR_CONTENT.has(name) ? Math.max(0, next) : Math.min(0, next);
    }
  }
  return table((name) => Math.round(100 * weights[name]) / 100 || 0);
}

/** For each site, the shares of its content that is kept and of the rest that is left out, by weights fitted without it. */
export function crossValidate(rows, folds) {
  const sites = [...new Set(rows.map(({ site }) => site))];
  const foldOf = (site) => sites.indexOf(site) % folds;
  const weights = Array.from({ length: folds }, (_, fold) => train(rows.filter(({ site }) => foldOf(site) !== fold)));
  const total = (own) => own.reduce((sum, { count }) => sum + count, 0);
  return sites.map((site) => {
    const shareRight = (content) => {
      const own = rows.filter((row) => row.site === site && row.content === content);
      return total(own.filter(({ features }) => scoreOf(features, weights[foldOf(site)]) > 0 === content)) / total(own);
    };
    return { kept: shareRight(true), leftOut: shareRight(false) };
  });
}
