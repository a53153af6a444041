import { quote } from "@wrapsmith/core/builder";
import * as v from "valibot";

const name = v.pipe(v.string(), v.minLength(1));

export const ruleSchema = v.object({
  /** In lower case, without the signs around it. */
  caption: name,
  /** The tag of the caption's own element, where the same words also stand elsewhere. */
  captionTag: v.optional(name),
  /**
   * "line" and "text": what follows, to the end of its line or of its bare text. "element": the one that
   * starts there. "section": each element under the caption. "own": the element that shows the caption.
   * "link": the link whose words, names or icon give the caption as its direction.
   */
  take: v.picklist(["line", "text", "element", "section", "own", "link"]),
  /** The value lies in this many blocks up from the caption, so an empty cell never gives the next row. */
  reach: v.pipe(v.number(), v.integer(), v.minValue(1)),
  /** The value is not on the caption's line. */
  below: v.optional(v.boolean()),

  /** Of the element, or of the block that a line below is in. */
  tag: v.optional(name),
  class: v.optional(name),
  /** For a section: the tag of the elements' parents. */
  parent: v.optional(name),
  /** For a section: it ends with the branch that its first element is in, and not at the next heading. */
  firstBranch: v.optional(v.boolean()),
  attribute: v.optional(name),
});

export type CaptionRule = v.InferOutput<typeof ruleSchema>;

export function describeRule(rule: CaptionRule): string {
  const caption = `the caption ${quote(rule.caption)}`;
  const element = `\`${rule.parent ? `${rule.parent} > ` : ""}${rule.tag}${rule.class ? `.${rule.class}` : ""}\``;
  const whole = {
    line: `the line ${rule.below ? "below" : "after"} ${caption}`,
    text: `the text after ${caption}`,
    element: `the ${element} after ${caption}`,
    section: `each ${element} under ${caption}`,
    own: `the ${element} with ${caption}`,
    link: `the link marked ${quote(rule.caption)}`,
  }[rule.take];
  return rule.attribute ? `the ${rule.attribute} of ${whole}` : whole;
}
