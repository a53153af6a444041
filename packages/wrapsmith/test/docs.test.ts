import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { blocksIn, brokenLinks, runDoc } from "../../../scripts/doc-code.js";
import { BIN, lines, project, ROOT } from "./helpers.ts";

const read = (doc) => readFileSync(join(ROOT, doc), "utf8");

/** A scratch project with our built packages installed and the example site in it. */
function installed() {
  const own = project({ "package.json": { type: "module" } });
  mkdirSync(own.path("node_modules/@wrapsmith"), { recursive: true });
  for (const name of readdirSync(join(ROOT, "packages"))) {
    symlinkSync(
      join(ROOT, "packages", name),
      own.path(`node_modules/${name === "wrapsmith" ? "" : "@wrapsmith/"}${name}`),
    );
  }
  symlinkSync(join(ROOT, "node_modules/zod"), own.path("node_modules/zod"));
  cpSync(join(ROOT, "examples"), own.path("examples"), { recursive: true });
  return own;
}

test.each([
  "README.md",
  "docs/first-page-to-ci.md",
  "docs/labelling.md",
  "docs/answers.md",
  "docs/keeping-a-scraper-alive.md",
  "docs/library.md",
  "docs/bias.md",
  "docs/trust.md",
  "docs/reference/judge.md",
  "docs/typed-values.md",
  "docs/long-text.md",
  "docs/reference/tables.md",
  "docs/custom-builder.md",
  "docs/reference/builders.md",
  "docs/schema.md",
  "docs/agents.md",
  ...[
    "html",
    "values",
    "core",
    "discover",
    "endpoint",
    "health",
    "export",
    "preset",
    "builder-tagpath",
    "builder-bracket",
    "builder-label",
    "builder-region",
    "markdown",
  ].map((name) => `packages/${name}/README.md`),
])("the code in %s compiles and does what it says", (doc) => {
  runDoc(read(doc), installed().path("."), BIN);
});

test.each(["json", "yaml", "csv"])("the %s examples file in the docs teaches a wrapper", async (language) => {
  const branch = (city, ...phones) =>
    `<li><b>${city}</b> ${phones.map((phone) => `<a href="#">${phone}</a>`).join(" ")}`;
  const { run } = project({
    [`examples.${language}`]: blocksIn(read("docs/reference/examples-file.md"), language)[0],
    "pages/blue-wok.html": `<h1>Blue Wok</h1><ul>${branch("Venice", "555-0101", "555-0102")}${branch("Downey", "555-0103")}</ul>`,
  });
  expect((await run("learn", `examples.${language}`, "-o", "w.json")).status).toBe(0);
  expect(lines((await run("extract", "w.json", "pages")).stdout)[0].data.branches[1]).toEqual({
    city: "Downey",
    phones: ["555-0103"],
  });
});

test("every link between the docs leads somewhere", () => {
  expect(brokenLinks(ROOT)).toEqual([]);
});
