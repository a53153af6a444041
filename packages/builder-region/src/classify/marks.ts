import { ADVERT_WORDS, firstAtLeast, type Page } from "@wrapsmith/core/builder";
import { HEADING } from "../rule.ts";

/** What an element's tag, role, classes and id may say that it is. Each is a feature of the blocks in it. */
const VOCABULARY = {
  advert: `${ADVERT_WORDS.join(" ")} adv adslot adunit banner commercial dfp promo promotion`,
  sharing: "share sharebar shares sharing social follow like likes reactions",
  teaser:
    "related recommended recommendations recirculation teaser teasers readmore readalso morestories popular trending",
  appeal: "newsletter subscribe subscription signup cta donate cookie cookies consent modal popup",
  credits: "author byline bio meta date dateline timestamp tags signature sig disclaimer copyright",
  comments: "comment comments replies",
  menu: "nav navigation navbar menu toolbar actions breadcrumb breadcrumbs pagination toc form button",
  margin: "header footer contentinfo",
  aside: "aside sidebar complementary seealso",
  caption: "caption figcaption credit credits",
  media: "figure gallery slider slideshow carousel photo image img picture video player",
};

export type Mark = keyof typeof VOCABULARY;

/** An element with only these marks illustrates the text, so its images stay when its words go. */
export const ILLUSTRATION: readonly Mark[] = ["caption", "media"];

/** With these, a page says outright that an element is no content. */
export const DECLARED: readonly Mark[] = ["advert", "sharing", "appeal", "menu"];

