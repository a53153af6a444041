// How a page presents some values. A field tends to be presented in the same way on another site.
import type { Page, Span } from "@wrapsmith/core";
import { isStruck } from "@wrapsmith/core/builder";
import { shareOf } from "@wrapsmith/core/tools";
import { countIn, liesIn, outlineOf, REGION, titleOf } from "./outline.ts";

const LEAST_FOUND = 3;
const LEAST_LINK_TEXT = 12;
const TOP_HEADINGS = 20;

const liesWhollyIn = ({ page, first, last }: Span, region: number): boolean =>
  liesIn(page, first, region) && liesIn(page, last, region);

const occursIn = (whole: string, { text }: Span): boolean =>
  text.length >= LEAST_FOUND && whole.toLowerCase().includes(text.toLowerCase());

const TESTS = {
  linked: (value: Span) => !value.inset && liesWhollyIn(value, REGION.link),
  /** Of a link's address, it is enough that the link holds the heading. */
  headed: (value: Span) => liesWhollyIn(value, REGION.heading) || linkHolds(value, "headingText") > 0,
  topHeading: isTopHeading,
  inTitle: (value: Span) => occursIn(value.page.cached(titleOf), value),
  inAddress: (value: Span) => occursIn(value.page.cached(ownAddressOf), value),
  worded: (value: Span) => linkHolds(value, "text") >= LEAST_LINK_TEXT,
  struck: ({ page, first, inset }: Span) => !inset && isStruck(page, first, true),
  download: ({ text, inset }: Span) => inset !== undefined && /\.(?:pdf|docx?|xlsx?|zip|mp[34])\b/i.test(text),
};

export type Trait = keyof typeof TESTS;
/** The share of the values that have each trait. */
export type Traits = Readonly<Record<Trait, number>>;

export const TRAITS = Object.keys(TESTS) as Trait[];
/** Those that a declared value has too, though it stands nowhere. */
export const OF_TEXT: readonly Trait[] = ["inTitle", "inAddress"];

export function traitsOf(values: readonly Span[]): Traits {
  return Object.fromEntries(TRAITS.map((trait) => [trait, shareOf(values, TESTS[trait])])) as Traits;
}

/** For a link's address, how many characters the link has. */
export function linkHolds({ page, first, inset }: Span, totals: "text" | "headingText"): number {
  return inset?.role === "href" ? countIn(page.cached(outlineOf)[totals], first, page.last(first)) : 0;
}

export function isTopHeading({ page, first, last, inset }: Span): boolean {
  const headings = inset ? [] : page.named("h1").slice(0, TOP_HEADINGS);
  return headings.some((node) => page.holds(node, first) && page.holds(node, last));
}

function ownAddressOf(page: Page): string {
  const link = page.named("link").find((node) => page.attribute(node, "rel") === "canonical");
  const meta = page.named("meta").find((node) => page.attribute(node, "property") === "og:url");
  return [page.url, link && page.attribute(link, "href"), meta && page.attribute(meta, "content")].join(" ");
}
