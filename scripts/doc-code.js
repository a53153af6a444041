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
  let program = 'import { deepStrictEqual } from "node:assert";\n';
  for (const code of blocksIn(text, "ts")) {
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

  // Commands that set up the checkout, or that wait for a person, are left out.
  const commands = blocksIn(text, "sh")
    .flatMap((code) => code.split("\n"))
    .map((line) => line.replace("npm run -s wrapsmith --", "wrapsmith"))
    .filter((line) => /^(echo|wrapsmith (?!studio))/.test(line));
  run("bash", "-ec", [`wrapsmith() { "${process.execPath}" "${bin}" "$@"; }`, ...commands].join("\n"));
}

/** The links that lead nowhere, in the docs of a checkout or of an install from git. */
export function brokenLinks(home) {
  const docs = [
    "README.md",
    "CONTRIBUTING.md",
    ...readdirSync(join(home, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
    ...readdirSync(join(home, "packages")).map((name) => `packages/${name}/README.md`),
  ];
  return docs.flatMap((doc) =>
    [...readFileSync(join(home, doc), "utf8").matchAll(/\]\(((?!https?:)[^)#\s]+)[^)]*\)/g)].flatMap(([, link]) =>
      existsSync(join(home, dirname(doc), link)) ? [] : `${doc}: ${link}`,
    ),
  );
}
