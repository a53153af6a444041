import type { Attributes } from "./attributes.ts";
import type { Nodes } from "./nodes.ts";
import type { Tag } from "./tags.ts";

/** The standard's "Noah's Ark" clause. */
const MOST_ALIKE = 3;
/** Keeps searches short. An element that drops off the list stays open, but is not reopened. */
const MOST_ACTIVE = 40;

/** The list of active formatting elements. Only the part since the last marker is ever searched. */
export class FormattingList {
  readonly elements: number[] = [];
  /** The index of the first element since the last marker. */
  start = 0;
  private readonly earlierStarts: number[] = [];
  private readonly nodes: Nodes;
  private readonly attributes: Attributes;

  constructor(nodes: Nodes, attributes: Attributes) {
    this.nodes = nodes;
    this.attributes = attributes;
  }

  get markers(): number {
    return this.earlierStarts.length;
  }

  addMarker(): void {
    this.earlierStarts.push(this.start);
    this.start = this.elements.length;
  }

  clearToMarker(): void {
    while (this.elements.length > this.start) this.elements.pop();
    this.start = this.earlierStarts.pop() ?? 0;
  }

  add(element: number): void {
    const active = this.elements.length - this.start;
    if (active >= MOST_ACTIVE) this.removeAt(this.start);
    if (active >= MOST_ALIKE) this.makeRoomForAlike(element);
    this.elements.push(element);
  }

  /** The newest element with this tag, or 0. */
  find(tag: Tag): number {
    for (let index = this.elements.length - 1; index >= this.start; index--) {
      const element = this.elements[index] as number;
      if (this.nodes.tag(element) === tag) return element;
    }
    return 0;
  }

  indexOf(element: number): number {
    for (let index = this.elements.length - 1; index >= this.start; index--) {
      if (this.elements[index] === element) return index;
    }
    return -1;
  }

  remove(element: number): void {
    const index = this.indexOf(element);
    if (index >= 0) this.removeAt(index);
  }

  replace(element: number, clone: number): void {
    this.elements[this.indexOf(element)] = clone;
  }

  insertAfter(element: number, added: number): void {
    this.elements.splice(this.indexOf(element) + 1, 0, added);
  }

  private removeAt(index: number): void {
    const { elements } = this;
    for (let at = index + 1; at < elements.length; at++) elements[at - 1] = elements[at] as number;
    elements.pop();
  }

  private makeRoomForAlike(element: number): void {
    const { nodes } = this;
    const tag = nodes.tag(element);
    const from = nodes.from(element);
    const length = nodes.to(element) - from;
    let alike = 0;
    for (let index = this.elements.length - 1; index >= this.start; index--) {
      const other = this.elements[index] as number;
      if (nodes.tag(other) !== tag || nodes.to(other) - nodes.from(other) !== length) continue;
      if (this.attributes.areEqual(from, nodes.from(other), length) && ++alike >= MOST_ALIKE) this.removeAt(index);
    }
  }
}
