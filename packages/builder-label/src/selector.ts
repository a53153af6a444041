import { COLONS, type Selector, type SelectorRequest, xpathSyntax as xpath } from "@wrapsmith/core/builder";
import type { CaptionRule } from "./rule.ts";

const SIGNS = `${COLONS}.,;*#?!-–—()[]|•·»«›>$€£%/`;
const BLOCKS =
  " address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption figure " +
  "footer form h1 h2 h3 h4 h5 h6 header hgroup html legend li listing main menu nav ol optgroup option p plaintext " +
  "pre section select summary table tbody td textarea tfoot th thead tr ul xmp ";

const IS_TEXT = `normalize-space(translate(., '${COLONS}\u00a0', '')) and not(parent::script | parent::style)`;

/**
 * The element after a caption, as XPath. Other rules cut text, which a selector cannot. In a record or
 * a list, XPath 1.0 could not keep the caption in its scope or tell one caption's value from another's.
 */
export function selectorOf(rule: CaptionRule, { many, scope }: SelectorRequest): Selector | undefined {
  if (many || scope || rule.take !== "element" || !rule.tag || rule.attribute) return undefined;
  const parent = rule.captionTag ? `parent::${xpath.tag(rule.captionTag)}` : "not(parent::option)";
  const caption = `[${xpath.reads(rule.caption, SIGNS)}][${parent}]`;
  const reach = `ancestor::*[contains('${BLOCKS}', concat(' ', local-name(), ' '))][position() <= ${rule.reach}]`;
  const element = xpath.tag(rule.tag) + (rule.class ? `[${xpath.hasClass(rule.class)}]` : "");
  return {
    xpath: `//text()${caption}/${reach}//${element}[preceding::text()[${IS_TEXT}][1]${caption}]`,
    tag: rule.tag,
    assumes: "the caption is a text node of its own, with no hidden text before its value",
  };
}
