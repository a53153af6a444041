import { learn } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { expect, test } from "vitest";

const learned = (page, data, unlabelled = []) =>
  learn({ bias: defaultBias(), examples: [{ page, data }], unlabelled }).wrapper;

test("backups that cut the site's name from a title outvote a rule whose title has gained it", () => {
  const story = (title, shared = title) =>
    `<html><head><title>${title} - Quay Post</title><meta property="og:title" content="${shared}">` +
    `<script type="application/ld+json">{"@type":"WebPage","name":"${title} - Quay Post"}</script></head>` +
    `<body><div class="top"><div class="left"><p class="story">Read all about it.</p><p class="more">More</p></div></div></body></html>`;
  const redesigned = (html) =>
    html.replace(
      /<div .*<\/div>/,
      '<main class="new"><section class="text"><div class="line">Read on.</div></section></main>',
    );
  const wrapper = learned(story("Fog stops the ferry"), { title: "Fog stops the ferry" });
  const titleOf = (html) => wrapper.extract(redesigned(html)).data.title;
  expect(titleOf(story("Bridge opens", "Bridge opens - Quay Post"))).toBe("Bridge opens");
  expect(titleOf(story("Bridge opens - at last"))).toBe("Bridge opens - at last");
});

test("after a redesign, a loose backup gives the one value that it finds", () => {
  const before = (day) =>
    `<div class="top"><h1 class="head">Fog</h1><div class="when"><time>${day}, 10:15</time></div><p class="text">No ferry sails.</p></div>`;
  const after = (day) =>
    `<main class="page"><header class="lead"><h1 class="big">Sun</h1><ul class="facts"><li><time>${day}, 09:30</time></li></ul></header></main>`;
  const wrapper = learned(before("28.04.2024"), { title: "Fog", day: "28.04.2024" });
  expect(wrapper.extract(after("06.11.2025")).data.day).toBe("06.11.2025");
});
