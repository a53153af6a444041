/** Cuts boxes down to what the scroll boxes around them show. It remembers those, so it serves for one drawing. */
export class Clipper {
  readonly #clips = new Map<Element, DOMRect | undefined>();

  /** The parts that show of boxes which lie inside `element`. */
  inside(element: Element | null | undefined, rects: readonly DOMRect[]): DOMRect[] {
    const clip = element && this.#clipOf(element);
    return rects.map((rect) => (clip ? overlap(rect, clip) : rect)).filter(hasArea);
  }

  #clipOf(element: Element): DOMRect | undefined {
    // Their overflow is the frame's.
    if (element.matches("html, body")) return undefined;
    if (this.#clips.has(element)) return this.#clips.get(element);
    const { position, display, overflowX, overflowY } = getComputedStyle(element);
    // What is positioned escapes the boxes between it and the one that it is placed in.
    const isPlaced = position === "absolute" || position === "fixed";
    const holder = isPlaced ? (element as HTMLElement).offsetParent : element.parentElement;
    let clip = holder ? this.#clipOf(holder) : undefined;
    if ((overflowX !== "visible" || overflowY !== "visible") && !/^(inline|contents|table-row.*)$/.test(display)) {
      const { left, top } = element.getBoundingClientRect();
      const [x, width] = overflowX === "visible" ? EVERYWHERE : [left + element.clientLeft, element.clientWidth];
      const [y, height] = overflowY === "visible" ? EVERYWHERE : [top + element.clientTop, element.clientHeight];
      const own = new DOMRect(x, y, width, height);
      clip = clip ? overlap(own, clip) : own;
    }
    this.#clips.set(element, clip);
    return clip;
  }
}

const EVERYWHERE = [-1e9, 2e9] as const;

export function hasArea(rect: DOMRect | undefined): rect is DOMRect {
  return rect !== undefined && rect.width > 0 && rect.height > 0;
}

function overlap(a: DOMRect, b: DOMRect): DOMRect {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
  return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
}
