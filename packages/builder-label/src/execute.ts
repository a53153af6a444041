import {
  type Caption,
  COLONS,
  compareSpans,
  concatMap,
  directionsOf,
  endsInColon,
  type Page,
  Span,
} from "@wrapsmith/core/builder";
import type { CaptionRule } from "./rule.ts";
import { findCaption } from "./search.ts";

const HEADING = /^h[1-6]$/;
const SEPARATORS = new RegExp(String.raw`[\s${COLONS}]*`, "y");

export function executeRule(rule: CaptionRule, scope: Span): Span[] {
  if (rule.take === "link") return linksMarked(rule.caption, scope);
  const { page } = scope;
  const sightings = findCaption(scope, rule.caption).filter(
    ({ node }) => !rule.captionTag || page.name(page.parent(node)) === rule.captionTag,
  );
  const found = concatMap(sightings, (sighting, index) =>
    valuesAt(sighting, sightings[index + 1]?.node ?? scope.last, rule, scope),
  ).sort(compareSpans);
  return found.filter((span, index) => index === 0 || !span.coincides(found[index - 1] as Span));
}

/** The last page may keep its link to the next one, switched off, and a carousel's arrows lead to no other page. */
function linksMarked(direction: string, scope: Span): Span[] {
  const { page } = scope;
  const isOff = (node: number): boolean =>
    page.attribute(node, "aria-disabled") === "true" || page.classes(node).some((name) => name.endsWith("disabled"));
  return page
    .namedIn("a", scope)
    .filter((link) => directionsOf(page, link).includes(direction) && !isOff(link) && !isOff(page.parent(link)))
    .flatMap((link) => page.attributeSpan(link, "href") ?? [])
    .filter(({ text }) => !text.startsWith("#"));
}

/** What follows the next sighting, at the node `limit`, is that one's. */
function valuesAt(sighting: Caption, limit: number, rule: CaptionRule, scope: Span): Span[] {
  const { page } = scope;
  const last = Math.min(limit, page.last(blocksAbove(page, sighting.node, rule.reach).at(-1) ?? 0));
  const valueOfElement = (node: number | undefined): Span[] => {
    if (node === undefined || node < scope.first || page.last(node) > scope.last) return [];
    const value = rule.attribute ? page.attributeSpan(node, rule.attribute) : page.span(node);
    return value?.hasText ? [value] : [];
  };
  if (rule.take === "own")
    return valueOfElement(ancestorsOf(page, sighting.node).find((node) => fits(page, node, rule)));
  if (rule.take === "section") return sectionElements(page, sighting.node, last, rule).flatMap(valueOfElement);

  const start = textAfter(page, sighting, last);
  if (rule.take === "element") {
    for (let node = sighting.node + 1; node <= (start?.node ?? last); node++) {
      if (fits(page, node, rule) && (rule.attribute || (start && page.holds(node, start.node))))
        return valueOfElement(node);
    }
    return [];
  }
  if (!start || start.isBelow !== (rule.below ?? false)) return [];
  if (rule.tag && page.name(blocksAbove(page, start.node, 1)[0] ?? 0) !== rule.tag) return [];
  const end = rule.take === "text" ? start.node : endOfLine(page, start.node, last);
  const rest = new Span(page, start.node, end, start.offset, end === scope.last ? scope.end : undefined);
  const lineEnd = rest.layout.indexOf("\n");
  const line = rest.slice(0, lineEnd < 0 ? rest.layout.length : lineEnd);
  // The next caption is not this one's value.
  return line && !endsInColon(line.layout) ? [line] : [];
}

function fits(page: Page, node: number, rule: CaptionRule): boolean {
  return page.name(node) === rule.tag && (!rule.class || page.hasClass(node, rule.class));
}

/** The nearest ancestors. A caption is never far from what it names. */
export function ancestorsOf(page: Page, node: number): number[] {
  const ancestors: number[] = [];
  for (let own = page.parent(node); own > 0 && ancestors.length < 24; own = page.parent(own)) ancestors.push(own);
  return ancestors;
}

export function blocksAbove(page: Page, node: number, count = Infinity): number[] {
  const blocks: number[] = [];
  for (const own of ancestorsOf(page, node)) if (blocks.length < count && page.isBlock(own)) blocks.push(own);
  return blocks;
}

/** Where the first text after a caption starts, and whether that is on a later line. */
export function textAfter(
  page: Page,
  caption: Caption,
  last: number,
): { node: number; offset: number; isBelow: boolean } | undefined {
  const blockEnd = page.last(blocksAbove(page, caption.node, 1)[0] ?? 0);
  let isBelow = false;
  for (let node = caption.node; node <= last; node++) {
    if (!page.isText(node)) {
      if (page.hides(node)) node = page.last(node);
      else isBelow ||= page.isBlock(node);
      continue;
    }
    const text = page.text(node);
    SEPARATORS.lastIndex = node === caption.node ? caption.end : 0;
    const skipped = SEPARATORS.exec(text)?.[0] ?? "";
    isBelow ||= node > blockEnd || skipped.includes("\n");
    if (SEPARATORS.lastIndex < text.length) return { node, offset: SEPARATORS.lastIndex, isBelow };
  }
  return undefined;
}

/** The last node of the line that `start` is on. */
function endOfLine(page: Page, start: number, last: number): number {
  const end = Math.min(last, page.last(blocksAbove(page, start, 1)[0] ?? 0));
  for (let node = start + 1; node <= end; node++) {
    if (page.isText(node)) continue;
    if (page.hides(node)) node = page.last(node);
    else if (page.isBlock(node)) return node - 1;
  }
  return end;
}

/** The elements between a heading and the next of its kind. */
function sectionElements(page: Page, caption: number, last: number, rule: CaptionRule): number[] {
  const ancestors = ancestorsOf(page, caption);
  const heading = ancestors.slice(0, 3).find((node) => HEADING.test(page.name(node))) ?? page.parent(caption);
  const tag = page.name(heading);
  const isPeer = (node: number): boolean =>
    HEADING.test(tag)
      ? HEADING.test(page.name(node)) && page.name(node) <= tag
      : page.name(node) === tag &&
        page.name(page.parent(node)) === page.name(page.parent(heading)) &&
        page.attribute(node, "class") === page.attribute(heading, "class");

  const elements: number[] = [];
  let end = last;
  for (let node = caption + 1; node <= end; node++) {
    if (fits(page, node, rule) && (!rule.parent || page.name(page.parent(node)) === rule.parent)) {
      if (rule.firstBranch && elements.length === 0) {
        const branch = ancestorsOf(page, node).findLast((own) => own > caption);
        end = Math.min(end, page.last(branch ?? page.parent(node)));
      }
      elements.push(node);
      node = page.last(node);
    } else if (isPeer(node) && !(rule.firstBranch && elements.length > 0)) break;
  }
  return elements;
}
