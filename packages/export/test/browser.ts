import type { Page } from "playwright-core";
import { test, withTabs } from "../../core/test/chromium.ts";
import { applySelectors } from "./apply-selectors.ts";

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
