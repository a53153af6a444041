import { closest, type Example, type Page, type Span } from "@wrapsmith/core/builder";
import { compileAncestor, compileCondition, compileStep, isVisible, nextOf, positionOf } from "../conditions.ts";
import { isAtTop } from "../execute.ts";
import type { Condition, Mark, Path, Step } from "../path.ts";
import { iconsOf } from "./icons.ts";
import { kindOfName, namesCurrent } from "./names.ts";
import type { Targets } from "./targets.ts";

/** Something that all the examples' elements have in common, which a path may demand. */
export interface Feature {
  /** How many steps above the element the path must go to say it. */
  readonly level: number;
  readonly condition?: Condition;
  readonly extra?: Pick<Path, "within" | "notWithin" | "rooted" | "visible">;
  /** What it adds to a path's fragility. */
  readonly cost: number;
  /** The fragility of a path that rests on it, if it means something. */
  readonly anchor?: number;
}

/** What the examples' elements have in common. */
export interface Common {
  /** The tags from the element upwards, as far as they agree. */
  readonly tags: readonly string[];
  readonly features: readonly Feature[];
}

const COST = {
  name: { telling: 0.05, styling: 0.5, passing: 1, generated: 1.3 },
  exactClass: 0.1,
  otherAttribute: 0.5,
  presence: 0.35,
  affix: 0.45,
  firstInRecord: 0.2,
  positionInRecord: 0.4,
  position: 0.8,
  countOfItems: 1.5,
  neighbour: 0.6,
  content: 0.25,
  current: 0.2,
  margin: 0.3,
};
export const ANCHOR = { declared: 0.1, name: 0.4, perLevel: 0.08, within: 0.65 };
const LIMITS = {
  levels: 14,
  conditionLevels: 7,
  within: 14,
  contents: 8,
  fromEnd: 3,
  fromEndInRecord: 20,
  value: 60,
  menuLinks: 40,
};

export const DECLARING = new Set([
  "itemprop",
  "itemtype",
  "property",
  "name",
  "rel",
  "headers",
  "data-label",
  "data-th",
]);
/** Such a `rel` says how to follow a link, and not what it is. */
const LINK_POLICY = /^(?:\s*(?:noopener|noreferrer|nofollow|external|ugc))+\s*$/;
const NAMING = /^(?:id|name|role|type|for|aria-label|slot|data-.*)$/;
const PER_ELEMENT = new Set(["href", "src", "srcset", "content", "value", "alt", "title", "datetime"]);

export function commonTo(examples: readonly Example[], targets: Targets, many: boolean): Common {
  const scopes = examples.map(({ scope }) => (targets.how.before ? scope.page.root : scope));
  const chains = targets.nodes.map((node, index) => chainOf(node, scopes[index] as Span));
  const [scope, chain] = [scopes[0] as Span, chains[0] as number[]];
  const { page } = scope;
  const allAt = (level: number, test: (node: number, scope: Span) => boolean): boolean =>
    chains.every((own, index) => own[level] !== undefined && test(own[level], scopes[index] as Span));

  const tags: string[] = [];
  for (const node of chain.slice(0, LIMITS.levels)) {
    if (!allAt(tags.length, compileStep({ tag: page.name(node) }))) break;
    tags.push(page.name(node));
  }
  // With one item in each scope, a position would only be a way to say "the first".
  const positionCost = many && new Set(scopes).size === scopes.length ? COST.countOfItems : 0;
  const features = tags.flatMap((_, level): Feature[] => {
    const node = chain[level] as number;
    const own = [
      ...namesOf(page, node, examples.length, level === 0 ? targets : undefined).map((name) => ({
        ...name,
        anchor: name.anchor && name.anchor + ANCHOR.perLevel * level,
      })),
      // Other pages may add a look-alike with one more class, such as an old price. In a list, that is a featured item.
      ...(level === 0 && !many ? exactClassOf(page, node, targets) : []),
      ...(node === scope.element ? [] : positionsOf(node, scope, positionCost)),
      ...(level === 0 ? contentsOf(page, node) : []),
      ...(many && level === 0 ? [] : currentnessOf(page, node, level)),
      ...(many && level === 0 ? [] : iconsOf(page, node, chain[0] as number, ANCHOR.within)),
    ];
    const shared =
      level < LIMITS.conditionLevels ? own.filter(({ condition }) => allAt(level, compileCondition(condition))) : [];
    const top = allAt(level, isAtTop) ? [{ level, extra: { rooted: true }, cost: 0.05 }] : [];
    return [...(level > 0 ? [{ level, cost: 0 }] : []), ...top, ...shared.map((feature) => ({ ...feature, level }))];
  });

  const within = chain
    .slice(2, 40)
    .flatMap((node, height) =>
      ancestorSteps(page, node, examples.length).map((own) => ({ ...own, cost: own.cost + 0.02 * height })),
    )
    .sort((a, b) => a.cost - b.cost)
    .slice(0, 2 * LIMITS.within)
    .filter(({ step }) => {
      const isBelow = compileAncestor(step);
      return targets.nodes.every((node, index) => isBelow(scopes[index] as Span)(node));
    })
    .slice(0, LIMITS.within)
    .map(({ step, cost, anchor }): Feature => ({ level: 0, extra: { within: [step] }, cost, anchor }));

  return {
    tags,
    features: [
      ...features,
      ...within,
      ...(many ? outsideMargins(page, chain) : []),
      ...(allAt(0, isVisible) ? [{ level: 0, extra: { visible: true }, cost: 0.3 }] : []),
    ],
  };
}

