import type { ShownPage, ValueAddress } from "../../src/protocol.ts";
import defaults from "./defaults.css?inline";
import offline from "./offline.css?inline";

const SVG = "http://www.w3.org/2000/svg";
/** The page's tree has names in lower case, and SVG's are not. */
const SVG_NAMES = new Map(
  (
    "clipPath foreignObject linearGradient radialGradient textPath viewBox preserveAspectRatio " +
    "gradientUnits gradientTransform patternUnits patternTransform clipPathUnits maskUnits"
  )
    .split(" ")
    .map((name) => [name.toLowerCase(), name]),
);

/** A page built node by node in a frame, so that each DOM node is known by its number in the server's tree. */
export class Shown {
  readonly document: Document;
  readonly #nodes = new Map<number, Node>();
  readonly #numbers = new WeakMap<Node, number>();

  constructor(document: Document, { nodes, base, isHtml }: ShownPage, isRemote: boolean) {
    this.document = document;
    const root = document.createElement("html");
    const make = (name: string, properties: object): HTMLElement =>
      Object.assign(document.createElement(name), properties);
    const hasSheets = nodes.some(([, , name, attributes]) => name === "link" && attributes?.length);
    const own = [
      // Without a base, relative addresses would be asked of the studio's server.
      make("base", { href: (isRemote && base) || "about:blank" }),
      make("style", { textContent: defaults + (hasSheets ? "" : offline) }),
    ];
    // An image that does not come gets a box, as one without an address does.
    const dropAddress = ({ target }: Event): void => (target as Element).closest("img")?.removeAttribute("src");
    document.addEventListener("error", dropAddress, true);
    // An image starts to load as soon as it has an address, so the base has to be there first.
    document.head.append(...own);
    this.#nodes.set(
      0,
      isHtml ? root : root.appendChild(make("body", {})).appendChild(make("pre", { className: "studio-text" })),
    );
    for (const [number, parentNumber, name, attributes] of nodes) {
      const parent = this.#nodes.get(parentNumber) as Element;
      let node: Node = document.createTextNode(name);
      if (attributes) {
        const isSvg = name === "svg" || (parent.namespaceURI === SVG && parent.localName !== "foreignObject");
        const spell = (word: string): string =>
          (isSvg && SVG_NAMES.get(word.replace("xlink:", ""))) || word.replace("xlink:", "");
        const isRoot = parentNumber === 0 && name === "html";
        const element = isRoot
          ? root
          : isSvg
            ? document.createElementNS(SVG, spell(name))
            : document.createElement(name);
        for (const [key, value] of attributes)
          if (!shadowsProperty(element, key, value)) element.setAttribute(spell(key), value);
        node = element;
      }
      if (node !== root) parent.append(node);
      this.#nodes.set(number, node);
      this.#numbers.set(node, number);
    }
    root.prepend(...own);
    document.documentElement.replaceWith(root);
  }

  numberOf(node: Node): number | undefined {
    return this.#numbers.get(node);
  }

  /** The element with this number, or around the text that has it, unless that is not shown. */
  elementAt(number: number): Element | undefined {
    const node = this.#nodes.get(number);
    return node && isElement(node) ? node : (node?.parentElement ?? undefined);
  }

  /** Roughly where a place starts and ends, for far less work than a range takes. */
  extentOf({ first, last }: ValueAddress): { top: number; bottom: number } {
    const [head, tail] = [first, last].map((number) => {
      const box = this.elementAt(number)?.getBoundingClientRect();
      return box?.height ? box : undefined;
    });
    return { top: (head ?? tail)?.top ?? -Infinity, bottom: (tail ?? head)?.bottom ?? Infinity };
  }

  rangeOf({ first, last, start = 0, end = Infinity }: ValueAddress): Range | undefined {
    const [head, tail] = [this.#nearest(first, last, 1), this.#nearest(last, first, -1)];
    if (!head || !tail) return undefined;
    const range = this.document.createRange();
    if (isText(head)) range.setStart(head, shownOffset(head.data, start));
    else range.setStartBefore(head);
    if (isText(tail)) range.setEnd(tail, shownOffset(tail.data, end));
    else range.setEndAfter(tail);
    return range;
  }

  /** The text that a range covers. */
  placeOf(range: Range): ValueAddress | undefined {
    const walker = this.document.createTreeWalker(range.commonAncestorContainer, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    for (let node: Node | null = walker.currentNode; node; node = walker.nextNode()) {
      const isShown = isText(node) && node.parentElement?.localName !== "style" && this.#numbers.has(node);
      if (isShown && range.intersectsNode(node)) texts.push(node as Text);
    }
    const [head, tail] = [texts[0], texts.at(-1)];
    if (!head || !tail) return undefined;
    return {
      first: this.numberOf(head) as number,
      last: this.numberOf(tail) as number,
      start: collapsedOffset(head.data, head === range.startContainer ? range.startOffset : 0),
      end: collapsedOffset(tail.data, tail === range.endContainer ? range.endOffset : tail.length),
    };
  }

  #nearest(from: number, to: number, step: 1 | -1): Node | undefined {
    for (let number = from; number !== to + step; number += step) {
      const node = this.#nodes.get(number);
      if (node) return node;
    }
    return undefined;
  }
}

/** `<img name="body">` would take the place of `document.body`, and `<input id="append">` of its form's method. */
function shadowsProperty(element: Element, key: string, value: string): boolean {
  const isNamed =
    key === "name" || (key === "id" && element.matches("button, fieldset, img, input, output, select, textarea"));
  return isNamed && (value in document || value in HTMLFormElement.prototype);
}

export function holderOf({ commonAncestorContainer: node }: Range): Element {
  return isElement(node) ? node : (node.parentElement as Element);
}

// A frame has classes of its own, so `instanceof` cannot tell.
export const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;
export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

/** The server counts each run of white space as one character. */
function collapsedOffset(text: string, offset: number): number {
  return text.slice(0, offset).replace(/\s+/g, " ").length;
}

function shownOffset(text: string, collapsed: number): number {
  let offset = collapsed;
  for (const run of text.matchAll(/\s{2,}/g)) {
    if (run.index >= offset) break;
    offset += run[0].length - 1;
  }
  return Math.min(offset, text.length);
}
