import { firstAtLeast, type Page, type Span } from "@wrapsmith/core/builder";
import type { Literal } from "./decode/literals.ts";
import { mayBeSerialised, readAnswer, readNuxtData, readScript, readText } from "./decode/payloads.ts";
import { hasPieces, piecesIn, ROWS_PIECE, TURBO_PIECE } from "./decode/pieces.ts";
import { readRows } from "./decode/stream.ts";
import { readTurboStream } from "./decode/tables.ts";
import { JsonNode } from "./json-node.ts";

export const CARRIER_KINDS = ["json-ld", "script", "stream", "turbo-stream", "attribute", "page"] as const;
export type CarrierKind = (typeof CARRIER_KINDS)[number];

/** This many keys are searched for one by one, which makes few nodes. After that, an index of all keys pays. */
const FEW_KEYS = 8;
const STARTS_WITH_BRACKET = /^\s*[[{]/;

/** A script, an attribute or a page that may hold JSON. It is decoded when it is first looked into. */
export class Carrier {
  readonly page: Page;
  readonly node: number;
  readonly kind: CarrierKind;
  readonly text: string;
  readonly attribute: string | undefined;
  readonly #isLiteral: boolean;
  #roots: readonly JsonNode[] | undefined;
  readonly #members = new Map<string, JsonNode[]>();
  #hasAllMembers = false;
  #literally: Carrier | null | undefined;

  constructor(page: Page, node: number, kind: CarrierKind, text: string, attribute?: string, isLiteral = false) {
    this.page = page;
    this.node = node;
    this.kind = kind;
    this.text = text;
    this.attribute = attribute;
    this.#isLiteral = isLiteral;
  }

  get roots(): readonly JsonNode[] {
    if (!this.#roots) {
      const id = this.kind === "script" ? this.page.attribute(this.node, "id") : undefined;
      // A turbo-stream shares its script with that script's literals, and needs a place of its own.
      const first = this.kind === "turbo-stream" ? -1 : 0;
      this.#roots = this.#decode(id).map(
        ({ name, value }, index) => new JsonNode(this, undefined, name || (id ?? ""), first + index, value),
      );
    }
    return this.#roots;
  }

  /**
   * The same text as its bare literals, where that may differ: a function's result is called "return", and a table is
   * an array. The paths of version 1 rules were learned on these.
   */
  get literally(): Carrier | undefined {
    const { page, node, kind, text, attribute } = this;
    if (this.#literally === undefined) {
      const mayDiffer = ["script", "attribute", "page"].includes(kind) && mayBeSerialised(text);
      this.#literally = mayDiffer ? new Carrier(page, node, kind, text, attribute, true) : null;
    }
    return this.#literally ?? undefined;
  }

  #decode(id: string | undefined): Literal[] {
    const { page, node, kind, text } = this;
    if (kind === "script" && id === "__NUXT_DATA__") return readNuxtData(text);
    if (this.#isLiteral) return readText(text, "literals");
    if (kind === "stream") return readRows(text);
    if (kind === "turbo-stream") return [{ name: "", value: readTurboStream(text) }];
    if (kind === "page") return readAnswer(text);
    if (kind !== "script") return readText(text, kind === "json-ld" ? kind : "code");
    // A page with several Nuxt apps gives their data other ids.
    return page.attribute(node, "data-nuxt-data") === undefined ? readScript(text) : readNuxtData(text);
  }

  /** The values under this key, at any depth, in page order. */
  members(key: string): readonly JsonNode[] {
    const known = this.#members.get(key);
    if (known || this.#hasAllMembers) return known ?? [];
    if (this.#members.size < FEW_KEYS) {
      const found: JsonNode[] = [];
      for (const root of this.roots) root.collect(key, found);
      this.#members.set(key, found);
      return found;
    }
    this.#members.clear();
    this.#hasAllMembers = true;
    const add = (node: JsonNode): void => {
      if (node.parent?.isObject && !this.#members.get(node.key)?.push(node)) this.#members.set(node.key, [node]);
    };
    for (const root of this.roots) root.walk(add);
    return this.members(key);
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
  const scripts = page.named("script").filter((node) => mayHold(page, node, kind));
  if (kind === "json-ld" || kind === "script") {
    return scripts.map((node) => new Carrier(page, node, kind, page.rawText(node)));
  }
  const opening = kind === "stream" ? ROWS_PIECE : TURBO_PIECE;
  const stream = scripts.map((node) => piecesIn(page.rawText(node), opening)).join("");
  return scripts.slice(0, 1).map((node) => new Carrier(page, node, kind, stream));
}

function mayHold(page: Page, script: number, kind: CarrierKind): boolean {
  const type = page.attribute(script, "type")?.toLowerCase() ?? "";
  if (type.includes("ld+json") || kind === "json-ld") return type.includes("ld+json") && kind === "json-ld";
  const text = page.rawText(script);
  // Frameworks invent types for their data and their deferred code, but also for templates.
  if (!/^$|json|script|module/.test(type) && !STARTS_WITH_BRACKET.test(text)) return false;
  return kind === "turbo-stream" ? hasPieces(text, TURBO_PIECE) : hasPieces(text, ROWS_PIECE) === (kind === "stream");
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
