// `node precompile.js`: makes one script of a package that uses no Node API, and saves V8's bytecode for it, since
// compiling is much of a short run. Node 20 can do that for a script but not for a module, so each of the
// package's entries becomes a small module that hands out its part of the script.
import { copyFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { bundle, exportedModules, OUTDIR } from "./files.js";

const ALL_ENTRIES = "\0all-entries";

const entries = exportedModules();
const quoted = (text) => JSON.stringify(text);
const write = (name, ...lines) => writeFileSync(join(OUTDIR, name), `${lines.join("\n")}\n`);
const importFile = (...path) => import(pathToFileURL(resolve(...path)));

const allEntries = {
  name: "all-entries",
  resolveId: (name) => (name === ALL_ENTRIES ? name : undefined),
  load(id) {
    if (id !== ALL_ENTRIES) return undefined;
    return entries.map((name) => `export * as ${quoted(name)} from ${quoted(resolve(`dist/${name}.js`))};`).join("\n");
  },
};

const [{ imports }] = await bundle({
  input: ALL_ENTRIES,
  plugins: [allEntries],
  output: { format: "cjs", strict: true, codeSplitting: false, entryFileNames: "script.cjs" },
});

copyFileSync(new URL("run-script.js", import.meta.url), join(OUTDIR, "run-script.js"));

// A name that two entries share must be one binding, or a module that does `export *` from both would lose it.
const bindings = [];
function bindingOf(entry, name, value) {
  const known = bindings.find((own) => own.name === name && own.value === value);
  if (!known) bindings.push({ entry, name, value });
  return `${known?.entry ?? entry}$${name}`;
}

for (const entry of entries) {
  const exported = Object.entries(await importFile(`dist/${entry}.js`));
  const names = exported.map(([name, value]) => `${bindingOf(entry, name, value)} as ${name}`);
  write(`${entry}.js`, `export { ${names.join(", ")} } from "./entries.js";`);
}
write(
  "entries.js",
  ...imports.map((name, index) => `import * as module${index} from ${quoted(name)};`),
  'import { run } from "./run-script.js";',
  `const entries = run({ ${imports.map((name, index) => `${quoted(name)}: module${index}`).join(", ")} });`,
  ...bindings.map(({ entry, name }) => `export const ${entry}$${name} = entries.${entry}.${name};`),
);

// V8 compiles a function at its first call, unless told otherwise. It refuses bytecode that was saved under other flags.
const { BYTECODE, compile } = await importFile(OUTDIR, "run-script.js");
setFlagsFromString("--no-lazy");
const script = compile();
setFlagsFromString("--lazy");
writeFileSync(BYTECODE, script.createCachedData());
