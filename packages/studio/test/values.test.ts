import { parsePage } from "@wrapsmith/core";
import { expect, test } from "vitest";
import { entriesAround } from "../src/values/entries.ts";
import { client, dataIn, project, startStudio } from "./helpers.ts";

test.for([
  "<dl><dt>Weight<dd>2 kg<dt>Lid<dd>Glass</dl>",
  "<ul><li><b>Weight:</b> <i>2 kg</i><li><b>Lid:</b> Glass</ul>",
  "<ul><li>Weight: 2 kg<li>Lid: Glass</ul>",
  "<p><b>Weight:</b> 2 kg<br><b>Lid:</b> Glass",
  "<div><div><p><span>Weight</span><span>2 kg</span></div><div><p><span>Lid</span><span>Glass</span></div></div>",
])("a map's entries are found around a value in %s", (html) => {
  const page = parsePage(`<h1>Pan</h1>${html}`);
  const clicked = page.root.textNodes.map((node) => page.span(node)).find(({ text }) => text.includes("2 kg"));
  const entries = entriesAround(clicked).map((entry) => entry.map(({ text }) => text));
  expect(Object.fromEntries(entries)).toEqual({ Weight: "2 kg", Lid: "Glass" });
});

test("a click on a table's heading takes in no second table", () => {
  const section = (title: string, ...keys: string[]) =>
    `<div><b>${title}</b><table>${keys.map((key) => `<tr><td>${key}:<td>Some`).join("")}</table></div>`;
  const page = parsePage(
    `<div>${section("Looks", "Colour", "Lid", "Handle")}${section("Sold", "By", "Since", "Code")}</div>`,
  );
  const heading = page.span(page.root.textNodes[0]);
  expect(entriesAround(heading).map(([key]) => key.text)).toEqual(["Colour", "Lid", "Handle"]);
});

test.for([
  ["the rows that it continues", "div", ["Maker", "Part", "Code", "Rank", "Shelf"]],
  ["no table, if its row is of another kind", "p", ["Rank", "Shelf"]],
])("a click on a loose row after two tables takes in %s", ([, tag, keys]) => {
  const rows = (name: string, ...own: string[]) => own.map((key) => `<${name}><b>${key}:</b> Some</${name}>`).join("");
  const page = parsePage(`<div>
    <div><div><b>Looks</b></div><table><tr><td>Colour:<td>Red<tr><td>Lid:<td>Glass<tr><td>Handle:<td>Oak</table></div>
    <div><div><b>Summary</b></div>${rows("div", "Maker", "Part", "Code")}</div>${rows(tag, "Rank", "Shelf")}</div>`);
  const clicked = page.root.textNodes.map((node) => page.span(node)).find(({ text }) => text === "Rank:");
  expect(entriesAround(clicked).map(([key]) => key.text)).toEqual(keys);
});

test("a clicked number is counted among all its spellings, as the learner counts it", async () => {
  const page = (...numbers: string[]) =>
    ["was", "stock", "size"].map((kind, at) => `<p class="${kind}">${numbers[at]}</p>`).join("");
  const files = project({ "a.html": page("12.00", "12", "12"), "b.html": page("1.00", "2", "3") });
  const api = client((await startStudio(files, "a.html", "b.html")).url);
  await api.mark("size:number", "12", 0, 1);
  expect(await api.table()).toEqual([{ size: 12 }, { size: 3 }]);
});

const list = (kind: string, ...names: string[]) =>
  `<ul class="${kind}">${names.map((name) => `<li class="${name === "Sponsored" ? "tool ad" : "tool"}"><b>${name}</b></li>`).join("")}</ul>`;

test.for([
  ["tools[]", `${list("stock", "Awl", "File")}<h2>Seen</h2>${list("seen", "Vice")}`, ["Awl", "File", "Vice"]],
  [
    "tools[].name:text",
    list("stock", "Awl", "File", "Sponsored"),
    ["Awl", "File", "Sponsored"].map((name) => ({ "name:text": name })),
  ],
] as const)("either reading of %s in doubt labels the list in full", async ([field, other, items]) => {
  const files = project({
    "a.html": `<h1>Tools</h1>${list("stock", "Saw", "Drill", "Plane")}`,
    "b.html": `<h1>Tools</h1>${other}`,
  });
  const api = client((await startStudio(files, "a.html", "b.html")).url);
  await api.mark(field, "Saw");
  await api.mark(field, "Drill");
  await api.wrapper();
  const [{ path, scope, own, rivals }] = await api.call("pages/1/doubts");
  for (const count of [2, 3]) {
    const { values } = [own, ...rivals].find((reading) => reading.values.length === count);
    await api.edit({ type: "settle", page: 1, path, scope: scope.key, keys: values.map(({ key }) => key) });
    expect(dataIn(files, 1)[field.split("[")[0]]).toEqual(items.slice(0, count));
    await api.wrapper();
    expect(await api.call("pages/1/doubts")).toEqual([]);
    await api.edit({ type: "undo" });
  }
});

test("a field of records that is right as it is gets its values as labels, and null where it has none", async () => {
  const shelf = (...tools: string[][]) =>
    `<ul>${tools.map(([name, price]) => `<li><b>${name}</b> ${price ? `<i class="price">${price}</i>` : ""}`).join("")}</ul>`;
  const files = project({ "a.html": shelf(["Saw", "$9"], ["Drill", "$30"]), "b.html": shelf(["Awl", "$4"], ["File"]) });
  const api = client((await startStudio(files, "a.html", "b.html")).url);
  await api.mark("tools[].name", "Saw");
  await api.mark("tools[].price", "$9");
  for (const [page, prices] of [
    ["$9", "$30"],
    ["$4", null],
  ].entries()) {
    await api.wrapper();
    const { highlights } = await api.call(`pages/${page}/labels`);
    for (const { key, first, last } of highlights.filter(({ state }) => state === "record")) {
      const found = highlights.filter((own) => own.path[1] === "price" && first <= own.first && own.first <= last);
      await api.edit({ type: "settle", page, path: ["tools", "price"], scope: key, keys: found.map((own) => own.key) });
    }
    expect(
      dataIn(files, page)
        .tools.filter((tool) => tool !== "...")
        .map(({ price }) => price),
    ).toEqual(prices);
  }
});
