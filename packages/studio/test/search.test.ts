import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { client, dataIn, project, spawnStudio } from "./helpers.ts";

const STRANGER = fileURLToPath(new URL("../../wrapsmith/test/stranger.ts", import.meta.url));

test("the search finds what the builders of the bias decode, and that can be labelled", async () => {
  const files = project({
    "pages/a.html": `<script type="application/ld+json">{"name": "Corner Shop"}</script>
      <h1>Stock</h1><div data-feed="name=Red+Lamp&cost=%249"></div>`,
    "config.ts": `import { stranger } from ${JSON.stringify(STRANGER)}; export default [stranger()];`,
  });
  const api = client((await spawnStudio(files, "pages", "--config", "config.ts")).url);
  const { choices } = await api.call("pages/0/search?area=decoded&query=name");
  expect(choices).toMatchObject([{ title: "name", text: "Red Lamp", inset: "decoded" }]);

  await api.edit({ type: "mark", page: 0, steps: [{ name: "title", kind: "text" }], key: choices[0].key });
  expect(dataIn(files)).toEqual({ title: "Red Lamp" });
  expect(JSON.parse(await api.wrapper()).fields[0].rule).toMatchObject({ builder: "stranger", key: "name" });
});
