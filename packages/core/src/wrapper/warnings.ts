import { fieldPath } from "../labels/labelling.ts";
import type { Match } from "./match.ts";

export interface Warning {
  /** The field's dotted name. A warning about the whole page has none. */
  readonly field?: string;
  readonly message: string;
}

export function warningsFor(matches: readonly Match[], parent = ""): Warning[] {
  return matches.flatMap(({ field, records }) => {
    const path = fieldPath(parent, field.name);
    if (field.failed) return [{ field: path, message: "This field could not be learned, so it is always empty." }];
    return warningsFor(records[0] ?? [], path);
  });
}
