// Installs and builds the checkout if it has changed since the last time. It needs only Node and npm.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const NOT_BUILT_FROM = new Set(["node_modules", "dist", "test", ".turbo", "README.md"]);

export function makeReady() {
  const packages = readdirSync(join(root, "packages"))
    .map((name) => join("packages", name))
    .filter((folder) => existsSync(join(root, folder, "package.json")));
  const manifests = ["pnpm-lock.yaml", "package.json", ...packages.map((folder) => join(folder, "package.json"))];
  runIfChanged("setup", manifests, []);
  const outputs = packages.map((folder) => join(folder, "dist"));
  runIfChanged(
    "build",
    [...manifests, "tsconfig.base.json", ...["scripts/bundle", ...packages].flatMap(filesIn)],
    outputs,
  );
}

function filesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_BUILT_FROM.has(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)]));
}

function runIfChanged(script, inputs, outputs) {
  const stampFile = join(root, "node_modules", `.${script}-stamp`);
  const hash = createHash("sha256");
  for (const path of inputs) hash.update(`${path} ${statSync(join(root, path)).mtimeMs}\n`);
  const stamp = hash.digest("hex");
  const isWhole = outputs.every((path) => existsSync(join(root, path)));
  if (isWhole && existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  // Standard input and output belong to the command that follows.
  const { status } = spawnSync(`npm run -s ${script}`, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stampFile, stamp);
}
