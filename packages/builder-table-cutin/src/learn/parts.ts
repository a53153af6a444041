import type { Cell, Page } from "@wrapsmith/core/builder";
import { compilePart, linesOf } from "../rule/part.ts";
import type { Part } from "../rule/schema.ts";
import { FRAGILITY, narrowed, type Rated, rated } from "./fragility.ts";
import type { Site, Sites } from "./sites.ts";

const MAX_WRAPPERS = 2;
const MAX_CLASSES = 2;

/** The parts that find every site's value in its cell, the least general first. */
export function partsFor(sites: Sites, many: boolean): Rated<Part>[] {
  return partsOf(sites[0]).flatMap((part) => {
    const spansIn = compilePart(part.rule);
    const found = sites.map(({ value, node }) => spansIn(value.page, node));
    const places = sites.map(({ value }, index) => found[index]?.findIndex((span) => span.coincides(value)) ?? -1);
    const [place = -1] = places;
    if (places.includes(-1)) return [];
    if (found.every((spans) => spans.length === 1)) return [part];
    const isAlwaysThere = places.every((other) => other === place);
    const cost = place === 0 ? FRAGILITY.firstOfSeveral : FRAGILITY.nth * Math.sqrt(place);
    const counted = isAlwaysThere ? [narrowed(part, { nth: place + 1 }, cost)] : [];
    return many || !isAlwaysThere ? [...counted, part] : counted;
  });
}

function partsOf(site: Site): Rated<Part>[] {
  const { value, node: cell } = site;
  const { page, inset } = value;
  if (inset) {
    if (inset.kind !== "attribute") return [];
    const paths = value.first === cell ? [rated<Part>({}, 0)] : pathsTo(page, value.first, cell);
    // An attribute has to be on some element, so naming that costs nothing.
    return paths.map((path) =>
      narrowed(path, { attribute: inset.source }, value.first === cell ? 0 : -FRAGILITY.element),
    );
  }
  const wrappers = value.element === undefined ? value.wrappers : [value.element];
  const parts = wrappers
    .filter((node) => node > cell)
    .slice(0, MAX_WRAPPERS)
    .flatMap((node) => pathsTo(page, node, cell));
  const whole = page.span(cell);
  if (whole.coincides(value)) {
    const isFirstOfStack = linesOf(whole).size === 1 && isStacked(site);
    return isFirstOfStack ? [...parts, rated({ line: 1 }, 0), rated({}, FRAGILITY.line)] : [...parts, rated({}, 0)];
  }
  const [line] = [...linesOf(whole)].find(([, span]) => span.coincides(value)) ?? [];
  return line === undefined
    ? parts
    : [...parts, rated({ line }, FRAGILITY.line * Math.max(1, Math.sqrt(Math.abs(line) - 1)))];
}

/** Whether the column stacks one value for each line of its heading, as another column of the row shows. */
function isStacked({ row, cell }: Site): boolean {
  const { page } = row.table;
  const lineCount = (node: number | undefined): number => (node === undefined ? 0 : linesOf(page.span(node)).size);
  const headingLines = ({ column }: Cell): number => lineCount(row.headings?.over(column).at(-1)?.cell.node);
  if (!cell || headingLines(cell) < 2) return false;
  return row.cells.some((other) => headingLines(other) > 1 && headingLines(other) === lineCount(other.node));
}

/** Short tag paths that end at an element of a cell, the longest first. */
function pathsTo(page: Page, element: number, cell: number): Rated<Part>[] {
  const steps = (node: number): string[] => [
    ...page
      .classes(node)
      .filter((name) => !/\d/.test(name))
      .slice(0, MAX_CLASSES)
      .map((name) => `${page.name(node)}.${name}`),
    page.name(node),
  ];
  const parent = page.parent(element);
  const longer = parent > cell ? steps(parent).map((step) => [step, page.name(element)]) : [];
  return [...longer, ...steps(element).map((step) => [step])].map((path) => {
    const details = path.length - 1 + path.filter((step) => step.includes(".")).length;
    return rated({ path }, FRAGILITY.element + details * 2 * FRAGILITY.detail);
  });
}
