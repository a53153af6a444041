import { learn, load } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { expect, test } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

const STYLE = "<style>.spare { display: none }</style>";
const boat = ([name, berth, attributes = ""]) => `<li ${attributes}><h3>${name}</h3><i class="berth">${berth}</i></li>`;
const marina = (boats, attributes = "") => page(`<ul class="boats" ${attributes}>${each(boats, boat)}</ul>`, STYLE);
const data = (boats) => ({ boats: boats.map(([name, berth]) => ({ name, berth })) });
const [tern, skua, auk, shag] = [
  ["Tern", "A4"],
  ["Skua", "B9"],
  ["Auk", "C2"],
  ["Shag", "D7"],
];

test.each(["hidden", 'style="display:none"', 'class="spare"'])("a record with %s is none, on any page", (hiding) => {
  const blank = ["Name", "Z0", hiding];
  const tests = [
    [marina([blank, auk, shag]), data([auk, shag])],
    [marina([blank]), data([])],
    [marina([blank, blank]), data([])],
    [marina([["Name", "Z0"]], "hidden"), data([])],
  ];
  const wrapper = expectToLearn({ train: [[marina([tern, skua]), data([tern, skua])]], tests, blind: true });
  expect(wrapper.extract(tests[0][0]).warnings).toEqual([]);
  expectToLearn({ train: [[marina([tern, blank, skua]), data([tern, skua])]], tests, blind: true });
});

test("a list that is hidden as a whole is still the list, unless another is shown", () => {
  const both = marina([tern, skua], "hidden").replace("<footer>", `<ul class="boats">${boat(auk)}</ul>$&`);
  const tests = [
    [marina([auk, shag], "hidden"), data([auk, shag])],
    [both, data([auk])],
  ];
  expectToLearn({ train: [[marina([tern, skua]), data([tern, skua])]], tests, blind: true });
});

test("hidden records count where the labelled ones were hidden", () => {
  const tests = ["hidden", ""].map((hiding) => [marina([auk, [...shag, hiding]]), data([auk, shag])]);
  expectToLearn({ train: [[marina([tern, skua], 'class="spare" hidden'), data([tern, skua])]], tests, blind: true });
});

test("a rule that was saved without `skipsHidden` finds what is hidden too", () => {
  const { wrapper } = learn({
    bias: defaultBias(),
    examples: [{ page: marina([tern, skua]), data: data([tern, skua]) }],
  });
  const file = JSON.parse(JSON.stringify(wrapper).replace(/,"skipsHidden":[^,}]+/g, ""));
  expect(load(file, defaultBias()).extract(marina([auk, [...shag, "hidden"]])).data).toEqual(data([auk, shag]));
});

test("a value is the first that is shown", () => {
  const fare = (...spans) => page(`<h1>Ferry</h1><p>${spans.join("")}</p>`);
  const [shown, hidden] = ["", "hidden"].map((hiding) => (text) => `<b class="fare" ${hiding}>${text}</b>`);
  expectToLearn({
    train: [[fare(shown("£12")), { fare: "£12" }]],
    tests: [
      [fare(hidden("£0"), shown("£15")), { fare: "£15" }],
      [fare(hidden("£0")), { fare: null }],
    ],
    blind: true,
  });
});

test("hidden words are not true", () => {
  const hut = (name, hiding) =>
    page(`<h1>${name}</h1><div ${hiding}><p><b class="note">Fully booked</b></p></div>`, STYLE);
  const booked = [hut("Crag Hut", ""), { booked: true }];
  const tests = ["", "hidden", 'class="spare"'].map((hiding) => [hut("Tarn Hut", hiding), { booked: hiding === "" }]);
  expectToLearn({ train: [booked], tests, blind: true });
  expectToLearn({ train: [booked, [hut("Fell Hut", "hidden"), { booked: false }]], tests, blind: true });
});

