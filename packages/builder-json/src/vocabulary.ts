import { concatMap, mapDefined } from "@wrapsmith/core/builder";
import type { JsonNode } from "./json-node.ts";

// The conventions of JSON-LD, schema.org and GraphQL that say what a value is, or where else it may stand.

/** The key under which a section holds its entries. */
export const SECTION_KEY = "itemListElement";
export const HEADING_KEY = "name";
/** The keys under which a page's own entities stand. */
export const TOP_KEYS = ["@graph", "mainEntity"];
export const TYPE_KEYS = ["@type", "__typename"];
/** The keys of an object that a bare string may stand for, best first. */
export const TEXT_KEYS = ["text", "name", "@value"];
export const ADDRESS_KEYS = ["url", "contentUrl"];

/** A number, a long run of digits, a hash or UUID, `Type:id`, a call with arguments, or an address. */
const IDENTIFIER = /^\d+$|\d{4}|^(?=.*\d)[\da-f-]{8,}$|^\$?[A-Z]\w*:.|\(.|\//;

/** Whether a key looks like data, which the next page will not share. */
export function isIdentifier(key: string): boolean {
  return IDENTIFIER.test(key);
}

/** The members of an object. JSON-LD may write a heading after its text or its entries, but it is read first. */
export function inReadingOrder(members: [string, unknown][]): [string, unknown][] {
  const content = members.findIndex(([key]) => key === "text" || key === SECTION_KEY);
  if (content < 0 || !members.some(([key]) => key === "@type")) return members;
  const heading = members.findIndex(([key]) => key === HEADING_KEY);
  if (heading < content) return members;
  return members.toSpliced(heading, 1).toSpliced(content, 0, members[heading] as [string, unknown]);
}

/** Whether a name only repeats the start of a text, as it does where a site has no heading to give. */
export function isExcerpt(name: JsonNode, content: JsonNode): boolean {
  return content.squeezed.startsWith(name.squeezed.replace(/(?:\.{1,3}|…)$/, ""));
}

/** An object's declared types, without their vocabulary's prefix. */
export function typesOf(node: JsonNode): string[] {
  const declared = node.member("@type") ?? node.member("__typename");
  return (declared?.flattened ?? [])
    .map(({ text }) => text.slice(Math.max(text.lastIndexOf("/"), text.lastIndexOf(":")) + 1))
    .filter((type) => type !== "");
}

/** The page's own entities in a root: not those that they mention. */
export function topEntities(root: JsonNode): JsonNode[] {
  return concatMap(root.flattened, (node) => [
    node,
    ...concatMap(
      mapDefined(TOP_KEYS, (key) => node.member(key)),
      topEntities,
    ),
  ]);
}

/** Whether a value is the name of a section, or of an entry whose text does not just repeat it. */
export function isHeading(node: JsonNode): boolean {
  const { parent } = node;
  if (!parent || node.key !== HEADING_KEY) return false;
  const text = parent.isEntry ? parent.member("text") : undefined;
  return parent.member(SECTION_KEY) !== undefined || (text !== undefined && !isExcerpt(node, text));
}

/** The key path without indexes, ids and sections. In JSON-LD it starts at the type of a top entity. */
export function roleOf(lineage: readonly JsonNode[]): string {
  let parts: string[] = [];
  let isTop = lineage[0]?.carrier.kind === "json-ld";
  for (const node of lineage) {
    const { key, parent, carrier } = node;
    if (!parent) parts.push(carrier.attribute ?? (carrier.kind === "script" ? key : ""));
    else if (key !== "" && !(isTop && TOP_KEYS.includes(key))) {
      if (isTop) parts = typesOf(parent).slice(0, 1);
      // A heading runs parallel to the texts of its list.
      if (!isTop && isHeading(node)) parts.push("text");
      else if (isTop || key !== SECTION_KEY) parts.push(isIdentifier(key) ? "*" : key);
      isTop = false;
    }
  }
  return parts.filter((part) => part !== "").join(".");
}
