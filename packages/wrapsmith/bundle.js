// Joins the command line's hundreds of modules into a few, since loading them one by one takes longer than a small job.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { BUNDLED_COMMANDS } from "./dist/entry.js";

const outdir = "dist/bundle";

/** Other commands, and `--config`, never run from the bundle. */
const leaveOut = {
  name: "leave-out",
  setup({ onResolve }) {
    onResolve({ filter: /^\.\/(commands\/[\w-]+|config-module)\.js$/ }, ({ path, kind }) => {
      const isBundled = kind !== "dynamic-import" || BUNDLED_COMMANDS.some((name) => path === `./commands/${name}.js`);
      return isBundled ? undefined : { path: `.${path}`, external: true };
    });
  },
};

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { main: "dist/main.js", worker: "dist/bulk/worker.js" },
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Piscina starts its threads from a file of its own.
  external: ["piscina"],
  plugins: [leaveOut],
  mainFields: ["module", "main"],
  // What CommonJS packages take for granted.
  define: { __filename: "import.meta.url" },
  banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
  // Less to read at start-up. Names stay, so that a stack trace can be followed.
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
  logLevel: "warning",
});

// One non-ASCII character in a pattern makes V8 hold and scan a whole file in two bytes to the character.
for (const file of Object.keys(metafile.outputs)) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(file, readFileSync(file, "utf8").replace(/[\u0080-\uffff]/g, escaped));
}

const folders = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
);
const notices = [...new Set(folders)].map((folder) => {
  const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `# ${name} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
});
writeFileSync(join(outdir, "LICENSES.md"), notices.join("\n"));
