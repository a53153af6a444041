// `node join.js [MODULE...]`: joins a package's modules, and those of its libraries, into a few.
// Node takes longer to load hundreds of modules than to do a small job.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { bundle, exportedModules } from "./files.js";

const LARGE_TABLE_BYTES = 50_000;

/** How a module names another that a thread or a loader will start from. */
const MODULE_URL = /new URL\("(\.[^"]+)\.js", import\.meta\.url\)/g;

/** The name in the bundle of a module in dist. All are in one folder, so any chunk can name any other. */
const entryName = (path) => relative("dist", path).replaceAll(sep, "-");

/** The modules that the package exports, those on the command line, and those that the source names by URL. */
function entryPoints() {
  const named = readdirSync("src", { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) =>
      [...readFileSync(join("src", file), "utf8").matchAll(MODULE_URL)].map(([, path]) => join(dirname(file), path)),
    );
  const paths = [...exportedModules(), ...process.argv.slice(2), ...named].map((path) => join("dist", path));
  return Object.fromEntries(paths.map((path) => [entryName(path), `./${path}.js`]));
}

const moduleUrls = {
  name: "module-urls",
  transform(code, path) {
    if (!path.startsWith(resolve("dist") + sep)) return undefined;
    const moved = (_, target) => `new URL("./${entryName(join(dirname(path), target))}.js", import.meta.url)`;
    return code.replace(MODULE_URL, moved);
  },
};

/** A library's large table, such as that of the East Asian encodings, stays a file that is read when it is required. */
const tables = {
  name: "tables",
  async resolveId(name, importer, { kind }) {
    if (kind !== "require-call" || !name.endsWith(".json")) return undefined;
    const { id } = await this.resolve(name, importer, { kind });
    if (statSync(id).size < LARGE_TABLE_BYTES) return undefined;
    this.emitFile({ type: "asset", fileName: basename(id), source: readFileSync(id) });
    return { id: `./${basename(id)}`, external: true };
  },
};

await bundle({
  input: entryPoints(),
  plugins: [moduleUrls, tables],
  // A CommonJS module is compiled when it is required, and many never are.
  optimization: { pifeForModuleWrappers: false },
  // What CommonJS packages take for granted.
  transform: { define: { __filename: "import.meta.url" } },
  // Each file costs about a millisecond, so all that two entries share is in one.
  output: { codeSplitting: { groups: [{ name: "shared", minShareCount: 2 }] } },
});
