// What a rule may look at is decided here, for the rules of every builder, and saved with each rule.
import { isOpened, withCommentsOpened } from "../span/page.ts";
import { isDecoded, type Span } from "../span/span.ts";
import type { Example } from "./builder.ts";
import { type Predicate, type Sight, withTest } from "./predicate.ts";

/** Whether a reader who sees the scope does not see the span. */
export function isHiddenIn(scope: Span, span: Span): boolean {
  const { page, first } = span;
  const hider = page.hiderOf(first);
  if (hider === 0 || (page === scope.page && page.holds(hider, scope.first))) return false;
  // A run of siblings may go on after a hidden one.
  return span.last <= page.last(hider) || page.hiderOf(span.trimmed.last) > 0;
}

const isHiddenAtAll = ({ page, first }: Span): boolean => page.hiderOf(first) > 0;

/** Whether the spans differ and one element hides them all, as it does a closed tab or results that wait for a script. */
function isHiddenWhole([first, ...others]: readonly Span[]): boolean {
  const hider = first?.page.hiderOf(first.first);
  return (
    others.every((span) => span.page.hiderOf(span.first) === hider) && others.some(({ text }) => text !== first?.text)
  );
}

/** A rule passes over what is hidden, unless a labelled value is. */
export function sightOf(examples: readonly Example[]): Sight {
  const areShown = examples.every(({ scope, value }) => !isDecoded(value) && !isHiddenIn(scope, value));
  const isList = examples.some(({ scope }, index) => scope.isPage && scope === examples[index + 1]?.scope);
  return {
    ...(areShown && { skipsHidden: !isList || "items" }),
    ...(examples.some(({ scope }) => scope.isPage && isOpened(scope.page)) && { opensComments: true }),
  };
}

export function withSight(rule: Predicate, sight: Sight): Predicate {
  const { skipsHidden, opensComments } = sight;
  if (!skipsHidden && !opensComments) return rule;
  const execute = (scope: Span): readonly Span[] => {
    const found = rule.execute(opensComments && scope.isPage ? withCommentsOpened(scope) : scope);
    if (!skipsHidden || !found.some(isHiddenAtAll) || (skipsHidden === "items" && isHiddenWhole(found))) return found;
    return found.filter((span) => !isHiddenIn(scope, span));
  };
  const first = (scope: Span): Span | undefined => {
    const value = rule.first?.(scope);
    return value && isHiddenIn(scope, value) ? execute(scope)[0] : value;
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
