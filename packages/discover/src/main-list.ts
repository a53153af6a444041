// Tells a page's main list from its menus, filters and pagers, and a list page from a page about one thing.
import type { Page } from "@wrapsmith/core";
import { firstAtLeast, isAdvert, sampleEvenly } from "@wrapsmith/core/builder";
import { type Features, mean, scoreOf, shareOf, softmax, sum, type Weights } from "@wrapsmith/core/tools";
import { overlapOf } from "./counting.ts";
import { factAt } from "./facts.ts";
import { nextLink } from "./next-page.ts";
import { countIn, FRAME, liesIn, outlineOf, REGION, styleOf, titleOf } from "./outline.ts";
import { type Region, regionsOf } from "./records.ts";
import { leadFeatures, subjectFeatures } from "./subject.ts";

export interface ListOption {
  /** Undefined for the option that the page has no main list. */
  readonly region: Region | undefined;
  readonly features: Features;
}

const SAMPLED = { records: 10, nodes: 120 };
/** In characters. */
const MENU_ENTRY = 30;
const SUBJECT = /"@type"\s*:\s*\[?\s*"(?:Recipe|\w*Article|\w*Posting|Product|Event|Book|Movie|Restaurant|Course)"/g;
/** The address of the same list, filtered. */
const NARROWING = /^\?|[?&](?:filter|facet|refine|f\W)/i;
const LIST_WORD = /result|item|product|card|post|entry|row|listing|hit|teaser/i;

/** The lists that `page` may be about, and last the option that there is none. `other` is another page of its kind. */
export function listOptions(page: Page, other: Page | undefined): ListOption[] {
  const template = new Set(other?.root.textNodes.map((node) => other.text(node)));
  const { text } = page.cached(outlineOf);
  // The running total of the text that the other page does not have.
  const ownText = new Int32Array(page.size + 1);
  for (let node = 0; other && node < page.size; node++) {
    const length = countIn(text, node, node);
    ownText[node + 1] = (ownText[node] as number) + (length > 0 && !template.has(page.text(node)) ? length : 0);
  }
  const lists = regionsOf(page)
    .filter((region) => !isMenu(page, region))
    .map((region) => ({ region, features: listFeatures(page, region, template, ownText, other) }));
  const ogType = page.named("meta").find((node) => page.attribute(node, "property") === "og:type");
  const features = {
    none: 1,
    noneAmongPages: other !== undefined,
    noneWithSubject: page.source.match(SUBJECT)?.length === 1,
    noneWithOpenGraph: ogType !== undefined && /article|product$|book/.test(page.attribute(ogType, "content") ?? ""),
    noneWithSearch: /search|results/i.test(page.cached(titleOf)),
    noneWithQuery: page.named("input").some((node) => isQuery(page, node)),
    ...subjectFeatures(page),
    noneWithPager: nextLink(page, { firsts: [0], lasts: [0] }) !== undefined,
  };
  return [...lists, { region: undefined, features }];
}

/** A search box that is filled in with words of the page's title. */
function isQuery(page: Page, input: number): boolean {
  const value = page.attribute(input, "value")?.trim();
  const isBox = /^(?:text|search)$/.test(page.attribute(input, "type") ?? "text");
  return isBox && !!value && page.cached(titleOf).includes(value);
}

/** A few words each, in the page's frame. That is no data even on a page that has nothing else. */
function isMenu(page: Page, { firsts, lasts }: Region): boolean {
  const { text } = page.cached(outlineOf);
  return firsts.every(
    (first, at) => liesIn(page, first, FRAME) && countIn(text, first, lasts[at] as number) < MENU_ENTRY,
  );
}

export interface RankedLists {
  /** The likeliest first. */
  readonly regions: readonly Region[];
  /** The probability that the page has a main list at all. */
  readonly chance: number;
}

export function rankLists(options: readonly ListOption[], weights: Weights): RankedLists {
  const chances = softmax(options.map(({ features }) => scoreOf(features, weights)));
  const order = [...options.keys()].sort((a, b) => (chances[b] as number) - (chances[a] as number));
  return { regions: order.flatMap((index) => options[index]?.region ?? []), chance: 1 - (chances.at(-1) as number) };
}

function listFeatures(
  page: Page,
  { firsts, lasts }: Region,
  template: ReadonlySet<string>,
  ownText: Int32Array,
  other: Page | undefined,
): Features {
  const outline = page.cached(outlineOf);
  const counts = (totals: Int32Array): number[] =>
    firsts.map((first, at) => countIn(totals, first, lasts[at] as number));
  const lengths = counts(outline.text);
  const [length, count] = [mean(lengths), firsts.length];
  const sorted = Int32Array.from(lengths).sort();
  const quartile = (which: number): number => 1 + (sorted[Math.round((which * (count - 1)) / 4)] as number);
  const [start, middle, end] = [firsts[0] as number, firsts[count >> 1] as number, lasts.at(-1) as number];
  const all = countIn(outline.text, 0, page.size - 1);
  const { content, alike } = page.cached(censusOf);
  const sample = sampleEvenly([...firsts.keys()], SAMPLED.records).map((at) =>
    glance(page, firsts[at] as number, lasts[at] as number),
  );
  const likeness = sample.slice(1).map(({ parts }, at) => overlapOf(parts, sample[at]?.parts ?? parts));
  const texts = sample.flatMap((own) => own.texts);
  const within = (region: number): number => shareOf(firsts, (first) => liesIn(page, first, region));
  const linked = mean(counts(outline.linkText)) / length;
  return {
    count: Math.log(Math.min(count, 60)),
    few: count < 4,
    coverage: Math.log((length * count) / all),
    contentCoverage: Math.min(0, Math.log((length * count) / (1 + content))),
    leavesLookAlikes: Math.min(1, Math.max(0, 2 * Math.log((alike.get(lookOf(page, middle)) ?? 1) / count))),
    leavesSiblings: Math.min(1, Math.log1p(twinsLeftOut(page, firsts) / count)),
    oddEnd: count > 2 && (isStray(page, firsts) || isStray(page, firsts.toReversed())),
    density: (length * count) / countIn(outline.text, start, end),
    length: Math.log(Math.min(length, 300)),
    huge: Math.log(Math.max(1, quartile(2) / 600)),
    unevenness: Math.min(2, Math.sqrt(mean(lengths.map((own) => (own / length - 1) ** 2)))),
    spread: Math.log(quartile(3) / quartile(1)),
    likeness: mean(likeness),
    leastLikeness: Math.min(...likeness),
    parts: Math.log(Math.min(8, texts.length / sample.length + 0.5)),
    onePart: shareOf(sample, (own) => own.texts.length < 2),
    variety: new Set(texts).size / Math.max(1, texts.length),
    withLink: shareOf(counts(outline.links), (own) => own > 0),
    manyLinks: Math.log(Math.max(1, mean(counts(outline.links)) / 4)),
    ownLinks: new Set(sample.flatMap(({ link }) => link ?? [])).size / sample.length,
    linkLength: mean(sample.map(({ linkLength }) => Math.log(1 + Math.min(40, linkLength)))),
    onlyLinks: linked > 0.9,
    withHeading: shareOf(counts(outline.headingText), (own) => own > 0),
    withImage: shareOf(counts(outline.images), (own) => own > 0),
    withDigits: shareOf(sample, (own) => own.texts.some((text) => /\d/.test(text))),
    withPrice: shareOf(sample, (own) => own.texts.some((text) => /\p{Sc}/u.test(text))),
    rows: page.name(start) === "tr",
    cells: page.name(start) === "td" && page.parent(start) === page.parent(firsts[1] as number),
    underHeadings: page.name(start) === "tr" && page.name(rowBefore(page, start) + 1) === "th",
    paragraphs: shareOf(firsts, (first) => /^(?:p|h\d)$/.test(page.name(first))),
    sameTag: shareOf(firsts, (first) => page.name(first) === page.name(start)),
    siblings: shareOf(firsts, (first) => page.parent(first) === page.parent(start)),
    sameClass: shareOf(firsts, (first) => styleOf(page, first) === styleOf(page, middle)),
    leadingLink: shareOf(sample, ({ isHeadLinked }) => isHeadLinked),
    trailing: shareOf(firsts, (first, at) => page.last(first) !== lasts[at]),
    namedAsItem: shareOf(sample, ({ classes }) => LIST_WORD.test(classes)),
    withControls: shareOf(sample, (own) => own.isMostlyIn(REGION.control)),
    withFurniture: shareOf(sample, (own) => own.isMostlyIn(REGION.furniture)),
    withCounts: shareOf(sample, (own) => own.texts.length < 4 && /^\D+[([]?\d+[)\]]?$/.test(own.texts.join("").trim())),
    narrowing: shareOf(sample, ({ link }) => NARROWING.test(link ?? "")),
    adverts: shareOf(sample, ({ isAdvertised }) => isAdvertised),
    ofFacts: shareOf(sample, ({ isFact }) => isFact),
    pricedCards:
      shareOf(sample, (own) => own.link && own.texts.some((text) => /\p{Sc}/u.test(text))) *
      shareOf(counts(outline.images), (own) => own > 0),
    ...leadFeatures(page, start),
    ownCoverage: other ? Math.log((1 + sum(counts(ownText))) / (1 + countIn(ownText, 0, page.size - 1))) : 0,
    inLandmark: within(REGION.landmark),
    inFurniture: within(REGION.furniture | REGION.control),
    inHidden: within(REGION.hidden),
    inMain: within(REGION.main),
    late: countIn(outline.text, 0, start) / all,
    onlyOnThisPage: other && styleOf(page, middle) ? !other.cached(censusOf).alike.has(lookOf(page, middle)) : 0,
    onOtherPage: shareOf(texts, (text) => template.has(text)),
  };
}

/** How many elements beside the middle record have its tag and class, and are no records. */
function twinsLeftOut(page: Page, firsts: readonly number[]): number {
  const middle = firsts[firsts.length >> 1] as number;
  if (!styleOf(page, middle)) return 0;
  const key = twinKey(page, middle);
  const taken = firsts.filter((first) => twinKey(page, first) === key);
  return Math.max(0, (page.cached(censusOf).alike.get(key) ?? 0) - taken.length);
}

/** Whether the first of these stands apart from the next two, and has another tag or class than any of the rest. */
function isStray(page: Page, [first = 0, ...rest]: readonly number[]): boolean {
  const [second = 0, third = 0] = rest;
  const isApart = page.parent(first) !== page.parent(second) && page.parent(second) === page.parent(third);
  return isApart && rest.every((own) => lookOf(page, own) !== lookOf(page, first));
}

/** The row before a table's row, which may be in its head. */
function rowBefore(page: Page, row: number): number {
  const rows = page.named("tr");
  return rows[firstAtLeast(rows, row) - 1] ?? 0;
}

const lookOf = (page: Page, node: number): string =>
  `${page.name(node)}.${styleOf(page, node) || `>${page.parent(node)}`}`;

const twinKey = (page: Page, node: number): string => `${page.parent(node)} ${lookOf(page, node)}`;

/** How much text the page has outside its frame, and how many elements with text have each look: in all, and in one parent. */
function censusOf(page: Page): { content: number; alike: Map<string, number> } {
  const { text, elements } = page.cached(outlineOf);
  const alike = new Map<string, number>();
  let content = 0;
  for (let node = 1; node < page.size; node++) if (!liesIn(page, node, FRAME)) content += countIn(text, node, node);
  for (const node of elements) {
    if (countIn(text, node, page.last(node)) === 0) continue;
    for (const look of [lookOf(page, node), twinKey(page, node)]) alike.set(look, (alike.get(look) ?? 0) + 1);
  }
  return { content, alike };
}

interface Glance {
  readonly parts: ReadonlySet<string>;
  readonly texts: readonly string[];
  readonly classes: string;
  /** The address and the length of the link with most words. */
  readonly link: string | undefined;
  readonly linkLength: number;
  /** Whether most of its texts lie in a region, as a filter's do in labels or buttons. */
  readonly isMostlyIn: (region: number) => boolean;
  /** That link is a heading. */
  readonly isHeadLinked: boolean;
  readonly isAdvertised: boolean;
  /** It is one caption with its value. */
  readonly isFact: boolean;
}

/** What the start of a record is made of. */
function glance(page: Page, first: number, last: number): Glance {
  const { text, headingText } = page.cached(outlineOf);
  const [parts, texts] = [new Set<string>(), [] as string[]];
  const textNodes: number[] = [];
  let [link, linkLength] = [0, -1];
  for (let node = first; node <= Math.min(last, first + SAMPLED.nodes); node++) {
    const length = countIn(text, node, page.last(node));
    if (page.name(node) === "a" && length > linkLength) [link, linkLength] = [node, length];
    if (length === 0) node = page.last(node);
    else if (page.isText(node)) {
      texts.push(page.text(node));
      textNodes.push(node);
    } else parts.add(node === first ? page.name(node) : `${page.name(node)}.${styleOf(page, node)}`);
  }
  const href = link ? page.attribute(link, "href") : undefined;
  const classes = page.attribute(first, "class") ?? "";
  const isHeadLinked =
    link > 0 && (liesIn(page, link, REGION.heading) || countIn(headingText, link, page.last(link)) > 0);
  const fact = factAt(page.span(textNodes[0] ?? first));
  return {
    isAdvertised: isAdvert(page, first, textNodes),
    isFact: fact?.isMarked === true && fact.value.last >= (textNodes.at(-1) ?? last),
    parts,
    texts,
    classes,
    isHeadLinked,
    isMostlyIn: (region) => shareOf(textNodes, (node) => liesIn(page, node, region)) > 0.5,
    link: href?.startsWith("#") ? undefined : href,
    linkLength: Math.max(0, linkLength),
  };
}
