// npm runs this when it installs from a git URL, and then packs the root package, which is `standalone/` and the docs.
// That folder is the `wrapsmith` package with all its dependencies inside, since no registry need have ours.
import { execSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { makeReady, root } from "./ready.js";

const DEPLOY = [
  "pnpm --filter ./packages/wrapsmith deploy standalone --prod --ignore-scripts",
  "--config.inject-workspace-packages=true",
  // npm packs neither symbolic nor hard links.
  "--config.node-linker=hoisted --config.package-import-method=copy",
].join(" ");

// pnpm runs it too, on every install in a checkout.
if (!basename(process.env.npm_execpath ?? "").startsWith("pnpm")) {
  // npm's flags are not meant for this build. With its --force, pnpm would fetch the binaries of every platform.
  for (const name of Object.keys(process.env)) {
    if (/^(npm_config_(force|global|location|prefix|omit|production)|NODE_ENV)$/i.test(name)) delete process.env[name];
  }
  makeReady();
  rmSync(join(root, "standalone"), { recursive: true, force: true });
  execSync(DEPLOY, { cwd: root, stdio: ["ignore", 2, 2] });
  // Our optional peers go in without their libraries, which `crawl` and `queue` ask for when they are first used.
  const { peerDependencies } = JSON.parse(readFileSync(join(root, "standalone/package.json"), "utf8"));
  for (const name of Object.keys(peerDependencies)) {
    for (const part of ["package.json", "dist"]) {
      const target = join(root, "standalone/node_modules", name, part);
      cpSync(join(root, "packages", basename(name), part), target, { recursive: true });
    }
  }
  // Optional peers of valibot and of our renderer, which only this workspace has.
  for (const name of ["typescript", "@typescript", "playwright-core"]) {
    rmSync(join(root, "standalone/node_modules", name), { recursive: true, force: true });
  }
}
