import { ADVERT_WORDS, type Page } from "@wrapsmith/core/builder";
import { endsSentence, isCell, isEmphasised, isHeading, isMostlyLink, leadInOf } from "../read/looks.ts";
import { type Block, inherit, type Outline } from "../read/outline.ts";
import type { Prose } from "../read/prose.ts";
import type { RegionRule } from "../rule.ts";
import { DECLARED, ILLUSTRATION, type Mark } from "./marks.ts";

/** What is known of a text besides its markup. */
export interface Setting extends Pick<RegionRule, "technical"> {
  /** It is one of several on its page, as a post or a review is. */
  readonly isPost?: boolean;
  /** It is found by its looks, so no label says where it starts. */
  readonly isSought?: boolean | undefined;
}

/** The features that a block has, each from 0 to 1. */
export type Features = Record<string, number>;

const LENGTH = { short: 40, long: 150, headline: 15 };
/** A text with this share of its blocks in code or definitions is wholly a reference work. */
const TECHNICAL_SHARE = 0.1;
/** "Figure 2.1" or "Listing 4:", which the text refers to, and so a part of it. */
const NUMBERED = /^\p{L}{3,12}\.? \d{1,3}(?:[.-]\d|[.:] )/u;
const ADDRESS = /\w:\/\/|^www\./;
const ADVERT_NOTICE = new RegExp(
  `^[^\\p{L}\\p{N}]*(?:${ADVERT_WORDS.join("|")}|sponsored content|(?:story|article) continues.{0,30})[^\\p{L}\\p{N}]*$`,
  "iu",
);
/** The words with which a site sends its readers to another of its articles. */
const READ_ALSO =
  /^\W*(?:read (?:more|also|next)|also read|related|more|don't miss|(?:à )?lire aussi|lesen sie auch|auch interessant|le[ae] también|leia também|leggi anche|lees ook|les også|baca juga|читайте также)(?!\p{L})/iu;

const isInCapitals = (text: string): boolean => /\p{Lu}{2} \p{Lu}{2}/u.test(text) && !/\p{Ll}{2}/u.test(text);

/** How far a text is a reference work and not running prose, from 0 to 1. */
export function technicalityOf({ page, blocks }: Outline): number {
  if (page.cached(declaresChapter)) return 1;
  // A table has many blocks, and any text may have one.
  const counted = blocks.filter((block) => block.hasCode || !isCell(block));
  const isTechnical = ({ hasCode, element }: Block): boolean =>
    hasCode || [element, element.parent].some((own) => own?.tag === "dt" || own?.tag === "dd");
  return Math.min(1, counted.filter(isTechnical).length / (TECHNICAL_SHARE * (counted.length || 1)));
}

/** Whether a page says that it is a part of a book. */
function declaresChapter(page: Page): boolean {
  const leadsUp = (node: number): boolean => /^(?:up|contents|toc)$/i.test(page.attribute(node, "rel") ?? "");
  return page.named("link").some(leadsUp) && !page.cached(declaresArticle);
}

/** Whether a page says that it is an article, as those of newspapers and blogs do for social networks. */
function declaresArticle(page: Page): boolean {
  const isArticle = (node: number): boolean =>
    page.attribute(node, "property") === "og:type" && page.attribute(node, "content") === "article";
  return page.named("meta").some(isArticle);
}

/**
 * The features of each block. Looks that mean a teaser in an article mean nothing in a reference work, where links,
 * captions and boxes are content, so they are scaled by how far the text is running prose. In a post, links are its author's.
 */
export function featuresOf(outline: Outline, prose: Prose, setting: Setting): Features[] {
  const { page, blocks } = outline;
  const { isPost = false, isSought = false } = setting;
  const technical = isPost ? 0 : Math.max(setting.technical ?? 0, technicalityOf(outline));
  const inProse = 1 - technical;
  const inArticle = isPost ? 0 : inProse;
  const isArticle = page.cached(declaresArticle);
  const inDeclaredArticle = inArticle * Number(isArticle);
  const scaleOf = (mark: Mark): number => {
    if (DECLARED.includes(mark) || mark === "teaser" || (mark === "comments" && isArticle)) return 1;
    return mark === "aside" || ILLUSTRATION.includes(mark) ? inArticle : inProse;
  };

  const isDisplay = inherit(outline, false, ({ tag }, above) => above || /^(?:blockquote|table|pre)$/.test(tag));
  const isBody = (block: Block): boolean => prose.isUsual(block) && endsSentence(block) && !isMostlyLink(block);
  const [first, last] = [blocks.findIndex(isBody), blocks.findLastIndex(isBody)];
  const title = isSought ? blocks.findIndex(({ element }, index) => element.tag === "h1" && index < first) : -1;

  return blocks.map((block, index) => {
    const { element, holder, length, linked, span, hasCode } = block;
    const isItem = /^(?:li|dt|dd)$/.test(element.tag);
    // Headings, cells and code are short and have no full stops, so only their surroundings are judged.
    const isExempt = isHeading(block) || isCell(block) || element.tag === "pre";
    const isRunning = !isExempt && !isItem;
    // One item that is a link belongs to its list as the others do, so links are counted over the whole list.
    const whole = (isItem && element.parent) || block;
    // A name in code, an address, a quotation's source or a word or two is no other article's headline.
    const hasHeadline =
      !isExempt && !hasCode && !holder.isDisplayed && whole.linked >= LENGTH.headline && !ADDRESS.test(span.text);
    const isLink = hasHeadline && isMostlyLink(whole);
    const leadIn = leadInOf(block);
    const leadsToLink = isRunning && hasHeadline && leadIn !== undefined && linked >= 0.8 * (length - leadIn.length);
    const isSentence = !isExempt && endsSentence(block) && !leadsToLink;

    // What is only wrapped for its style is in no box: a subheading in a header, a table in a figure, a list in a div.
    const around = prose.boxOf(holder);
    const styling = isDisplay(holder) ? "media" : isHeading(block) ? "margin" : undefined;
    const isNumbered = NUMBERED.test(span.text);
    const marks = prose
      .marksAt(holder)
      .filter((mark) => mark !== styling && !(isNumbered && ILLUSTRATION.includes(mark)));
    const isBare = marks.length === 0 && !isLink;
    const box = isBare && (!isRunning || isDisplay(holder) || isNumbered) ? undefined : around;

    const features: Features = {};
    const add = (scale: number, own: Record<string, boolean>): void => {
      for (const name in own) if (own[name] && scale > 0) features[name] = scale;
    };
    add(1, {
      always: true,
      usual: prose.isUsual(block),
      structured: !isRunning,
      paragraph: element.tag === "p",
      long: isRunning && length - linked >= LENGTH.long,
      sentence: isSentence,
      code: hasCode,
      advertNotice: length < LENGTH.short && ADVERT_NOTICE.test(span.text),
      upToTitle: index <= title,
    });
    add(technical, { technical: true });
    add(inArticle, {
      readAlso: leadsToLink && READ_ALSO.test(span.text),
      emphasised: isRunning && isEmphasised(block),
      mostlyLink: isLink,
      linkInCapitals: isLink && isInCapitals(span.text),
      boxed: box !== undefined,
      underPicture: box?.hasImage === true && box.blocks <= 2 && length < LENGTH.long,
      boxOfLinks: box !== undefined && !hasCode && box.blocks > 1 && isMostlyLink(box),
      beforeBody: box !== undefined && index < first && !(isBare && isSentence),
      afterBody: box !== undefined && last >= 0 && index > last,
    });
    add(inDeclaredArticle, {
      leadInToLink: leadsToLink,
      linkInArticle: isLink && !isSentence,
      onlyLinkInArticle: isLink && whole.linked >= 0.95 * whole.length,
      boxInArticle: box !== undefined,
    });
    for (const mark of marks) add(scaleOf(mark), { [mark]: true });
    return features;
  });
}
