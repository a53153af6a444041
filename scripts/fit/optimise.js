// The one model of every fit: a softmax over options, of which some are right. Yes or no is a choice between two.

const LIMITS = { steps: 200, remembered: 12, halvings: 20, gain: 1e-7 };

/**
 * A choice is `{ weight, options: [{ features, credit }] }`, where `credit` is 1 for a right option and less for others.
 * Packs choices into flat arrays, with only the features that `names` has.
 */
export function pack(choices, names) {
  const index = new Map(names.map((name, at) => [name, at]));
  return choices.map(({ weight, options }) => {
    const rows = options.map(({ features }) =>
      Object.entries(features).filter(([name, own]) => own && index.has(name)),
    );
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
  const odds = new Float64Array(packed.reduce((most, { credits }) => Math.max(most, credits.length), 0));
  for (const { weight, credits, lengths, columns, values } of packed) {
    let [top, all, right] = [-Infinity, 0, 0];
    for (let option = 0, at = 0; option < credits.length; option++) {
      let score = 0;
      for (const end = at + lengths[option]; at < end; at++) score += values[at] * weights[columns[at]];
      odds[option] = score;
      top = Math.max(top, score);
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

const dot = (a, b) => a.reduce((total, own, at) => total + own * b[at], 0);
const plus = (a, factor, b) => a.map((own, at) => own + factor * b[at]);

/** Fits by L-BFGS. Each weight is pulled to its prior by its `pulls`, so one that no choice bears on stays there. */
export function optimise(packed, priors, pulls, start = priors) {
  const measure = (weights) => {
    const gradient = weights.map((weight, at) => pulls[at] * (weight - priors[at]));
    const strain = dot(gradient, plus(weights, -1, priors)) / 2;
    return { weights, gradient, loss: strain + lossOf(packed, weights, gradient) };
  };
  let [here, moves] = [measure(Float64Array.from(start)), []];
  for (let step = 0; step < LIMITS.steps; step++) {
    const next = descend(here, uphill(here.gradient, moves), measure);
    if (!next) break;
    const [moved, turned] = [plus(next.weights, -1, here.weights), plus(next.gradient, -1, here.gradient)];
    // With several right options the loss is not convex, and a move that found no curvature says nothing.
    if (dot(moved, turned) > 0) moves = [{ moved, turned }, ...moves].slice(0, LIMITS.remembered);
    const isFlat = here.loss - next.loss < LIMITS.gain * here.loss;
    here = next;
    if (isFlat) break;
  }
  return here.weights;
}

/** The gradient times the inverse of the curvature that the last moves found, newest first. */
function uphill(gradient, [move, ...older], newest = move) {
  if (!move) {
    const scale = newest
      ? dot(newest.moved, newest.turned) / dot(newest.turned, newest.turned)
      : 1 / Math.hypot(1, ...gradient);
    return gradient.map((own) => own * scale);
  }
  const { moved, turned } = move;
  const share = dot(moved, gradient) / dot(moved, turned);
  const rest = uphill(plus(gradient, -share, turned), older, newest);
  return plus(rest, share - dot(turned, rest) / dot(moved, turned), moved);
}

/** Halves the step until the loss falls. */
function descend({ weights, gradient, loss }, slope, measure) {
  for (let tries = 0, length = 1; tries < LIMITS.halvings; tries++, length /= 2) {
    const next = measure(plus(weights, -length, slope));
    if (next.loss <= loss - 1e-4 * length * dot(gradient, slope)) return next;
  }
  return undefined;
}
