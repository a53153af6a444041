import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vitest/config";
import { shortRunFlags, tuneForShortRun } from "./packages/wrapsmith/src/short-run.ts";

// This process transforms each module once, so it too would optimise its code too late to gain.
tuneForShortRun();

const packages = fileURLToPath(new URL("packages", import.meta.url));

/** Tests talk to servers of their own, so the machine's proxy must not get their requests. */
const env = Object.fromEntries(Object.keys(process.env).flatMap((name) => (/_proxy$/i.test(name) ? [[name, ""]] : [])));

/** Modules whose exports a test spies on, so their importers must look them up at each use. */
const SPIED_ON = ["./plain-tags.ts"];

/**
 * Vitest turns each use of an imported name into a call of a getter, which is a quarter of the learner's time.
 * This has the source read its imports once. That is safe since it has no cycles, and exports no `let`.
 */
const importsReadOnce: Plugin = {
  name: "imports-read-once",
  enforce: "post",
  transform(source, path) {
    if (!/\/packages\/[\w-]+\/src\//.test(path)) return undefined;
    const code = source.replace(/^import (\{.*\}) from "(.*)";$/gm, (line, names, from, at) =>
      SPIED_ON.includes(from)
        ? line
        : `import * as module$${at} from "${from}"; const ${names.replaceAll(" as ", ": ")} = module$${at};`,
    );
    // No line has moved, so the source map still holds.
    return { code, map: null };
  },
};

export default defineConfig({
  plugins: [importsReadOnce],
  // Tests read the source, so a package's tests may use its dependants without a cycle in the build.
  resolve: {
    alias: [
      { find: /^@wrapsmith\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@wrapsmith\/core\/(\w+)$/, replacement: `${packages}/core/src/$1.ts` },
      { find: /^wrapsmith$/, replacement: `${packages}/wrapsmith/src/index.ts` },
    ],
  },
  test: {
    include: ["packages/*/test/**/*.test.ts"],
    // A worker keeps its modules from file to file, so a test undoes what it mocks.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // The extra worker has a core while another waits for a browser, a back-off or a timeout.
    maxWorkers: availableParallelism() + 1,
    // Most of what a test allocates is dead before a young generation of this size is full.
    execArgv: [...shortRunFlags, "--min-semi-space-size=32", "--max-semi-space-size=32"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    env,
  },
});
