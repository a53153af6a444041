import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { afterAll, test as anyTest } from "vitest";
import { DISABLED_FEATURES } from "../../render/src/browser.ts";

const executablePath = process.env.PATH?.split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find(existsSync);

const isSkipped = !executablePath && !process.env.CI;
if (isSkipped) console.warn("Skipping the browser tests: Chromium is not on PATH.");

/** A test that needs Chromium. Without one it is skipped, or fails in CI. */
export const test = anyTest.skipIf(isSkipped);

export function launchOptions() {
  if (!executablePath) throw new Error("Chromium is not on PATH, and CI must run the browser tests.");
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  return { executablePath, args: [...args, "--disable-gpu", `--disable-features=${DISABLED_FEATURES.join()}`] };
}

/** Gives a way to open tabs in one browser, which lasts from the first tab to the file's last test. */
export function withTabs(): Browser["newPage"] {
  let browser: Promise<Browser> | undefined;
  afterAll(async () => (await browser)?.close());
  return async (options) => {
    browser ??= chromium.launch(launchOptions());
    return (await browser).newPage(options);
  };
}
