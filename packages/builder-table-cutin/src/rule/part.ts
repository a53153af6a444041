import { mapDefined, type Page, type Span } from "@wrapsmith/core/builder";
import type { Part } from "./schema.ts";

/** Compiles a part into a function that gives its spans in a cell. None of them is empty. */
export function compilePart({ path, attribute, nth, line }: Part): (page: Page, cell: number) => Span[] {
  const elementsIn = path ? compilePath(path) : (_: Page, cell: number): number[] => [cell];
  const read = (page: Page, element: number): Span | undefined => {
    if (attribute !== undefined) return page.attributeSpan(element, attribute);
    const span = page.span(element);
    if (line !== undefined) return linesOf(span).get(line);
    return span.layout === "" ? undefined : span;
  };
  if (!path && nth === undefined) {
    return (page, cell) => {
      const whole = read(page, cell);
      return whole ? [whole] : [];
    };
  }
  return (page, cell) => {
    const spans = mapDefined(elementsIn(page, cell), (element) => read(page, element));
    // A copy drops the spare room of an array that was pushed to, and there is one for each cell of each row.
    return nth === undefined ? spans.slice() : spans.slice(nth - 1, nth);
  };
}

function compilePath(path: readonly string[]): (page: Page, cell: number) => number[] {
  const upwards = path.toReversed().map((step) => {
    const [tag = "", ...rest] = step.split(".");
    return { tag, className: rest.join(".") };
  });
  const endsPath = (page: Page, element: number, cell: number): boolean => {
    let node = element;
    for (const { tag, className } of upwards) {
      if (node <= cell || page.name(node) !== tag) return false;
      if (className !== "" && !page.hasClass(node, className)) return false;
      node = page.parent(node);
    }
    return true;
  };
  return (page, cell) => {
    const found: number[] = [];
    for (let node = cell + 1, last = page.last(cell); node <= last; node++) {
      if (!endsPath(page, node, cell)) continue;
      found.push(node);
      node = page.last(node);
    }
    return found;
  };
}

/** A cell's lines by number. Each `br` ends a line, even an empty one, so that the next keeps its number. */
export function linesOf(cell: Span): Map<number, Span> {
  const lines = new Map<number, Span>();
  let [start, number, node] = [0, 0, cell.first];
  for (const text of cell.layout.split("\n")) {
    const line = cell.slice(start, start + text.length);
    start += text.length + 1;
    if (!line) continue;
    let breaks = number === 0 ? 1 : 0;
    for (; node < line.first; node++) if (cell.page.name(node) === "br") breaks++;
    number += Math.max(1, breaks);
    lines.set(number, line);
  }
  return lines;
}
