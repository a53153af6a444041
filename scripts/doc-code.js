// Runs the code in a page of the docs and follows its links, for the tests and for check-install.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "./ready.js";

export function blocksIn(text, language) {
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map(([, code]) => code);
}

/**
 * Compiles and runs a page's code in `project`, then its commands with the command line at `bin`. A block that starts
 * with a file's name is that file. The others run as one program, in which `value; // => wanted` is a check.
 */
export function runDoc(text, project, bin) {
  const run = (file, ...args) => {
    try {
      execFileSync(file, args, { cwd: project, stdio: "pipe" });
    } catch ({ stdout, stderr }) {
      assert.fail(`${stdout}${stderr}`);
    }
  };
  const modules = blocksIn(text, "ts");
  if (modules.length > 0) runModules(modules, project, run);

  // Commands that set up the checkout, or that wait for a person, are left out.
  const commands = blocksIn(text, "sh")
    .flatMap((code) => code.split("\n"))
    .map((line) => line.replace("npm run -s wrapsmith --", "wrapsmith"))
    .filter((line) => /^(echo|wrapsmith (?!studio))/.test(line));
  assert(modules.length + commands.length > 0, "The page has nothing to run.");
  run("bash", "-ec", [`wrapsmith() { "${process.execPath}" "${bin}" "$@"; }`, ...commands].join("\n"));
}

function runModules(modules, project, run) {
  let program = 'import { deepStrictEqual } from "node:assert";\n';
  for (const code of modules) {
    const [, name] = /^\/\/ (\S+\.ts)\n/.exec(code) ?? [];
    if (name) writeFileSync(join(project, name), code);
    else program += code.replace(/^(.+); \/\/ => (.+)$/gm, "deepStrictEqual($1, $2);");
  }
  assert(program.includes("deepStrictEqual("), "The page's code checks nothing.");
  writeFileSync(join(project, "main.ts"), program);
  const compilerOptions = {
    strict: true,
    target: "es2023",
    module: "nodenext",
    rewriteRelativeImportExtensions: true,
    skipLibCheck: true,
    typeRoots: [join(root, "node_modules/@types")],
    types: ["node"],
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["*.ts"] }));
  run(join(root, "node_modules/.bin/tsc"));
  run(process.execPath, "main.js");
}

/** The links that lead to no file or no heading, in the docs of a checkout or of an install from git. */
export function brokenLinks(home) {
  const docs = [
    "README.md",
    "CONTRIBUTING.md",
    ...readdirSync(join(home, "docs"), { recursive: true }).flatMap((name) =>
      name.endsWith(".md") ? `docs/${name}` : [],
    ),
    ...readdirSync(join(home, "packages")).map((name) => `packages/${name}/README.md`),
  ];
  const read = (doc) => readFileSync(join(home, doc), "utf8").replace(/^```.*?^```/gms, "");
  return docs.flatMap((doc) =>
    [...read(doc).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]*))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(doc), path) : doc;
      const hasAnchor = () => !anchor || !target.endsWith(".md") || anchorsIn(read(target)).includes(anchor);
      return existsSync(join(home, target)) && hasAnchor() ? [] : `${doc}: ${link.slice(2, -1)}`;
    }),
  );
}

const anchorsIn = (text) =>
  [...text.matchAll(/^#+ (.*)$/gm)].map(([, words]) =>
    words
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