/** That a list is not also in the parts of a page that stand beside its content, which a "..." leaves open. */
function outsideMargins(page: Page, chain: readonly number[]): Feature[] {
  const tag = page.name(chain[0] as number);
  const hasItems = (margin: number): boolean => page.namedIn(tag, page.span(margin)).length > 0;
  return ["aside", "nav", "footer"]
    .filter((margin) => page.named(margin).some(hasItems) && closest(page, chain[0] as number, margin) < 0)
    .map((margin) => ({ level: 0, extra: { notWithin: [{ tag: margin }] }, cost: COST.margin }));
}

/** An element and its ancestors in the scope. */
export function chainOf(target: number, scope: Span): number[] {
  const chain: number[] = [];
  for (let node = target; node >= Math.max(1, scope.first); node = scope.page.parent(node)) chain.push(node);
  return chain;
}

export type Priced = Pick<Feature, "cost" | "anchor"> & { readonly condition: Condition };

function priceName(name: string, condition: Condition, anchor = ANCHOR.name): Priced {
  const kind = kindOfName(name);
  return { condition, cost: COST.name[kind], anchor: kind === "telling" ? anchor : undefined };
}

export function exactClassOf(page: Page, node: number, { how: { take } }: Targets): Priced[] {
  const [name, other] = page.classes(node);
  if (!name || other || (take && "attribute" in take && take.attribute === "class")) return [];
  const own = priceName(name, { attribute: "class", equals: page.attribute(node, "class") });
  return [{ ...own, cost: own.cost + COST.exactClass }];
}

/** The conditions on an element's classes and attributes. */
function namesOf(page: Page, node: number, exampleCount: number, targets?: Targets): Priced[] {
  const taken = targets?.how.take && "attribute" in targets.how.take ? targets.how.take.attribute : undefined;
  const classes = taken === "class" ? [] : page.classes(node).slice(0, 10);
  const found = classes.map((name) => priceName(name, { class: name }));
  for (const name of classes) {
    // Build tools put a hash after the name that the author gave.
    const stem =
      kindOfName(name) === "generated" && name === classes[0] && /^([a-z][\w-]{3,}?[-_]{1,3})[^-_]*\d/i.exec(name)?.[1];
    if (stem && kindOfName(stem) === "telling")
      found.push({ condition: { attribute: "class", startsWith: stem }, cost: 0.3, anchor: ANCHOR.name });
  }
  for (const [attribute, value] of [...page.attributes(node)].slice(0, 12)) {
    if (attribute === "class" || attribute.startsWith("on")) continue;
    if (attribute !== taken && targets) found.push({ condition: { attribute }, cost: COST.presence });
    if (attribute === taken || PER_ELEMENT.has(attribute)) {
      if (exampleCount > 1 || attribute === "href") found.push(...affixesOf(attribute, value, exampleCount));
    } else if (value.length <= LIMITS.value) {
      const condition = { attribute, equals: value };
      // In a feed, such a type only says how this one text is encoded.
      const isEncoding = page.isXml && attribute === "type" && /^(?:text|x?html)$/.test(value);
      if (attribute === "rel" && LINK_POLICY.test(value)) found.push({ condition, cost: COST.otherAttribute });
      else if (DECLARING.has(attribute) && (attribute !== "name" || page.name(node) === "meta"))
        found.push({ condition, cost: /\d{3}/.test(value) ? COST.name.generated : 0, anchor: ANCHOR.declared });
      else if (NAMING.test(attribute) && !isEncoding)
        found.push(priceName(value, condition, attribute === "id" ? ANCHOR.name - 0.05 : ANCHOR.name + 0.1));
      else found.push({ condition, cost: COST.otherAttribute });
      const stem = attribute === "id" && /^(\D{3,})\d/.exec(value)?.[1];
      if (stem) found.push({ condition: { attribute, startsWith: stem }, cost: 0.3, anchor: ANCHOR.within });
    }
  }
  return found;
}

