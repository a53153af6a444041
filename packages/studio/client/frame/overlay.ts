import type { Highlight, Value } from "../../src/protocol.ts";
import { colourOf, dotted } from "../fields.ts";
import { Clipper, hasArea } from "./clipping.ts";
import styles from "./overlay.css?inline";
import { contains } from "./pointing.ts";
import { holderOf, type Shown } from "./shown.ts";

/** A value of more lines than this gets one box around them all. */
const MAX_LINES = 6;
/** Boxes are drawn this many screens above and below what is in view. */
const SCREENS = 2;
/** In pixels, as in overlay.css. */
const [BAR_ROOM, TAG_HEIGHT] = [10, 16];

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Drawn {
  readonly highlight: Highlight;
  readonly box: HTMLElement;
}

/** Boxes over the page. They are in its frame, so they scroll with it, and in a shadow tree, out of its styles' reach. */
export class Overlay {
  readonly #shown: Shown;
  readonly #host: HTMLElement;
  readonly #layers: Record<"highlights" | "hover" | "picked", HTMLElement>;
  #drawn: Drawn[] = [];
  #named: HTMLElement | undefined;
  #pointer: Point | undefined;

  constructor(shown: Shown) {
    const { document } = shown;
    this.#shown = shown;
    this.#host = document.createElement("studio-overlay");
    const rules = [
      "all: initial",
      "position: absolute",
      "top: 0",
      "left: 0",
      "z-index: 2147483647",
      "pointer-events: none",
    ];
    this.#host.setAttribute("style", rules.map((rule) => `${rule} !important`).join(";"));
    const layer = (): HTMLElement => document.createElement("div");
    this.#layers = { highlights: layer(), hover: layer(), picked: layer() };
    const style = Object.assign(document.createElement("style"), { textContent: styles });
    this.#host.attachShadow({ mode: "open" }).append(style, ...Object.values(this.#layers));
    document.documentElement.append(this.#host);
  }

  draw(highlights: readonly Highlight[], selected: string | undefined): void {
    const origin = this.#host.getBoundingClientRect();
    const height = this.#shown.document.defaultView?.innerHeight ?? 0;
    const isNear = ({ top, bottom }: { top: number; bottom: number }): boolean =>
      bottom > -SCREENS * height && top < (SCREENS + 1) * height;
    const near = highlights.filter((highlight) => isNear(this.#shown.extentOf(highlight)));
    const clipper = new Clipper();
    this.#drawn = near.flatMap((highlight) => {
      const { path, state, inset, text } = highlight;
      const name = dotted(path);
      return this.rectsOf(highlight, state === "record", clipper)
        .filter(isNear)
        .map((rect, line) => {
          // A bar needs room beside its record, which one at the page's edge does not leave.
          if (state === "record") rect.x = Math.max(rect.x, origin.left + BAR_ROOM);
          const box = this.#box(rect, origin, `${state} ${inset ?? ""} ${name === selected ? "selected" : ""}`);
          box.style.setProperty("--colour", colourOf(path));
          if (line === 0) Object.assign(box.dataset, { field: name, text });
          return { highlight, box };
        });
    });
    this.#fill(
      "highlights",
      this.#drawn.map(({ box }) => box),
    );
    // The boxes are new, and a pointer that rests sends no event.
    this.nameAt(this.#pointer);
  }

  outline(layer: "hover" | "picked", rects: readonly DOMRect[]): void {
    const origin = this.#host.getBoundingClientRect();
    this.#fill(
      layer,
      rects.map((rect) => this.#box(rect, origin, layer)),
    );
  }

  /** Names the fields of the highlight at a point. Names that stayed would cover the text above their values. */
  nameAt(pointer: Point | undefined): void {
    this.#pointer = pointer;
    const hits = pointer ? this.#drawnAt(pointer.x, pointer.y) : [];
    const box = hits[0]?.box;
    const isOmitted = hits[0]?.highlight.state === "omitted";
    this.#named?.removeAttribute("data-tag");
    this.#named = box;
    box?.setAttribute(
      "data-tag",
      [...new Set(hits.slice(0, isOmitted ? 1 : undefined).map(({ highlight }) => nameOf(highlight)))].join(", "),
    );
    box?.classList.toggle("topmost", box.getBoundingClientRect().top < TAG_HEIGHT);
  }

  /** Whether any of these is drawn in view. */
  showsAny(highlights: readonly Highlight[]): boolean {
    const wanted = new Set(highlights);
    const height = this.#shown.document.defaultView?.innerHeight ?? 0;
    const isInView = ({ top, bottom }: DOMRect): boolean => bottom > 0 && top < height;
    return this.#drawn.some(({ highlight, box }) => wanted.has(highlight) && isInView(box.getBoundingClientRect()));
  }

  highlightsAt(x: number, y: number): Highlight[] {
    return [...new Set(this.#drawnAt(x, y).map(({ highlight }) => highlight))];
  }

  /**
   * Where a value is in the frame's viewport, or with a clipper, what shows of it. It has no place if it is hidden or
   * decoded from JSON.
   */
  rectsOf(value: Value, asOne: boolean, clipper?: Clipper): DOMRect[] {
    if (value.inset === "decoded") return [];
    const range = value.inset ? undefined : this.#shown.rangeOf(value);
    const carrier = value.inset && this.#shown.elementAt(value.first);
    const rects = range && !asOne ? linesOf(range) : [(range ?? carrier)?.getBoundingClientRect()].filter(hasArea);
    return clipper?.inside(range ? holderOf(range) : carrier?.parentElement, rects) ?? rects;
  }

  /** The values drawn at a point: text before attributes, and the smallest first. */
  #drawnAt(x: number, y: number): Drawn[] {
    return this.#drawn
      .filter(({ highlight, box }) => highlight.state !== "record" && contains(box.getBoundingClientRect(), x, y))
      .sort(
        ({ highlight: a }, { highlight: b }) =>
          Number(Boolean(a.inset)) - Number(Boolean(b.inset)) || a.text.length - b.text.length,
      );
  }

  #box({ left, top, width, height }: DOMRect, origin: DOMRect, className: string): HTMLElement {
    const box = this.#shown.document.createElement("div");
    box.className = `box ${className}`;
    box.style.cssText = `left:${left - origin.left}px;top:${top - origin.top}px;width:${width}px;height:${height}px`;
    return box;
  }

  #fill(layer: "highlights" | "hover" | "picked", boxes: readonly HTMLElement[]): void {
    const fragment = this.#shown.document.createDocumentFragment();
    for (const box of boxes) fragment.append(box);
    this.#layers[layer].replaceChildren(fragment);
  }
}

function nameOf({ path, state }: Highlight): string {
  return `${state === "omitted" ? "left out of " : ""}${path.at(-1)}`;
}

/** A range's boxes, joined where they share a line. */
export function linesOf(range: Range): DOMRect[] {
  const lines: DOMRect[] = [];
  for (const rect of [...range.getClientRects()].filter(hasArea)) {
    const last = lines.at(-1);
    const shared = last ? Math.min(last.bottom, rect.bottom) - Math.max(last.top, rect.top) : 0;
    if (last && shared > Math.min(last.height, rect.height) / 2) {
      const [left, top] = [Math.min(last.left, rect.left), Math.min(last.top, rect.top)];
      const [right, bottom] = [Math.max(last.right, rect.right), Math.max(last.bottom, rect.bottom)];
      lines[lines.length - 1] = new DOMRect(left, top, right - left, bottom - top);
    } else if (lines.push(rect) > MAX_LINES) return [range.getBoundingClientRect()];
  }
  return lines;
}
