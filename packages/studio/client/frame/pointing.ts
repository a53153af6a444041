import { isWordEdge } from "@wrapsmith/core/builder";
import type { ValueAddress } from "../../src/protocol.ts";
import { holderOf, isElement, isText, type Shown } from "./shown.ts";

/** What the pointer is on. */
export interface Target {
  readonly element: Element;
  /** The texts that may be meant, likeliest first. */
  readonly ranges: readonly { readonly title: string; readonly range: Range }[];
}

export function contains({ left, right, top, bottom }: DOMRect, x: number, y: number): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function targetAt({ document }: Shown, x: number, y: number): Target | undefined {
  const stack = document.elementsFromPoint(x, y).filter(({ localName }) => localName !== "html");
  // An empty element may lie over the text, to tint it or to catch its clicks.
  const top = stack.find((element) => element.textContent?.trim() || element.matches("img, input, svg")) ?? stack[0];
  const element = top?.closest("svg") ?? top;
  if (!element) return undefined;
  const whole = targetOf(element);
  const isUnder = (node: Node): boolean => [...rangeOver(node).getClientRects()].some((box) => contains(box, x, y));
  const texts = [...element.childNodes].filter((node) => isText(node) && node.data.trim());
  const text = element.childNodes.length > 1 ? texts.find(isUnder) : undefined;
  if (!text) return element.localName === "body" ? undefined : whole;

  // Old pages set their values apart by line breaks and bold captions, with no element around them.
  const line = lineAround(text);
  const ranges = [
    { title: "Line", range: rangeOver(line[0] as Node, line.at(-1)) },
    { title: "This piece", range: rangeOver(text) },
  ];
  if (texts.filter((node) => line.includes(node)).length === 1 && /:\s*$/.test(textBefore(text, line)))
    ranges.reverse();
  const isOneLine = line.length === element.childNodes.length;
  const all = { title: isOneLine ? "Text" : "Whole element", range: rangeOver(element) };
  if (!isOneLine) return { element, ranges: [...ranges, all] };
  return { element, ranges: ranges.map((own) => (own.title === "Line" ? all : own)) };
}

export function targetOf(element: Element): Target {
  return { element, ranges: [{ title: "Text", range: rangeOver(element) }] };
}

export function targetOfSelection(range: Range): Target {
  const { startContainer: head, startOffset, endContainer: tail, endOffset } = range;
  if (isText(head)) range.setStart(head, wordEdge(head.data, startOffset, -1));
  if (isText(tail)) range.setEnd(tail, wordEdge(tail.data, endOffset, 1));
  return { element: holderOf(range), ranges: [{ title: "Selection", range }] };
}

/** No rule cuts inside a word or a number, so a drag that ends there is taken on to its edge. */
export function wordEdge(text: string, offset: number, step: 1 | -1): number {
  let edge = offset;
  while (!isWordEdge(text, edge)) edge += step;
  return edge;
}

/** The first element around a target that has more text. */
export function widen({ element, ranges }: Target): Target | undefined {
  const length = ranges[0]?.range.toString().trim().length ?? 0;
  for (let outer: Element | null = element; outer && outer.localName !== "html"; outer = outer.parentElement) {
    if ((outer.textContent?.trim().length ?? 0) > length) return targetOf(outer);
  }
  return undefined;
}

export function placesOf(shown: Shown, { ranges }: Target): (ValueAddress & { title: string })[] {
  return ranges.flatMap(({ title, range }) => {
    const place = shown.placeOf(range);
    return place ? [{ ...place, title }] : [];
  });
}

function rangeOver(first: Node, last: Node = first): Range {
  const range = (first.ownerDocument as Document).createRange();
  range.setStartBefore(first);
  range.setEndAfter(last);
  return range;
}

function lineAround(text: Node): Node[] {
  const endsLine = (node: Node): boolean => {
    if (!isElement(node)) return false;
    const display = node.ownerDocument.defaultView?.getComputedStyle(node).display ?? "";
    return node.matches("br, :has(br, p, div, table)") || !/^(inline|none|contents)/.test(display);
  };
  const [before, after]: [Node[], Node[]] = [[], []];
  for (let node = text.previousSibling; node && !endsLine(node); node = node.previousSibling) before.push(node);
  for (let node = text.nextSibling; node && !endsLine(node); node = node.nextSibling) after.push(node);
  return [...before.reverse(), text, ...after];
}

function textBefore(text: Node, line: readonly Node[]): string {
  return line
    .slice(0, line.indexOf(text))
    .map((node) => node.textContent)
    .join("");
}