test("words for screen readers are true where the labelled ones were such words", () => {
  const hut = (note) => page(`<h1>Hut</h1><p><svg></svg><span class="sr-only">${note}</span></p>`);
  const [yes, no] = [
    [hut("Fully booked"), { booked: true }],
    [hut("Beds free"), { booked: false }],
  ];
  expectToLearn({ train: [yes, no], tests: [yes, no], blind: true });
});

const link = (text, note) => page(`<h1><a href="/map">${text}<span class="sr-only"> ${note}</span></a></h1>`);

test("text for screen readers can be labelled on its own", () => {
  expectToLearn({
    train: [[link("Map", "PDF, 2 MB"), { name: "Map", format: "PDF, 2 MB" }]],
    tests: [[link("Guide", "EPUB, 1 MB"), { name: "Guide", format: "EPUB, 1 MB" }]],
  });
});

test("a label that takes in hidden text is told so", () => {
  const examples = [{ page: link("Map", "(new window)"), data: { name: "Map (new window)" } }];
  expect(() => learn({ bias: defaultBias(), examples })).toThrow('The page hides "(new window)"');
});

test("markup in a comment is read for the fields that were labelled in one, and for no others", () => {
  const list = (name, boats) => `<ul class="${name}">${each(boats, boat)}</ul>`;
  const harbour = (sold, [open, close] = ["<!--", "-->"]) =>
    page(`<!-- <h1>Old name</h1> --><h1>West Quay</h1><!-- </div> --><div>${open}${list("sold", sold)}${close}</div>`);
  const labels = (sold) => ({ title: "West Quay", ...data(sold) });
  const wrapper = expectToLearn({
    train: [[harbour([tern, skua]), labels([tern, skua])]],
    tests: [
      [harbour([auk, shag, tern]), labels([auk, shag, tern])],
      [harbour([shag, auk], ["", ""]), labels([shag, auk])],
    ],
    blind: true,
  });
  expect(wrapper.extract(harbour([auk, shag])).warnings).toEqual([]);
});

test("a record's field may be in a comment", () => {
  const rows = (boats) => marina(boats).replace(/<i .*?<\/i>/g, "<!--$&-->");
  expectToLearn({ train: [[rows([tern, skua]), data([tern, skua])]], tests: [[rows([auk, shag]), data([auk, shag])]] });
});

test("a feed is learned as XML", () => {
  const entry = ([title, link]) => `<item><title>${title}</title><thumb href="/t"/><link>${link}</link></item>`;
  const feed = (...items) =>
    `<?xml version="1.0"?><rss><channel><title>Log</title>${each(items, entry)}</channel></rss>`;
  const items = (...all) => ({ items: all.map(([title, link]) => ({ title, link })) });
  expectToLearn({
    train: [[feed(["Neap", "/1"], ["Ebb", "/2"]), items(["Neap", "/1"], ["Ebb", "/2"])]],
    tests: [[feed(["<![CDATA[a < b &amp; c]]>", "/3?x&amp;y"]), items(["a < b &amp; c", "/3?x&y"])]],
    blind: true,
  });
});

test("a field with no `reading` reads pages as the first release did, beside one that has it", () => {
  const rule = (tag) => ({ builder: "tagpath", version: 1, steps: [{ tag }] });
  const fields = (tag) => [
    { name: "then", kind: "text", rule: rule(tag) },
    { name: "now", kind: "text", rule: rule(tag), reading: 2 },
  ];
  const extract = (tag, source) => {
    const saved = load({ format: "wrapsmith", version: 1, fields: fields(tag) }, defaultBias()).toJSON();
    return Object.values(load(saved, defaultBias()).extract(source).data);
  };
  expect(extract("h1", link("Map", "(PDF)"))).toEqual(["Map (PDF)", "Map"]);
  expect(extract("item", "<rss><item><title>Ebb</title><link>/2</link></item></rss>")).toEqual(["/2", "Ebb /2"]);
  const shadowed = '<p><template shadowrootmode="open">Fee: <slot></slot></template>£4</p>';
  expect(extract("p", shadowed)).toEqual(["£4", "Fee: £4"]);
});
