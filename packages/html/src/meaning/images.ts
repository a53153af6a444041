import type { PageTree } from "../page-tree.ts";

/** Where an image keeps its address until a script loads it. */
export const LAZY_SOURCES: readonly string[] = ["data-src", "data-lazy-src", "data-original", "data-lazy"];
const NO_ADDRESS = /^\s*(?:$|#|data:|about:)/i;
const STAND_IN = /(?:blank|placeholder|spacer|lazy|loading|pixel|transparent|1x1)[^/]*$/i;

/** Whether an image's address is missing, or looks like that of a placeholder. */
export const isStandIn = (address = ""): boolean => NO_ADDRESS.test(address) || STAND_IN.test(address.slice(0, 500));

/** The attribute that has an image's address: "src", unless that is missing or only a stand-in. */
export function sourceAttribute(page: PageTree, image: number): string {
  const source = page.attribute(image, "src")?.slice(0, 500) ?? "";
  const lazy = LAZY_SOURCES.find((name) => page.attribute(image, name));
  if (!NO_ADDRESS.test(source)) return lazy && STAND_IN.test(source) ? lazy : "src";
  // Each script that loads images has a name of its own for the attribute.
  const isSource = ([name, value]: [string, string]): boolean => name.endsWith("-src") && !NO_ADDRESS.test(value);
  return lazy ?? [...page.attributes(image)].find(isSource)?.[0] ?? "src";
}
