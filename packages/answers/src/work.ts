// A search's limits are in work and not in time, so that it gives the same wrapper on every machine.

import { type Field, type LearnOptions, learn, WrapsmithError } from "@wrapsmith/core";
import { checking } from "@wrapsmith/core/tools";

/** In core's checks, which come every 2,048 steps. It holds for one attempt. */
export const WORK_LIMIT = 2000;

/** Labels that no person gave may contradict each other, or send the learner on a long search. Then there is no field. */
export function learnWithinLimit(options: LearnOptions): {
  fields: readonly Field[];
  work: number;
  failure?: string | undefined;
} {
  let work = 0;
  const count = (): void => {
    if (++work > WORK_LIMIT) throw new WrapsmithError("Learning took too many steps.");
  };
  try {
    const { wrapper, failures } = checking(count, () =>
      learn({ ...options, partial: true, timeLimitSeconds: Infinity }),
    );
    return { fields: wrapper.fields, work, failure: failures[0]?.message };
  } catch (error) {
    if (error instanceof WrapsmithError) return { fields: [], work, failure: error.message };
    throw error;
  }
}
