import { expect, test } from "vitest";
import { client, dataIn, GUIDE, lines, project, startStudio } from "./helpers.ts";

const PEOPLE = [
  ["Ada", "London", "analyst"],
  ["Grace", "Arlington", "admiral"],
  ["Edsger", "Nuenen", "essayist"],
  ["Barbara", "Boston", "professor"],
];

const LAYOUTS = {
  rows: `<table>${PEOPLE.map(([name, city, job]) => `<tr><td><b>${name}</b><td>${city}<td><i>${job}</i>`).join("")}</table>`,
  siblings: `<dl>${PEOPLE.map(([name, city, job]) => `<dt>${name}<dd>${city}<dd class="job">${job}`).join("")}</dl>`,
  lines: PEOPLE.map(([name, city, job]) => `<b>${name}</b><br>${city}<br><i>${job}</i><hr>`).join(""),
};

async function start(page: string) {
  const files = project({ "a.html": `<h1>People</h1>${page}<p>The end.</p>` });
  const api = client((await startStudio(files, "a.html")).url);
  const extracted = async () => lines(await (await fetch(`${api.url}api/table?format=jsonl`)).text())[0].data;
  return { ...api, files, extracted };
}

test.for(Object.entries(LAYOUTS))("clicks in any order make whole records of %s", async ([, page]) => {
  const { mark, extracted } = await start(page);
  await mark("people[].city", "Arlington");
  await mark("people[].name", "Grace");
  await mark("people[].job", "admiral");
  await mark("people[].name", "Ada");
  await mark("people[].job", "professor");
  expect(await extracted()).toEqual({ people: PEOPLE.map(([name, city, job]) => ({ name, city, job })) });
});

test("a second click in a record corrects it, and records are accepted, rejected and completed", async () => {
  const { mark, edit, keyOf, files, extracted } = await start(
    LAYOUTS.rows
      .replace("<tr><td><b>Edsger", '<tr class="person advert"><td><b>Edsger')
      .replaceAll("<tr>", '<tr class="person">'),
  );
  await mark("people[].name", "Ada");
  expect(Object.keys(await mark("people[].city", "analyst"))).toEqual(["overview"]);
  expect(await mark("people[].city", "London")).toMatchObject({ replaced: '"analyst"' });
  expect(dataIn(files).people).toEqual(["...", { name: "Ada", city: "London" }, "..."]);

  await mark("people[].name", "Barbara");
  await edit({ type: "rejectRecord", page: 0, path: ["people", "city"], key: await keyOf("Nuenen") });
  expect((await extracted()).people.map(({ name }) => name)).toEqual(["Ada", "Grace", "Barbara"]);

  await edit({ type: "accept", page: 0, path: [] });
  await edit({ type: "complete", page: 0, path: ["people"] });
  expect(dataIn(files).people).toEqual([
    { name: "Ada", city: "London" },
    { name: "Grace", city: "Arlington" },
    { name: "Barbara", city: "Boston" },
    { $not: "Nuenen" },
  ]);
});

test("a field turns into a list and back, and is deleted, but never loses a label on the way", async () => {
  const { mark, edit, files } = await start(LAYOUTS.rows);
  await mark("name", "Ada");
  await edit({ type: "toggleList", path: ["name"] });
  await mark("name[]", "Edsger");
  expect(dataIn(files).name).toEqual(["...", "Ada", "...", "Edsger", "..."]);
  await expect(edit({ type: "toggleList", path: ["name"] })).rejects.toThrow("has 2 items marked");
  await expect(mark("name", "Grace")).rejects.toThrow("is a list of values, not a single value");
  await mark("title", "People");
  await expect(edit({ type: "rename", path: ["name"], name: "title" })).rejects.toThrow("already");
  await edit({ type: "remove", path: ["name"] });
  expect(dataIn(files)).toEqual({ title: "People" });
});

