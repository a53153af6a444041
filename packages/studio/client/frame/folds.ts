// Without its styles and scripts, a site's menu is a list of all its links, several screens long.

/** As in defaults.css. Its value is the text of the bar that stands for the menu. */
const FOLDED = "data-studio-folded";
const MENUS = "nav, [role=navigation], [role=menu], [role=menubar]";
/** Before the main content, these are menus too if they are mostly links. */
const LISTS = "header, [role=banner], ul, ol";
const [MIN_LINKS, MIN_HEIGHT] = [5, 150];

/** Folds each tall menu into a bar. `start` is where the page's main content starts. */
export function foldMenus(document: Document, start: Element | undefined): void {
  const pageLength = lengthOf(document.body);
  const isBefore = (element: Element): boolean =>
    start !== undefined && element.compareDocumentPosition(start) === Node.DOCUMENT_POSITION_FOLLOWING;
  const menus: [Element, number][] = [];
  for (const element of document.querySelectorAll(`${MENUS}, ${LISTS}`)) {
    if (menus.at(-1)?.[0].contains(element) || element.contains(start ?? null)) continue;
    const links = [...element.querySelectorAll("a")];
    if (links.length < MIN_LINKS || element.getBoundingClientRect().height < MIN_HEIGHT) continue;
    const length = lengthOf(element);
    const isLinks = links.reduce((sum, link) => sum + lengthOf(link), 0) > length / 2;
    // A menu that is most of the text, and leads to no main content, is what the page is for.
    if (isBefore(element) ? isLinks || element.matches(MENUS) : element.matches(MENUS) && length < pageLength / 2)
      menus.push([element, links.length]);
  }
  for (const [menu, count] of menus) menu.setAttribute(FOLDED, `Menu of ${count.toLocaleString("en")} links`);
}

/** Opens a folded menu or closed `details` that was clicked, and says whether there was one. */
export function unfoldAt(element: Element): boolean {
  const closed = element.closest(`[${FOLDED}], details:not([open])`);
  if (closed) unfold(closed);
  return closed !== null;
}

/** Opens all that is folded around an element. */
export function unfoldAround(element: Element | undefined): void {
  const selector = `[${FOLDED}], details:not([open])`;
  for (let closed = element?.closest(selector); closed; closed = closed.parentElement?.closest(selector)) {
    if (closed.hasAttribute(FOLDED) || !closed.querySelector(":scope > summary")?.contains(element ?? null))
      unfold(closed);
  }
}

function unfold(element: Element): void {
  if (element.hasAttribute(FOLDED)) element.removeAttribute(FOLDED);
  else element.setAttribute("open", "");
}

/** The length of the text, less white space and what styles there are among it. */
function lengthOf(element: Element | null): number {
  const count = (own: Element | null): number => own?.textContent?.replace(/\s+/g, "").length ?? 0;
  return [...(element?.querySelectorAll("style") ?? [])].reduce((left, style) => left - count(style), count(element));
}
