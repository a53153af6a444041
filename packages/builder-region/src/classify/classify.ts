import type { Omission } from "@wrapsmith/core";
import { scoreOf } from "@wrapsmith/core/builder";
import { isHeading, isTitleLine } from "../read/looks.ts";
import type { Block, Outline } from "../read/outline.ts";
import type { Prose } from "../read/prose.ts";
import { type Features, featuresOf, type Setting } from "./features.ts";
import { DECLARED } from "./marks.ts";
import { WEIGHTS } from "./weights.ts";

export type Reason = Omission["reason"];

/** For each block, why it is taken for no content, if it is. The weights are those of a logistic regression. */
export function classify(outline: Outline, prose: Prose, setting: Setting): (Reason | undefined)[] {
  const features = featuresOf(outline, prose, setting);
  const reasons = features.map((own) => (scoreOf(own, WEIGHTS) > 0 ? undefined : reasonFor(own)));
  return withHeadingsSettled(reasons, outline, prose);
}

function reasonFor(features: Features): Reason {
  return features.advertNotice || DECLARED.some((mark) => features[mark]) ? "declared" : "looks";
}

/** A heading goes with what it heads: "Related" goes with its links, and a subheading stays with its section. */
function withHeadingsSettled(
  reasons: (Reason | undefined)[],
  { blocks, page }: Outline,
  prose: Prose,
): (Reason | undefined)[] {
  let next: Reason | undefined;
  let [hasContent, isNextHeading] = [false, false];
  for (let index = blocks.length - 1; index >= 0; index--) {
    const block = blocks[index] as Block;
    const box = prose.boxOf(block.holder);
    const heads = isHeading(block) || isTitleLine(block);
    if (heads) {
      const headsBox = box && page.holds(box.node, blocks[index + 1]?.holder.node ?? -1);
      reasons[index] ??= headsBox ? reasons[index + 1] : next;
    } else {
      // An advert or a picture may stand between a heading and its text.
      const isAside = reasons[index] !== undefined && (box !== undefined || block.linked === 0);
      if (!isAside || isNextHeading || !hasContent) next = reasons[index];
      hasContent ||= reasons[index] === undefined;
    }
    isNextHeading = heads;
  }
  return reasons;
}
