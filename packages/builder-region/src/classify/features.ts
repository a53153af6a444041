import { endsSentence, isCell, isEmphasised, isHeading, isMostlyLink, leadInOf } from "../read/looks.ts";
import { type Block, inherit, type Outline } from "../read/outline.ts";
import type { Prose } from "../read/prose.ts";

const LENGTH = { short: 40, long: 150 };
const ADVERT_NOTICE =
  /^\W*(?:ad|advert(?:isement|ising)?|sponsored(?: content)?|(?:story|article) continues.{0,30}|anzeige|werbung|publicit[éeà]|publicidade?|pubblicità|advertentie|annonse?|reklama?|реклама|iklan|广告|広告|광고)\W*$/i;

const isInCapitals = (text: string): boolean => /\p{Lu}{2} \p{Lu}{2}/u.test(text) && !/\p{Ll}{2}/u.test(text);

/** For each block, the names of the features that it has. */
export function featuresOf(outline: Outline, prose: Prose): string[][] {
  const { blocks } = outline;
  const isDisplay = inherit(outline, false, ({ tag }, above) => above || /^(?:blockquote|table|pre)$/.test(tag));
  const isBody = (block: Block): boolean => prose.isUsual(block) && endsSentence(block) && !isMostlyLink(block);
  const [first, last] = [blocks.findIndex(isBody), blocks.findLastIndex(isBody)];
  const title = blocks.findIndex(({ element }, index) => element.tag === "h1" && index < first);

  return blocks.map((block, index) => {
    const { element, holder, length, linked, span } = block;
    const isItem = /^(?:li|dt|dd)$/.test(element.tag);
    // Headings, cells and code are short and have no full stops, so only their surroundings are judged.
    const isExempt = isHeading(block) || isCell(block) || element.tag === "pre";
    const isRunning = !isExempt && !isItem;
    // One item that is a link belongs to its list as the others do, so links are counted over the whole list.
    const whole = (isItem && element.parent) || block;
    const isLink = !isExempt && isMostlyLink(whole);
    const leadIn = leadInOf(block);
    const leadsToLink = isRunning && leadIn !== undefined && linked > 0 && linked >= 0.8 * (length - leadIn.length);
    const isSentence = !isExempt && endsSentence(block) && !leadsToLink;

    // What is only wrapped for its style is in no box: a subheading in a header, a table in a figure, a list in a div.
    const around = prose.boxOf(holder);
    const styling = isDisplay(holder) ? "media" : isHeading(block) && around?.blocks === 1 ? "margin" : undefined;
    const marks = prose.marksAt(holder).filter((mark) => mark !== styling);
    const isBare = marks.length === 0 && !isLink;
    const box = isBare && (!isRunning || isDisplay(holder)) ? undefined : around;

    const features = {
      always: true,
      usual: prose.isUsual(block),
      structured: !isRunning,
      paragraph: element.tag === "p",
      long: isRunning && length - linked >= LENGTH.long,
      sentence: isSentence,
      emphasised: isRunning && isEmphasised(block),
      mostlyLink: isLink,
      onlyLink: isLink && whole.linked >= 0.95 * whole.length,
      linkFragment: isLink && !isSentence,
      linkInCapitals: isLink && isInCapitals(span.text),
      leadInToLink: leadsToLink,
      advertNotice: length < LENGTH.short && ADVERT_NOTICE.test(span.text),
      boxed: box !== undefined,
      boxOfLinks: box !== undefined && box.linked > 0.3 * box.length,
      upToTitle: index <= title,
      beforeBody: box !== undefined && index < first && !(isBare && isSentence),
      afterBody: box !== undefined && last >= 0 && index > last,
    };
    return [...Object.entries(features).flatMap(([name, isSo]) => (isSo ? name : [])), ...marks];
  });
}
