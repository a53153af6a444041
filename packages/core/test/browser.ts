import type { Page } from "playwright-core";
import { applySelectors } from "./apply-selectors.ts";
import { test, withTabs } from "./chromium.ts";

/** Gives `test` and a way to run exported selectors. */
export function withChromium() {
  const newTab = withTabs();
  let tab: Page;
  return {
    test,
    async select(html, selectors, language) {
      if (!tab) {
        tab = await newTab({ javaScriptEnabled: false, offline: true });
        await tab.route("**", (route) => route.abort());
      }
      await tab.setContent(html);
      return tab.evaluate(applySelectors, { selectors, language });
    },
  };
}
