// The places of a text on a page, as the learner finds and numbers them.
import type { Page, Span } from "@wrapsmith/core";
import { closest, compareSpans } from "@wrapsmith/core/builder";
import { groupBy, type Locator } from "@wrapsmith/core/tools";
import { cutText } from "./answer.ts";
import { elementsAround, placeKey } from "./outline.ts";

export interface Place {
  /** What means just this place in an example. */
  readonly label: string | { readonly $text: string; readonly $nth: number };
  readonly in: string;
  readonly at: string;
  readonly whole?: string | undefined;
  readonly before?: string | undefined;
  readonly after?: string | undefined;
  readonly link?: string | undefined;
}

const LENGTHS = { whole: 300, beside: 60 };
const MOST_SPELLINGS = 8;
/** How many nodes away the words beside a place may be. */
const REACH = 60;

/** Visible places first, and among those the whole values. Each is described only when it is asked for. */
export function placesOf(text: string, page: Page, locator: Locator): (() => Place)[] {
  const found = spellingsOf(text, page, locator).flatMap((spelling) => {
    const all = locator.numbered({ kind: "text", text: spelling }, page);
    return all.map((own, at) => ({ ...own, label: all.length > 1 ? { $text: spelling, $nth: at + 1 } : spelling }));
  });
  return [...groupBy(found, ({ span }) => placeKey(span)).values()]
    .flatMap((alike) => alike.slice(0, 1))
    .sort(
      (a, b) =>
        Number(b.isVisible) - Number(a.isVisible) ||
        Number(a.cost > 0) - Number(b.cost > 0) ||
        compareSpans(a.span, b.span),
    )
    .map(({ span, isVisible, label }) => () => ({ label, ...describe(span, isVisible) }));
}

/** A label must have the page's own case, so each way in which the page writes the text is looked for. */
function spellingsOf(text: string, page: Page, locator: Locator): string[] {
  const words = text.split(/\s+/).map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const pattern = new RegExp(words.join("\\s+"), "giu");
  const texts = [page.root.text, page.source, ...locator.decodedIn(page.root).map((span) => span.text)];
  const others = texts.flatMap((own) => own.match(pattern) ?? []);
  return [...new Set([text, ...others].map((own) => own.replace(/\s+/g, " ")))].slice(0, MOST_SPELLINGS);
}

function describe(span: Span, isVisible: boolean): Omit<Place, "label"> {
  const { page, inset, first, last, holder } = span;
  const whole = inset?.text ?? page.span(first === last ? first : holder).text;
  const start = Math.max(0, whole.indexOf(span.text, lengthBefore(span)) - LENGTHS.whole / 2);
  const place = {
    at: elementsAround(page, holder),
    whole: whole === span.text ? undefined : (start > 0 ? "…" : "") + cutText(whole.slice(start), LENGTHS.whole),
  };
  if (inset?.kind === "attribute") {
    const key = page.name(first) === "meta" && (page.attribute(first, "property") ?? page.attribute(first, "name"));
    return { in: cutText(`attribute ${inset.source}${key ? ` of ${key}` : ""}`, LENGTHS.whole), ...place };
  }
  if (inset) return { in: cutText(`${inset.kind} ${inset.role}`, LENGTHS.whole), ...place };
  const anchor = closest(page, holder, "a");
  const link = anchor < 0 ? undefined : page.attribute(anchor, "href");
  return {
    in: isVisible ? "text" : "hidden text",
    ...place,
    ...(isVisible && { before: wordsBeside(page, first, -1), after: wordsBeside(page, last, 1) }),
    link: link && cutText(link, LENGTHS.whole),
  };
}

/** Of the text that it is a part of, with white space collapsed. A long text may have the same words many times. */
function lengthBefore({ page, inset, first, last, start }: Span): number {
  if (first !== last) return 0;
  const before = (inset?.text ?? page.text(first)).slice(0, start);
  return (inset ? before : before.replace(/\s+/g, " ").trim()).length;
}

function wordsBeside(page: Page, from: number, step: 1 | -1): string | undefined {
  const texts: string[] = [];
  const isNear = (node: number): boolean => node > 0 && node < page.size && Math.abs(node - from) < REACH;
  for (let node = from + step; isNear(node) && texts.join().length < LENGTHS.beside; node += step)
    if (page.isText(node) && !page.isBlank(node) && page.hiderOf(node) <= 0) texts.push(page.span(node).text);
  if (step > 0) return cutText(texts.join(" | "), LENGTHS.beside) || undefined;
  return texts.reverse().join(" | ").slice(-LENGTHS.beside) || undefined;
}
