import type { PageTree } from "../page-tree.ts";

export function declaredLanguage(page: PageTree): string | undefined {
  return page.attribute(page.named("html")[0] ?? 0, "lang");
}

/** What the page says that its links are relative to. */
export function declaredBase(page: PageTree): string | undefined {
  return page.named("base").flatMap((node) => page.attribute(node, "href") ?? [])[0];
}
