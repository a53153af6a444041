import { HttpCrawler } from "@crawlee/http";
import { PlaywrightCrawler } from "@crawlee/playwright";
import type { Wrapper } from "@wrapsmith/core";
import { wrapperHandlers } from "@wrapsmith/crawlee";

declare const wrapper: Wrapper;

new HttpCrawler({ ...wrapperHandlers({ wrapper }), ignoreSslErrors: false });
new PlaywrightCrawler({
  ...wrapperHandlers({ wrapper, onResult: (result) => console.log(result.data) }),
  postNavigationHooks: [async ({ page }) => void (await page.waitForSelector("h1"))],
});
