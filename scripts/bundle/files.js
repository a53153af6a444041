// What both ways of bundling a package have in common. Each runs in the package's folder, after `tsc`.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";

export const OUTDIR = "dist/bundle";

/** What a bundle imports, and never has a copy of. */
const EXTERNAL = [
  // They have classes and state that the command line must share with a config's plug-ins and with its peers.
  "@wrapsmith/core",
  "@wrapsmith/node",
  "@wrapsmith/preset",
  // Optional.
  "@wrapsmith/crawlee",
  "@wrapsmith/queue",
  // It loads its libraries only when a field needs them.
  "@wrapsmith/markdown/libraries",
  // They read files that lie beside their own.
  "@wrapsmith/render",
  "@wrapsmith/studio",
  "jiti",
  "open",
  "piscina",
];

/** The names of the modules that package.json's `exports` expect in the bundle. */
export function exportedModules() {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  return [...JSON.stringify(exports).matchAll(/dist\/bundle\/([\w-]+)\.js/g)].map(([, name]) => name);
}

/** Runs rolldown, writes its files with the licences of the libraries in them, and returns its chunks. */
export async function bundle({ output: outputOptions, ...options }) {
  rmSync(OUTDIR, { recursive: true, force: true });
  const { output } = await build({
    platform: "node",
    external: (name) => EXTERNAL.some((own) => name === own || name.startsWith(`${own}/`)),
    resolve: { mainFields: ["module", "main"] },
    tsconfig: false,
    ...options,
    // V8 checks each use of a top-level `const` for whether it is set yet.
    output: { dir: OUTDIR, topLevelVar: true, comments: false, ...outputOptions },
  });
  const chunks = output.filter(({ type }) => type === "chunk");
  for (const { fileName, code } of chunks) writeFileSync(join(OUTDIR, fileName), toAscii(code));
  writeFileSync(join(OUTDIR, "LICENSES.md"), licences(chunks.flatMap(({ moduleIds }) => moduleIds)));
  return chunks;
}

/** One non-ASCII character in a pattern makes V8 hold and scan a whole file in two bytes to the character. */
function toAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function licences(inputs) {
  const folders = inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const notices = [...new Set(folders)].map((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `# ${name} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
  });
  return notices.join("\n");
}
