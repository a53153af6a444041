import { mapDefined, type Page, Span, sourceAttribute } from "@wrapsmith/core/builder";
import type { Take } from "./path.ts";

/** The parts of an element that a path extracts. */
export function take(page: Page, node: number, part: Take | undefined, blank = false): Span[] {
  if (!part) return blank || page.span(node).hasText ? [page.span(node)] : [];
  if ("attribute" in part) {
    const value = page.attributeSpan(node, part.lazy ? sourceAttribute(page, node) : part.attribute);
    return value ? [value] : [];
  }
  const [all, which] = "text" in part ? [textRuns(page, node), part.text] : [lines(page.span(node)), part.line];
  if (which === "each") return all;
  const piece = all.at(which > 0 ? which - 1 : which);
  return piece ? [piece] : [];
}

/** An element's own text, cut at each child element that the reader sees. */
export function textRuns(page: Page, node: number): Span[] {
  const runs: Span[] = [];
  let first = -1;
  let last = -1;
  const close = (): void => {
    const run = first >= 0 && new Span(page, first, last);
    if (run && run.layout !== "") runs.push(run.trimmed);
    first = -1;
  };
  for (let child = node + 1; child <= page.last(node); child = page.last(child) + 1) {
    if (page.isText(child)) {
      if (first < 0) first = child;
      last = child;
    } else if (!page.hides(child)) close();
  }
  close();
  return runs;
}

export const lines = (span: Span): Span[] => pieces(span, "\n");

export function pieces(span: Span, divider: string): Span[] {
  let start = 0;
  return mapDefined(span.layout.split(divider), ({ length }) => {
    const piece = span.slice(start, start + length);
    start += length + divider.length;
    return piece;
  });
}
