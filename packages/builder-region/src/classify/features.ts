import { endsSentence, isCell, isEmphasised, isHeading, isMostlyLink, leadInOf } from "../read/looks.ts";
import { type Block, inherit, type Outline } from "../read/outline.ts";
import type { Prose } from "../read/prose.ts";

const LENGTH = { short: 40, long: 150 };
const ADVERT_NOTICE =
  /^\W*(?:ad|advert(?:isement|ising)?|sponsored(?: content)?|(?:story|article) continues.{0,30}|anzeige|werbung|publicit[éeà]|publicidade?|pubblicità|advertentie|annonse?|reklama?|реклама|iklan|广告|広告|광고)\W*$/i;

/** For each block, the names of the features that it has. */
export function featuresOf(outline: Outline, prose: Prose): string[][] {
  const { blocks } = outline;
  const isQuoted = inherit(outline, false, ({ tag }, above) => above || tag === "blockquote");
  const isTabular = inherit(outline, false, ({ tag }, above) => above || tag === "table" || tag === "pre");
  const counts = new Map<string, number>();
  for (const { span } of blocks) counts.set(span.text, (counts.get(span.text) ?? 0) + 1);
  const isBody = (block: Block): boolean => prose.isUsual(block) && endsSentence(block) && !isMostlyLink(block);
  const [first, last] = [blocks.findIndex(isBody), blocks.findLastIndex(isBody)];
  const title = blocks.findIndex(({ element }, index) => element.tag === "h1" && index < first);

  return blocks.map((block, index) => {
    const { element, holder, length, linked, span } = block;
    // A subheading's own wrapper may well be called a header.
    const isSubheading = isHeading(block) && prose.boxOf(holder)?.blocks === 1;
    const marks = prose.marksAt(holder).filter((mark) => !(isSubheading && mark === "margin"));
    // A quotation, a table or code is often wrapped for its style, in a `figure` too.
    const isDisplay = isQuoted(holder) || isTabular(holder);
    const box = isDisplay && marks.every((mark) => mark === "media") ? undefined : prose.boxOf(holder);
    const isItem = /^(?:li|dt|dd)$/.test(element.tag);
    // Headings, cells and code are short and repeat by nature, so only their surroundings are judged.
    const isExempt = isHeading(block) || isCell(block) || element.tag === "pre";
    // One item that is a link belongs to its list as the others do, so links are counted over the whole list.
    const whole = (isItem && element.parent) || block;
    const isRunning = !isExempt && !isItem;
    const leadIn = leadInOf(block);
    const leadsToLink = leadIn !== undefined && linked > 0 && linked >= 0.8 * (length - leadIn.length);
    const isSentence = endsSentence(block) && !leadsToLink;
    const isBare = marks.length === 0 && !isMostlyLink(whole);
    const features = {
      always: true,
      usual: prose.isUsual(block),
      structured: !isRunning,
      paragraph: element.tag === "p",
      quoted: isQuoted(holder),
      long: isRunning && length - linked >= LENGTH.long,
      sentence: !isExempt && isSentence,
      shortFragment: isRunning && !isSentence && length < LENGTH.short && !prose.isUsual(block),
      emphasised: isRunning && isEmphasised(block),
      mostlyLink: !isExempt && isMostlyLink(whole),
      onlyLink: !isExempt && whole.linked >= 0.95 * whole.length,
      linkFragment: !isExempt && isMostlyLink(whole) && !isSentence,
      leadInToLink: isRunning && leadsToLink,
      inListOfLinks: isItem && whole.linked >= 0.8 * whole.length,
      repeated: isRunning && (counts.get(span.text) as number) > 1,
      advertNotice: length < LENGTH.short && ADVERT_NOTICE.test(span.text),
      boxed: box !== undefined,
      boxOfLinks: box !== undefined && box.linked > 0.3 * box.length,
      boxOfProse: box !== undefined && box.blocks > 1 && box.length - 4 * box.linked > LENGTH.long * box.blocks,
      boxWithImage: box?.hasImage === true,
      boxWithControl: box?.hasControl === true,
      upToTitle: index <= title,
      beforeBody: box !== undefined && index < first && !(isBare && (isSentence || !isRunning)),
      afterBody: box !== undefined && last >= 0 && index > last && !(isBare && !isRunning),
    };
    return [...Object.entries(features).flatMap(([name, isSo]) => (isSo ? name : [])), ...(box ? marks : [])];
  });
}
