import { type Context, type Example, type Page, type Span, totalIn } from "@wrapsmith/core/builder";
import { compileAncestor, compileCondition, leadOf, type NodeTest } from "../conditions.ts";
import type { Mark } from "../path.ts";
import { compileHeading } from "../sections.ts";
import { ANCHOR, chainOf, DECLARING, type Feature } from "./features.ts";
import { hasHeading, possibleHeadings } from "./headings.ts";
import { kindOfName } from "./names.ts";
import type { Targets } from "./targets.ts";

const COST = {
  mark: { telling: 0.4, styling: 0.5, passing: 0.8 },
  /** An item may well lack a part that the labelled ones have, so that is the weaker account. */
  demanded: 0.25,
  heading: 0.1,
  plainHeading: 0.2,
  untestedNumber: 1.2,
  exception: 0.05,
};
const LIMITS = { inside: 100, above: 2, marks: 6 };

interface Marked {
  readonly tag: string;
  readonly marked: Mark;
  readonly cost: number;
}

/** What tells a list's items from the look-alikes that it leaves out: a badge in or around them. */
export function distinctionsOf(
  negatives: readonly { node: number; scope: Span }[],
  examples: readonly Example[],
  { nodes, tag: ownTag }: Targets,
): Feature[] {
  if (negatives.length === 0) return [];
  const [model, { page }] = [nodes[0] as number, (examples[0] as Example).scope];
  const ours = marksOf(page, inside(page, model));
  const theirs = negatives.map(({ node, scope }) => marksOf(scope.page, inside(scope.page, node)));
  const around = negatives.map(({ node, scope }) =>
    marksOf(scope.page, chainOf(node, scope).slice(1, 1 + LIMITS.above)),
  );

  const separates = (test: NodeTest): boolean =>
    negatives.some(({ node, scope }) => !test(node, scope)) &&
    nodes.every((node, index) => test(node, (examples[index] as Example).scope));
  // Each test reads the whole page, so only the likeliest marks are tried: those that many look-alikes agree on.
  const likeliest = (marks: Iterable<[string, Marked]>, votes: (key: string) => number): Marked[] =>
    [...new Map(marks)]
      .filter(([key]) => votes(key) > 0)
      .sort(([a, first], [b, second]) => votes(b) - votes(a) || first.cost - second.cost)
      .slice(0, LIMITS.marks)
      .map(([, mark]) => mark);
  const foreign = (all: readonly Map<string, Marked>[], own: Map<string, Marked>): Marked[] =>
    likeliest(
      all.flatMap((marks) => [...marks]),
      (key) => (own.has(key) ? 0 : all.filter((marks) => marks.has(key)).length),
    );

  // A tag such as `article` says what the items are, and the badge which of them count.
  const anchor = ownTag === "div" || ownTag === "span" ? undefined : ANCHOR.within;
  const conditions = [
    ...foreign(theirs, ours).map(({ tag, marked, cost }) => ({ condition: { lacks: tag, marked }, cost, anchor })),
    ...likeliest(ours, (key) => Number(theirs.every((marks) => !marks.has(key)))).map(({ tag, marked, cost }) => ({
      condition: { has: tag, marked },
      cost: cost + COST.demanded,
    })),
  ];
  const holders = foreign(around, marksOf(page, chainOf(model, page.root).slice(1, 1 + LIMITS.above)))
    .map(({ tag, marked, cost }) => ({ step: { tag, where: [marked] }, cost }))
    .filter(({ step }) => separates((node, scope) => !compileAncestor(step)(scope)(node)));
  return [
    ...conditions
      .filter(({ condition }) => separates(compileCondition(condition)))
      .map((own) => ({ ...own, level: 0 })),
    ...holders.map(({ step, cost }) => ({ level: 0, extra: { notWithin: [step] }, cost })),
  ];
}

