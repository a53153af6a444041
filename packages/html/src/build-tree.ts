import { Construction } from "./construction.ts";
import { endOfPage } from "./dispatch.ts";
import { Scanner } from "./scanner.ts";
import type { Tree } from "./tree.ts";

const BYTE_ORDER_MARK = "\uFEFF";

/**
 * Parses HTML into the tree that a browser builds, by the tree construction rules of the HTML
 * standard, in time and memory that are linear in the source. It departs from them in these ways:
 *
 * - The content of a `template` or `noscript` is its children. A `noscript` with no end tag is empty.
 * - White space is dropped before the body and between the parts of a table.
 * - Text on both sides of a comment or an ignored tag stays two nodes.
 * - A repeated attribute is kept. The first one counts.
 * - A `frameset` is ignored once the body has begun.
 * - A `select` keeps only its options, groups and text, as it did before it could be styled.
 * - The repair of misnested formatting elements is bounded, which never loses text.
 *
 * In XHTML any tag may close itself, and CDATA sections are text. The other rules stay, since many pages that declare
 * themselves XHTML are tag soup.
 */
export function buildTree(source: string, isXhtml = false): Tree {
  const tree = new Construction(source, isXhtml);
  new Scanner(tree).scan(source.startsWith(BYTE_ORDER_MARK) ? 1 : 0, source.length);
  endOfPage(tree);
  return tree.finish();
}
