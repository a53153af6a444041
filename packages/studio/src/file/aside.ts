import { existsSync, rmSync } from "node:fs";
import { inFile, readTextFile, writeAtomically } from "@wrapsmith/node";
import * as v from "valibot";
import { isObject, isSame, type JsonObject } from "../json.ts";
import type { SetAside } from "../labels/by-field.ts";

const SECTION = v.optional(v.custom<JsonObject>(isObject));
const SET_ASIDE = v.object({ rules: SECTION, expect: SECTION });

/** Keeps what is set aside beside the examples file, so that it outlasts the studio. With nothing to keep, it is not there. */
export class AsideFile {
  readonly path: string;
  #saved: SetAside = {};

  constructor(examplesPath: string) {
    this.path = `${examplesPath}.aside.json`;
  }

  async read(): Promise<SetAside> {
    if (!existsSync(this.path)) return {};
    const read = async (): Promise<SetAside> => v.parse(SET_ASIDE, JSON.parse(await readTextFile(this.path, "JSON")));
    this.#saved = await inFile(this.path, read);
    return this.#saved;
  }

  async save(setAside: SetAside): Promise<void> {
    if (isSame(setAside, this.#saved)) return;
    if (isSame(setAside, {})) rmSync(this.path, { force: true });
    else await writeAtomically(this.path, `${JSON.stringify(setAside, null, 2)}\n`);
    this.#saved = setAside;
  }
}
