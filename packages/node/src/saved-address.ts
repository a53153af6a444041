// A fetched page's links are relative to its address, so that is kept in a file beside its saved copy.
import { existsSync, readFileSync } from "node:fs";
import type { Guard } from "./guard.ts";

const ENDING = ".url";
/** How `savedPath` ends a name. Other files cost no look at the disk. */
const COPY_NAME = /-[\da-f]{8}(?:\.rendered|\.more)?\.html$/;

export const addressPathOf = (copy: string): string => copy + ENDING;

export const isAddressFile = (path: string): boolean =>
  path.endsWith(ENDING) && COPY_NAME.test(path.slice(0, -ENDING.length));

/** The address at which the fetch ended, if the file is a saved copy that has one. */
export function savedAddress(copy: string, guard: Guard | undefined): string | undefined {
  if (!COPY_NAME.test(copy)) return undefined;
  const path = addressPathOf(copy);
  guard?.checkRead(path);
  return existsSync(path) ? URL.parse(readFileSync(path, "utf8").trim())?.href : undefined;
}
