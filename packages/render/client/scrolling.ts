import type { List } from "./list.ts";
import { lineageOf } from "./tree.ts";

const MOST_SCREENS_AT_ONCE = 20;

/** Moves through the page and the boxes that its lists scroll in, without passing over any row. */
export class Scrolling {
  /** How far each box has been since rows last came. A list that measures its rows may bob about at its end. */
  readonly #furthest = new Map<Element, number>();
  readonly #draw: () => Promise<void>;
  #rows = -1;

  constructor(draw: () => Promise<void>) {
    this.#draw = draw;
  }

  /** Scrolls the innermost box that can go on, and says whether there was one. `rows` counts those that have come. */
  async step(all: readonly List[], rows: number): Promise<boolean> {
    const lists = all.filter(({ container }) => container.isConnected);
    const page = document.scrollingElement ?? document.documentElement;
    const boxes = new Set(lists.flatMap(({ container }) => lineageOf(container).filter(isScrollBox)));
    if (rows > this.#rows) {
      this.#rows = rows;
      this.#furthest.clear();
      // The browser keeps a footer in view while rows come in above it, and what loads the next lies between the two.
      const last = lists[0]?.rows.at(-1)?.element;
      if (last && last.getBoundingClientRect().bottom < 0) {
        last.scrollIntoView({ behavior: "instant" });
        return true;
      }
    }
    for (const box of [...boxes, page]) if (await this.#advance(box, box === page, lists)) return true;
    // A list that is too short to scroll may still listen for it.
    for (const target of [...boxes, document]) target.dispatchEvent(new Event("scroll", { bubbles: true }));
    return false;
  }

  /** Goes as far as leaves a row of each list in view, and draws each screen, for rows that fill themselves in when seen. */
  async #advance(box: Element, isPage: boolean, lists: readonly List[]): Promise<boolean> {
    const edge = isPage ? 0 : box.getBoundingClientRect().top;
    const screen = isPage ? window.innerHeight : box.clientHeight;
    const reaches = lists
      .filter(({ container }) => lineageOf(container).includes(box) && container.getBoundingClientRect().bottom > edge)
      .map(({ rows }) => (rows.at(-1)?.element.getBoundingClientRect().top ?? edge) - edge);
    const reach = reaches.length > 0 ? Math.min(...reaches, MOST_SCREENS_AT_ONCE * screen) : screen;
    const from = Math.max(box.scrollTop, this.#furthest.get(box) ?? 0);
    const scroll = (top: number): void => box.scrollBy({ top: Math.min(top, screen), behavior: "instant" });
    scroll(Math.max(reach, screen / 2));
    if (box.scrollTop - from < 1) return false;
    if (!isPage) box.scrollIntoView({ block: "nearest", behavior: "instant" });
    for (let done = screen; done < reach; done += screen) {
      await this.#draw();
      scroll(reach - done);
    }
    this.#furthest.set(box, box.scrollTop);
    return true;
  }
}

function isScrollBox(element: Element): boolean {
  const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowY);
  return scrolls && element.clientHeight > 0 && element !== document.scrollingElement;
}
