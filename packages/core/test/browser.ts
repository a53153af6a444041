import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, test } from "vitest";
import { applySelectors } from "./apply-selectors.ts";

const executablePath = process.env.PATH?.split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find(existsSync);

/** Gives `test` and a way to run exported selectors. Without Chromium the tests are skipped, or fail in CI. */
export function withChromium() {
  let tab: Page;
  beforeAll(async () => {
    if (!executablePath) {
      if (process.env.CI) throw new Error("Chromium is not on PATH, and CI must test the selectors in it.");
      return;
    }
    const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking"] });
    tab = await browser.newPage({ javaScriptEnabled: false, offline: true });
    await tab.route("**", (route) => route.abort());
  });
  afterAll(() => tab?.context().browser()?.close());
  if (!executablePath && !process.env.CI) console.warn("Skipping the selector tests: Chromium is not on PATH.");
  return {
    test: test.skipIf(!executablePath && !process.env.CI),
    async select(html, selectors, language) {
      await tab.setContent(html);
      return tab.evaluate(applySelectors, { selectors, language });
    },
  };
}
