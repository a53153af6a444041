import type { Wrapper } from "@wrapsmith/core";
import { exportModule as exportFor } from "@wrapsmith/export";
import * as run from "./run.ts";

/** A TypeScript module that holds the wrapper, and imports from `wrapsmith/run` only what that needs. */
export function exportModule(wrapper: Wrapper, name = "Data"): string {
  return exportFor(wrapper, name, { specifier: "wrapsmith/run", exports: run });
}
