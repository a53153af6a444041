import { setTimeout as sleep } from "node:timers/promises";
import type { Look } from "./protocol.ts";
import type { Tab } from "./tab.ts";

/** How much of the awaited data a page has. `more` is enough for the next scroll or press. */
type Share = "none" | "some" | "all" | "more";

export interface Progress {
  readonly share: Share;
  /** Differs whenever the data does. */
  readonly state: unknown;
  /** Differs when there is more data, and not when a number in it ticks. */
  readonly growth: unknown;
}

export interface Settled extends Progress {
  readonly look: Look;
  readonly isLate: boolean;
}

/**
 * The less a page has, the more it is waited for. It is done when no request or timer is due and nothing has changed for
 * `quiet` ms. `timers` is the longest timer that counts.
 */
const WAITS: Record<Share, { quiet: number; timers: number }> = {
  none: { quiet: 1000, timers: Number.MAX_SAFE_INTEGER },
  some: { quiet: 200, timers: 3000 },
  all: { quiet: 30, timers: 1000 },
  more: { quiet: 0, timers: 0 },
};
/** So long after the data last grew, what the page goes on doing is taken for adverts, analytics and animation. */
const PATIENCE_MS = 3000;
/** A script that has come is compiled on another thread, while the page looks idle. */
const COMPILING_MS = 200;
const LEAST_PAUSE_MS = 15;

/** Looks at the page until its data is there and steady, or the time is up. Gives nothing if it never had a document. */
export async function settle(
  tab: Tab,
  measure: (look: Look) => Progress | Promise<Progress>,
): Promise<Settled | undefined> {
  const { clock, traffic } = tab;
  const deadline = clock.now + tab.timeout * 1000;
  let [grewAt, changedAt, awaitedAt, hasGrown] = [clock.now, clock.now, clock.now, false];
  let last: Settled | undefined;
  for (;;) {
    const lookedAt = clock.now;
    const wasIdle = traffic.pending().length === 0;
    const asked = last?.share ?? "none";
    const longest = Math.min(WAITS[asked].timers, tab.timeout * 1000);
    const look = await tab.tryAsk("look", { longest, countsRoutine: asked === "none", hasGrown });
    const measuredAt = performance.now();
    if (look) {
      const now = { ...(await measure(look)), look, isLate: false };
      hasGrown = now.growth !== last?.growth || now.share !== asked;
      if (hasGrown) {
        grewAt = clock.now;
        traffic.renew();
      }
      if (hasGrown || now.state !== last?.state) changedAt = clock.now;
      last = now;

      const { share } = now;
      const isPatient = share === "none" || lookedAt - grewAt < PATIENCE_MS;
      const { origin } = new URL(look.url);
      const isAwaited = traffic
        .pending(share === "none")
        .some(
          ({ url, since }) =>
            isPatient || (share === "some" && (url.origin === origin || since - grewAt < PATIENCE_MS)),
        );
      if (isPatient && (look.isWorking || !wasIdle)) changedAt = clock.now;
      if (isAwaited || look.isLoading) awaitedAt = clock.now;
      if (isPatient && share === "some" && lookedAt - traffic.scriptAt < COMPILING_MS) changedAt = clock.now;
      // The page has yet to draw an answer that has just come.
      const busyAt = isPatient ? Math.max(awaitedAt, changedAt, traffic.endedAt) : awaitedAt;
      if (!hasGrown && lookedAt - busyAt > WAITS[share].quiet) return now;
    }
    if (lookedAt >= deadline) return last && { ...last, isLate: true };
    // Reading a large page takes time, of which the page must get its share.
    await sleep(Math.max(LEAST_PAUSE_MS, performance.now() - measuredAt, Math.min((lookedAt - grewAt) / 10, 200)));
  }
}
