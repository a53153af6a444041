import { WrapsmithError } from "@wrapsmith/core";
import type { Button } from "./protocol.ts";
import { type Settled, settle } from "./settle.ts";
import type { Tab } from "./tab.ts";

export interface MoreOptions {
  /** A CSS selector for the button. By default it is found by its place and its effect. */
  readonly button?: string | undefined;
  /** The most scrolls and presses that bring rows. The default is 500. */
  readonly limit?: number | undefined;
  /** Called for each scroll or press that brings rows. */
  readonly onMore?: (() => void) | undefined;
}

export interface Lengthened {
  readonly html: string;
  /** Why the list may not be whole. */
  readonly doubt?: string | undefined;
  /** A button on trial that took the rows away. `html` is from before it, and the page is of no more use. */
  readonly spoiler?: Button | undefined;
}

const DEFAULT_LIMIT = 500;
/** A page may grow without end and bring no row. */
const MOST_IDLE_SCROLLS = 100;
const NAME_IT = "If it leads to more rows, name it with --more-button.";

/** Scrolls, and presses the button after the list, until no new row comes. */
export async function lengthen(
  tab: Tab,
  { button: selector, limit = DEFAULT_LIMIT, onMore }: MoreOptions,
  marks: Readonly<Record<string, string>>,
  spoilers: readonly Button[],
): Promise<Lengthened> {
  const { traffic } = tab;
  if (
    (await tab.tryAsk(
      "watchLists",
      selector ?? null,
      spoilers.map(({ name }) => name),
    )) === false
  )
    throw new WrapsmithError(`--more-button: "${selector}" is not a CSS selector.`);
  traffic.dismissPending();
  let [rows, rounds] = [0, 0];
  let last: Settled | undefined;
  /** Once it is set, nothing more is done. */
  let stop: string | undefined;

  /** Waits for what a scroll or a press brings, and says whether that was rows. */
  async function bringsRows(): Promise<boolean> {
    const before = rows;
    traffic.renew();
    last = await settle(tab, ({ newRows }) => ({
      share: newRows > before ? "more" : "some",
      state: newRows,
      growth: newRows,
    }));
    rows = last?.look.newRows ?? rows;
    if (!last || (last.isLate && rows === before)) stop = `The page was still loading after ${tab.timeout} s.`;
    if (rows === before) return false;
    onMore?.();
    if (++rounds >= limit) stop = `It was still growing at the limit of ${limit} scrolls and presses (--max-more).`;
    return true;
  }

  async function scrollToEnd(isSettled: boolean): Promise<void> {
    traffic.allows = "staying";
    for (let idle = Number(isSettled); !stop; idle = (await bringsRows()) ? 0 : idle + 1) {
      if (!(await tab.tryAsk("scroll")) && idle > 0) return;
      if (idle > MOST_IDLE_SCROLLS) stop = `The page had no end after ${idle} scrolls that brought no row.`;
    }
  }

  let [hasPressed, hasWorked] = [false, false];
  let doubt = spoilers[0] && tookRows(spoilers[0]);
  await scrollToEnd(false);
  while (!stop) {
    const button = await tab.tryAsk("chooseButton");
    if (!button) break;
    const name = `The button "${button.label}"`;
    if (button.refusal) {
      doubt = `${name} is not pressed, since ${button.refusal}.`;
      if (selector !== undefined) throw new WrapsmithError(`--more-button: ${doubt}`);
      await tab.tryAsk("judgeButton", false);
      continue;
    }
    const earlier = button.isTrusted ? undefined : await tab.snapshot(marks);
    const [before, refused] = [rows, traffic.refused];
    traffic.allows = button.isTrusted || button.isLikely ? "staying" : "reading";
    await tab.tryAsk("press");
    hasPressed = true;
    const hasGrown = await bringsRows();
    // After a button that has worked, it is the one that folds the list up again.
    if (earlier && last?.look.hasLostRows)
      return hasWorked ? { html: earlier } : { html: earlier, doubt: tookRows(button), spoiler: button };
    if (hasGrown) await tab.tryAsk("judgeButton", true);
    // A list that reuses its rows shows the new ones only as it scrolls, and a button may come back only after a while.
    if (!hasGrown || !(await tab.tryAsk("chooseButton"))?.isTrusted) await scrollToEnd(!hasGrown);
    if (!hasGrown) await tab.tryAsk("judgeButton", rows > before);
    hasWorked ||= rows > before;
    if (traffic.refused > refused) doubt ??= `${name} was not allowed to send data or leave the page. ${NAME_IT}`;
  }
  if (selector !== undefined && !hasPressed) doubt = `No button that can be pressed matches "${selector}".`;
  return { html: await tab.snapshot(marks), doubt: stop ?? (hasWorked ? undefined : doubt) };
}

function tookRows({ label }: Button): string {
  return `The button "${label}" took rows away, so it was left. ${NAME_IT}`;
}
