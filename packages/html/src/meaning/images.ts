import type { PageTree } from "../page-tree.ts";

/** Where an image keeps its address until a script loads it. */
export const LAZY_SOURCES: readonly string[] = ["data-src", "data-lazy-src", "data-original", "data-lazy"];
const STAND_IN = /^\s*(?:$|#|data:|about:)|(?:blank|placeholder|spacer|lazy|loading|pixel|transparent|1x1)[^/]*$/i;

/** The attribute that has an image's address: "src", unless that is missing or only a stand-in. */
export function sourceAttribute(page: PageTree, image: number): string {
  const lazy = LAZY_SOURCES.find((name) => page.attribute(image, name));
  return lazy && STAND_IN.test(page.attribute(image, "src")?.slice(0, 500) ?? "") ? lazy : "src";
}
