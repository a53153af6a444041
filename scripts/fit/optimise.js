// One model serves all three fits: a softmax over options, of which some are right. Yes or no is a choice between two.

const STEPS = 250;
const RATE = 0.15;

/**
 * A choice is `{ weight, options: [{ features, credit }] }`, where `credit` is 1 for a right option and less for others.
 * Packs choices into flat arrays, with only the features that `names` has.
 */
export function pack(choices, names) {
  const index = new Map(names.map((name, at) => [name, at]));
  return choices.map(({ weight, options }) => {
    const rows = options.map(({ features }) => Object.entries(features).filter(([name]) => index.has(name)));
    return {
      weight,
      credits: Float64Array.from(options, ({ credit }) => credit),
      lengths: Uint8Array.from(rows, ({ length }) => length),
      columns: Uint8Array.from(rows.flat(), ([name]) => index.get(name)),
      values: Float64Array.from(rows.flat(), ([, value]) => value),
    };
  });
}

/** Minus the logarithm of the probability that goes to the right options. Adds its slope to `gradient`, if given. */
export function lossOf(packed, weights, gradient) {
  let loss = 0;
  const odds = new Float64Array(Math.max(0, ...packed.map(({ credits }) => credits.length)));
  for (const { weight, credits, lengths, columns, values } of packed) {
    let [top, all, right] = [-Infinity, 0, 0];
    for (let option = 0, at = 0; option < credits.length; option++) {
      odds[option] = 0;
      for (const end = at + lengths[option]; at < end; at++) odds[option] += values[at] * weights[columns[at]];
      top = Math.max(top, odds[option]);
    }
    for (let option = 0; option < credits.length; option++) {
      odds[option] = Math.exp(odds[option] - top);
      all += odds[option];
      right += odds[option] * credits[option];
    }
    loss += weight * Math.log(all / right);
    for (let option = 0, at = 0; gradient && option < credits.length; option++) {
      const slope = weight * odds[option] * (1 / all - credits[option] / right);
      for (const end = at + lengths[option]; at < end; at++) gradient[columns[at]] += slope * values[at];
    }
  }
  return loss;
}

/** Fits by Adam. Each weight starts at its prior and is pulled back to it by `pull`, so one that no choice bears on stays. */
export function optimise(packed, priors, pull) {
  const weights = Float64Array.from(priors);
  const [speed, scale] = [new Float64Array(priors.length), new Float64Array(priors.length)];
  for (let step = 1; step <= STEPS; step++) {
    const gradient = weights.map((weight, at) => pull * (weight - priors[at]));
    lossOf(packed, weights, gradient);
    gradient.forEach((slope, at) => {
      speed[at] = 0.9 * speed[at] + 0.1 * slope;
      scale[at] = 0.99 * scale[at] + 0.01 * slope ** 2;
      const move = speed[at] / (1 - 0.9 ** step) / (Math.sqrt(scale[at] / (1 - 0.99 ** step)) + 1e-6);
      weights[at] -= RATE * (1 - step / STEPS) * move;
    });
  }
  return weights;
}
