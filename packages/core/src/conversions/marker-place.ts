import { says } from "@wrapsmith/values";
import type { Shown } from "../language/conversion.ts";

/** The last key of an inset's role, which stays the same when a value is nested more deeply. */
export const lastKey = (role: string): string => /([\p{L}\d_-]+)(?:\(.*\))?[^\p{L}\d]*$/u.exec(role)?.[1] ?? role;

/** Whether the marker is among the classes, or in the text and not denied. Undefined if other words may change its sense. */
export function hasMarker(shown: Shown, marker: string): boolean | undefined {
  const { inset } = shown.span;
  if (inset?.kind !== "attribute" || inset.source !== "class") return says(shown, marker);
  return marker.split(" ").every((name) => inset.text.split(" ").includes(name));
}
