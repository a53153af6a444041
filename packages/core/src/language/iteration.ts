import { blockAround, sectionEnders } from "@wrapsmith/html";
import { concatMap, minBy } from "../collections.ts";
import { Span } from "../span/span.ts";
import { type Predicate, withTest } from "./predicate.ts";

/**
 * Records that are runs of siblings: each starts at an element of `head`, and ends before the next or
 * with its parent. With `lead`, the siblings before a parent's first head are a record too.
 */
export function runs(head: Predicate, lead = false): Predicate {
  return withTest({
    execute(scope: Span): Span[] {
      const { page } = scope;
      const heads = outermost(head.execute(scope).filter((span) => span.element !== undefined));
      return concatMap(heads, ({ first }, index) => {
        const parent = page.parent(first);
        let next = heads[index + 1]?.first ?? page.size;
        if (page.holds(parent, next)) while (page.parent(next) !== parent) next = page.parent(next);
        let run = new Span(page, first, Math.min(next - 1, page.last(parent), scope.last));
        const previous = heads[index - 1];
        if (previous && index === heads.length - 1) run = new Span(page, first, endOfLastRun(run, previous.first));
        const opening = Math.max(parent + 1, scope.first);
        if (!lead || opening >= first || (previous?.last ?? -1) >= parent) return [run];
        const headless = new Span(page, opening, first - 1);
        return headless.hasText ? [headless, run] : [run];
      });
    },
    describe: () => `each run of siblings that starts at ${head.describe()}${lead ? ", and any before the first" : ""}`,
    toJSON: () => ({ runs: head.toJSON(), ...(lead && { lead }) }),
    traits: head.traits,
    fragility: head.fragility,
  });
}

/**
 * Records that are stretches of text: each starts at a span of `head`, and ends before the next. The last ends with the
 * element that holds the others, and a lone one with the scope.
 */
export function stretches(head: Predicate): Predicate {
  return withTest({
    execute(scope: Span): Span[] {
      const heads = outermost(head.execute(scope)).map((span) => withOpeningTags(span, scope));
      return heads.map(({ page, first, start, inset }, index) => {
        const next = heads[index + 1];
        if (inset) {
          const isBeside = next?.first === first && next.start > start;
          return new Span(page, first, first, start, isBeside ? next.start : undefined, inset);
        }
        if (!next) {
          const end = index > 0 && !heads[0]?.inset ? endOfHolder(heads[0] as Span, first) : scope.last;
          return end < scope.last
            ? new Span(page, first, end, start)
            : new Span(page, first, scope.last, start, scope.end);
        }
        return next.start > 0
          ? new Span(page, first, next.first, start, next.start)
          : new Span(page, first, next.first - 1, start);
      });
    },
    describe: () => `each stretch that starts at ${head.describe()}`,
    toJSON: () => ({ stretches: head.toJSON() }),
    traits: head.traits,
    fragility: head.fragility,
  });
}

/** The last node of the block that holds a span and a later node. */
function endOfHolder({ page, first }: Span, later: number): number {
  return page.last(blockAround(page, page.commonAncestor(first, later)));
}

/** The last run has no next head to end it, so a heading that outranks its own does, unless the run before has one too. */
function endOfLastRun(run: Span, previousHead: number): number {
  const { page, first, last } = run;
  const higher = sectionEnders(page.name(first)).slice(0, -1);
  const headings = higher.flatMap((tag) => page.namedIn(tag, new Span(page, previousHead, last)));
  const heading = minBy(headings, (node) => node) ?? 0;
  return heading > page.last(first) && page.parent(heading) === page.parent(first) ? heading - 1 : last;
}

/** Leaves out the spans that overlap an earlier one. */
function outermost(spans: readonly Span[]): Span[] {
  const kept: Span[] = [];
  for (const span of spans) if (kept.at(-1)?.precedes(span) ?? true) kept.push(span);
  return kept;
}

/** A record that starts with a link's text takes in the link. */
function withOpeningTags(head: Span, scope: Span): Span {
  const { page } = head;
  if (head.inset) return head;
  const outer = head.wrappers.findLast((node) => !page.isBlock(node) && node >= scope.first);
  return outer !== undefined && outer < head.first ? page.span(outer) : head;
}
