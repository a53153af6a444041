import { firstAtLeast, type Page, type Span } from "@wrapsmith/core/builder";
import { decodeHTMLStrict } from "entities/decode";
import { unflatten } from "./decode/flattened.ts";
import { findLiterals } from "./decode/literals.ts";
import { piecesIn, pushesPieces, readRows } from "./decode/stream.ts";
import { JsonNode, MAX_DEPTH } from "./json-node.ts";

export const CARRIER_KINDS = ["json-ld", "script", "stream", "attribute", "page"] as const;
export type CarrierKind = (typeof CARRIER_KINDS)[number];

const WRAPPERS = /^(?:\s|<!--|(?:\/\/|\/\*)?\s?<!\[CDATA\[(?:\s?\*\/)?)+/;
const QUOTES_ENCODED = /^[\s[]*\{\s*&(?:quot|#0?34|#x22);/;
const STARTS_WITH_BRACKET = /^\s*[[{]/;

/** A script, an attribute or a page that may hold JSON. It is decoded when it is first looked into. */
export class Carrier {
  readonly page: Page;
  readonly node: number;
  readonly kind: CarrierKind;
  readonly text: string;
  readonly attribute: string | undefined;
  #roots: readonly JsonNode[] | undefined;
  #members: Map<string, JsonNode[]> | undefined;

  constructor(page: Page, node: number, kind: CarrierKind, text: string, attribute?: string) {
    this.page = page;
    this.node = node;
    this.kind = kind;
    this.text = text;
    this.attribute = attribute;
  }

  get roots(): readonly JsonNode[] {
    if (!this.#roots) {
      const literals = this.kind === "stream" ? readRows(this.text) : findLiterals(unwrapped(this.text));
      const id = this.kind === "script" ? this.page.attribute(this.node, "id") : undefined;
      const isFlattened = id === "__NUXT_DATA__";
      this.#roots = literals.map(({ name, value }, index) => {
        const tree = isFlattened && Array.isArray(value) ? unflatten(value, MAX_DEPTH) : value;
        return new JsonNode(this, undefined, name || (id ?? ""), index, tree);
      });
    }
    return this.#roots;
  }

  /** The values under this key, at any depth, in page order. */
  members(key: string): readonly JsonNode[] {
    if (!this.#members) {
      const members = new Map<string, JsonNode[]>();
      const add = (node: JsonNode): void => {
        if (!node.parent?.isObject) return;
        const known = members.get(node.key);
        if (known) known.push(node);
        else members.set(node.key, [node]);
      };
      for (const root of this.roots) root.walk(add);
      this.#members = members;
    }
    return this.#members.get(key) ?? [];
  }
}

/** Carriers in page order, with their nodes to search by. */
interface Shelf {
  readonly carriers: readonly Carrier[];
  readonly nodes: readonly number[];
}

/** The carriers of one kind in a part of the page. `attribute` goes with the kind "attribute". */
export function carriersIn(scope: Span, kind: CarrierKind, attribute?: string): readonly Carrier[] {
  const { page } = scope;
  const shelves = page.cached(noShelves);
  const name = `${kind} ${attribute ?? ""}`;
  const shelf = shelves.get(name) ?? shelve(findCarriers(page, kind, attribute));
  shelves.set(name, shelf);
  return within(shelf, scope);
}

/** The carriers of all kinds in a part of the page, in page order. */
export function allCarriersIn(scope: Span): readonly Carrier[] {
  return within(scope.page.cached(shelveAll), scope);
}

function within({ carriers, nodes }: Shelf, scope: Span): readonly Carrier[] {
  return scope.inset ? [] : carriers.slice(firstAtLeast(nodes, scope.first), firstAtLeast(nodes, scope.last + 1));
}

const noShelves = (): Map<string, Shelf> => new Map();
const noAttributes = (): Map<string, Carrier> => new Map();
const shelve = (carriers: readonly Carrier[]): Shelf => ({ carriers, nodes: carriers.map(({ node }) => node) });

function shelveAll(page: Page): Shelf {
  const carriers = CARRIER_KINDS.flatMap((kind) => carriersIn(page.root, kind));
  for (let node = 1; node < page.size; node++) {
    if (page.isText(node)) continue;
    for (const [name, value] of page.attributes(node)) {
      if (mayHoldData(value)) carriers.push(attributeCarrier(page, node, name, value));
    }
  }
  return shelve(carriers.sort((a, b) => a.node - b.node || ((a.attribute ?? "") < (b.attribute ?? "") ? -1 : 1)));
}

function findCarriers(page: Page, kind: CarrierKind, attribute: string | undefined): Carrier[] {
  if (kind === "attribute") return attribute === undefined ? [] : attributeCarriers(page, attribute);
  if (kind === "page") {
    return !page.isHtml && STARTS_WITH_BRACKET.test(page.source) ? [new Carrier(page, 1, kind, page.source)] : [];
  }
  const scripts = page.named("script").filter((node) => kindOfScript(page, node) === kind);
  if (kind !== "stream") return scripts.map((node) => new Carrier(page, node, kind, page.rawText(node)));
  const stream = scripts.map((node) => piecesIn(page.rawText(node))).join("");
  return scripts.slice(0, 1).map((node) => new Carrier(page, node, kind, stream));
}

function kindOfScript(page: Page, node: number): CarrierKind | undefined {
  const type = page.attribute(node, "type")?.toLowerCase() ?? "";
  if (type.includes("ld+json")) return "json-ld";
  const text = page.rawText(node);
  // Frameworks invent types for their data and their deferred code, but also for templates.
  if (!/^$|json|script|module/.test(type) && !STARTS_WITH_BRACKET.test(text)) return undefined;
  return pushesPieces(text) ? "stream" : "script";
}

function attributeCarriers(page: Page, name: string): Carrier[] {
  const carriers: Carrier[] = [];
  for (let node = 1; node < page.size; node++) {
    const value = page.attribute(node, name);
    if (value && mayHoldData(value)) carriers.push(attributeCarrier(page, node, name, value));
  }
  return carriers;
}

function attributeCarrier(page: Page, node: number, name: string, value: string): Carrier {
  const known = page.cached(noAttributes);
  const carrier = known.get(`${node} ${name}`) ?? new Carrier(page, node, "attribute", value, name);
  known.set(`${node} ${name}`, carrier);
  return carrier;
}

function mayHoldData(value: string): boolean {
  return value.startsWith("[") || (value.includes("{") && value.includes(":"));
}

/** Without the comment or CDATA section around it, and with its quotes back if they were written as entities. */
function unwrapped(text: string): string {
  const inner = text.slice(WRAPPERS.exec(text.slice(0, 200))?.[0].length ?? 0);
  return QUOTES_ENCODED.test(inner) ? decodeHTMLStrict(inner) : inner;
}
