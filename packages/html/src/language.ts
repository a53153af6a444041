import { looksLikeHtml } from "./plain-text.ts";

/** What a page is written in. "text" includes JSON. */
export type Language = "html" | "xhtml" | "xml" | "text";

const DECLARATION = /^\s*<\?xml\s+version\b/;
/** A processing instruction, a comment or a doctype with any definitions of its own. */
const PROLOG_PART = /\s*(?:<\?[^>]*>|<!--.*?-->|<!doctype[^>[]*(?:\[[^\]]*\]\s*)?>)/isy;
const ROOT = /\s*<([^\s/>!?]+)/y;
/** Feeds and sitemaps often leave out the declaration. */
const XML_ROOT = /^(?:rss|feed|rdf:rdf|urlset|sitemapindex|opml)$/i;
const HTML_ROOT = /^(?:html|head|body|meta|script|div)$/i;

export function languageOf(source: string): Language {
  let start = 0;
  for (PROLOG_PART.lastIndex = 0; PROLOG_PART.test(source); ) start = PROLOG_PART.lastIndex;
  ROOT.lastIndex = start;
  const root = ROOT.exec(source)?.[1];
  if (root && DECLARATION.test(source))
    return HTML_ROOT.test(root) || /<!doctype\s+html/i.test(source.slice(0, start)) ? "xhtml" : "xml";
  if (root && XML_ROOT.test(root)) return "xml";
  return looksLikeHtml(source) ? "html" : "text";
}
