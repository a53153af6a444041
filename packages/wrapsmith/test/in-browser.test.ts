import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect } from "vitest";
import { test, withTabs } from "../../core/test/chromium.ts";
import { ROOT } from "./helpers.ts";

const newTab = withTabs();

const shop = (name, sku, teas) =>
  `<script type="application/ld+json">{"sku": "${sku}"}</script><h1>${name}</h1><table><tr><th>Tea<th>Price` +
  `${teas.map(([tea, price]) => `<tr><td>${tea}<td>${price}`).join("")}</table>`;

test("core and every builder bundle for a browser, and learn and extract there", async () => {
  // With this platform, an import of one of Node's modules fails the build.
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: 'export * from "@wrapsmith/core"; export * from "@wrapsmith/preset";',
      resolveDir: join(ROOT, "packages/wrapsmith"),
    },
    bundle: true,
    platform: "browser",
    globalName: "wrapsmith",
    metafile: true,
    write: false,
  });
  for (const name of readdirSync(join(ROOT, "packages")).filter((name) => name.startsWith("builder-"))) {
    expect(Object.keys(metafile.inputs)).toContainEqual(expect.stringContaining(`${name}/dist/`));
  }

  const tab = await newTab({ offline: true });
  await tab.addScriptTag({ content: outputFiles[0].text });
  const example = {
    page: shop("Leaf", "L-17", Object.entries({ Assam: "£4", Sencha: "£6", Oolong: "£7" })),
    data: { name: "Leaf", sku: "L-17", teas: [{ tea: "Assam", price: "£4" }, { tea: "Sencha", price: "£6" }, "..."] },
  };
  const other = shop("Pot &amp; Cup", "P-3", Object.entries({ Mate: "£3", Rooibos: "£5" }));
  const data = await tab.evaluate(
    ({ example, other }) => {
      const { learn, load, defaultBias } = globalThis.wrapsmith;
      const saved = JSON.stringify(learn({ bias: defaultBias(), examples: [example] }).wrapper);
      return load(JSON.parse(saved), defaultBias()).extract(other).data;
    },
    { example, other },
  );
  expect(data).toEqual({
    name: "Pot & Cup",
    sku: "P-3",
    teas: [
      { tea: "Mate", price: "£3" },
      { tea: "Rooibos", price: "£5" },
    ],
  });
});
