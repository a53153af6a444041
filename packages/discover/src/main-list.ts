// Tells a page's main list from its menus, filters and pagers, and a list page from a page about one thing.
import type { Page } from "@wrapsmith/core";
import { sampleEvenly } from "@wrapsmith/core/builder";
import { mean } from "@wrapsmith/core/tools";
import { chancesOf, type Features, overlapOf, shareOf, type Weights } from "./odds.ts";
import { countIn, liesIn, outlineOf, REGION, styleOf, titleOf } from "./outline.ts";
import { type Region, regionsOf } from "./records.ts";

export interface ListOption {
  /** Undefined for the option that the page has no main list. */
  readonly region: Region | undefined;
  readonly features: Features;
}

const SAMPLED = { records: 10, nodes: 120 };
/** In characters. */
const MENU_ENTRY = 30;
const SUBJECT = /"@type"\s*:\s*\[?\s*"(?:Recipe|\w*Article|\w*Posting|Product|Event|Book|Movie|Restaurant|Course)"/g;
const LIST_WORD = /result|item|product|card|post|entry|row|listing|hit|teaser/i;

/** The lists that `page` may be about, and last the option that there is none. `other` is another page of its kind. */
export function listOptions(page: Page, other: Page | undefined): ListOption[] {
  const template = new Set(other?.root.textNodes.map((node) => other.text(node)));
  const lists = regionsOf(page)
    .filter((region) => !isMenu(page, region))
    .map((region) => ({ region, features: listFeatures(page, region, template) }));
  const ogType = page.named("meta").find((node) => page.attribute(node, "property") === "og:type");
  const features = {
    none: 1,
    noneAmongPages: other !== undefined,
    noneWithSubject: page.source.match(SUBJECT)?.length === 1,
    noneWithOpenGraph: ogType !== undefined && /article|product$|book/.test(page.attribute(ogType, "content") ?? ""),
    noneWithSearch: /search|results/i.test(page.cached(titleOf)),
  };
  return [...lists, { region: undefined, features }];
}

/** A few words each, in the page's frame. That is no data even on a page that has nothing else. */
function isMenu(page: Page, { firsts, lasts }: Region): boolean {
  const { text } = page.cached(outlineOf);
  const frame = REGION.landmark | REGION.furniture | REGION.control | REGION.hidden;
  return firsts.every(
    (first, at) => liesIn(page, first, frame) && countIn(text, first, lasts[at] as number) < MENU_ENTRY,
  );
}

export interface RankedLists {
  /** The likeliest first. */
  readonly regions: readonly Region[];
  /** The probability that the page has a main list at all. */
  readonly chance: number;
}

export function rankLists(options: readonly ListOption[], weights: Weights): RankedLists {
  const chances = chancesOf(
    options.map(({ features }) => features),
    weights,
  );
  const order = [...options.keys()].sort((a, b) => (chances[b] as number) - (chances[a] as number));
  return { regions: order.flatMap((index) => options[index]?.region ?? []), chance: 1 - (chances.at(-1) as number) };
}

function listFeatures(page: Page, { firsts, lasts }: Region, template: ReadonlySet<string>): Features {
  const outline = page.cached(outlineOf);
  const counts = (totals: Int32Array): number[] =>
    firsts.map((first, at) => countIn(totals, first, lasts[at] as number));
  const lengths = counts(outline.text);
  const [length, count] = [mean(lengths), firsts.length];
  const [start, end] = [firsts[0] as number, lasts.at(-1) as number];
  const all = countIn(outline.text, 0, page.size - 1);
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
    density: (length * count) / countIn(outline.text, start, end),
    length: Math.log(Math.min(length, 300)),
    huge: Math.log(Math.max(1, length / 600)),
    unevenness: Math.min(2, Math.sqrt(mean(lengths.map((own) => (own / length - 1) ** 2)))),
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
    rows: page.name(start) === "tr",
    paragraphs: shareOf(firsts, (first) => /^(?:p|h\d)$/.test(page.name(first))),
    sameTag: shareOf(firsts, (first) => page.name(first) === page.name(start)),
    siblings: shareOf(firsts, (first) => page.parent(first) === page.parent(start)),
    trailing: shareOf(firsts, (first, at) => page.last(first) !== lasts[at]),
    namedAsItem: shareOf(sample, ({ classes }) => LIST_WORD.test(classes)),
    inLandmark: within(REGION.landmark),
    inFurniture: within(REGION.furniture | REGION.control),
    inHidden: within(REGION.hidden),
    inMain: within(REGION.main),
    late: countIn(outline.text, 0, start) / all,
    onOtherPage: shareOf(texts, (text) => template.has(text)),
  };
}

interface Glance {
  readonly parts: ReadonlySet<string>;
  readonly texts: readonly string[];
  readonly classes: string;
  /** The address and the length of the link with most words. */
  readonly link: string | undefined;
  readonly linkLength: number;
}

/** What the start of a record is made of. */
function glance(page: Page, first: number, last: number): Glance {
  const { text } = page.cached(outlineOf);
  const [parts, texts] = [new Set<string>(), [] as string[]];
  let [link, linkLength] = [0, -1];
  for (let node = first; node <= Math.min(last, first + SAMPLED.nodes); node++) {
    const length = countIn(text, node, page.last(node));
    if (page.name(node) === "a" && length > linkLength) [link, linkLength] = [node, length];
    if (length === 0) node = page.last(node);
    else if (page.isText(node)) texts.push(page.text(node));
    else parts.add(node === first ? page.name(node) : `${page.name(node)}.${styleOf(page, node)}`);
  }
  const href = link ? page.attribute(link, "href") : undefined;
  const classes = page.attribute(first, "class") ?? "";
  return { parts, texts, classes, link: href?.startsWith("#") ? undefined : href, linkLength: Math.max(0, linkLength) };
}
