import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

/** Tests talk to servers of their own, so the machine's proxy must not get their requests. */
const env = Object.fromEntries(Object.keys(process.env).flatMap((name) => (/_proxy$/i.test(name) ? [[name, ""]] : [])));

export default defineConfig({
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
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    env,
  },
});