test("completing a list inside records takes in every record that is highlighted", async () => {
  const files = project(GUIDE);
  const { mark, edit } = client((await startStudio(files, "pages")).url);
  await mark("branches[].city", "Venice");
  await mark("branches[].phones[]", "555-0101");
  const phonesOn = async (page: number) => {
    await edit({ type: "complete", page, path: ["branches", "phones"] });
    return dataIn(files, page).branches.flatMap(({ phones }) => (phones ? [phones] : []));
  };
  expect(await phonesOn(0)).toEqual([["555-0101", "555-0102"], ["555-0103"], ["555-0104", "555-0105"]]);
  expect(await phonesOn(1)).toEqual([["555-0110"], ["555-0111", "555-0112"]]);
});

const TEAMS = [
  { team: "Engines", people: ["Ada", "Charles", "Luigi"] },
  { team: "Compilers", people: ["Grace", "Frances"] },
  { team: "Proofs", people: ["Edsger", "Barbara"] },
];
const teams = (heading: string, open: string, item: string, close = "") =>
  TEAMS.map(
    ({ team, people }) =>
      heading.replace("#", team) + open + people.map((name) => item.replace("#", name)).join("") + close,
  ).join("");
const GROUPS = {
  "headings and lists": `<div>${teams("<h2>#</h2>", "<ul>", "<li>#</li>", "</ul>")}</div>`,
  "items with headings among them": `<ul>${teams('<li class="team"><b>#</b></li>', "", '<li class="person">#</li>')}</ul>`,
  "bare siblings": teams("<h2>#</h2>", "", "<blockquote>#</blockquote>"),
};
const ORDERS = [
  ["Ada", "Charles", "Engines"],
  ["Ada", "Charles", "Grace", "Engines", "Compilers"],
  ["Ada", "Grace", "Compilers", "Engines"],
  ["Engines", "Compilers", "Ada", "Grace"],
];

test.for(Object.keys(GROUPS).flatMap((layout) => ORDERS.map((order) => [layout, order.join(", ")])))(
  "%s are grouped by clicks on %s",
  async ([layout, order]) => {
    const { mark, extracted } = await start(GROUPS[layout]);
    for (const text of order.split(", ")) {
      await mark(TEAMS.some(({ team }) => team === text) ? "teams[].team" : "teams[].people[]", text);
    }
    expect(await extracted()).toEqual({ teams: TEAMS });
  },
);

test.for([
  ["rows", `<table>${teams('<tr><th colspan="2">#<tr><th>Name<th>Desk', "", "<tr><td>#<td>Upstairs")}</table>`],
  ["items", teams("<section><h2>#</h2>", "<ul>", "<li>#</li>", "</ul></section>")],
])("%s that share a heading keep a label each", async ([, page]) => {
  const { mark, files, extracted } = await start(page);
  await mark("people[].team", "Engines");
  await mark("people[].name", "Ada");
  await mark("people[].name", "Charles");
  expect(dataIn(files).people).toEqual(["...", { team: "Engines", name: "Ada" }, "...", { name: "Charles" }, "..."]);
  expect((await extracted()).people).toEqual(
    TEAMS.flatMap(({ team, people }) => people.map((name) => ({ team, name }))),
  );
});

test("a second value on the same line leaves the first one labelled", async () => {
  const { mark, edit, keyOf, files } = await start(teams("<p><b>#</b>", "", " #", "</p>"));
  const steps = [
    { name: "people", kind: "records" },
    { name: "name", kind: "text" },
  ];
  await mark("people[].team", "Engines");
  await edit({ type: "mark", page: 0, steps, key: await keyOf("Ada"), part: [0, 3] });
  await edit({ type: "mark", page: 0, steps, key: await keyOf("Ada"), part: [4, 11] });
  expect(dataIn(files).people).toEqual(["...", { team: "Engines", name: "Ada" }, "...", { name: "Charles" }, "..."]);
});
