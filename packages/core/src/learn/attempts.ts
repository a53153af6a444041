// Every way in which a field is learned or chosen again. Each attempt starts from the outcome of those before it.
import { apartFromSiblings } from "./collisions.ts";
import { onDisputedScopes } from "./disputes.ts";
import { heedingExpectations } from "./expectations.ts";
import { withHeadlessGroups } from "./headless-groups.ts";
import type { Attempt, Learn, Lesson, Setting } from "./lesson.ts";
import { byWholeRecords, inOtherFramings } from "./reframing.ts";
import { inComments, inPageOrder, withoutPresumptions } from "./second-try.ts";

const ATTEMPTS: readonly Attempt[] = [
  onDisputedScopes,
  onFailure(withoutPresumptions),
  apartFromSiblings,
  inOtherFramings,
  byWholeRecords,
  withHeadlessGroups,
  onFailure(inComments),
  onFailure(inPageOrder),
  heedingExpectations,
];

/** Learns with `once`, and then makes each attempt. One that learns anew does so with all the attempts before it. */
export function withAttempts(once: Learn): Learn {
  return ATTEMPTS.reduce<Learn>(
    (learn, attempt) => (lesson, setting) => attempt(learn(lesson, setting), lesson, setting, learn),
    once,
  );
}

/** The attempt that takes the labels of a field that failed in another way, if there is one. */
function onFailure(otherWay: (lesson: Lesson, setting: Setting) => Lesson | undefined): Attempt {
  return (outcome, lesson, setting, learn) => {
    const other = outcome.failures.length > 0 && otherWay(lesson, setting);
    const second = other && learn(other, setting);
    return second && second.failures.length <= outcome.failures.length ? second : outcome;
  };
}
