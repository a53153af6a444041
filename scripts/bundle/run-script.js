// Copied beside the script that precompile.js makes.
const { readFileSync } = process.getBuiltinModule("fs");
const { Script } = process.getBuiltinModule("vm");

const SOURCE = new URL("./script.cjs", import.meta.url);
/** Bytecode suits only the Node that made it. Any other compiles the source as usual. */
export const BYTECODE = new URL(`./script.${process.version}-${process.arch}.bin`, import.meta.url);

export function compile(cachedData) {
  const code = `(function (exports, require) {${readFileSync(SOURCE, "latin1")}\n})`;
  return new Script(code, { filename: SOURCE.href, cachedData });
}

function readBytecode() {
  try {
    return readFileSync(BYTECODE);
  } catch {
    return undefined;
  }
}

/** Runs the script with the modules that it requires, and gives its exports. */
export function run(modules) {
  const exports = {};
  compile(readBytecode()).runInThisContext()(exports, (name) => ({ ...modules[name] }));
  return exports;
}
