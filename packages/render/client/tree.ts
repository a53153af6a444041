// The document with its open shadow roots, walked without recursion.

const UNREAD = new Set(["script", "style", "noscript", "template", "select", "svg"]);

export function parentOf(node: Node): Element | null {
  return node.parentNode instanceof ShadowRoot ? node.parentNode.host : node.parentElement;
}

/** A form's `children` is its field of that name, if it has one. */
export function childrenOf(element: Element): Element[] {
  return [...element.childNodes].filter((node) => node instanceof Element);
}

/** The element itself, and then those around it. */
export function lineageOf(element: Element): Element[] {
  const lineage = [];
  for (let own: Element | null = element; own; own = parentOf(own)) lineage.push(own);
  return lineage;
}

/** The root and the elements and texts in it, in the order of the document. Scripts and their like have no content. */
export function nodesIn(root: Element): (Element | Text)[] {
  const nodes: (Element | Text)[] = [];
  const pending: Node[] = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node instanceof Text && /\S/.test(node.data)) nodes.push(node);
    if (!(node instanceof Element)) continue;
    nodes.push(node);
    if (UNREAD.has(node.localName)) continue;
    for (let child = node.lastChild; child; child = child.previousSibling) pending.push(child);
    for (let child = node.shadowRoot?.lastChild; child; child = child.previousSibling) pending.push(child);
  }
  return nodes;
}

export function textOf(element: Element): string {
  return nodesIn(element)
    .flatMap((node) => (node instanceof Text ? node.data.trim() : []))
    .join(" ");
}

export function isShown(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true }) || getComputedStyle(element).display === "contents";
}

/** Its tag and classes, which it shares with its like. */
export function kindOf(element: Element): string {
  return `${element.localName} ${element.getAttribute("class") ?? ""}`;
}
