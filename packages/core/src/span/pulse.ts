// Learning is synchronous, so no timer can stop it. But whatever takes long, in any builder or ranking,
// makes or reads spans, and those count their steps here.

const STEPS_BETWEEN_CHECKS = 2048;

let check: (() => void) | undefined;
let stepsLeft = STEPS_BETWEEN_CHECKS;

/** Counts one small step of work. It may throw, so call it only where no cache is half filled. */
export function pulse(): void {
  if (check === undefined || --stepsLeft > 0) return;
  stepsLeft = STEPS_BETWEEN_CHECKS;
  check();
}

/** Does `work`, and calls `own` every so many steps of it. A check that is already under way goes on. */
export function checking<T>(own: () => void, work: () => T): T {
  const outer = check;
  stepsLeft = STEPS_BETWEEN_CHECKS;
  check = () => {
    outer?.();
    own();
  };
  try {
    return work();
  } finally {
    check = outer;
  }
}
