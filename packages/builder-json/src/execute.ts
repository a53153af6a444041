import { compareSpans, concatMap, mapDefined, type Span } from "@wrapsmith/core/builder";
import { type Carrier, carriersIn } from "./carriers.ts";
import { sourceOf } from "./decode/graph.ts";
import { isAddress } from "./decode/text.ts";
import { JsonNode } from "./json-node.ts";
import { fullEntity, resolve } from "./references.ts";
import type { JsonRule, Step } from "./rule.ts";
import { entityOf, type Standing, standingOf } from "./subject.ts";
import { ADDRESS_KEYS, isExcerpt, TYPE_KEYS, topEntities, typesOf } from "./vocabulary.ts";

type Move = (node: JsonNode) => readonly JsonNode[];

/**
 * Compiles a rule into the function that finds its values, each once. With `orLiterally`, a path that
 * finds nothing in the decoded data is tried on the bare literals that spell it.
 */
export function compileSearch(rule: JsonRule, { orLiterally = false } = {}): (scope: Span) => JsonNode[] {
  const moves = [...rule.path.map(compileStep), rule.records ? recordsAt : textsAt];
  const follow = (starts: JsonNode[]): JsonNode[] => withoutRepeatedLists(moves.reduce(moveAll, starts));
  const { in: place, attribute } = rule;
  if (place === "record") return (scope) => follow(recordStarts(scope, rule));
  const [mayAnswer, startsIn] = [compileSieve(rule), compileStarts(rule)];
  return (scope) => {
    const carriers = carriersIn(scope, place, attribute).filter(mayAnswer);
    const starts = concatMap(carriers, startsIn);
    if (rule.own) {
      const from = (standing: Standing) => follow(starts.filter((start) => standingOf(entityOf(start)) === standing));
      const found = from("own");
      return found.length > 0 ? found : from("alias");
    }
    const found = follow(starts);
    if (found.length > 0 || !orLiterally) return found;
    return follow(concatMap(carriers, ({ literally }) => (literally ? startsIn(literally) : [])));
  };
}

export function inPageOrder(nodes: readonly JsonNode[]): Span[] {
  return nodes.map(({ span }) => span).sort(compareSpans);
}

/** References may lead to one value many times over, so each is kept once. */
function moveAll(nodes: JsonNode[], move: Move): JsonNode[] {
  const reached = new Set<JsonNode>();
  for (const node of nodes) for (const next of move(node)) reached.add(next);
  return [...reached];
}

/** A list that a serialiser wrote once, for several places, gives its items once. */
function withoutRepeatedLists(nodes: JsonNode[]): JsonNode[] {
  if (nodes.length < 2) return nodes;
  const firstCopies = new Map<object, JsonNode>();
  return nodes.filter((node) => {
    for (let list = node.parent; list; list = list.parent) {
      if (!list.isArray || list.isEntry) continue;
      const source = sourceOf(list.value as object);
      if ((firstCopies.get(source) ?? list) !== list) return false;
      firstCopies.set(source, list);
    }
    return true;
  });
}

function recordStarts(scope: Span, { anywhere }: JsonRule): JsonNode[] {
  const record = JsonNode.of(scope);
  if (!record || (record.isLeaf && scope.layout !== record.text)) return [];
  return anywhere ? objectsIn([record]) : [record];
}

/** Tells from a carrier's text whether it is worth decoding. */
function compileSieve({ in: place, name, path }: JsonRule): (carrier: Carrier) => boolean {
  // In JSON-LD, a reference may lead on to another script.
  const needles = (place === "json-ld" ? path.slice(0, 1) : path).map(neededText);
  // The name of a promise's data is not in the text.
  const spelt = name?.replace(/^deferred\.\d+$/, "") ?? "";
  return ({ text, page, node }) =>
    needles.every((needle) => text.includes(needle)) && (text.includes(spelt) || page.attribute(node, "id") === name);
}

