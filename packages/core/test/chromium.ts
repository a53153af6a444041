import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, test as anyTest } from "vitest";
import { DISABLED_FEATURES } from "../../render/src/browser.ts";

const executablePath = process.env.PATH?.split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find(existsSync);

const isSkipped = !executablePath && !process.env.CI;
if (isSkipped) console.warn("Skipping the browser tests: Chromium is not on PATH.");

let browser: Promise<Browser> | undefined;

/** A test that needs Chromium. Without one it is skipped, or fails in CI. */
export const test = anyTest
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  .extend("closesBrowser", { scope: "worker", auto: true }, ({}, { onCleanup }) => {
    onCleanup(async () => (await browser)?.close());
  })
  .skipIf(isSkipped);

export function launchOptions() {
  if (!executablePath) throw new Error("Chromium is not on PATH, and CI must run the browser tests.");
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  // A test's page is gone before optimised code, a spare process or a new frame for each document can pay off.
  args.push("--js-flags=--no-maglev --no-turbofan");
  const features = [...DISABLED_FEATURES, "SpareRendererForSitePerProcess", "RenderDocument"];
  return { executablePath, args: [...args, "--disable-gpu", `--disable-features=${features.join()}`] };
}

/** Opens a tab with a context of its own, in the one browser that lasts as long as this worker. */
export const lastingTab: Browser["newPage"] = async (options) => {
  browser ??= chromium.launch(launchOptions());
  return (await browser).newPage(options);
};

/** Gives a way to open tabs that last until the file's last test. */
export function withTabs(): Browser["newPage"] {
  const tabs: Page[] = [];
  afterAll(() => Promise.all(tabs.map((tab) => tab.context().close())));
  return async (options) => {
    const tab = await lastingTab(options);
    tabs.push(tab);
    return tab;
  };
}
