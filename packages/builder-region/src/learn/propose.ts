import { type Context, type Span, sampleEvenly } from "@wrapsmith/core/builder";
import { containersOf, mainTextIn } from "../read/container.ts";
import { PARAGRAPH } from "../read/outline.ts";
import type { RegionRule } from "../rule.ts";
import { fit, type Placed } from "./fit.ts";
import type { Lesson } from "./lesson.ts";
import { namingsOf } from "./steps.ts";

export interface Draft {
  readonly rule: RegionRule;
  readonly fragility: number;
}

const LIMITS = { levels: 8, anchors: 3, scopes: 12 };
/** The share of a text that is most of it. */
const MOST = 0.5;
const FRAGILITY = {
  /** The container is one paragraph, and another text may have more. */
  paragraph: 0.15,
  /** The container holds more than the text. */
  wider: 0.3,
  record: 0.25,
  /** The text is most of its page, and the rule is the page less what stands around the text. */
  wholePage: 0.6,
  /** Looks alone find the text. As a backup it then stands in only on a page that has changed. */
  unanchored: 1.2,
  /** For the share of the unlabelled scopes that lack the container, and for those where it is no longer the main text's. */
  missing: 0.5,
  astray: 2,
  skip: 0.5,
};

/** Rules for the lessons, sturdiest first: a few that name the container, and one that does not. */
export function propose(
  lessons: readonly Lesson[],
  kind: Pick<RegionRule, "paragraphs" | "unbroken" | "pick" | "open">,
  context: Context,
): Draft[] {
  const [{ scope, holder, values }] = lessons as [Lesson];
  const { page } = scope;
  const others = sampleEvenly(context.unlabelled, LIMITS.scopes);
  const place = (rule: RegionRule): Placed[] | undefined => {
    const placed = lessons.map((lesson) => {
      const range = containersOf(rule, lesson.scope).find((own) => lesson.values.every((value) => own.contains(value)));
      // Siblings are joined only where the labelled container has none, since its own may be other texts.
      return range && (range === lesson.scope || range.element !== undefined) ? { lesson, range } : undefined;
    });
    return placed.every((own) => own !== undefined) ? placed : undefined;
  };
  const firstPlaced = (rules: readonly RegionRule[], fragility: number): (Draft & { placed: Placed[] })[] => {
    for (const rule of rules) {
      const placed = place(rule);
      if (placed) return [{ rule, fragility, placed }];
    }
    return [];
  };
  const narrowings = (isWider: boolean): Pick<RegionRule, "main">[] =>
    isWider && scope.isPage ? [{ main: true }, {}] : [{}];
  const isMain = scope.isPage && holdsMainText(page.span(holder));
  const isAllOfMain = isMain && shareOfMain([page.span(holder)], scope) > MOST;
  const lapses = (rule: RegionRule): number => {
    const costs = others.map((other) => {
      const ranges = containersOf({ ...rule, main: false }, other);
      // A container that is named for one level of section is absent from a page of another level, or holds a part of it.
      if (isAllOfMain && shareOfMain(ranges, other) < MOST) return FRAGILITY.astray;
      if (ranges.length === 0) return FRAGILITY.missing;
      return isMain && !ranges.some(holdsMainText) ? FRAGILITY.astray : 0;
    });
    return costs.reduce((sum, cost) => sum + cost, 0) / (costs.length || 1);
  };

  const anchors: (Draft & { placed: Placed[] })[] = [];
  for (
    let node = holder, level = 0;
    node > 0 && node >= scope.first && level < LIMITS.levels;
    node = page.parent(node), level++
  ) {
    const isWider = page.span(node).layout.length > page.span(holder).layout.length;
    const extra = FRAGILITY.wider * Number(isWider) + FRAGILITY.paragraph * Number(PARAGRAPH.test(page.name(node)));
    const named = namingsOf(page, node).flatMap(({ step: within, fragility }) => {
      const isBareTag = !within.classes && !within.attribute;
      const picks = kind.pick
        ? [kind.pick]
        : isBareTag && scope.isPage
          ? (["longest", "first"] as const)
          : ([undefined, "first", "longest"] as const);
      const isThis = (pick: RegionRule["pick"]): boolean =>
        containersOf({ within, pick }, scope).some(({ element }) => element === node);
      const rules = picks
        .filter(isThis)
        .flatMap((pick) => narrowings(isWider).map((own) => ({ ...kind, within, ...(pick && { pick }), ...own })));
      const isAmbiguous = !kind.pick && containersOf({ within, pick: "each" }, scope).length > 1;
      return rules[0]
        ? {
            rules,
            fragility: fragility + extra + lapses(rules[0]) + FRAGILITY.wider * Number(isAmbiguous),
          }
        : [];
    });
    const [best] = named.sort((a, b) => a.fragility - b.fragility);
    if (best) anchors.push(...firstPlaced(best.rules, best.fragility));
  }
  const unanchored = kind.pick
    ? []
    : firstPlaced(
        narrowings(true).map((own) => ({ ...kind, ...own })),
        scope.isPage ? FRAGILITY.unanchored : FRAGILITY.record + FRAGILITY.wider,
      );

  const isMostOfPage = scope.isPage && !kind.pick && lengthOf(values) > MOST * scope.layout.length;
  const wholePage = isMostOfPage ? firstPlaced([kind], FRAGILITY.wholePage) : [];

  const scopes = [...new Set(lessons.map((lesson) => lesson.scope)), ...context.unlabelled];
  return [
    ...anchors.sort((a, b) => a.fragility - b.fragility).slice(0, LIMITS.anchors),
    ...wholePage,
    ...unanchored,
  ].map(({ rule: base, fragility, placed }) => {
    const rule = fit(base, placed, scopes);
    return { rule, fragility: fragility + FRAGILITY.skip * Number(rule.skip !== undefined) };
  });
}

/** Whether a range holds its page's main text, or lies in it. */
function holdsMainText(range: Span): boolean {
  const main = mainTextIn(range.page.root);
  return !main || range.contains(main) || main.contains(range);
}

/** The share of a page's main text that some ranges hold. */
function shareOfMain(ranges: readonly Span[], scope: Span): number {
  const main = mainTextIn(scope);
  if (!main || ranges.some((range) => range.contains(main))) return 1;
  return lengthOf(ranges.filter((range) => main.contains(range))) / main.layout.length;
}

const lengthOf = (spans: readonly Span[]): number => spans.reduce((sum, { layout }) => sum + layout.length, 0);
