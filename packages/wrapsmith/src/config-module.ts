import { statSync } from "node:fs";
import { createRequire, register } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { WrapsmithError } from "@wrapsmith/core";
import * as v from "valibot";
import type { Config } from "./config.ts";

const CORE = "@wrapsmith/core";
const own = createRequire(import.meta.url);

const builder = v.looseObject({ name: v.string(), lgg: v.function() });
const conversion = v.looseObject({
  name: v.string(),
  package: v.string(),
  version: v.number(),
  type: v.picklist(["string", "number", "boolean"]),
  parseLabel: v.function(),
  mentions: v.function(),
  read: v.function(),
});

/** How to check each plug-in that a config may export. */
const PLUG_INS: Record<keyof Config, (value: unknown) => void> = {
  bias(bias: unknown): void {
    if (!Array.isArray(bias) || bias.length === 0) throw new WrapsmithError("The bias must be a list of builders.");
    for (const [index, entry] of bias.entries()) {
      if (v.is(builder, entry) && ("parts" in entry || typeof entry.read === "function")) continue;
      const hint = typeof entry === "function" ? `Call it: ${entry.name}().` : "It needs name, lgg and read.";
      throw new WrapsmithError(`Entry ${index + 1} of the bias is not a builder. ${hint}`);
    }
  },
  conversions(conversions: unknown): void {
    if (v.is(v.array(conversion), conversions)) return;
    throw new WrapsmithError(
      `The conversions must be a list, each with ${Object.keys(conversion.entries).join(", ")}.`,
    );
  },
  ranking(ranking: unknown): void {
    if (typeof ranking !== "function") throw new WrapsmithError("The ranking must be a function.");
  },
};

/** Runs a config module. Its default export is a bias or an object of plug-ins, or it exports them by name. */
export async function importConfig(path: string): Promise<Config> {
  statSync(path);
  const module = await importModule(resolve(path));
  const exported = {
    ...module,
    ...(Array.isArray(module.default) ? { bias: module.default } : Object(module.default)),
  };
  const plugIns = Object.entries(PLUG_INS).filter(([name]) => exported[name] !== undefined);
  if (plugIns.length === 0) {
    throw new WrapsmithError("The module exports no bias. End it with, say: export default [tagpath(), bracket()];");
  }
  for (const [name, check] of plugIns) check(exported[name]);
  return Object.fromEntries(plugIns.map(([name]) => [name, exported[name]]));
}

async function importModule(path: string): Promise<Record<string, unknown>> {
  // A hook costs a thread, so it is set only where the config would find another installation.
  if (["wrapsmith", CORE].some((name) => isAnotherCopy(name, path)))
    register(new URL("./own-core.js", import.meta.url));
  // Node knows for certain how to read only these endings.
  if (/\.[cm]js$/.test(path)) {
    try {
      return await import(pathToFileURL(path).href);
    } catch (error) {
      if (!String((error as NodeJS.ErrnoException).code).endsWith("MODULE_NOT_FOUND")) throw error;
    }
  }
  const { createJiti } = await import("jiti");
  const jiti = createJiti(path, { alias: ownPackages(path), interopDefault: false, fsCache: false });
  return jiti.import(path);
}

/** Our core, and our copies of the other wrapsmith packages that are not installed beside the config. */
function ownPackages(path: string): Record<string, string> {
  const preset = createRequire(own.resolve("@wrapsmith/preset/package.json"));
  const dependencies = [own("wrapsmith/package.json"), preset("./package.json")].flatMap((manifest) =>
    Object.keys(manifest.dependencies).filter((name) => name.startsWith("@wrapsmith/")),
  );
  const missing = [...entriesOf("wrapsmith"), ...dependencies].filter((name) => !locate(createRequire(path), name));
  return Object.fromEntries(
    [...entriesOf(CORE), ...missing].map((name) => [name, locate(own, name) ?? preset.resolve(name)]),
  );
}

function entriesOf(name: string): string[] {
  return Object.keys(own(`${name}/package.json`).exports).map((subpath) => name + subpath.slice(1));
}

function isAnotherCopy(name: string, path: string): boolean {
  const found = locate(createRequire(path), name);
  return found !== undefined && found !== own.resolve(name);
}

function locate(require: NodeJS.Require, name: string): string | undefined {
  try {
    return require.resolve(name);
  } catch {
    return undefined;
  }
}
