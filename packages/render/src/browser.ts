// One browser for the whole thread. It starts with the first page, and ends soon after the last.
import { constants } from "node:os";
import { WrapsmithError } from "@wrapsmith/core";
import type { Browser, BrowserType } from "playwright-core";
import { findBrowser } from "./find-browser.ts";

/** Of two such lists the browser reads the last, so this repeats what matters in Playwright's. */
export const DISABLED_FEATURES = [
  // Each window would draw the address bar's menus, which costs more than most pages.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  // They change or break the requests that are handed to Node, or the life of a tab.
  "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,AvoidCorsURLLoaderRestartOnRedirect,PaintHolding",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose",
  // The browser's own errands.
  "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,LensOverlay,Translate",
  "msForceBrowserSignIn,msEdgeUpdateLaunchServicesPreferredVersion",
];
const ARGUMENTS = [
  // Node makes the page's requests. The browser can reach nothing by itself, for the page or in the background.
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--no-proxy-server",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--disable-quic",
  "--disable-sync",
  "--disable-gpu",
  `--disable-features=${DISABLED_FEATURES.join()}`,
];
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** Long enough to span the gap between two pages, and short enough not to keep a finished program waiting. */
const IDLE_MS = 1000;

let running: Promise<Browser> | undefined;
let users = 0;
let idle: NodeJS.Timeout | undefined;

/** Throws, with the command that installs it, if a part is missing. It starts nothing. */
export async function checkBrowser(): Promise<void> {
  findBrowser((await importChromium()).executablePath());
}

/** Keeps the browser, once it has started, until the returned function is called. */
export function holdBrowser(): () => void {
  clearTimeout(idle);
  users++;
  return () => {
    if (--users === 0 && running) idle = setTimeout(closeBrowser, IDLE_MS);
  };
}

/** The running browser, or a new one if there is none or it has died. */
export function sharedBrowser(onNotice?: (message: string) => void): Promise<Browser> {
  if (running) return running;
  const launched = launch(onNotice);
  const forget = (): void => {
    for (const name of SIGNALS) process.off(name, onSignal);
    if (running === launched) running = undefined;
  };
  // Playwright kills the browser and removes its profile on exit, which a signal that nobody hears would skip.
  const onSignal = (name: NodeJS.Signals): void => {
    if (process.listenerCount(name) === 1) process.exit(128 + constants.signals[name]);
  };
  for (const name of SIGNALS) process.prependListener(name, onSignal);
  launched.then((browser) => browser.once("disconnected", forget), forget);
  running = launched;
  return launched;
}

/** Ends the browser now, rather than when it has been idle. The next page starts another. */
export async function closeBrowser(): Promise<void> {
  clearTimeout(idle);
  const closing = running;
  running = undefined;
  await closing?.then((browser) => browser.close()).catch(() => {});
}

async function launch(onNotice?: (message: string) => void): Promise<Browser> {
  const chromium = await importChromium();
  const executablePath = findBrowser(chromium.executablePath());
  const start = (chromiumSandbox: boolean): Promise<Browser> =>
    chromium.launch({
      executablePath,
      chromiumSandbox,
      args: ARGUMENTS,
      ignoreDefaultArgs: ["--disable-popup-blocking"],
      // A crawl must save its state before the process ends.
      ...{ handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false },
    });
  try {
    // Chromium refuses its sandbox to root.
    if (process.getuid?.() === 0) return await start(false);
    return await start(true).catch((error: Error) => {
      if (!/No usable sandbox|sandboxing failed|SUID sandbox|move to new namespace/i.test(error.message)) throw error;
      onNotice?.("This system does not let the browser use its sandbox, so it runs without.");
      return start(false);
    });
  } catch (cause) {
    const { message } = cause as Error;
    const reason = /\[err\] (.+)/.exec(message)?.[1] ?? message.split("\n")[0];
    throw new WrapsmithError(`The browser ${executablePath} did not start (${reason}).`, { cause });
  }
}

async function importChromium(): Promise<BrowserType> {
  try {
    return (await import("playwright-core")).chromium;
  } catch (cause) {
    if (!String((cause as NodeJS.ErrnoException).code).endsWith("MODULE_NOT_FOUND")) throw cause;
    const advice = "Rendering needs one more package. Install it beside wrapsmith, with --global if it is global:";
    throw new WrapsmithError(`${advice}\nnpm install playwright-core@1`, { cause });
  }
}
