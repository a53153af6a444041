/** Milliseconds that this process has run for, its collector's and compiler's threads included. */
export function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const wallTime = () => performance.now();

/**
 * The least time in milliseconds that each task takes. The tasks take turns, so that a busy moment
 * on the machine does not fall on one of them.
 */
export function bestTimes(tasks, { clock, rounds, turnMs = 0 }) {
  const best = Object.fromEntries(Object.keys(tasks).map((name) => [name, Infinity]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, task] of Object.entries(tasks)) best[name] = Math.min(best[name], timeOf(task, clock, turnMs));
  }
  return best;
}

/** The mean time of a task that is repeated until `turnMs` have passed. */
function timeOf(task, clock, turnMs) {
  const started = clock();
  for (let runs = 1; ; runs++) {
    task();
    const elapsed = clock() - started;
    if (elapsed >= turnMs) return elapsed / runs;
  }
}

export function geometricMean(numbers) {
  return Math.exp(numbers.reduce((sum, number) => sum + Math.log(number), 0) / numbers.length);
}
