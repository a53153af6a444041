import type { Page } from "@wrapsmith/core";

const MAX_STARTS = 20;
/** A page with more `h1`s than this heads its items with them. */
const MAX_FIRST_LEVEL = 8;

/**
 * The elements at which the page's own content may start, the likeliest first: a heading that the page's title
 * repeats, any first-level heading, and then what is marked as the main part. The browser takes the first that shows.
 */
export function contentStarts(page: Page): number[] {
  const meta = (property: string): string => {
    const node = page.named("meta").find((own) => page.attribute(own, "property") === property);
    return page.attribute(node ?? 0, "content") ?? "";
  };
  const [title] = page.named("title");
  const titleWords = new Set(wordsOf(`${meta("og:title")} ${title ? page.span(title).text : ""}`));
  const siteName = wordsOf(meta("og:site_name")).join("");

  const headings = ["h1", "h2", "h3"].flatMap((tag) => page.named(tag));
  const rated = headings.flatMap((node) => {
    const words = wordsOf(page.span(node).text);
    if (words.length === 0 || words.join("") === siteName || linksHome(page, node)) return [];
    const shared = new Set(words.filter((word) => titleWords.has(word))).size;
    const [isMostlyShared, isMuchOfTitle] = [shared > words.length / 2, shared > 0 && shared >= titleWords.size / 3];
    const isFirstLevel = page.name(node) === "h1" && page.named("h1").length <= MAX_FIRST_LEVEL;
    // A lower heading needs both, or any heading of one word would do.
    const isTitle = isFirstLevel ? isMostlyShared || isMuchOfTitle : isMostlyShared && isMuchOfTitle;
    const isStart = isAside(page, node) ? isTitle && isFirstLevel : isTitle || isFirstLevel;
    return isStart ? [{ node, isTitle, isFirstLevel, shared }] : [];
  });
  rated.sort(
    (a, b) => +b.isTitle - +a.isTitle || +b.isFirstLevel - +a.isFirstLevel || (a.isTitle ? b.shared - a.shared : 0),
  );
  const marked = page.named("div").filter((node) => page.attribute(node, "role") === "main");
  return [...rated.slice(0, MAX_STARTS).map(({ node }) => node), ...page.named("main"), ...marked];
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

function isAside(page: Page, node: number): boolean {
  for (let outer = node; outer > 0; outer = page.parent(outer))
    if (["nav", "aside", "footer", "dialog"].includes(page.name(outer))) return true;
  return false;
}

/** A heading that links to the site's front page is its logo. */
function linksHome(page: Page, heading: number): boolean {
  const [link = page.parent(heading)] = page.namedIn("a", page.span(heading));
  return /^(?:(?:https?:)?\/\/[^/?#]+\/?|\/)$/.test(page.attribute(link, "href") ?? "");
}
