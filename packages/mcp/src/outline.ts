// A page in a few lines: its blocks of text without their repetitions, and then what it declares.
import type { Page, Span } from "@wrapsmith/core";
import { sourceAttribute } from "@wrapsmith/core/builder";
import { groupBy, type Locator } from "@wrapsmith/core/tools";
import { cutText } from "./answer.ts";

const LENGTHS = { line: 240, address: 100, name: 30 };
const NAMED_ELEMENTS = 2;
/** Of so many like siblings or more, the first few and the last are shown, and any that is several times their size. */
const RUN = { least: 6, shown: 3, larger: 3 };
/** A menu has so many links or more, short on average, and next to no other text. It gets one line. */
const MENU = { links: 15, length: 25, share: 0.9 };
const UNSHOWN = /^(?:head|script|style|svg|template)$/;
/** Each of these is another field, however like its siblings. */
const CELL = /^(?:td|th|dt|dd)$/;

function elementName(page: Page, node: number): string {
  const [own] = page.classes(node);
  return cutText(own ? `${page.name(node)}.${own}` : page.name(node), LENGTHS.name);
}

/** The element and the nearest around it that have a class, as in "li.card h2". */
export function elementsAround(page: Page, node: number): string {
  const names: string[] = [];
  for (let own = page.isText(node) ? page.parent(node) : node; own > 0; own = page.parent(own)) {
    if (names.length === 0 || page.classes(own).length > 0) names.unshift(elementName(page, own));
    if (names.length === NAMED_ELEMENTS) break;
  }
  return names.join(" ");
}

/** A builder may decode one value in several ways, and those are one place. */
export const placeKey = ({ first, start, inset }: Span): string => `${first} ${start} ${inset?.source} ${inset?.path}`;

export function outlineOf(page: Page, locator: Locator): { shown: string[]; declared: string[] } {
  const declared = declaredLines(page, locator);
  if (page.isHtml || page.isXml) return { shown: blockLines(page), declared };
  const lines = declared.length > 0 ? [] : page.root.layout.split("\n").filter((line) => line.trim());
  return { shown: lines.map((line) => cutText(line, LENGTHS.line)), declared };
}

/** Gives the line for an element that is a menu. Running totals make the test of each take the same time. */
function menusOf(page: Page): (node: number) => string | undefined {
  const totals = [0, 1, 2].map(() => new Int32Array(page.size + 1)) as [Int32Array, Int32Array, Int32Array];
  for (let node = 0, linkEnd = 0; node < page.size; node++) {
    const isLink = page.name(node) === "a";
    if (isLink) linkEnd = page.last(node);
    const isShown = page.isText(node) && !UNSHOWN.test(page.name(page.parent(node)));
    const length = isShown ? page.text(node).trim().length : 0;
    const counts = [Number(isLink), length, node <= linkEnd ? length : 0];
    for (const [at, total] of totals.entries()) total[node + 1] = (total[node] as number) + (counts[at] as number);
  }
  return (node) => {
    const [links = 0, text = 0, linked = 0] = totals.map((own) => Number(own[page.last(node) + 1]) - Number(own[node]));
    if (links < MENU.links || linked > MENU.length * links || linked < MENU.share * text) return undefined;
    // A page of nothing but links is a list of them.
    if (text >= MENU.share * Number(totals[1][page.size])) return undefined;
    return cutText(`… ${links} links in ${elementName(page, node)}: ${page.span(node).text}`, LENGTHS.address);
  };
}

function blockLines(page: Page): string[] {
  const lines: string[] = [];
  /** The elements that are left out. The first of a run has the line that stands for all. */
  const omitted = new Map<number, string | undefined>();
  const [blocks, menuLine] = [[0], menusOf(page)];
  let [pieces, first] = [[] as string[], 0];
  const add = (node: number, piece: string): void => {
    if (pieces.push(piece) === 1) first = node;
  };
  const endLine = (): void => {
    if (pieces.length > 0) lines.push(cutText(`${elementsAround(page, first)}: ${pieces.join(" | ")}`, LENGTHS.line));
    pieces = [];
  };
  for (let node = 0; node < page.size; node++) {
    for (; page.last(blocks.at(-1) as number) < node; blocks.pop()) endLine();
    if (page.isText(node)) {
      if (!page.isBlank(node)) add(node, page.text(node).trim());
      continue;
    }
    const name = page.name(node);
    const menu = !omitted.has(node) && !page.hides(node) && menuLine(node);
    if (menu) omitted.set(node, menu);
    if (omitted.has(node) || UNSHOWN.test(name) || page.hides(node)) {
      const line = omitted.get(node);
      if (line) {
        endLine();
        lines.push(line);
      }
      node = page.last(node);
      continue;
    }
    if (page.isBlock(node) && !CELL.test(name)) {
      endLine();
      blocks.push(node);
    }
    const attribute = name === "img" ? sourceAttribute(page, node) : "href";
    const address = attribute && page.attribute(node, attribute);
    if (address && !address.startsWith("data:")) add(node, `<${name} ${cutText(address, LENGTHS.address)}>`);
    for (const [child, line] of repeatsIn(page, node)) omitted.set(child, line);
  }
  endLine();
  return lines;
}

function repeatsIn(page: Page, parent: number): [number, string | undefined][] {
  const children = page.children(parent).filter((node) => !CELL.test(page.name(node)) && page.name(node) !== "br");
  if (children.length < RUN.least) return [];
  const sizeOf = (node: number): number => page.last(node) - node + 1;
  return [...groupBy(children, (node) => elementName(page, node))].flatMap(([name, run]) => {
    const largest = Math.max(...run.slice(0, RUN.shown).map(sizeOf));
    const inner = run.length < RUN.least ? [] : run.slice(RUN.shown, -1);
    const repeats = inner.filter((node) => sizeOf(node) <= RUN.larger * largest);
    const line = `… ${repeats.length} more of ${run.length} ${name}`;
    return repeats.map((node, at): [number, string | undefined] => [node, at === 0 ? line : undefined]);
  });
}

/** The title, the meta tags, and the first value at each path of the page's JSON. */
function declaredLines(page: Page, locator: Locator): string[] {
  const titles = page.isXml ? [] : page.named("title").slice(0, 1);
  const metas = page.named("meta").flatMap((node) => {
    const key = page.attribute(node, "property") ?? page.attribute(node, "itemprop") ?? page.attribute(node, "name");
    const content = page.attribute(node, "content");
    return key && content ? `meta ${key}: ${content}` : [];
  });
  const values = [...groupBy(locator.decodedIn(page.root), placeKey).values()].map(([first]) => first as Span);
  const decoded = [...groupBy(values, ({ inset }) => `${inset?.kind} ${inset?.role}`)].map(
    ([path, spans]) => `${path}${spans.length > 1 ? ` (${spans.length} values)` : ""}: ${spans[0]?.text}`,
  );
  const lines = [...titles.map((node) => `title: ${page.rawText(node).trim()}`), ...metas, ...decoded];
  return lines.map((line) => cutText(line, LENGTHS.line));
}
