import { iconMarksBefore, type Page } from "@wrapsmith/core/builder";
import type { Mark } from "../path.ts";
import type { Priced } from "./features.ts";
import { kindOfName } from "./names.ts";

const COST = 0.15;
/** An element of more nodes holds other things than one fact. */
const MOST_NODES = 40;

/** That an element holds or follows the icon before the target's text, where an element like it has another icon. */
export function iconsOf(page: Page, element: number, target: number, anchor: number): Priced[] {
  const marksOf = (node: number): ReturnType<typeof iconMarksBefore> => {
    const text = page.last(node) - node > MOST_NODES ? undefined : page.span(node).trimmed.first;
    return text !== undefined && page.isText(text) ? iconMarksBefore(page, text) : [];
  };
  const own = page.last(element) - element > MOST_NODES ? [] : marksOf(target);
  if (own.length === 0) return [];
  const others = page
    .children(page.parent(element))
    .filter((node) => node !== element && page.name(node) === page.name(element))
    .slice(0, MOST_NODES)
    .flatMap(marksOf);
  return (others.length > 0 ? own : []).flatMap(({ node, attribute, value }) => {
    // A picture that is named by the text beside it is data, as a product's photo is.
    const isData = page.span(element).text.includes(value) && attribute !== "class";
    if (isData || kindOfName(value) === "generated" || others.some((other) => other.value === value)) return [];
    const marked: Mark = attribute === "class" ? { class: value } : { attribute, equals: value };
    if (page.holds(element, node)) return { condition: { has: page.name(node), marked }, cost: COST, anchor };
    return page.previous(element) === node ? { condition: { after: page.name(node), marked }, cost: COST, anchor } : [];
  });
}
