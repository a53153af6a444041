// What a rule may look at is decided here, for the rules of every builder, and saved with each rule.
import { hasRelatedBlock, isInRelatedBlock } from "@wrapsmith/html";
import { isOpened, type Page, withCommentsOpened } from "../span/page.ts";
import { isDecoded, type Span } from "../span/span.ts";
import type { Example } from "./builder.ts";
import { type Predicate, type Sight, withTest } from "./predicate.ts";
import { type State, withoutSpares } from "./unseen-items.ts";

/** Whether a reader who sees the scope does not see the span. */
export function isHiddenIn(scope: Span, span: Span): boolean {
  const { page, first } = span;
  const hider = page.hiderOf(first);
  if (hider === 0 || coversScope(scope, page, hider)) return false;
  // A run of siblings may go on after a hidden one.
  return span.last <= page.last(hider) || page.hiderOf(span.trimmed.last) > 0;
}

/** Whether the element is not drawn because the whole scope is not. The siblings of a run, such as `dt` and `dd`, are hidden one by one. */
function coversScope({ page, first }: Span, own: Page, element: number): boolean {
  if (page !== own) return false;
  const isInRun = page.parent(element) === page.parent(first) && page.showingOf(element) === page.showingOf(first);
  return isInRun || page.holds(element, first);
}

const isRelated = ({ page, first }: Span): boolean => isInRelatedBlock(page, first);

const isCovered = ({ page, first }: Span): boolean => page.coverOf(first) > 0;

function stateIn(scope: Span, span: Span): State {
  if (isHiddenIn(scope, span)) return "hidden";
  const { page, first } = span;
  const cover = page.coverOf(first);
  return page.showingOf(cover) === "folded" && !coversScope(scope, page, cover) ? "folded" : "drawn";
}

/** Whether nothing but its being skipped, as a ruby reading is, keeps the span out of the scope's text. */
function isOnlySkipped(scope: Span, { page, first }: Span): boolean {
  const hider = page.hiderOf(first);
  return page.showingOf(hider) === "skipped" && !isHiddenIn(scope, page.span(page.parent(hider)));
}

/** A rule passes over what is hidden, unless a labelled value is. A single value may not be folded either. */
export function sightOf(examples: readonly Example[], isWholeList = false): Sight {
  const isList = examples.some(({ scope }, index) => scope.isPage && scope === examples[index + 1]?.scope);
  const areShown = examples.every(
    ({ scope, value }) => !isDecoded(value) && (isList ? !isHiddenIn(scope, value) : stateIn(scope, value) === "drawn"),
  );
  // Where the labels leave a related block out of a list, the rule must do so itself, whatever its heading is elsewhere.
  const isUnrelated = ({ scope, value }: Example): boolean =>
    scope.isPage && !isDecoded(value) && !(isWholeList ? hasRelatedBlock(scope.page) : isRelated(value));
  return {
    ...(examples.every(isUnrelated) && { skipsRelated: true }),
    ...(areShown && { skipsHidden: !isList || "items" }),
    ...(examples.some(({ scope }) => scope.isPage && isOpened(scope.page)) && { opensComments: true }),
  };
}

/** What is left of a rule's finds, of which some are not drawn. */
function seenAmong(found: readonly Span[], scope: Span, isList: boolean): readonly Span[] {
  // A rule that finds only ruby readings, or only footnotes' marks, is a rule for those.
  if (found.every((span) => isOnlySkipped(scope, span))) return found;
  const stateOf = (span: Span): State => stateIn(scope, span);
  // A single value is the first find, and one in the open tab goes before those in closed ones.
  const start = isList ? 0 : found.findIndex((span) => stateOf(span) === "drawn");
  return withoutSpares(start > 0 ? found.slice(start) : found, stateOf, isList);
}

export function withSight(rule: Predicate, sight: Sight): Predicate {
  const { skipsHidden, skipsRelated, opensComments } = sight;
  if (!skipsHidden && !skipsRelated && !opensComments) return rule;
  const execute = (scope: Span): readonly Span[] => {
    const all = rule.execute(opensComments && scope.isPage ? withCommentsOpened(scope) : scope);
    const found = skipsRelated && all[0] && hasRelatedBlock(all[0].page) ? all.filter((own) => !isRelated(own)) : all;
    return skipsHidden && found.some(isCovered) ? seenAmong(found, scope, skipsHidden === "items") : found;
  };
  const first = (scope: Span): Span | undefined => {
    const value = rule.first?.(scope);
    const isAstray =
      value && ((isCovered(value) && stateIn(scope, value) !== "drawn") || (skipsRelated && isRelated(value)));
    return isAstray ? execute(scope)[0] : value;
  };
  return withTest({
    ...rule,
    execute,
    first: opensComments ? undefined : rule.first && first,
    selector: opensComments ? undefined : rule.selector,
    describe: () => (opensComments ? `${rule.describe()}, with markup in comments read too` : rule.describe()),
    toJSON: () => ({ ...rule.toJSON(), ...sight }),
  });
}
