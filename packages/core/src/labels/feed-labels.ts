// A feed holds HTML as text, so a label may be what a reader sees where the page has the source, or the reverse.

import { squeeze } from "@wrapsmith/html";
import { type Page, parsePage } from "../span/page.ts";
import { pageHaystack } from "./haystack.ts";
import type { Label } from "./labelling.ts";
import { Haystack } from "./text-search.ts";

const shownBy = (html: string): string => parsePage(`<body>${html}`).root.text;
const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

function bodiesOf(page: Page): Haystack<{ layout: string; source: string }> {
  const nodes = page.root.textNodes.filter((node) => page.holdsHtml(node));
  return new Haystack(nodes.map((node) => ({ layout: shownBy(page.text(node)), source: page.span(node).text })));
}

/** The label as an XML page spells it: long text that is a whole body gets its tags, and a decoded text loses its entities. */
export function asFeedSpells(label: Label, page: Page, isLong: boolean): Label {
  if (!page.isXml || label.value !== undefined) return label;
  const sources = (isLong && !label.without?.length ? hitsOf(label, page.cached(bodiesOf)) : [])
    .filter(({ within: { layout }, start, end }) => !hasWords(layout.slice(0, start) + layout.slice(end)))
    .map(({ within }) => within.source);
  if (sources.length > 0) return { ...label, ...endsOf(sources) };
  const isOnPage = (own: Label): boolean => hitsOf(own, page.cached(pageHaystack)).length > 0;
  if (!/[&<]/.test(label.text + label.to) || isOnPage(label)) return label;
  const decoded = { ...label, text: shownBy(label.text), to: label.to && shownBy(label.to) };
  return isOnPage(decoded) ? decoded : label;
}

function hitsOf<Part extends { layout: string }>({ text, to }: Label, haystack: Haystack<Part>) {
  return squeeze(text) ? [...haystack.find(squeeze(text), to && squeeze(to))] : [];
}

/** Bodies that start and end in the same words are told apart by their records, so the label is what they all have. */
function endsOf([first = "", ...others]: readonly string[]): Pick<Label, "text" | "to"> {
  const shared = (at: (text: string, index: number) => string | undefined): number => {
    let length = 0;
    while (length < first.length && others.every((other) => at(other, length) === at(first, length))) length++;
    return length;
  };
  const [head, tail] = [shared((text, index) => text[index]), shared((text, index) => text.at(-1 - index))];
  const isWhole = head === first.length || head === 0 || tail === 0;
  return isWhole ? { text: first, to: undefined } : { text: first.slice(0, head), to: first.slice(-tail) };
}
