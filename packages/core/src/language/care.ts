// What holds of prices, numbers and names whichever builder's rule finds them. It is saved with each rule.
import { badgesAtEnds, closest, isStruck, type SelectorHook } from "@wrapsmith/html";
import { mapDefined } from "../collections.ts";
import { isCut, Span } from "../span/span.ts";
import type { Example } from "./builder.ts";
import { type Care, type Predicate, withTest } from "./predicate.ts";

const PRICE = { length: 24, sign: /\p{Sc}|\d[.,]\d\d(?![.,]?\d)/u };
const REACH = 24;
const TITLES = ["a", "dt", "summary", "h1", "h2", "h3", "h4", "h5", "h6"];
/** A name or a title has no more characters or nodes. */
const NAME = { length: 120, nodes: 24 };
const STRUCK = { css: ":is(del, s, del *, s *)", xpath: "[ancestor-or-self::del or ancestor-or-self::s]" };
const UNSTRUCK = { css: ":not(del *):not(s *)", xpath: "[not(ancestor::del or ancestor::s)]" };
/** The "49" of "£49.00" is the whole number. */
export const ZERO_FRACTION = /^[.,]00?(?![.,]?\d)/;
const REST = { number: /^\d*(?:[.,]\d+)*/, word: /^(?:[.,]?\d|[a-z])*/i };

/** A rule keeps old and current prices apart, cuts no number short and takes no badge, unless a labelled value shows otherwise. */
export function careOf(examples: readonly Example[]): Care {
  const values = examples.map(({ value }) => value).filter(({ element }) => element === undefined);
  if (values.length === 0) return {};
  const endWhole = (kind: keyof typeof REST): boolean => values.every((value) => completed(value, kind) === value);
  // A number with a unit after it may have the unit joined to it elsewhere.
  const hasUnit = values.some((value) => /^\s?\p{L}/u.test(tailOf(value)));
  const mayCut = values.every(({ layout }) => /\d$/.test(layout)) && values.some(isCut);
  return {
    ...(values.every(isCurrentPrice) && { skipsStruck: true }),
    ...(values.every(isOldPrice) && { onlyStruck: true }),
    ...(mayCut && endWhole("number") && { keepsWhole: hasUnit ? "number" : "word" }),
    ...(values.every(isPlainName) && { skipsBadges: true }),
  };
}

export function withCare(rule: Predicate, care: Care): Predicate {
  const { skipsStruck, onlyStruck, keepsWhole, skipsBadges } = care;
  if (!skipsStruck && !onlyStruck && !keepsWhole && !skipsBadges) return rule;
  const tend = (span: Span): Span | undefined => {
    const bare = skipsBadges ? withoutBadges(span) : span;
    const whole = keepsWhole ? completed(bare, keepsWhole) : bare;
    if (onlyStruck) return isCalledOld(whole) ? whole : undefined;
    return skipsStruck ? withoutStruck(whole) : whole;
  };
  const execute = (scope: Span): readonly Span[] => {
    const found = mapDefined(rule.execute(scope), tend);
    // A class is weaker evidence than a line through the text, so it counts only where another price is left.
    return skipsStruck && found.length > 1 && !found.every(isCalledOld)
      ? found.filter((span) => !isCalledOld(span))
      : found;
  };
  const first = (scope: Span): Span | undefined => {
    const value = rule.first?.(scope);
    const tended = value && tend(value);
    return !value || (tended && !(skipsStruck && isCalledOld(tended))) ? tended : execute(scope)[0];
  };
  return withTest({
    ...rule,
    execute,
    first: rule.first && first,
    selector:
      rule.selector && (skipsStruck || onlyStruck)
        ? narrowed(rule.selector, onlyStruck ? STRUCK : UNSTRUCK)
        : rule.selector,
    describe: () => (onlyStruck ? `${rule.describe()}, if struck out` : rule.describe()),
    toJSON: () => ({ ...rule.toJSON(), ...care }),
  });
}

