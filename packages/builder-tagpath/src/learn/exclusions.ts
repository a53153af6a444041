// Features that keep out the elements which a path must not extract.

import type { Example, Page, Span } from "@wrapsmith/core/builder";
import { type Context, isAdvert } from "@wrapsmith/core/builder";
import { compileAncestor, compileCondition, nextOf } from "../conditions.ts";
import type { Condition } from "../path.ts";
import { chainOf, exactClassOf, type Feature, type Priced, tagsIn } from "./features.ts";
import { kindOfName } from "./names.ts";
import type { Targets } from "./targets.ts";

const COST = { exclusion: 0.8, sibling: 0.1 };

/** What an element that must not be extracted has, and no example does. */
export function exclusionsOf(negative: number, scope: Span, examples: readonly Example[], targets: Targets): Feature[] {
  const { page } = scope;
  const holds = (test: (node: number, scope: Span) => boolean): boolean =>
    targets.nodes.every((node, index) => test(node, (examples[index] as Example).scope));
  const conditions: Condition[] = [
    ...page
      .classes(negative)
      .slice(0, 4)
      .filter((name) => kindOfName(name) === "telling" || name.length === 2)
      .map((notClass) => ({ notClass })),
    ...tagsIn(page, negative).map((lacks) => ({ lacks })),
  ];
  const ancestors = chainOf(negative, scope)
    .slice(1, 5)
    .map((node) => ({ tag: page.name(node) }));
  return [
    ...conditions
      .filter((condition) => holds(compileCondition(condition)))
      .map((condition) => ({ level: 0, condition, cost: COST.exclusion })),
    ...ancestors
      .filter((step) => holds((node, own) => !compileAncestor(step)(own)(node)))
      .map((step) => ({ level: 0, extra: { notWithin: [step] }, cost: COST.exclusion })),
  ];
}

/** What a heading is followed by, which tells those over a list's groups from those over other sections. */
function sequelOf(page: Page, node: number): Priced[] {
  const next = /^h[2-6]$/.test(page.name(node)) ? nextOf(page, node) : -1;
  if (next < 0) return [];
  const name = page.classes(next).find((own) => kindOfName(own) === "telling");
  return [
    { condition: { precedes: page.name(next), marked: name ? { class: name } : undefined }, cost: COST.exclusion },
  ];
}

/** What a list's items are held to only where that leaves out a look-alike that the labels rule out. */
export function narrowersOf(
  negatives: readonly { node: number; scope: Span }[],
  examples: readonly Example[],
  targets: Targets,
): Feature[] {
  const [{ page }, model] = [(examples[0] as Example).scope, targets.nodes[0] as number];
  const isKin = ({ node, scope }: (typeof negatives)[0]): boolean =>
    page.classes(model).every((name) => scope.page.hasClass(node, name));
  return [...exactClassOf(page, model, targets), ...sequelOf(page, model)].flatMap((own) => {
    const holds = compileCondition(own.condition);
    const excludes = negatives.some((other) => isKin(other) && !holds(other.node, other.scope));
    return isSharedBy(own, examples, targets) && excludes ? { ...own, level: 0 } : [];
  });
}

/** Where other pages mark an item as an advert by one more class, the labelled items' own class leaves it out. */
export function advertExclusionsOf(examples: readonly Example[], targets: Targets, { unlabelled }: Context): Feature[] {
  const [{ page }, model] = [(examples[0] as Example).scope, targets.nodes[0] as number];
  const [name = ""] = page.classes(model);
  const hasAdvert = (scope: Span): boolean =>
    scope.page
      .namedIn(targets.tag, scope)
      .some((node) => scope.page.hasClass(node, name) && isAdvert(scope.page, node, []));
  return exactClassOf(page, model, targets).flatMap((own) =>
    isSharedBy(own, examples, targets) && unlabelled.some(hasAdvert) ? { ...own, level: 0 } : [],
  );
}

function isSharedBy({ condition }: Priced, examples: readonly Example[], { nodes }: Targets): boolean {
  const holds = compileCondition(condition);
  return nodes.every((node, at) => holds(node, (examples[at] as Example).scope));
}

/** A value with no class of its own is not its classed sibling, which would move up where the value is absent. */
export function siblingExclusionsOf(examples: readonly Example[], { nodes, tag }: Targets): Feature[] {
  const [{ scope }, model] = [examples[0] as Example, nodes[0] as number];
  const { page } = scope;
  const twin = page.children(page.parent(model)).find((node) => node > model && page.name(node) === tag);
  const [notClass] = twin !== undefined && twin <= scope.last ? page.classes(twin) : [];
  const areBare = nodes.every((node, at) => (examples[at] as Example).scope.page.classes(node).length === 0);
  const isSteady = notClass !== undefined && ["telling", "styling"].includes(kindOfName(notClass));
  return areBare && isSteady ? [{ level: 0, condition: { notClass }, cost: COST.sibling }] : [];
}
