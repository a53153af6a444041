import { type Page, squeeze } from "@wrapsmith/core/builder";
import { HEADING } from "../rule.ts";
import type { Block, Part } from "./outline.ts";
import type { Prose } from "./prose.ts";

const SENTENCE_END = /[\p{Sentence_Terminal}…:;][\p{Pe}\p{Pf}\p{Pi}"'\s]*$/u;
const TITLE_LENGTH = 40;
const LEAD_IN = /^[^:：.]{2,30}[:：](?!\d|\/\/)/;

export const isHeading = ({ element }: Block): boolean => HEADING.test(element.tag);
export const isCell = ({ element }: Block): boolean => element.tag === "td" || element.tag === "th";
export const endsSentence = ({ span }: Block): boolean => SENTENCE_END.test(span.text.slice(-12));
export const isMostlyLink = ({ linked, length }: Block | Part): boolean => 2 * linked > length;
export const isEmphasised = ({ holder }: Block): boolean => /^(?:b|i|em|strong|small)$/.test(holder.tag);

/** A subheading, as those write it who have no headings. */
export function isBoldLine(block: Block): boolean {
  return /^(?:b|strong)$/.test(block.holder.tag) && block.element.tag === "p" && !endsSentence(block);
}

/** A short line that heads what follows it without being a heading, such as "Example:" or a bold "Note". */
export function isTitleLine(block: Block): boolean {
  const { length, linked, span, element } = block;
  if (length > TITLE_LENGTH || linked > 0 || /^(?:li|dt|dd|td|th|pre)$/.test(element.tag)) return false;
  return /[:：]$/.test(span.text) || (/^(?:b|strong)$/.test(block.holder.tag) && !endsSentence(block));
}

/** A few opening words with a colon, such as "Read more:". */
export function leadInOf({ span }: Block): string | undefined {
  return LEAD_IN.exec(span.text)?.[0];
}

/** An element's tag and first class. */
export const nameOf = (page: Page, node: number): string =>
  [page.name(node), ...page.classes(node).slice(0, 1)].join(".");

/** What a block looks like, with none of its words: "div.note p emphasised fragment". */
export function lookOf(block: Block, prose: Prose): string {
  const { element, span } = block;
  const named = ({ node }: Part): string => nameOf(span.page, node);
  const box = prose.boxOf(block.holder);
  const place = box && box !== element ? `${named(box)} ` : "";
  if (isHeading(block)) return `${place}heading`;
  if (isCell(block)) return `${place}cell`;
  const traits = [
    isEmphasised(block) && "emphasised",
    isMostlyLink(block) && "link",
    !endsSentence(block) && "fragment",
  ];
  return [place + named(element), ...traits.filter(Boolean)].join(" ");
}

/** FNV-1a. It lets a rule know a text again without holding it. */
export function digestOf(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of squeeze(text).toLowerCase())
    hash = Math.imul(hash ^ (character.codePointAt(0) as number), 0x01000193);
  return (hash >>> 0).toString(36);
}