const MARK_OF = new Map(
  Object.entries(VOCABULARY).flatMap(([mark, words]) => words.split(" ").map((word) => [word, mark as Mark] as const)),
);
/** Such a class tells a state, a topic, a style or a name in code, and not what the element is. */
const NO_NAME = /^(?:has|is|no|not|with|tag|category|hljs|token|language)-|[:[(.]/;
/** Words that are long enough to be known when they are run together with others, as in "inlinegallery". */
const RUN_TOGETHER =
  /advert|sponsor|newsletter|(?<!un|cor)related|gallery|slideshow|carousel|caption|breadcrumb|sharebar|sidebar/;
/** An author's own box or notes, which are a part of the text wherever they are set. */
const NOTE =
  /(?<![a-z])(?:(?:foot|end|side|margin)?notes?|admonition|callout|tip|hint|important|warning|caution|danger)(?![a-z])/i;
/** How many elements may be wrapped around a panel's title. */
const WRAPPERS = 3;
/** Nodes into a section within which its heading starts. */
const HEADING_REACH = 12;
const NONE: readonly Mark[] = [];

/** A page uses a few names many times. */
const marksByName = (): Map<string, Mark[]> => new Map();

/** Where a word of the vocabulary means something else, which is content. */
const EXCEPTIONS: Partial<Record<Mark, (page: Page, node: number) => boolean>> = {
  aside: isNote,
  margin: (page, node) => isNote(page, node) || titlesPanel(page, node),
  menu: titlesPanel,
  caption: (page, node) => showsText(page, page.parent(node)),
  media: showsText,
  // Highlighters call a remark in code so, and do not all use `pre`.
  comments: (page, node) => page.name(node) === "span" && page.hasClass(node, "comment"),
};

export function marksOf(page: Page, node: number): readonly Mark[] {
  const marks = marksNamed(page, node);
  return marks.length === 0 ? NONE : marks.filter((mark) => !EXCEPTIONS[mark]?.(page, node));
}

function isNote(page: Page, node: number): boolean {
  return NOTE.test(`${page.attribute(node, "class") ?? ""} ${page.attribute(node, "role") ?? ""}`);
}

/** Whether a button or a header is the title of a part that opens and shuts, as the question of an accordion is. */
function titlesPanel(page: Page, node: number): boolean {
  let title = node;
  for (let level = 0; level < WRAPPERS && page.previous(title) < 0 && page.next(title) < 0; level++) {
    title = page.parent(title);
    if (HEADING.test(page.name(title))) return true;
  }
  const panel = page.next(title);
  if (panel < 0 || !page.isBlock(panel)) return false;
  if (page.showingOf(panel) === "folded") return true;
  const end = Math.min(page.last(title), title + HEADING_REACH);
  for (let own = title; own <= end; own++) if (page.attribute(own, "aria-expanded") === "true") return true;
  return false;
}

/** Whether an element is a figure of a table, a quotation or code, and of no picture. */
function showsText(page: Page, node: number): boolean {
  const holds = (tag: string): boolean => page.holds(node, page.named(tag)[firstAtLeast(page.named(tag), node)] ?? -1);
  return page.name(node) === "figure" && ["table", "blockquote", "pre"].some(holds) && !holds("img");
}

function marksNamed(page: Page, node: number): readonly Mark[] {
  const tag = page.name(node);
  // A table's `caption` is its title.
  const own = tag === "caption" ? undefined : MARK_OF.get(tag);
  if (!page.hasAttributes(node)) return own ? [own] : NONE;
  const known = page.cached(marksByName);
  const marksFor = (name: string): Mark[] =>
    known.get(name) ?? (known.set(name, marksOfName(name)).get(name) as Mark[]);
  const names = [...page.classes(node), page.attribute(node, "role") ?? ""];
  const ofId = marksFor(page.attribute(node, "id") ?? "");
  return [...(own ? [own] : []), ...names.flatMap(marksFor), ...(ofId.length > 0 && isAnchor(page, node) ? [] : ofId)];
}

/** Whether an element's id is there to be linked to, and so is made of its words: that of a heading, a term or a section. */
function isAnchor(page: Page, node: number): boolean {
  const tag = page.name(node);
  if (HEADING.test(tag) || tag === "dt" || tag === "a") return true;
  const kindOf = (own: number): string => [page.name(own), ...page.classes(own)].join(".");
  const isSection = (own: number): boolean => kindOf(own) === kindOf(node) && opensWithHeading(page, own);
  const neighbours = [page.parent(node), elementBeside(page, node, -1), elementBeside(page, node, 1)];
  return kindOf(node) !== "div" && isSection(node) && neighbours.some((own) => own > 0 && isSection(own));
}

function elementBeside(page: Page, node: number, way: 1 | -1): number {
  const step = (own: number): number => (way < 0 ? page.previous(own) : page.last(own) + 1);
  const isSibling = (own: number): boolean => own > 0 && own < page.size && page.parent(own) === page.parent(node);
  let own = step(node);
  while (isSibling(own) && page.isText(own)) own = step(own);
  return isSibling(own) ? own : -1;
}

function opensWithHeading(page: Page, node: number): boolean {
  const end = Math.min(page.last(node), node + HEADING_REACH);
  for (let own = node + 1; own <= end && !(page.isText(own) && !page.isBlank(own)); own++)
    if (HEADING.test(page.name(own))) return true;
  return false;
}

/** A forum names the box around a quotation, which also says whose it is. A pull quote repeats the text. */
export function isQuotation(page: Page, node: number): boolean {
  if (page.name(node) === "blockquote") return true;
  const names = page.hasAttributes(node) ? page.attribute(node, "class") : undefined;
  return names !== undefined && /quote/i.test(names) && !/pull/i.test(names);
}

function marksOfName(name: string): Mark[] {
  if (NO_NAME.test(name)) return [];
  // A hash may spell "ad".
  const words = (name.replace(/[\da-f]{12,}/g, "").match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) =>
    word.toLowerCase(),
  );
  return words.flatMap(
    (word, index) =>
      MARK_OF.get(word + (words[index + 1] ?? "")) ?? MARK_OF.get(RUN_TOGETHER.exec(word)?.[0] ?? word) ?? [],
  );
}
