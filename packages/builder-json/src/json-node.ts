import { concatMap, type Span, squeeze } from "@wrapsmith/core/builder";
import type { Carrier } from "./carriers.ts";
import { isContainer, MAX_DEPTH, membersOf, valuesOf } from "./decode/graph.ts";
import { parseStrictly, startsAsJson } from "./decode/literals.ts";
import { streamedString } from "./decode/stream.ts";
import { readableText } from "./decode/text.ts";
import { inReadingOrder, isIdentifier, roleOf } from "./vocabulary.ts";

const KIND = "json";
const NO_NODES: readonly JsonNode[] = [];
/** An object with more members than this looks its keys up in a Map. */
const FEW_MEMBERS = 24;

/** A JSON value and its place. A root is one whole literal of a carrier, and its key is that literal's name. */
export class JsonNode {
  readonly carrier: Carrier;
  readonly parent: JsonNode | undefined;
  /** Empty for an array's entry. */
  readonly key: string;
  readonly index: number;
  readonly depth: number;
  readonly value: unknown;
  readonly #wasString: boolean;
  #children: readonly JsonNode[] | undefined;
  #members: Map<string, JsonNode> | undefined;
  #text: string | undefined;
  #squeezed: string | undefined;
  #span: Span | undefined;

  constructor(carrier: Carrier, parent: JsonNode | undefined, key: string, index: number, value: unknown) {
    this.carrier = carrier;
    this.parent = parent;
    this.key = key;
    this.index = index;
    this.depth = parent ? parent.depth + 1 : 0;
    this.value = typeof value === "string" && startsAsJson(value) ? (parseStrictly(value) ?? value) : value;
    this.#wasString = this.value !== value;
  }

  /** The value that a span is, or is a part of. */
  static of({ inset }: Span): JsonNode | undefined {
    return inset?.data instanceof JsonNode ? inset.data : undefined;
  }

  get isArray(): boolean {
    return Array.isArray(this.value);
  }

  get isLeaf(): boolean {
    return typeof this.value !== "object" || this.value === null;
  }

  get isObject(): boolean {
    return !this.isLeaf && !this.isArray;
  }

  /** Whether it is one of several like values: in an array, or under an id. */
  get isEntry(): boolean {
    return this.parent !== undefined && (this.parent.isArray || isIdentifier(this.key));
  }

  get children(): readonly JsonNode[] {
    if (this.isLeaf || this.depth >= MAX_DEPTH) return NO_NODES;
    const { carrier, value } = this;
    this.#children ??= Array.isArray(value)
      ? value.map((entry, index) => new JsonNode(carrier, this, "", index, entry))
      : inReadingOrder(membersOf(value as object)).map(
          ([key, member], index) => new JsonNode(carrier, this, key, index, member),
        );
    return this.#children;
  }

  member(key: string): JsonNode | undefined {
    if (!this.isObject) return undefined;
    const { children } = this;
    if (children.length <= FEW_MEMBERS) return children.find((child) => child.key === key);
    this.#members ??= new Map(children.map((child) => [child.key, child]));
    return this.#members.get(key);
  }

  /** Empty for null, objects and arrays. */
  get text(): string {
    const { value } = this;
    if (typeof value !== "string") return typeof value === "object" ? "" : String(value);
    this.#text ??= readableText(this.carrier.kind === "stream" ? streamedString(value) : value);
    return this.#text;
  }

  get squeezed(): string {
    this.#squeezed ??= squeeze(this.text);
    return this.#squeezed;
  }

  /** The values from the root down to this one. */
  get lineage(): JsonNode[] {
    const lineage: JsonNode[] = [];
    for (let node: JsonNode | undefined = this; node; node = node.parent) lineage.push(node);
    return lineage.reverse();
  }

  get span(): Span {
    if (!this.#span) {
      const { carrier, lineage, text } = this;
      const path = lineage.map(({ index }) => index);
      const [source, isNumber] = [carrier.attribute ?? "", typeof this.value === "number"];
      const inset = { kind: KIND, source, path, role: roleOf(lineage), text, isNumber, data: this };
      this.#span = carrier.page.insetSpan(carrier.node, inset);
    }
    return this.#span;
  }

  /** Visits this value and all in it, in page order. */
  walk(visit: (node: JsonNode) => void): void {
    visit(this);
    for (const child of this.children) child.walk(visit);
  }

  /** Adds the values under `key` to `found`, in page order. Only the parts that hold one are made into nodes. */
  collect(key: string, found: JsonNode[]): void {
    const holders = new Set<unknown>();
    markHolders(this.value, key, holders, this.depth);
    const visit = (node: JsonNode): void => {
      for (const child of node.children) {
        if (child.key === key && node.isObject) found.push(child);
        if (child.#wasString) child.collect(key, found);
        else if (holders.has(child.value)) visit(child);
      }
    };
    if (holders.size > 0) visit(this);
  }

  /** The entries of an array, at any depth of arrays, or else the value itself. */
  get flattened(): readonly JsonNode[] {
    return this.isArray ? concatMap(this.children, (child) => child.flattened) : [this];
  }
}

/** Whether `value` may hold `key` at any depth. The objects and arrays in it that may are added to `holders`. */
function markHolders(value: unknown, key: string, holders: Set<unknown>, depth: number): boolean {
  if (!isContainer(value)) return typeof value === "string" && startsAsJson(value);
  if (depth >= MAX_DEPTH) return false;
  let holds = value instanceof Map ? value.has(key) : !Array.isArray(value) && Object.hasOwn(value, key);
  for (const inner of valuesOf(value)) holds = markHolders(inner, key, holders, depth + 1) || holds;
  if (holds) holders.add(value);
  return holds;
}
