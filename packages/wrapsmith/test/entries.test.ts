import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { tagpath } from "@wrapsmith/builder-tagpath";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import * as wrapsmith from "wrapsmith";
import { project, ROOT } from "./helpers.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

const CORE_ENTRIES = Object.keys(JSON.parse(read("packages/core/package.json")).exports)
  .filter((subpath) => subpath !== "./package.json")
  .map((subpath) => `@wrapsmith/core${subpath.slice(1)}`);

/** The names in the first column of an entry's table. */
function documented(entry) {
  const section = read("docs/api.md")
    .split(/^## /m)
    .find((text) => text.startsWith(`\`${entry}\``));
  return section?.match(/^\|[^|]+/gm).flatMap((cell) => cell.match(/(?<=`)\w+(?=`)/g) ?? []) ?? [];
}

// The tables are the pinned lists, so no name comes or goes without the docs.
test.each(CORE_ENTRIES)("%s exports just the values that docs/api.md lists", async (entry) => {
  const exported = Object.keys(await import(entry));
  const advice = `Update the table of ${entry} in docs/api.md. A released name that goes needs a changeset too.`;
  expect(documented(entry).sort(), advice).toEqual(exported.sort());
});

const RELEASED_VALUES =
  `and buildersOf check collapse compareSpans compose concatMap coveredBy coversAll cssSyntax defaultBias
  definePredicate directionsOf enclosingParts exportJsonSchema exportSelectors exportTypes firstAtLeast
  firstConsistent HealthCheck isWordEdge learn LearnError load Locator mapDefined MAX_UNLABELLED_PAGES
  measureAccuracy occurrenceNumber Page parsePage plainPath quote readLabelling readRule repair sampleEvenly
  selectBias simpleBuilders sourceAttribute Span splitWords squeeze sturdiest suggest tokensOf weighEvidence
  Wrapper WrapsmithError xpathSyntax`.split(/\s+/);
const RELEASED_TYPES =
  `Accuracy Alternative Bias Builder BuilderIdentity Candidate CombinedBuilder Config Context Conversion Converted
  Converter Decompose Doubt Evidence Example Explanation Extracted Extraction Field FieldAccuracy FieldHealth
  FieldMessage FieldRepair FieldReport FieldSelector Health Inset Json JsonSchema Label LabelledPage Labelling
  Learned LearnOptions Match Mention Mistake PageInput Predicate PredicateDefinition Profile Ranking Reading
  Repaired RepairOptions RepairSource Rule Sample Selector SelectorLanguage SelectorRequest SelectorScope Shown
  SimpleBuilder SimpleRule Suggestion TokenKind Tokens Trouble Value Warning WarningKind Word WrapperFile`.split(/\s+/);

describe("wrapsmith still exports every released", () => {
  const advice = "Export these from packages/wrapsmith/src/index.ts.";

  test("value", () => {
    expect(
      RELEASED_VALUES.filter((name) => !(name in wrapsmith)),
      advice,
    ).toEqual([]);
  });

  test("type", () => {
    const index = JSON.stringify(join(ROOT, "packages/wrapsmith/dist/index.js"));
    const { path } = project({
      "main.mts": `export type { ${RELEASED_TYPES} } from ${index};`,
      "tsconfig.json": { compilerOptions: { module: "nodenext", noEmit: true, skipLibCheck: true, types: [] } },
    });
    const { status, stdout } = spawnSync(join(ROOT, "node_modules/.bin/tsc"), { cwd: path("."), encoding: "utf8" });
    expect({ status, stdout }, advice).toEqual({ status: 0, stdout: "" });
  });
});

test("wrapsmith exports every builder", async () => {
  const advice = "Export it from packages/preset/src/index.ts.";
  for (const name of readdirSync(join(ROOT, "packages")).filter((name) => name.startsWith("builder-"))) {
    const exported = Object.entries(await import(`../../${name}/src/index.ts`));
    const builders = exported.filter(([, make]) => typeof make === "function" && make.length === 0 && make()?.lgg);
    expect(builders, name).not.toEqual([]);
    for (const [own, make] of builders) expect({ ...wrapsmith }, advice).toHaveProperty(own, make);
  }
});

describe("load from @wrapsmith/core/run, bundled with tagpath", () => {
  const page = (price) => `<h1>Kettle</h1><b>${price}</b>`;
  const examples = [{ page: page("$9.50"), data: { price: 9.5 } }];
  const saved = () => JSON.stringify(wrapsmith.learn({ bias: [tagpath()], examples }).wrapper);

  async function bundle(names, platform = "browser") {
    const { outputFiles, metafile } = await build({
      stdin: {
        contents: `export { ${names} } from "@wrapsmith/core/run"; export { tagpath } from "@wrapsmith/builder-tagpath";`,
        resolveDir: join(ROOT, "packages/preset"),
      },
      bundle: true,
      minify: true,
      platform,
      format: "iife",
      globalName: "run",
      metafile: true,
      write: false,
    });
    const [{ bytes, inputs }] = Object.values(metafile.outputs);
    const modules = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
    const extract = (conversions) =>
      runInNewContext(
        `${outputFiles[0].text}; run.load(${saved()}, [run.tagpath()], ${conversions}).extract(page).data.price`,
        { page: page("$12.25"), atob, URL },
      );
    return { bytes, modules, extract };
  }

  test.each(["browser", "node"])("is under 240 kB for %s, with no learner and no conversion", async (platform) => {
    const { bytes, modules } = await bundle("load", platform);
    expect(modules).toContainEqual(expect.stringContaining("core/dist/run/"));
    const unwanted = modules.filter((path) => /core\/dist\/(learn|rank|labels|conversions)\//.test(path));
    expect(unwanted, "Something in core/src/run imports these, or they run code when they are loaded.").toEqual([]);
    expect(bytes, "Keep what only learning needs out of run/. docs/api.md states this limit.").toBeLessThan(240_000);
  });

  test("uses the conversion that it is given, and says what to import when it is not", async () => {
    const { extract } = await bundle("load, numberConversion");
    expect(extract("[run.numberConversion]")).toBe(12.25);
    expect(() => extract("undefined")).toThrow('Import numberConversion from "@wrapsmith/core/run"');
  });

  test("exports each conversion under the name that this error gives", async () => {
    const exported = Object.entries(await import("@wrapsmith/core/run"));
    const conversions = exported.filter(([, value]) => value.package === "@wrapsmith/core");
    expect(conversions).not.toEqual([]);
    for (const [name, conversion] of conversions) expect(name).toBe(`${conversion.name}Conversion`);
  });
});
