import { extname } from "node:path";
import { WrapsmithError } from "@wrapsmith/core";
import { json } from "./json-syntax.ts";
import type { Syntax } from "./outline.ts";
import { yaml } from "./yaml-syntax.ts";

export function syntaxOf(path: string): Syntax {
  const ending = extname(path).toLowerCase();
  if (ending === ".csv" || ending === ".tsv") {
    throw new WrapsmithError(
      `${path}: CSV cannot say which occurrence was clicked or what was rejected. Give the studio a JSON or YAML file.`,
    );
  }
  return ending === ".yaml" || ending === ".yml" ? yaml : json;
}
