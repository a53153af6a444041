import type { PageTree } from "./page-tree.ts";
import { readBlocks } from "./style/blocks.ts";
import { readSelectors, type Selector } from "./style/selector.ts";

const DECLARATION = /white-space(?:-collapse)?\s*:\s*([\w-]+)/i;
const KEEPING = /^(?:pre|break-spaces)/i;
/** The utility classes for it, whose sheet the page most often only links to. */
const UTILITY = /(?:^|[\s-])(?:pre-?(?:wrap|line)|whitespace-(?:pre|break-spaces))(?:\s|$)/;
const MOST_RULES = 64;
const STEPS_PER_ELEMENT = 1000;

/** Whether the element's style shows the line breaks in its text. Undefined if it inherits that. */
export function keepsLineBreaks(page: PageTree, node: number): boolean | undefined {
  let steps = STEPS_PER_ELEMENT;
  const elements = { page, parent: (own: number) => page.parent(own), afford: () => steps-- > 0 };
  const value =
    DECLARATION.exec(page.attribute(node, "style") ?? "")?.[1] ??
    page.cached(rulesOf).findLast(({ selector }) => selector.matches(node, elements))?.value;
  return value ? KEEPING.test(value) : UTILITY.test(page.attribute(node, "class") ?? "") || undefined;
}

/** The page's unconditional rules that keep line breaks, or undo that, with the strongest last. */
function rulesOf(page: PageTree): { selector: Selector; value: string }[] {
  return page
    .named("style")
    .map((node) => page.rawText(node))
    .filter((css) => /white-space[\w-]*\s*:\s*(?:pre|break)/i.test(css))
    .flatMap((css) => readBlocks(css).blocks)
    .flatMap(({ prelude, statements }) => {
      const value = DECLARATION.exec(statements.join(";"))?.[1];
      return value && value !== "nowrap" ? readSelectors(prelude, false).map((selector) => ({ selector, value })) : [];
    })
    .slice(0, MOST_RULES)
    .sort((a, b) => a.selector.specificity - b.selector.specificity);
}