/** The headings over all of a list's items that tell them from a look-alike, or that name the list on most other pages too. */
export function sectionsOf(
  negatives: readonly { node: number; scope: Span }[],
  examples: readonly Example[],
  { nodes }: Targets,
  { labelled, unlabelled }: Context,
): Feature[] {
  const { scope: own } = examples[0] as Example;
  const others = own.isPage ? [...labelled, ...unlabelled].filter(({ page }) => page !== own.page) : [];
  return possibleHeadings(own.page, nodes[0] as number).flatMap(({ heading, isDeclared }) => {
    const isUnder = compileHeading(heading);
    const having = others.filter(({ page }) => hasHeading(page, heading)).length;
    // A heading that no other page has is data, as a page's title is.
    const isData = having === 0 && (others.length > 0 || heading.tag === "h1");
    // A section that runs to the page's end takes in its footer.
    const isClosed = !isUnder(own.page.size - 1, own.page);
    const isUseful =
      (!isData && negatives.some(({ node, scope }) => !isUnder(node, scope.page))) ||
      (isDeclared && isClosed && 2 * having > others.length);
    if (!isUseful || !nodes.every((node, at) => isUnder(node, (examples[at] as Example).scope.page))) return [];
    // With no other page to show that it stays, a heading with a number in it may well be a date.
    const mayBeDate = having === 0 && /\d/.test(heading.text);
    const cost = mayBeDate ? COST.untestedNumber : isDeclared ? COST.heading : COST.plainHeading;
    return { level: 0, condition: { under: heading }, cost, anchor: ANCHOR.within };
  });
}

/** Look-alikes that are known by their words: the only item of a list that is labelled empty, and a row of totals. */
export function exceptionsOf(
  negatives: readonly { node: number; scope: Span }[],
  examples: readonly Example[],
): Feature[] {
  const leads = negatives.flatMap(({ node, scope }) => {
    const { page } = scope;
    const rows = page.children(page.parent(node)).filter((own) => page.name(own) === page.name(node));
    const cellsOf = (row: number): string[] => page.span(row).textNodes.flatMap((text) => page.text(text).trim() || []);
    const isTotal = (): boolean => {
      const counted = rows.filter((row) => /\d/.test(page.span(row).text));
      const table = counted.map(cellsOf);
      return counted[totalIn(cellsOf(node).map((_, at) => table.map((cells) => cells[at])))] === node;
    };
    const isStranger = rows.length === 1 ? !examples.some((own) => own.scope === scope) : isTotal();
    return (isStranger && leadOf(page, node)) || [];
  });
  return leads
    .filter((lead) => /\p{L}/u.test(lead) && !examples.some(({ value }) => value.text.startsWith(lead)))
    .map((except) => ({ level: 0, condition: { except }, cost: COST.exception }));
}

function inside(page: Page, node: number): number[] {
  return Array.from({ length: Math.min(page.last(node) - node, LIMITS.inside) }, (_, at) => node + 1 + at);
}

/** Each class or attribute that says what one of the elements is, under a key that is the same on every page. */
function marksOf(page: Page, nodes: readonly number[]): Map<string, Marked> {
  const marks = new Map<string, Marked>();
  for (const node of nodes) {
    if (page.isText(node) || !page.hasAttributes(node)) continue;
    const add = (name: string, marked: Mark): void => {
      const [tag, kind] = [page.name(node), /^[a-z]{2}$/.test(name) ? "telling" : kindOfName(name)];
      if (kind !== "generated") marks.set(tag + JSON.stringify(marked), { tag, marked, cost: COST.mark[kind] });
    };
    for (const name of page.classes(node)) add(name, { class: name });
    for (const [attribute, equals] of page.attributes(node)) {
      if (DECLARING.has(attribute) || /^(?:role|data-test.*)$/.test(attribute)) add(equals, { attribute, equals });
      else if (attribute.startsWith("data-")) add(attribute, { attribute });
    }
  }
  return marks;
}
