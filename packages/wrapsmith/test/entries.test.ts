import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as wrapsmith from "wrapsmith";
import { project, ROOT } from "./helpers.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

const CORE_ENTRIES = Object.keys(JSON.parse(read("packages/core/package.json")).exports)
  .filter((subpath) => subpath !== "./package.json")
  .map((subpath) => `@wrapsmith/core${subpath.slice(1)}`);

/** The names in the first column of an entry's table. */
function documented(entry) {
  const section = read("docs/reference/api.md")
    .split(/^## /m)
    .find((text) => text.startsWith(`\`${entry}\``));
  return section?.match(/^\|[^|]+/gm).flatMap((cell) => cell.match(/(?<=`)\w+(?=`)/g) ?? []) ?? [];
}

// The tables are the pinned lists, so no name comes or goes without the docs.
test.each(CORE_ENTRIES)("%s exports just the values that docs/reference/api.md lists", async (entry) => {
  const exported = Object.keys(await import(entry));
  const advice = `Update the table of ${entry} in docs/reference/api.md. A released name that goes needs a changeset too.`;
  expect(documented(entry).sort(), advice).toEqual(exported.sort());
});

test("wrapsmith/run exports those of core's run, and just the others that docs/reference/api.md lists", async () => {
  const listed = new Set([...documented("wrapsmith/run"), ...documented("@wrapsmith/core/run")]);
  expect([...listed].sort()).toEqual(Object.keys(await import("../src/run.ts")).sort());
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
