// Values and captions that a page gives in pictures, with the words in an attribute.
import { describe, expect, test } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

const NAMES = ["Copper kettle", "Bread knife", "Linen apron", "Stone mortar"];

function learnsPages(facts, render, blind) {
  const [first, ...tests] = facts.map((own, at) => {
    const [body, data] = render(own);
    return [page(`<main><h1>${NAMES[at]}</h1>${body}</main>`), data];
  });
  return expectToLearn({ train: [first], tests, blind });
}

describe.each([
  ["with other pages", false],
  ["from one page alone", true],
])("%s", (_, blind) => {
  const quantity = `<form><select name="qty">${each([1, 2, 3, 4, 5], (own) => `<option>${own}</option>`)}</select></form>`;

  test.each([
    ["aria-label", (stars) => `<div class="stars" role="img" aria-label="Rated ${stars} out of 5 stars"></div>`],
    ["title", (stars) => `<span class="rating" title="${stars} of 5"><i></i></span>`],
    ["alt", (stars) => `<p><img src="/s.svg" alt="Rating: ${stars}/5"></p>`],
  ])("a rating in an %s is not the option of a menu", (_, shown) => {
    learnsPages([4, 2, 3, 5], (rating) => [shown(rating) + quantity, { rating }], blind);
  });

  test.each([
    ["aria-label", (name) => `<svg aria-label="${name}"><use href="#icon"></use></svg>`],
    ["alt", (name) => `<img src="/icons/${name.length}.svg" alt="${name}">`],
    ["title", (name) => `<i class="icon" title="${name}"></i>`],
  ])("a fact goes by the %s of its icon, wherever it stands", (_, icon) => {
    const CAPTIONS = { shelves: "Shelves", drawers: "Drawers", doors: "Doors" };
    const render = (facts) => [
      `<ul class="facts">${each(Object.entries(facts), ([key, count]) => `<li>${icon(CAPTIONS[key])} <span>${count}</span></li>`)}</ul>`,
      { shelves: null, drawers: null, doors: null, ...facts },
    ];
    const all = [
      { shelves: 7, drawers: 3, doors: 2 },
      { drawers: 6, doors: 1 },
      { shelves: 4, doors: 8 },
      { shelves: 9, drawers: 5, doors: 4 },
    ];
    learnsPages(all, render, blind);
  });

  test("a fact goes by the class of its icon", () => {
    const render = (facts) => [
      `<ul class="facts">${each(Object.entries(facts), ([key, value]) => `<li><i class="fa fa-${key}"></i> ${value}</li>`)}</ul>`,
      { user: null, calendar: null, folder: null, ...facts },
    ];
    const all = [
      { user: "Harlow and Sons", calendar: "Early spring", folder: "Cookware" },
      { calendar: "Late summer", folder: "Cutlery" },
      { user: "Weaver Street", folder: "Linen" },
    ];
    learnsPages(all, render, blind);
  });
});

test("a fact goes by the icon beside it, where all the facts share one line", () => {
  const render = (facts) => [
    `<p class="facts">${each(Object.entries(facts), ([key, value]) => `<i class="icon icon-${key}"></i><b>${value}</b>`)}</p>`,
    { height: null, weight: null, ...facts },
  ];
  const wrapper = learnsPages([{ height: "31", weight: "12" }, { weight: "7" }, { height: "44" }], render);
  expect(wrapper.explain().map(({ description }) => description)).toEqual([
    "the `b:is(i.icon-height + *)`",
    "the `b:is(i.icon-weight + *)`",
  ]);
});
