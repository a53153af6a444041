import { type AttributeSelector, isTraversal, type Selector as Part, type PseudoSelector, parse } from "css-what";
import type { PageTree } from "../page-tree.ts";

/** The page as selectors see it. */
export interface Elements {
  readonly page: PageTree;
  /** The parent in the element's own tree, which is the document or one shadow root. */
  parent(node: number): number;
  /** Pays for one step of a search. False once the page's budget is spent. */
  afford(): boolean;
}

type Test = (node: number, elements: Elements) => boolean;

export interface Selector {
  readonly matches: Test;
  /** What every element that it matches has: ".class", "#id", a tag name, or else "*". */
  readonly key: string;
  readonly specificity: number;
}

const SPECIFICITY = { id: 1 << 16, class: 1 << 8, tag: 1 };
const MOST_PARTS = 64;
/** Nobody is pointing at the page. */
const INTERACTION = /^(?:hover|active|focus(?:-within|-visible)?|target|visited)$/;
/** Marks that a page's scripts take off as they start. */
const UNTIL_SCRIPTS_RUN = /^no-?js$|cloak$/;
/** Pseudo-classes that are valid, though they are not matched here. */
const VALID = /^(?:nth-.*|only-.*|(?:first|last)-of-type|has|empty|link|(?:dis|en)abled|host)$/;
const NEVER: Test = () => false;

const PSEUDO_CLASSES: ReadonlyMap<string, Test> = new Map<string, Test>([
  ["root", (node, { page }) => page.parent(node) === 0],
  ["first-child", (node, { page }) => page.previous(node) < 0],
  ["last-child", (node, { page }) => page.next(node) < 0],
  ["checked", (node, { page }) => page.attribute(node, "checked") !== undefined],
]);

const COMPARISONS: Readonly<Record<string, (value: string, wanted: string) => boolean>> = {
  exists: () => true,
  equals: (value, wanted) => value === wanted,
  element: (value, wanted) => value.split(/\s+/).includes(wanted),
  hyphen: (value, wanted) => `${value}-`.startsWith(`${wanted}-`),
  start: (value, wanted) => wanted !== "" && value.startsWith(wanted),
  end: (value, wanted) => wanted !== "" && value.endsWith(wanted),
  any: (value, wanted) => wanted !== "" && value.includes(wanted),
};

/** The selectors of a rule, or none if it is invalid. A part that is not understood gives the answer `inDoubt`. */
export function readSelectors(text: string, inDoubt: boolean): Selector[] {
  try {
    const list = parse(text);
    return inDoubt || !list.flat().some(mayBeInvalid) ? compileList(list, inDoubt) : [];
  } catch {
    return [];
  }
}

/** A browser drops the whole rule for one selector that it does not know. */
function mayBeInvalid(part: Part): boolean {
  if (part.type === "pseudo-element") return /^-(?!webkit-)/.test(part.name);
  if (part.type !== "pseudo" || Array.isArray(part.data)) return false;
  return !PSEUDO_CLASSES.has(part.name) && !INTERACTION.test(part.name) && !VALID.test(part.name);
}

function compileList(list: readonly Part[][], inDoubt: boolean): Selector[] {
  return list.filter(({ length }) => length <= MOST_PARTS).map((parts) => compile(parts, inDoubt));
}

/** Each part wraps the test of those to its left, so an element is tested before its ancestors are. */
function compile(parts: readonly Part[], inDoubt: boolean): Selector {
  let matches: Test = (_, elements) => elements.afford();
  let [key, specificity] = ["*", 0];
  for (const part of parts) {
    const left = matches;
    if (isTraversal(part)) {
      [matches, key] = [combine(part.type, left), "*"];
      continue;
    }
    const own = compilePart(part, inDoubt);
    matches = (node, elements) => own.matches(node, elements) && left(node, elements);
    specificity += own.specificity;
    if (own.key !== "*") key = own.key;
  }
  return { matches, key, specificity };
}

function combine(combinator: string, left: Test): Test {
  const isSideways = combinator === "adjacent" || combinator === "sibling";
  const isOneStep = combinator === "adjacent" || combinator === "child";
  return (node, elements) => {
    for (let other = node; elements.afford(); ) {
      other = isSideways ? elements.page.previous(other) : elements.parent(other);
      if (other <= 0) break;
      if (left(other, elements)) return true;
      if (isOneStep) break;
    }
    return false;
  };
}

function compilePart(part: Part, inDoubt: boolean): Selector {
  if (part.type === "attribute") return compileAttribute(part);
  if (part.type === "pseudo") return compilePseudoClass(part, inDoubt);
  if (part.type !== "tag") return { matches: () => part.type === "universal", key: "*", specificity: 0 };
  const tag = part.name.toLowerCase();
  return { matches: (node, { page }) => page.name(node) === tag, key: tag, specificity: SPECIFICITY.tag };
}

function compileAttribute({ name, action, value, ignoreCase }: AttributeSelector): Selector {
  // css-what marks `.class` and `#id` in this way.
  const sign = ignoreCase !== "quirks" ? "" : name === "id" ? "#" : ".";
  const fold = (text: string): string => (ignoreCase === true ? text.toLowerCase() : text);
  const [attribute, wanted, compare] = [name.toLowerCase(), fold(value), COMPARISONS[action]];
  const matches: Test = (node, { page }) => {
    if (sign === ".") return page.hasClass(node, value);
    const found = page.attribute(node, attribute);
    return found !== undefined && compare?.(fold(found), wanted) === true;
  };
  return {
    matches: UNTIL_SCRIPTS_RUN.test(sign === "." ? value : attribute) ? NEVER : matches,
    key: sign ? sign + value : "*",
    specificity: sign === "#" ? SPECIFICITY.id : SPECIFICITY.class,
  };
}

function compilePseudoClass({ name, data }: PseudoSelector, inDoubt: boolean): Selector {
  const unknown: Test =
    name === "host" ? (node, { page }) => inDoubt && page.shadowRootOf(node) === node : () => inDoubt;
  if (!Array.isArray(data)) {
    const matches = PSEUDO_CLASSES.get(name) ?? (INTERACTION.test(name) ? NEVER : unknown);
    return { matches, key: "*", specificity: SPECIFICITY.class };
  }
  const isNegated = name === "not";
  const inner = compileList(data, inDoubt !== isNegated);
  const known: Test = (node, elements) => inner.some(({ matches }) => matches(node, elements)) !== isNegated;
  return {
    matches: isNegated || name === "is" || name === "where" ? known : unknown,
    key: "*",
    specificity: name === "where" ? 0 : inner.reduce((most, own) => Math.max(most, own.specificity), 0),
  };
}
