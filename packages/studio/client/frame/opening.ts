import { unfixBanners } from "./banners.ts";
import { Clipper } from "./clipping.ts";
import { foldMenus } from "./folds.ts";
import { contains } from "./pointing.ts";

/** How much of the frame shows what comes before the main content, such as its breadcrumbs. */
const LEAD_IN = 0.15;
/** A style sheet that has not come by then is not waited for. */
const SHEETS_WAIT_MS = 3000;
/** How many texts in view are tried for something that lies over them. */
const MAX_PROBES = 60;
const NO_CONTENT = "style, a, button, select, textarea, svg, nav, footer, dialog, details:not([open])";

/** Resolves when the page's style sheets have come or failed, since they decide where everything is. */
export async function sheetsSettled(document: Document): Promise<void> {
  const sheets = [...document.querySelectorAll("link[href]")].map(
    (link) => new Promise((resolve) => ["load", "error"].map((type) => link.addEventListener(type, resolve))),
  );
  await Promise.race([Promise.all(sheets), new Promise((resolve) => setTimeout(resolve, SHEETS_WAIT_MS))]);
}

/** Folds the menus, and scrolls to the first of `starts` that shows. */
export function openAtContent(document: Document, starts: readonly Element[]): void {
  const view = document.defaultView as Window;
  placeStrayImages(document);
  const start = starts.find(shows);
  foldMenus(document, start);
  unfixBanners(document);
  for (const link of document.querySelectorAll("link")) link.addEventListener("load", () => unfixBanners(document));
  if (!start) return;
  const scroll = (): void => {
    const { top, height } = start.getBoundingClientRect();
    if (view.scrollY === 0 && top >= 0 && top + Math.min(height, 100) < view.innerHeight / 2) return;
    start.scrollIntoView({ block: "start" });
    view.scrollBy(0, start.getBoundingClientRect().top - LEAD_IN * view.innerHeight);
  };
  scroll();
  if (unfixBanners(document, start)) scroll();
}

/** Whether the page's styles hide most of its content, or lay something over much of what is in view. */
export function isObscured(document: Document): boolean {
  const view = document.defaultView as Window;
  const screen = new DOMRect(0, 0, view.innerWidth, view.innerHeight);
  const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  const [range, clipper] = [document.createRange(), new Clipper()];
  let [length, hidden, probes, covered] = [0, 0, 0, 0];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [holder, size] = [node.parentElement, node.textContent?.trim().length];
    if (!holder || !size || holder.closest(NO_CONTENT) || holder.closest("[data-studio-folded]")) continue;
    length += size;
    if (!isVisible(holder)) hidden += size;
    else if (probes < MAX_PROBES) {
      range.selectNode(node);
      const line = range.getClientRects()[0];
      if (!line || !contains(screen, line.x, line.y)) continue;
      const [box] = clipper.inside(holder, [line]);
      const top = box && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      if (top) probes++;
      if (top && !top.contains(holder) && !holder.contains(top) && paints(top)) covered++;
    }
  }
  return hidden > length / 2 || covered > probes / 3;
}

/** An image that is to fill its holder fills the screen instead, if the style that places the holder is missing. */
function placeStrayImages(document: Document): void {
  const isStray = (element: HTMLElement): boolean =>
    element.style.position === "absolute" &&
    element.offsetParent === document.body &&
    element.offsetWidth >= document.documentElement.clientWidth &&
    !element.textContent?.trim();
  // A wrapper goes first, and leaves the image in it astray.
  for (const selector of ["[style]:has(> img)", "img[style]"])
    for (const element of [...document.querySelectorAll<HTMLElement>(selector)].filter(isStray))
      element.removeAttribute("style");
}

function isVisible(element: Element): boolean {
  const boxed = getComputedStyle(element).display === "contents" ? element.parentElement : element;
  return boxed?.checkVisibility({ opacityProperty: true, visibilityProperty: true }) ?? true;
}

/** A heading for screen readers is there, but a pixel wide or off the page. */
function shows(element: Element): boolean {
  const { width, height, right } = element.getBoundingClientRect();
  return isVisible(element) && width > 1 && height > 1 && right > 0;
}

function paints(element: Element): boolean {
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  return backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none" || element.matches("img, svg");
}