/** The first segments of an address, and its extension. */
function affixesOf(attribute: string, value: string, exampleCount: number): Priced[] {
  const cost = COST.affix + (exampleCount > 1 ? 0 : 0.3);
  const starts = [...value.slice(0, LIMITS.value).matchAll(/[^/][/?:=#]+/g)]
    .slice(0, 3)
    .map(({ index, 0: mark }) => value.slice(0, index + mark.length));
  const extension = /\.[a-z]\w{1,3}$/i.exec(value.slice(-5))?.[0];
  return [
    ...starts.map((startsWith, index) => ({ condition: { attribute, startsWith }, cost: cost + 0.1 * index })),
    ...(extension ? [{ condition: { attribute, endsWith: extension }, cost }] : []),
  ];
}

function positionsOf(node: number, scope: Span, extraCost: number): Priced[] {
  const { page } = scope;
  const inRecord = scope.first > 0;
  const price = (nth: number): Priced => {
    const base = inRecord ? (nth === 1 ? COST.firstInRecord : COST.positionInRecord) : COST.position;
    return {
      condition: { nth },
      cost: extraCost + base + (nth < 0 ? 0.15 : 0) + (inRecord ? 0.03 : 0.15) * Math.log2(Math.abs(nth)),
    };
  };
  const [fromEnd, previous] = [positionOf(node, scope, true), page.previous(node)];
  // To follow its own tag is only not to be the first, which is a position too.
  const least = page.name(previous) === page.name(node) ? price(2).cost : 0;
  return [
    price(positionOf(node, scope, false)),
    ...(fromEnd >= (inRecord ? -LIMITS.fromEndInRecord : -LIMITS.fromEnd) ? [price(fromEnd)] : []),
    ...(previous >= scope.first
      ? [{ condition: { after: page.name(previous) }, cost: Math.max(least, extraCost + COST.neighbour) }]
      : []),
  ];
}

/** That an element is the current one of its kind, or holds or heads that. It moves from page to page, as the value does. */
function currentnessOf(page: Page, node: number, level: number): Priced[] {
  const marksOn = (element: number): Mark[] => [
    ...page.classes(element).flatMap((name) => (namesCurrent(name) ? { class: name } : [])),
    ...["aria-current", "aria-selected"].flatMap((attribute) => {
      const equals = page.attribute(element, attribute);
      return equals && equals !== "false" ? { attribute, equals } : [];
    }),
  ];
  const next = nextOf(page, node);
  const inner = page.name(node) === "li" ? page.namedIn("a", page.span(node)).slice(0, LIMITS.menuLinks) : [];
  const anchor = ANCHOR.within + ANCHOR.perLevel * level;
  return [
    ...marksOn(node).map((condition) => ({ condition, cost: COST.current, anchor })),
    ...[
      ...(next < 0 ? [] : marksOn(next)).map((marked) => ({ precedes: page.name(next), marked })),
      ...inner.flatMap(marksOn).map((marked) => ({ has: "a", marked })),
    ].map((condition) => ({ condition, cost: COST.current + COST.content, anchor })),
  ];
}

export function tagsIn(page: Page, node: number): string[] {
  const tags = new Set<string>();
  for (let inner = node + 1; inner <= Math.min(page.last(node), node + 100); inner++)
    if (!page.isText(inner)) tags.add(page.name(inner));
  return [...tags].slice(0, LIMITS.contents);
}

function contentsOf(page: Page, node: number): Priced[] {
  return tagsIn(page, node).map((has) => ({
    condition: { has },
    cost: COST.content + (/^(?:b|i|em|strong|br)$/.test(has) ? 0.3 : 0),
  }));
}

function ancestorSteps(
  page: Page,
  node: number,
  exampleCount: number,
): (Pick<Feature, "cost" | "anchor"> & { step: Step })[] {
  const tag = page.name(node);
  if (tag === "body" || tag === "html") return [];
  const named = namesOf(page, node, exampleCount).map(({ condition, cost, anchor }) => ({
    step: { tag, where: [condition] },
    cost: cost + 0.05,
    anchor: anchor && ANCHOR.within,
  }));
  return tag === "div" || tag === "span" ? named : [...named, { step: { tag }, cost: 0.35 }];
}
