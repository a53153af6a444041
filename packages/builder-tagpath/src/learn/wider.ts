// Forms of a path for what no example has, but the unlabelled scopes show. The ranking judges what they add.
import { type Context, dividersIn, type Example, isStruck, type Span } from "@wrapsmith/core/builder";
import { compilePath } from "../execute.ts";
import type { Path, Step } from "../path.ts";
import { chainOf } from "./features.ts";
import { kindOfName } from "./names.ts";

const LIMITS = { nodes: 600, standIns: 3, saleLevels: 3 };

export function widerForms(path: Path, examples: readonly Example[], context: Context): Path[] {
  if (context.many) return [...dividedForms(path, examples, context), ...withUnlinked(path, examples, context)];
  return [...withStandIns(path, examples, context), ...outOfSale(path, examples, context)];
}

/** A sale price has an element of its own beside the struck one. With no sale, the price is all of the element around them. */
function outOfSale(path: Path, [example]: readonly Example[], { unlabelled }: Context): Path[] {
  const step = example && !path.take && !path.before ? stepAroundSale(example) : undefined;
  if (!step) return [];
  const wider = { ...path, otherwise: [step] };
  const [find, findWider] = [compilePath(path), compilePath(wider)];
  return unlabelled.some((scope) => find(scope, 1).length === 0 && findWider(scope, 1).length > 0) ? [wider] : [];
}

/** The nearest named element that has the value and struck text, and no other digits. */
function stepAroundSale({ scope, value }: Example): Step | undefined {
  const { page } = value;
  for (const node of chainOf(value.holder, scope).slice(1, 1 + LIMITS.saleLevels)) {
    const figures = page
      .span(node)
      .textNodes.filter((text) => !page.holds(value.holder, text) && /\d/.test(page.text(text)));
    if (!figures.every((text) => isStruck(page, text, true))) return undefined;
    const name = page.classes(node).find((own) => kindOfName(own) === "telling");
    if (name && figures.length > 0) return { tag: page.name(node), where: [{ class: name }] };
  }
  return undefined;
}

/** Where no scope has a second element for a list, its items may share one, with a sign that only the other scopes show. */
function dividedForms(path: Path, examples: readonly Example[], { unlabelled }: Context): Path[] {
  const isPlainText = ({ value }: Example): boolean => value.element === undefined && !value.inset;
  if (new Set(examples.map(({ scope }) => scope)).size < examples.length || !examples.every(isPlainText)) return [];
  const find = compilePath(path);
  const finds = unlabelled.map((scope) => find(scope, 2));
  if (finds.some(({ length }) => length > 1)) return [];
  // After a name, "Jr." or "PhD" is no second name.
  const isShort = (text: string): boolean => /^(?:\S*\.|\p{Lu}\p{Ll}?\p{Lu}+)$/u.test(text);
  const isTitle = (piece: string): boolean => isShort(piece) && !examples.some(({ value }) => isShort(value.text));
  const signsIn = ({ text }: Span): string[] => dividersIn(text).filter((sign) => !text.split(sign).some(isTitle));
  return [...new Set(finds.flat().flatMap(signsIn))].map((dividedBy) => ({ ...path, dividedBy }));
}

/** Among links, an item that has no page of its own is no link. It has their class, or a sign parts it from them. */
function withUnlinked(path: Path, examples: readonly Example[], { unlabelled }: Context): Path[] {
  if (path.steps.at(-1)?.tag !== "a" || path.take || path.before) return [];
  const { page, holder } = (examples[0] as Example).value;
  const name = page.classes(holder).find((own) => kindOfName(own) === "telling");
  const signs = path.steps.length > 1 ? dividersIn(page.span(page.parent(holder)).text) : [];
  const find = compilePath(path);
  return [
    ...(name ? [{ ...path, also: { tag: "span", where: [{ class: name }] } }] : []),
    ...signs.map((dividedBy) => ({ ...path, steps: path.steps.slice(0, -1), dividedBy })),
  ].filter((wider) => {
    const findWider = compilePath(wider);
    return unlabelled.some((scope) => findWider(scope).length > find(scope).length);
  });
}

/** A record may have the value's class on another tag, as a guest's name is no link, or a longer class, such as `price-new`. */
function withStandIns(path: Path, examples: readonly Example[], { unlabelled }: Context): Path[] {
  const [condition, other] = path.steps.at(-1)?.where ?? [];
  const { page, holder } = (examples[0] as Example).value;
  const ownName = condition && !other && "class" in condition && path.steps.length === 1 ? condition.class : undefined;
  const name = ownName ?? (path.steps.at(-1)?.tag === "a" ? page.classes(holder)[0] : undefined);
  if (!name || kindOfName(name) !== "telling" || path.take || path.before) return [];
  const find = compilePath(path);
  const shapes = new Set(examples.map(({ value }) => shapeOf(value)));
  const steps = unlabelled
    .filter((scope) => !scope.inset && scope.last - scope.first < LIMITS.nodes && find(scope, 1).length === 0)
    .flatMap((scope) => namesakesIn(scope, name, (span) => shapes.has(shapeOf(span))))
    .filter(({ tag }) => ownName || tag !== "a");
  const otherwise = [...new Map(steps.map((step) => [JSON.stringify(step), step])).values()];
  return otherwise.length > 0 && otherwise.length <= LIMITS.standIns ? [{ ...path, otherwise }] : [];
}

/** Whether a text starts with a letter, a digit or a sign. That tells "Sold out" from a price. */
const shapeOf = ({ text }: Span): number => [/^\p{L}/u, /^\p{N}/u, /^./].findIndex((start) => start.test(text));

/** A step for each innermost element with the class, or with one that adds a word to it. */
function namesakesIn({ page, first, last }: Span, name: string, fits: (span: Span) => boolean): Step[] {
  const isNamesake = (own: string): boolean =>
    own === name || (own.startsWith(name) && /^[-_]+[a-z]+$/i.test(own.slice(name.length)));
  const found: { node: number; step: Step }[] = [];
  for (let node = first; node <= last; node++) {
    const own = page.isText(node) ? undefined : page.classes(node).find(isNamesake);
    if (own) found.push({ node, step: { tag: page.name(node), where: [{ class: own }] } });
  }
  return found
    .filter(({ node }, at) => !page.holds(node, found[at + 1]?.node ?? -1) && fits(page.span(node)))
    .map(({ step }) => step);
}
