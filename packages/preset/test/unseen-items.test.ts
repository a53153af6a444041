import { learn, load } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { expect, test } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

const BOATS = ["Tern A4", "Skua B9", "Auk C2", "Shag D7", "Gull E1", "Swan F3"].map((boat) => boat.split(" "));
const [tern, skua, auk, shag, gull, swan] = BOATS;
const data = (boats) => ({ boats: boats.map(([name, berth]) => ({ name, berth })) });
const rows = (boats, attributes = "") =>
  each(boats, ([name, berth]) => `<li ${attributes}><h3>${name}</h3><i class="berth">${berth}</i></li>`);
const list = (content, attributes = "") => `<ul class="boats" ${attributes}>${content}</ul>`;
const { wrapper } = learn({
  bias: defaultBias(),
  examples: [{ page: page(list(rows([tern, skua]))), data: data([tern, skua]) }],
});
const drawn = rows([auk, shag]);
const MORE = "<button>Show more</button>";

test.each([
  ["rows that go on from those drawn", list(drawn + rows([gull, swan], "hidden")), [auk, shag, gull, swan]],
  ["a list that goes on from the drawn one", list(drawn) + list(rows([gull, swan]), "hidden"), [auk, shag, gull, swan]],
  ["one row before a button", list(drawn + rows([gull], "hidden")) + MORE, [auk, shag, gull]],
  ["cards that all wait for a script", list(rows([gull, swan], 'style="visibility:hidden"')), [gull, swan]],
  ["a closed tab", list(rows([gull]), 'role="tabpanel" hidden') + list(drawn, 'role="tabpanel"'), [gull, auk, shag]],
  ["the whole list after its start", list(drawn) + list(rows([auk, shag, gull]), "hidden"), [auk, shag, gull]],
  [
    "rows after a template",
    list(rows([["Name", "Z0"]], "hidden") + drawn + rows([gull, swan], "hidden")),
    [auk, shag, gull, swan],
  ],
])("%s: data", (_, content, boats) => {
  expect(wrapper.extract(page(content)).data).toEqual(data(boats));
});

test.each([
  ["a copy", list(drawn) + list(drawn, "hidden")],
  ["a copy in a closed tab", list(drawn) + list(drawn, 'role="tabpanel" hidden')],
  ["a carousel's clones", list(rows([shag], "hidden") + drawn + rows([auk, shag], "hidden"))],
  ["named templates", list(drawn + rows([gull, swan], 'class="row-template" hidden')) + MORE],
  [
    "templates with placeholders",
    list(
      drawn +
        rows(
          [
            ["{{a}}", "Z0"],
            ["{{b}}", "Z0"],
          ],
          "hidden",
        ),
    ),
  ],
  ["a list in a dialog", `${list(drawn)}<dialog>${list(rows([gull, swan]))}</dialog>`],
  ["a list for small screens", `${list(drawn)}<div class="only-mobile" hidden>${list(rows([gull, swan]))}</div>`],
])("%s: no data", (_, content) => {
  expect(wrapper.extract(page(content)).data).toEqual(data([auk, shag]));
});

test("a page with hidden rows can be labelled with them, without them, or by its first rows", () => {
  for (const button of ["", MORE]) {
    const marina = (shown, hidden) => page(list(rows(shown) + rows(hidden, 'style="display:none"')) + button);
    const [labelled, other] = [marina([tern, skua, auk], [gull, swan]), marina([shag, auk, gull, swan], [skua, tern])];
    const all = [[other, data([shag, auk, gull, swan, skua, tern])]];
    expectToLearn({ train: [[labelled, data([tern, skua, auk, gull, swan])]], tests: all, blind: true });
    expectToLearn({ train: [[labelled, { boats: [...data([tern, skua]).boats, "..."] }]], tests: all, blind: true });
    expectToLearn({
      train: [[labelled, data([tern, skua, auk])]],
      tests: [[other, data([shag, auk, gull, swan])]],
      blind: true,
    });
  }
});

test("hidden records that are runs of siblings have all their fields", () => {
  const pairs = (boats, hiding = "") =>
    each(boats, ([name, berth]) => `<dt ${hiding}>${name}</dt><dd ${hiding}>${berth}</dd>`);
  const marina = (hidden, button = "") => page(`<dl>${pairs([auk, shag])}${pairs(hidden, "hidden")}</dl>${button}`);
  const tests = [
    [marina([gull, swan]), data([auk, shag, gull, swan])],
    [marina([gull], MORE), data([auk, shag, gull])],
  ];
  expectToLearn({ train: [[page(`<dl>${pairs([tern, skua])}</dl>`), data([tern, skua])]], tests, blind: true });
});

test("a single value is that of the open tab, or else of a closed one", () => {
  const tab = (fare, hiding = "") => `<div role="tabpanel" ${hiding}><b class="fare">${fare}</b></div>`;
  expectToLearn({
    train: [[page(tab("£12")), { fare: "£12" }]],
    tests: [
      [page(tab("£90", "hidden") + tab("£15")), { fare: "£15" }],
      [page(tab("£90", "hidden")), { fare: "£90" }],
    ],
    blind: true,
  });
});

test("a saved rule for what a reader skips still finds it", () => {
  const rule = { builder: "tagpath", version: 1, steps: [{ tag: "rt" }], skipsHidden: true };
  const saved = load(
    { format: "wrapsmith", version: 1, fields: [{ name: "sound", kind: "text", rule, reading: 2 }] },
    defaultBias(),
  );
  expect(saved.extract("<p hidden>no</p><ruby>海<rt>うみ</rt></ruby>").data).toEqual({ sound: "うみ" });
  expect(saved.extract("<ruby hidden>海<rt>うみ</rt></ruby>").data).toEqual({ sound: null });
});
