import {
  type Context,
  type Example,
  hasTextBetween,
  type Page,
  type Span,
  sourceAttribute,
  withoutBadges,
} from "@wrapsmith/core/builder";
import type { Path, Take } from "../path.ts";
import { lines, textRuns } from "../take.ts";

/** An element for each example, all with one tag, and how the values are taken from them. */
export interface Targets {
  readonly nodes: readonly number[];
  readonly tag: string;
  readonly how: Pick<Path, "take" | "before" | "blank" | "defined">;
  /** Another element inside each shows the same text. */
  readonly isOuter: boolean;
  /** The outer elements are the records themselves. */
  readonly isScope: boolean;
  /** Each is the selected option of a menu. A path must say so, or it would read that option whatever is selected. */
  readonly isChosen: boolean;
}

interface Option {
  readonly node: number;
  readonly take?: Take;
}

const LIMITS = { targets: 4, position: 6, lineHolderNodes: 400 };

/** The ways to read all the examples as the same part of like elements. */
export function targetsOf(examples: readonly Example[], { many, unlabelled }: Context): Targets[] {
  const isOutside = examples.map(({ scope, value }) => !scope.contains(value));
  if (new Set(isOutside).size !== 1 || examples.some(({ scope }) => scope.inset)) return [];

  const options = examples.map(({ value }) => {
    const byKey = new Map<string, Option>();
    for (const option of optionsFor(value, many, unlabelled)) {
      let key = `${value.page.name(option.node)} ${JSON.stringify(option.take)}`;
      while (byKey.has(key)) key += " outer";
      byKey.set(key, option);
    }
    return byKey;
  });
  const found = [...(options[0] ?? [])].flatMap(([key, { node, take }]): Targets[] => {
    const nodes = options.map((own) => own.get(key)?.node);
    if (!nodes.every((own) => own !== undefined)) return [];
    const every = (test: (example: Example, node: number) => boolean): boolean =>
      examples.every((example, index) => test(example, nodes[index] as number));
    const tag = (examples[0] as Example).value.page.name(node);
    const how = { take, blank: take || every(({ value }) => value.hasText) ? undefined : true };
    // A text of one paragraph has several on other pages.
    const isParagraph = ({ value: { page, holder } }: Example, own: number): boolean =>
      !many && page.name(holder) === "p" && !page.hasAttributes(holder) && page.parent(holder) === own;
    const isOuter = !take && every((example, own) => example.value.holder !== own && !isParagraph(example, own));
    const isScope = isOuter && every(({ scope }, own) => scope.element === own);
    const isChosen = !many && every(({ value }, own) => value.page.attribute(own, "selected") !== undefined);
    if (!isOutside[0])
      return every(({ scope }, own) => scope.contains(scope.page.span(own)))
        ? [{ nodes, tag, how, isOuter, isScope, isChosen }]
        : [];
    if (!every(({ scope }, own) => scope.page.last(own) < scope.first)) return [];
    const isAdjacent = every(({ scope }, own) => !hasTextBetween(scope.page, own, scope.first));
    return (isAdjacent ? (["adjacent", "nearest"] as const) : (["nearest"] as const)).map((before) => ({
      nodes,
      tag,
      isOuter,
      isScope,
      isChosen,
      how: { ...how, before },
    }));
  });
  const wholes = found.filter(({ how }) => !how.take);
  const best = wholes.length > 0 ? wholes : found;
  return best.length > LIMITS.targets ? [...best.slice(0, 2), ...best.slice(2 - LIMITS.targets)] : best;
}

const hasLazyImages = (page: Page): boolean => page.named("img").some((node) => sourceAttribute(page, node) !== "src");

function optionsFor(value: Span, many: boolean, unlabelled: readonly Span[]): Option[] {
  const { page, inset } = value;
  if (inset) {
    if (inset.kind !== "attribute" || value.layout !== inset.text) return [];
    const node = value.first;
    const mayBeLazy =
      page.name(node) === "img" &&
      inset.source === sourceAttribute(page, node) &&
      [value, ...unlabelled].some((own) => own.page.cached(hasLazyImages));
    const plain = { node, take: { attribute: inset.source } };
    return mayBeLazy ? [{ node, take: { attribute: "src", lazy: true } }, plain] : [plain];
  }
  if (value.element !== undefined) return value.element > 0 ? [{ node: value.element }] : [];

  const { wrappers, holder } = value;
  const positions = (pieces: readonly Span[]): (number | "each")[] => {
    const index = pieces.findIndex((piece) => piece.coincides(value));
    if (index < 0) return [];
    const counts = [index + 1, ...(index === pieces.length - 1 ? [-1] : [])].filter(
      (count) => count <= LIMITS.position,
    );
    return many ? ["each", ...counts] : counts;
  };
  let block = holder;
  while (block > 0 && !page.isBlock(block)) block = page.parent(block);
  const hasLines = block > 0 && page.last(block) - block < LIMITS.lineHolderNodes;
  const options: Option[] = wrappers.map((node) => ({ node }));
  if (wrappers.length === 0 && withoutBadges(page.span(holder)).coincides(value)) options.push({ node: holder });
  // An element with one line or one run is offered too, for other examples may have more.
  if (hasLines) options.push(...positions(lines(page.span(block))).map((line) => ({ node: block, take: { line } })));
  if (holder > 0) options.push(...positions(textRuns(page, holder)).map((text) => ({ node: holder, take: { text } })));
  return options;
}
