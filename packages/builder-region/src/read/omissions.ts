import type { Omission } from "@wrapsmith/core";
import { compareSpans } from "@wrapsmith/core/builder";
import { nameOf } from "./looks.ts";
import type { Selection } from "./select.ts";

/** What a selection leaves out. What the label puts before or after the text is no part of it, and is not listed. */
export function omissionsOf({
  outline: { page, blocks, omitted },
  prose,
  links,
  isKept,
  reasons,
}: Selection): Omission[] {
  const [first, last] = [blocks[isKept.indexOf(true)], blocks[isKept.lastIndexOf(true)]];
  const isWithin = ({ span }: Omission): boolean =>
    first !== undefined &&
    last !== undefined &&
    span.first > first.element.node &&
    span.first <= page.last(last.element.node);
  const whole = (node: number, reason: Omission["reason"]): Omission => ({
    span: page.span(node),
    kind: nameOf(page, node),
    reason,
  });
  const all: Omission[] = [
    ...omitted.map((node) => whole(node, "label")).filter(({ span }) => span.hasText),
    ...links.map(({ first: node }) => whole(node, "repeated")).filter(isWithin),
    ...blocks.flatMap(({ span, holder, element }, index) => {
      const reason = reasons[index];
      return reason ? { span, kind: nameOf(page, (prose.boxOf(holder) ?? element).node), reason } : [];
    }),
  ];
  return all.filter((own) => own.reason !== "label" || isWithin(own)).sort((a, b) => compareSpans(a.span, b.span));
}
