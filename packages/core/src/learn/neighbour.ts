import { markupWithout } from "@wrapsmith/html";
import type { Predicate } from "../language/predicate.ts";
import { type Page, parsePage } from "../span/page.ts";
import type { Span } from "../span/span.ts";

/** In nodes. A larger page is too costly to parse again. */
const LARGEST_PAGE = 100_000;

const latest = new WeakMap<Page, { element: number; rest: Page }>();

/** Whether a rule would take something else if its values were absent. It is tried on the page without them. */
export function takesNeighbour(rule: Predicate, scope: Span, values: readonly Span[]): boolean {
  const { page } = scope;
  const [first, last] = [values[0]?.trimmed, values.at(-1)?.trimmed];
  if (!first || !last || !page.isHtml || page.size > LARGEST_PAGE || scope.element === undefined) return false;
  const isOwn = (node: number): boolean => node > scope.first && page.holds(scope.first, node);
  const element = (first === last && first.wrappers.findLast(isOwn)) || page.commonAncestor(first.holder, last.holder);
  if (!isOwn(element)) return false;
  if (latest.get(page)?.element !== element)
    latest.set(page, { element, rest: parsePage(markupWithout(page, element)) });
  const rest = latest.get(page)?.rest as Page;
  return rest.name(scope.first) === page.name(scope.first) && rule.execute(rest.span(scope.first)).length > 0;
}
