// The trainer of every table of weights. A model is `{ priors, pull }`: the weight that each feature starts from, and
// how strongly it is held there. A choice is as in optimise.js, with the `id` of its task, "suite/site".
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../ready.js";
import { lossOf, optimise, pack } from "./optimise.js";

export const FOLDS = 5;
/** The suite of this repository's own tests. */
export const OWN = "tests";

/** A site's tasks share a fold, whichever suite they are in. Our own lessons are in none, and so are always fitted on. */
export function foldOf(id) {
  if (id.startsWith(`${OWN}/`)) return undefined;
  const [site] = id.split("/")[1].match(/^.+?(?=\.|-\d|_|$)/);
  return [...site].reduce((hash, character) => (31 * hash + character.charCodeAt(0)) % 1_000_003, 0) % FOLDS;
}

export const valued = (names, value) => Object.fromEntries(names.map((name) => [name, value]));

export const yesOrNo = (id, features, isYes, weight) => ({
  id,
  weight,
  options: [
    { features, credit: Number(isYes) },
    { features: {}, credit: Number(!isYes) },
  ],
});

/** Fits a model on all the choices and, for each fold, on those of the other folds. `loss` is that on the folds left out. */
export function fitModel(choices, { priors, pull }) {
  const [names, starts] = [Object.keys(priors), Object.values(priors)];
  const [packed, homes] = [pack(choices, names), choices.map(({ id }) => foldOf(id))];
  const among = (keep) => packed.filter((_, at) => keep(homes[at]));
  const pulls = names.map(() => pull);
  const folds = Array.from({ length: FOLDS }, (_, fold) =>
    optimise(
      among((home) => home !== fold),
      starts,
      pulls,
    ),
  );
  const named = (weights) => Object.fromEntries(names.map((name, at) => [name, Number(weights[at].toFixed(2)) || 0]));
  return {
    all: named(optimise(packed, starts, pulls)),
    folds: folds.map(named),
    loss: folds.reduce(
      (loss, weights, fold) =>
        loss +
        lossOf(
          among((home) => home === fold),
          weights,
        ),
      0,
    ),
  };
}

/** What each feature earns: how much the loss on held-out sites rises without it. Our own lessons are held out too. */
export function worthOf(choices, { priors, pull }) {
  const [names, starts] = [Object.keys(priors), Object.values(priors)];
  const packed = pack(choices, names);
  const homes = choices.map(({ id }) => foldOf(id) ?? Number(id.split("/")[1]) % FOLDS);
  const earned = names.map(() => 0);
  for (let fold = 0; fold < FOLDS; fold++) {
    const [left, rest] = [true, false].map((isLeft) => packed.filter((_, at) => (homes[at] === fold) === isLeft));
    const pulls = names.map(() => pull);
    const whole = optimise(rest, starts, pulls);
    names.forEach((_, out) => {
      const without = rest.map((own) => ({
        ...own,
        values: own.values.map((value, at) => (own.columns[at] === out ? 0 : value)),
      }));
      earned[out] +=
        lossOf(left, optimise(without, starts.with(out, 0), pulls, whole.with(out, 0))) - lossOf(left, whole);
    });
  }
  return Object.fromEntries(names.map((name, at) => [name, Number(earned[at].toFixed(1))]));
}

/** Writes tables of weights, by their names, as a module at a path from the repository's root. */
export function writeWeights(path, command, tables) {
  const exported = Object.entries(tables).map(
    ([name, own]) => `export const ${name} = ${JSON.stringify(own, null, 2)};`,
  );
  const head = `// Written by \`${command}\`. The unit is the logarithm of odds.`;
  writeFileSync(join(root, path), [head, ...exported].join("\n\n"));
  execFileSync(join(root, "node_modules/.bin/biome"), ["format", "--write", path], { cwd: root });
}