/** Only beside a title is a badge an ornament. In a cell or a line it is a part of what is said, such as "Sold out until May". */
const isPlainName = (value: Span): boolean =>
  !value.inset &&
  value.layout.length <= NAME.length &&
  /\p{L}{2}/u.test(value.layout) &&
  TITLES.some((tag) => closest(value.page, value.holder, tag) >= 0) &&
  withoutBadges(value) === value;

export function withoutBadges(span: Span): Span {
  const { page, first, last, inset } = span;
  if (inset || last - first < 2 || last - first > NAME.nodes) return span;
  // A span that starts at a text may start inside a badge.
  const { holder } = span;
  let start = Math.max(first, holder + 1);
  while (page.parent(start) === start - 1 && start - 1 > holder) start--;
  const badges = badgesAtEnds(page, start, last);
  return badges.length > 0 ? span.without(badges.flatMap((badge) => page.span(badge).textNodes)).trimmed : span;
}

function isPrice({ page, inset, layout, holder }: Span): boolean {
  if (inset || layout.length > PRICE.length || !/\d/.test(layout)) return false;
  return PRICE.sign.test(page.span(holder).layout.slice(0, PRICE.length));
}

const isCurrentPrice = (value: Span): boolean =>
  isPrice(value) && withoutStruck(value) === value && !isCalledOld(value);

/** Only a tag counts here. A class such as `rrp` may name a price that other pages mark in another way. */
const isOldPrice = (value: Span): boolean =>
  isPrice(value) && isCalledOld(value) && ["del", "s"].some((tag) => closest(value.page, value.holder, tag) >= 0);

const isCalledOld = ({ page, inset, trimmed }: Span): boolean => !inset && isStruck(page, trimmed.last, true);

/** A sale strikes out the old price: in an element like the new one's, or in the same element, where a class may say so. */
function withoutStruck(span: Span): Span | undefined {
  const { page, textNodes } = span;
  const hasDigit = (node: number): boolean => /\d/.test(page.text(node));
  for (const byClass of textNodes.length > 1 ? [true, false] : [false]) {
    const struck = textNodes.filter((node) => isStruck(page, node, byClass));
    if (struck.length === 0) return span;
    const kept = textNodes.filter((node) => !struck.includes(node));
    if (kept.some(hasDigit) || (!byClass && kept.some((node) => !page.isBlank(node))))
      return startingAlike(span.without(struck), span);
  }
  return undefined;
}

/** A rule that cut off the old price's currency sign has left the new one's. */
function startingAlike(rest: Span, whole: Span): Span | undefined {
  return rest.slice(/^\d/.test(whole.layout) ? Math.max(0, rest.layout.search(/\d/)) : 0, Infinity);
}

/** What follows a span in its text node or inset. */
function tailOf({ page, last, end, inset }: Span): string {
  return (inset?.text ?? (page.isText(last) ? page.text(last) : "")).slice(end, end + REACH);
}

/** The span, with the rest of the number that it ends in, and for a "word" with any letters joined to that. */
function completed(span: Span, kind: keyof typeof REST): Span {
  const tail = tailOf(span);
  const rest = tail === "" || ZERO_FRACTION.test(tail) ? "" : REST[kind].exec(tail)?.[0];
  if (!rest || !/\d$/.test(span.layout)) return span;
  return new Span(span.page, span.first, span.last, span.start, span.end + rest.length, span.inset, span.holes);
}

function narrowed(hook: SelectorHook, tests: typeof STRUCK): SelectorHook {
  return (request) => {
    const selector = hook(request);
    const { css, xpath } = selector ?? {};
    return (
      selector && {
        ...selector,
        css: css && `${css.includes(",") ? `:is(${css})` : css}${tests.css}`,
        xpath: xpath && `${xpath.includes("|") ? `(${xpath})` : xpath}${tests.xpath}`,
      }
    );
  };
}