function compileStarts({
  in: place,
  name,
  anywhere,
  path: [first],
}: JsonRule): (carrier: Carrier) => readonly JsonNode[] {
  const isLinked = place === "json-ld" || (typeof first === "object" && "type" in first);
  return (carrier) => {
    if (anywhere && name === undefined) return objectsFor(first, carrier);
    const roots = carrier.roots.filter(({ key }) => name === undefined || key === name);
    if (anywhere) return objectsIn(roots);
    return isLinked ? concatMap(roots, topEntities) : roots;
  };
}

function neededText(step: Step | undefined): string {
  let text = typeof step === "string" ? step : "";
  if (typeof step === "object" && "type" in step) text = step.type;
  if (typeof step === "object" && "where" in step) text = step.where;
  // An encoder may write any other character as an escape.
  return (text.match(/[a-z\d]+/gi) ?? []).reduce((longest, run) => (run.length > longest.length ? run : longest), "");
}

/** The objects at any depth from which `step` may lead somewhere. */
function objectsFor(step: Step | undefined, carrier: Carrier): JsonNode[] {
  const having = (key: string): JsonNode[] => carrier.members(key).map(({ parent }) => parent as JsonNode);
  if (typeof step === "string") return having(step);
  if (step && "type" in step) return TYPE_KEYS.flatMap(having);
  return step && "where" in step ? having(step.where) : objectsIn(carrier.roots);
}

function objectsIn(roots: readonly JsonNode[]): JsonNode[] {
  const objects: JsonNode[] = [];
  for (const root of roots) root.walk((node) => node.isObject && objects.push(node));
  return objects;
}

function compileStep(step: Step): Move {
  if (typeof step === "string") return (node) => mapDefined(entries(node), (entry) => memberOf(entry, step));
  if ("type" in step) return (node) => entries(node).filter((entry) => typesOf(entry).includes(step.type));
  if ("where" in step) return (node) => entries(node).filter((entry) => entry.member(step.where)?.text === step.is);
  if ("index" in step) {
    return (node) => {
      const array = resolve(node);
      const entry = (array.isArray ? array.children : [array]).at(step.index);
      return entry ? [entry] : [];
    };
  }
  if ("each" in step) return (node) => resolve(node).children.filter(({ key }) => key.startsWith(step.each));
  if ("sections" in step) return (node) => withoutSections(node, step.sections, step.heading);
  return (node) => concatMap(entries(node), (entry) => unwrap(entry, step.unwrap, step.heading));
}

function unwrap(node: JsonNode, keys: readonly string[], heading: string | undefined): JsonNode[] {
  if (node.isLeaf) return isAddress(node.text) === ADDRESS_KEYS.includes(keys[0] as string) ? [node] : [];
  const content = keys.map((key) => memberOf(node, key)).find((member) => member && textsAt(member).length > 0);
  if (!content) return [];
  const title = heading === undefined ? undefined : node.member(heading);
  return title && !isExcerpt(title, content) ? [title, content] : [content];
}

/** One value and an array of them are read alike. */
function entries(node: JsonNode): JsonNode[] {
  const target = resolve(node);
  return target.isArray ? target.flattened.map(resolve) : [target];
}

function memberOf(node: JsonNode, key: string): JsonNode | undefined {
  return node.member(key) ?? fullEntity(node).member(key);
}

function withoutSections(node: JsonNode, key: string, heading: string | undefined): JsonNode[] {
  // References are not followed here, since they may lead in a circle.
  return concatMap(node.flattened, (entry) => {
    const inner = entry.member(key);
    if (!inner) return [entry];
    const title = heading === undefined ? undefined : entry.member(heading);
    return [...(title ? [title] : []), ...withoutSections(inner, key, heading)];
  });
}

function textsAt(node: JsonNode): JsonNode[] {
  return entries(node).filter(({ text }) => text !== "");
}

function recordsAt(node: JsonNode): JsonNode[] {
  const target = resolve(node);
  // An array that is itself an entry is a row, not a list of records.
  const found = target.isArray && !target.isEntry ? target.children.map(resolve) : [target];
  return found.filter(({ isLeaf }) => !isLeaf);
}
