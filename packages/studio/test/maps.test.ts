import { expect, test } from "vitest";
import { spelledOut, withMapsAsIn } from "../src/file/maps.ts";
import { client, project, startStudio } from "./helpers.ts";

const product = (specs: object) =>
  `<h1>Goods</h1><table>${Object.entries(specs)
    .map(([key, value]) => `<tr><th>${key}<td>${value}`)
    .join("")}</table>`;

const TYPED = `examples:
  - page: a.html
    data:
      specs:
        Weight: 2 kg # heavy
        Colour: Green
        "...": "..."
  - page: b.html
    data:
      specs:
        Height: 40 cm # tall
        Bulb: E27
`;

test("a typed map stays an object, and one without dots in another example is the same map", async () => {
  const files = project({
    "a.html": product({ Weight: "2 kg", Colour: "Green", Power: "900 W" }),
    "b.html": product({ Height: "40 cm", Bulb: "E27" }),
    "e.yaml": TYPED,
  });
  const api = client((await startStudio(files, "e.yaml")).url);
  const wrapper = await api.wrapper();
  await files.run("learn", "e.yaml", "-o", "w.json");
  expect(wrapper).toBe(files.read("w.json"));

  await api.mark("specs[].$value", "900 W");
  const added = TYPED.replace('"..."\n', '"..."\n        Power: "900 W"\n');
  expect(files.read("e.yaml")).toBe(added);
  await api.edit({ type: "rename", path: ["specs"], name: "facts" });
  expect(files.read("e.yaml")).toBe(added.replaceAll("specs", "facts"));

  // With the only "..." gone, the second map has to say for itself that it is one.
  await api.edit({ type: "clear", page: 0, path: ["facts"] });
  expect(files.read("e.yaml")).toMatch(/# tall.*\$key: "Height"/s);
  expect(JSON.parse(await api.wrapper()).fields[0].fields.map(({ name }) => name)).toEqual(["$key", "$value"]);
});

test.for([
  { Legs: 4, Colour: ["Red", "Blue"], Lid: ["Glass"], "…": "…" },
  { "...": "...", Lid: { $text: "Glass", $nth: 2 } },
  { Legs: "4", "...": "...", Lid: null },
  { Legs: "4", "...": "...", Lid: "Glass", "…": "…" },
  { "$5 off": "Yes" },
  {},
])("the map %j is saved as it was typed", (specs) => {
  const file = {
    examples: [
      { page: "a", data: { parts: [{ specs }, "..."] } },
      { page: "b", data: { parts: [{ specs: { Weight: "2 kg", "...": "..." } }] } },
    ],
  };
  expect(spelledOut(file).examples[0].data.parts[0].specs).toBeInstanceOf(Array);
  expect(JSON.stringify(withMapsAsIn(file, spelledOut(file)))).toBe(JSON.stringify(file));
});
