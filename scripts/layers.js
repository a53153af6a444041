// Part of `npm run -s structure`: fails on an import that goes against the layers. Types count too.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { parseSync } from "oxc-parser";
import { globSync } from "tinyglobby";

/** From the bottom up. A package imports only from the rows before its own. */
const PACKAGES = [
  ["html", "values"],
  ["core"],
  ["builder-*"],
  ["discover", "answers", "changes"],
  ["endpoint", "health", "export", "markdown", "testkit"],
  ["preset", "render"],
  ["node"],
  ["studio", "mcp", "crawlee", "queue"],
  ["wrapsmith"],
];

/** The same for the folders and files in packages/core/src. */
const CORE = [
  ["collections.ts", "errors.ts", "weights.ts"],
  ["linear-model.ts"],
  ["span"],
  ["language"],
  ["conversions"],
  ["run"],
  ["rank"],
  ["labels"],
  ["learn"],
  ["index.ts", "builder.ts", "run.ts", "tools.ts"],
];

function rowOf(rows, name) {
  const matches = (own) => (own.endsWith("*") ? name.startsWith(own.slice(0, -1)) : name === own);
  return rows.findIndex((row) => row.some(matches));
}

/** What a file imports, re-exports or loads with `import()`. */
function importsOf(file) {
  const code = readFileSync(file, "utf8");
  const { staticImports, staticExports, dynamicImports } = parseSync(file, code).module;
  const written = [...staticImports, ...staticExports.flatMap(({ entries }) => entries)];
  const loaded = dynamicImports.map(
    ({ moduleRequest: { start, end } }) => /^"(.*)"$/.exec(code.slice(start, end))?.[1],
  );
  return new Set([...written.map(({ moduleRequest }) => moduleRequest?.value), ...loaded].filter(Boolean));
}

function faultOf(file, specifier) {
  const [, home, , folder] = file.split("/");
  const against = (rows, from, to) =>
    rowOf(rows, to) < rowOf(rows, from) ? undefined : `${from} may import only from the layers below it, and not ${to}`;
  if (!specifier.startsWith(".")) {
    const [, scoped, bare] = /^(?:@wrapsmith\/([^/]+)|(wrapsmith)(?:\/|$))/.exec(specifier) ?? [];
    return (scoped || bare) && scoped !== home ? against(PACKAGES, home, scoped ?? bare) : undefined;
  }
  const [, target, , targetFolder] = posix.join(posix.dirname(file), specifier).split("/");
  if (target !== home) return "another package is imported by its name, not by a path";
  if (home.startsWith("builder-") && targetFolder === "learn" && !["learn", "index.ts"].includes(folder))
    return "the half of a builder that reads may not import the half that learns";
  return home === "core" && targetFolder !== folder ? against(CORE, folder, targetFolder) : undefined;
}

const files = globSync("packages/*/{src,client}/**/*.{ts,tsx}").sort();
const unplaced = (rows, names) => [...new Set(names)].filter((name) => rowOf(rows, name) < 0);
const faults = [
  ...unplaced(
    PACKAGES,
    files.map((file) => file.split("/")[1]),
  ).map((name) => `packages/${name} has no layer.`),
  ...unplaced(CORE, readdirSync("packages/core/src")).map((name) => `packages/core/src/${name} has no layer.`),
  ...files.flatMap((file) =>
    [...importsOf(file)].flatMap((specifier) => {
      const fault = faultOf(file, specifier);
      return fault ? `${file} imports "${specifier}": ${fault}.` : [];
    }),
  ),
];
if (faults.length > 0) {
  console.error(`${faults.join("\n")}\nMove the code, or change the layers in scripts/layers.js and CONTRIBUTING.md.`);
  process.exitCode = 1;
}
