import { createRequire } from "node:module";
import { WrapsmithError } from "@wrapsmith/core";

/** Loads an optional peer, or says what to install. */
export async function importPeer<Module>(name: string, load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (cause) {
    const advice = isNotFound(cause) && adviceFor(name);
    throw advice ? new WrapsmithError(advice, { cause }) : cause;
  }
}

/** An install from git has the peers' own code, but not the large libraries that they need. */
function adviceFor(peer: string): string | undefined {
  const own = createRequire(import.meta.url);
  if (isMissing(own, peer)) {
    return `This command needs ${peer}. Install it beside wrapsmith, as the README says under "Install".`;
  }
  const beside = createRequire(own.resolve(`${peer}/package.json`));
  const missing = Object.entries<string>(beside("./package.json").dependencies)
    .filter(([name]) => isMissing(beside, name))
    // "3" for "^3.18.1" needs no quotes in any shell.
    .map(([name, range]) => `${name}@${range.replace(/^\^((?:0\.)?\d+).*/, "$1")}`);
  if (missing.length === 0) return undefined;
  return (
    "This command needs more packages. Install them beside wrapsmith, with --global if it is global:\n" +
    `npm install ${missing.join(" ")}`
  );
}

function isMissing(require: NodeJS.Require, name: string): boolean {
  try {
    require.resolve(name);
    return false;
  } catch (error) {
    return isNotFound(error);
  }
}

function isNotFound(error: unknown): boolean {
  return String((error as NodeJS.ErrnoException).code).endsWith("MODULE_NOT_FOUND");
}
