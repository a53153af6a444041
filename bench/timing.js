/**
 * The least time in milliseconds that each task takes. The tasks take turns, so that a busy moment
 * on the machine does not fall on one of them. A turn repeats its task until `turnMs` have passed.
 */
export function bestTimes(tasks, { rounds, turnMs = 0 }) {
  const best = Object.fromEntries(Object.keys(tasks).map((name) => [name, Infinity]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, task] of Object.entries(tasks)) best[name] = Math.min(best[name], timeOf(task, turnMs));
  }
  return best;
}

function timeOf(task, turnMs) {
  const started = performance.now();
  for (let runs = 1; ; runs++) {
    task();
    const elapsed = performance.now() - started;
    if (elapsed >= turnMs) return elapsed / runs;
  }
}

export function geometricMean(numbers) {
  return Math.exp(numbers.reduce((sum, number) => sum + Math.log(number), 0) / numbers.length);
}
