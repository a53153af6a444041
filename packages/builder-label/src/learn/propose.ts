import {
  type Caption,
  captionBefore,
  captionsIn,
  directionsOf,
  type Example,
  endsInColon,
  headingsOf,
  isCaptionTag,
  type Page,
  type Span,
} from "@wrapsmith/core/builder";
import { ancestorsOf, blocksAbove, textAfter } from "../execute.ts";
import type { CaptionRule } from "../rule.ts";

export interface Proposal {
  readonly rule: CaptionRule;
  /** Before it is known whether the caption recurs. */
  readonly fragility: number;
  /** A colon, a `th` or a `dt` says that a few words are a caption and not data. A heading may be either. */
  readonly mark: "caption" | "heading" | "none";
}

const LIMITS = { nodesToHeading: 600, headings: 2, captionWords: 4 };
const COST = {
  mark: { caption: 0.25, heading: 0.55, none: 0.7 },
  link: 0.7,
  direction: 0.3,
  /** A row of page numbers may stop at the tenth, where an arrow goes on. */
  pageNumber: 0.4,
  digits: 1,
  perWord: 0.04,
  perBlock: 0.12,
  option: 0.08,
  section: 0.15,
  farHeading: 0.3,
};

/** The rules that a caption near the example suggests. They may not cover it. */
export function proposeFor({ scope, value }: Example, many: boolean): Proposal[] {
  const { page, inset } = value;
  if (scope.inset || !scope.contains(value) || (inset && (inset.kind !== "attribute" || value.layout !== inset.text)))
    return [];
  const elements = inset ? [value.first] : value.element === undefined ? value.wrappers : [value.element];
  const attribute = inset?.source;
  const start = inset || value.element !== undefined ? value : value.trimmed;
  const proposals: Proposal[] = [];

  const offer = (sighting: Caption, forms: readonly Omit<CaptionRule, "caption" | "reach">[], extraCost = 0): void => {
    const { caption, node } = sighting;
    const pair = page.commonAncestor(node, value.last);
    const reach = 1 + blocksAbove(page, node).filter((block) => block > pair).length;
    const { cost, mark } = priceCaption(page, sighting, forms[0]?.take === "own");
    for (const form of forms) {
      for (const captionTag of [undefined, page.name(page.parent(node))]) {
        const options = [captionTag, form.class, form.parent, form.firstBranch].filter(Boolean).length;
        const fragility = cost + extraCost + COST.perBlock * Math.max(0, reach - 2) + COST.option * options;
        proposals.push({ rule: { caption, captionTag, ...form, reach }, fragility, mark });
      }
    }
  };

  const ends = [...new Set([elements[0], elements.at(-1)])].filter((node) => node !== undefined);
  const nearest = captionBefore(start, scope);
  if (nearest && !many) {
    const below = textAfter(page, nearest, scope.last)?.isBelow || undefined;
    const texts =
      inset || value.element !== undefined
        ? []
        : (["line", "text"] as const).map((take) => ({
            take,
            below,
            tag: below && page.name(blocksAbove(page, start.first, 1)[0] ?? 0),
          }));
    offer(nearest, [
      ...ends.reverse().map((node) => ({ take: "element" as const, tag: page.name(node), attribute })),
      ...texts,
    ]);
  }
  if (inset) {
    const [own] = page.span(value.first).textNodes;
    const caption = own === undefined ? undefined : captionsIn(page.text(own))[0];
    if (own !== undefined && caption && /\p{L}|^\D{1,3}$/u.test(caption.caption)) {
      offer({ ...caption, node: own }, [{ take: "own", tag: page.name(value.first), attribute }]);
    }
  }
  const directions = attribute === "href" && !many && scope.first === 0 ? directionsOf(page, value.first) : [];
  for (const caption of new Set(directions))
    proposals.push({
      rule: { caption, take: "link", attribute, reach: 1 },
      fragility: COST.direction + (/^\d+$/.test(page.span(value.first).text) ? COST.pageNumber : 0),
      mark: "caption",
    });
  const sections = ends.flatMap((node) => {
    const base = { take: "section" as const, tag: page.name(node), attribute };
    const [name] = page.classes(node);
    const narrower = [
      { parent: page.name(page.parent(node)) },
      { firstBranch: true },
      ...(name ? [{ class: name }] : []),
    ];
    return [base, ...(many ? narrower.map((option) => ({ ...base, ...option })) : [])];
  });
  if (nearest && many) offer(nearest, sections, COST.section);
  if (many)
    for (const heading of headingsBefore(start, scope))
      if (heading.node !== nearest?.node) offer(heading, sections, COST.farHeading);
  return proposals;
}

/** The nearest headings in the scope that a value stands under, as captions. */
function headingsBefore({ page, first }: Span, scope: Span): Caption[] {
  const isNear = (node: number): boolean => node >= Math.max(scope.first, first - LIMITS.nodesToHeading);
  return headingsOf(page, first)
    .filter(isNear)
    .slice(0, LIMITS.headings)
    .flatMap((heading) => {
      const [node] = page.span(heading).textNodes;
      const found = node === undefined ? undefined : captionsIn(page.text(node))[0];
      return node !== undefined && found?.caption ? { ...found, node } : [];
    });
}

function priceCaption(
  page: Page,
  { node, end, caption }: Caption,
  isOwn: boolean,
): { cost: number; mark: Proposal["mark"] } {
  const tags = ancestorsOf(page, node)
    .slice(0, 3)
    .map((own) => page.name(own));
  const following = page.isText(page.last(page.parent(node)) + 1) ? page.text(page.last(page.parent(node)) + 1) : "";
  const endsASentence = page.isText(page.parent(node) - 1) && /[\p{L})]\s*$/u.test(page.text(page.parent(node) - 1));
  const hasColon =
    endsInColon(page.text(node).slice(0, end)) || (endsInColon(following.trimStart().charAt(0)) && !endsASentence);
  const words = caption.split(" ").length;
  const isCaption = hasColon || (tags.some(isCaptionTag) && !/\d/.test(caption));
  const isHeading = isOwn || tags.some((tag) => /^h[2-6]$/.test(tag));
  const mark = isCaption && words <= LIMITS.captionWords ? "caption" : isHeading ? "heading" : "none";
  const oddities = COST.link * Number(!isOwn && tags.includes("a")) + COST.digits * Number(/\d/.test(caption));
  return { mark, cost: COST.mark[mark] + COST.perWord * words + (mark === "caption" ? 0 : oddities) };
}
