import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BIN, lines, project, ROOT } from "./helpers.ts";

const read = (doc) => readFileSync(join(ROOT, doc), "utf8");
const blocksOf = (doc, language) =>
  [...read(doc).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map(([, code]) => code);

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
  cpSync(join(ROOT, "examples"), own.path("examples"), { recursive: true });
  return own;
}

// A block that starts with a file's name is that file. The others run as one program, in which `value; // => wanted` is a check.
test.each([
  "README.md",
  "docs/library.md",
  "docs/bias.md",
  "docs/typed-values.md",
  "docs/custom-builder.md",
  ...[
    "html",
    "values",
    "core",
    "health",
    "export",
    "preset",
    "builder-tagpath",
    "builder-bracket",
    "builder-label",
  ].map((name) => `packages/${name}/README.md`),
])("the code in %s compiles and does what it says", (doc) => {
  const { path } = installed();
  const run = (file, ...args) => {
    try {
      execFileSync(file, args, { cwd: path("."), stdio: "pipe" });
    } catch ({ stdout, stderr }) {
      expect.fail(`${stdout}${stderr}`);
    }
  };
  let program = 'import { deepStrictEqual } from "node:assert";\n';
  for (const code of blocksOf(doc, "ts")) {
    const [, name] = /^\/\/ (\S+\.ts)\n/.exec(code) ?? [];
    if (name) writeFileSync(path(name), code);
    else program += code.replace(/^(.+); \/\/ => (.+)$/gm, "deepStrictEqual($1, $2);");
  }
  expect(program).toContain("deepStrictEqual(");
  writeFileSync(path("main.ts"), program);
  const compilerOptions = {
    strict: true,
    target: "es2023",
    module: "nodenext",
    rewriteRelativeImportExtensions: true,
    skipLibCheck: true,
    typeRoots: [join(ROOT, "node_modules/@types")],
    types: ["node"],
  };
  writeFileSync(path("tsconfig.json"), JSON.stringify({ compilerOptions, include: ["*.ts"] }));
  run(join(ROOT, "node_modules/.bin/tsc"));
  run(process.execPath, "main.js");

  // Commands that set up the checkout, or that wait for a person, are left out.
  const commands = blocksOf(doc, "sh")
    .flatMap((code) => code.split("\n"))
    .map((line) => line.replace("npm run -s wrapsmith --", "wrapsmith"))
    .filter((line) => /^(echo|wrapsmith (?!studio))/.test(line));
  run("bash", "-ec", [`wrapsmith() { "${process.execPath}" "${BIN}" "$@"; }`, ...commands].join("\n"));
});

test.each(["json", "yaml", "csv"])("the %s examples file in the docs teaches a wrapper", async (language) => {
  const branch = (city, ...phones) =>
    `<li><b>${city}</b> ${phones.map((phone) => `<a href="#">${phone}</a>`).join(" ")}`;
  const { run } = project({
    [`examples.${language}`]: blocksOf("docs/examples-file.md", language)[0],
    "pages/blue-wok.html": `<h1>Blue Wok</h1><ul>${branch("Venice", "555-0101", "555-0102")}${branch("Downey", "555-0103")}</ul>`,
  });
  expect((await run("learn", `examples.${language}`, "-o", "w.json")).status).toBe(0);
  expect(lines((await run("extract", "w.json", "pages")).stdout)[0].data.branches[1]).toEqual({
    city: "Downey",
    phones: ["555-0103"],
  });
});

test("every link between the docs leads somewhere", () => {
  const docs = [
    "README.md",
    "CONTRIBUTING.md",
    ...readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
    ...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}/README.md`),
  ];
  const broken = docs.flatMap((doc) =>
    [...read(doc).matchAll(/\]\(((?!https?:)[^)#\s]+)[^)]*\)/g)].flatMap(([, link]) =>
      existsSync(join(ROOT, dirname(doc), link)) ? [] : `${doc}: ${link}`,
    ),
  );
  expect(broken).toEqual([]);
});
