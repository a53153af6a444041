import { expect, test } from "vitest";
import { load } from "wrapsmith";

test("a saved rule that names the type of Atom's titles reads every entry's, and not the feed's", () => {
  const steps = [{ tag: "title", where: [{ attribute: "type", equals: "html" }] }];
  const rule = { builder: "tagpath", package: "@wrapsmith/builder-tagpath", version: 1, steps, fragility: 0.63 };
  const fields = [{ name: "titles", description: "the titles", rule, kind: "list", reading: 2 }];
  const entries = ['<title type="html">Ebb</title>', '<title type="text">Flood</title>', "<title>Slack</title>"];
  const feed = `<?xml version="1.0"?><feed><title>Tides</title><entry>${entries.join("</entry><entry>")}</entry></feed>`;
  expect(load({ format: "wrapsmith", version: 2, fields }).extract(feed).data.titles).toEqual([
    "Ebb",
    "Flood",
    "Slack",
  ]);
});
