import { learn } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { expect, test } from "vitest";

const learned = (page, data, unlabelled = []) =>
  learn({ bias: defaultBias(), examples: [{ page, data }], unlabelled }).wrapper;

test("after a redesign, a loose backup gives the one value that it finds", () => {
  const before = (day) =>
    `<div class="top"><h1 class="head">Fog</h1><div class="when"><time>${day}, 10:15</time></div><p class="text">No ferry sails.</p></div>`;
  const after = (day) =>
    `<main class="page"><header class="lead"><h1 class="big">Sun</h1><ul class="facts"><li><time>${day}, 09:30</time></li></ul></header></main>`;
  const wrapper = learned(before("28.04.2024"), { title: "Fog", day: "28.04.2024" });
  expect(wrapper.extract(after("06.11.2025")).data.day).toBe("06.11.2025");
});
