import type { Page } from "@wrapsmith/core/builder";
import { carriersIn } from "../carriers.ts";
import type { JsonNode } from "../json-node.ts";
import { resolve } from "../references.ts";
import type { JsonRule, Step } from "../rule.ts";
import { entityOf, isNamedByPage } from "../subject.ts";
import { ADDRESS_KEYS, isIdentifier, SECTION_KEY, TEXT_KEYS, TOP_KEYS, topEntities, typesOf } from "../vocabulary.ts";
import { captionsOf, type Path, pathsAlong, type Route, routesTo } from "./routes.ts";
import { inAnyShape } from "./shapes.ts";
import { FRAGILITY } from "./weights.ts";

/** So that one long list, such as the comments, does not make an entity the main one. */
const MAX_COUNTED_ENTRIES = 6;

export interface Proposal {
  readonly rule: JsonRule;
  readonly fragility: number;
  /** Whether it starts in the entity that the page's heading names, and finds all its values there. */
  readonly isOfSubject: boolean;
}

/** A place on a route where a rule may start, with the steps that recognise it. */
interface Anchor extends Path {
  readonly place: number;
  readonly anywhere?: true;
  readonly name?: string;
}

/** Rules that are likely to find `value`, from the page or from a JSON record. Some will not. */
export function proposeRules(value: JsonNode, record: JsonNode | undefined, many: boolean): Proposal[] {
  return routesTo(value, record).flatMap((route) => {
    const anchors = record
      ? recordAnchors(route)
      : [typeAnchors, rootAnchors, suffixAnchors].flatMap((find) => find(route));
    return anchors.flatMap((anchor) => proposeFrom(anchor, route, record !== undefined, many));
  });
}

function proposeFrom(anchor: Anchor, route: Route, inRecord: boolean, many: boolean): Proposal[] {
  const { name, anywhere } = anchor;
  const { kind, attribute } = (route[0] as JsonNode).carrier;
  const [rest, value] = [route.slice(anchor.place), route.at(-1) as JsonNode];
  const start = {
    ...(inRecord ? ({ in: "record" } as const) : { in: kind, ...(attribute !== undefined && { attribute }) }),
    ...(name !== undefined && { name }),
    ...(anywhere && { anywhere }),
  };
  const cost =
    anchor.fragility +
    detourCost(rest) +
    (inRecord ? 0 : entityCost(rest[0] as JsonNode)) +
    (start.in === "attribute" ? FRAGILITY.attribute : 0);
  const isLinked = kind === "json-ld" || route.some((node) => node.member("@type"));
  const entity = kind === "json-ld" && !inRecord ? entityOf(rest[0] as JsonNode) : undefined;
  // A list that is not within the entity may be a list of such entities.
  const isOfSubject =
    entity !== undefined &&
    (!many || route.slice(route.indexOf(entity)).some(({ isArray }) => isArray)) &&
    isNamedByPage(entity);
  return pathsAlong(rest, many)
    .flatMap((path) => (isLinked ? inAnyShape(path, value, many) : [path]))
    .map(({ steps, fragility }) => ({
      rule: { ...start, path: [...anchor.steps, ...steps], ...(!value.isLeaf && { records: true }) },
      fragility: cost + fragility + lengthCost(steps),
      isOfSubject,
    }));
}

/** What another entity says may agree by accident, unless it is just what that entity is called. */
function detourCost(route: Route): number {
  const { key } = route.findLast((node) => node.key !== "") ?? { key: "" };
  if (TEXT_KEYS.includes(key) || ADDRESS_KEYS.includes(key)) return 0;
  return route.slice(1, -1).some((node) => node.member("@id") && !TOP_KEYS.includes(node.key))
    ? FRAGILITY.otherEntity
    : 0;
}

function lengthCost(steps: readonly Step[]): number {
  return Math.max(0, steps.filter((step) => typeof step === "string").length - 2) * FRAGILITY.key;
}

function recordAnchors(route: Route): Anchor[] {
  return [
    { place: 0, steps: [], fragility: FRAGILITY.record },
    ...suffixAnchors(route).filter(({ place }) => place > 0),
  ];
}

/** The place of the last top entity on the route. */
function topPlace(route: Route): number {
  const below = route.findIndex(({ key, parent }, place) => place > 0 && !parent?.isArray && !TOP_KEYS.includes(key));
  return (below < 0 ? route.length : below) - 1;
}

/** The outermost object with a type, and the nearest. */
function typeAnchors(route: Route): Anchor[] {
  const top = topPlace(route);
  const typed = route.flatMap((node, place) => (place >= top && typesOf(resolve(node)).length > 0 ? [place] : []));
  return [...new Set([...typed.slice(0, 1), ...typed.slice(-1)])].flatMap((place) => {
    const entity = resolve(route[place] as JsonNode);
    const cost = ["json-ld", "page"].includes(entity.carrier.kind) ? 0 : FRAGILITY.privateType;
    return typesOf(entity)
      .slice(0, 2)
      .flatMap((type): Anchor[] => {
        const anchor = { place, steps: [{ type }] };
        const depthCost = place === typed[0] ? FRAGILITY.typeAnywhere : FRAGILITY.innerType;
        const anywhere: Anchor = { ...anchor, anywhere: true, fragility: cost + depthCost };
        return place === top ? [{ ...anchor, fragility: cost + FRAGILITY.topType }, anywhere] : [anywhere];
      });
  });
}

/** What is said of the page, the site or the publisher may agree by accident with what is said of the page's subject. */
function entityCost(start: JsonNode): number {
  const { carrier, lineage: route } = resolve(start);
  const isLinked = carrier.kind === "json-ld" || route.some((node) => node.member("@type"));
  const main = isLinked ? carrier.page.cached(mainEntity) : undefined;
  if (!main) return 0;
  const [type = ""] = typesOf(main);
  const entity = resolve(route[topPlace(route)] as JsonNode);
  return entity === main || typesOf(entity).includes(type) ? 0 : FRAGILITY.minorEntity;
}

/** The top entity of the JSON-LD that the page says most about. */
function mainEntity(page: Page): JsonNode | undefined {
  let [main, most]: [JsonNode | undefined, number] = [undefined, 0];
  for (const entity of carriersIn(page.root, "json-ld").flatMap(({ roots }) => roots.flatMap(topEntities))) {
    const facts = entity.children.filter(({ key }) => !TOP_KEYS.includes(key) && key !== SECTION_KEY);
    const size = facts.reduce((sum, fact) => sum + Math.min(fact.flattened.length, MAX_COUNTED_ENTRIES), 0);
    if (size > most) [main, most] = [entity, size];
  }
  return main;
}

function rootAnchors(route: Route): Anchor[] {
  const { key: name, carrier } = route[0] as JsonNode;
  if (carrier.kind === "json-ld") return [{ place: topPlace(route), steps: [], fragility: FRAGILITY.unnamedRoot }];
  const isOneOfMany = carrier.kind === "script" || carrier.kind === "stream";
  const unnamed = { place: 0, steps: [], fragility: isOneOfMany ? FRAGILITY.unnamedRoot : FRAGILITY.root };
  // A name of a letter or two is a minifier's.
  const isNamed = carrier.kind === "script" && name.length > 2 && !isIdentifier(name);
  return isNamed ? [{ ...unnamed, name, fragility: FRAGILITY.root }, unnamed] : [unnamed];
}

/** The objects that hold the last few keys, wherever they are, and the nearest one by its caption. */
function suffixAnchors(route: Route): Anchor[] {
  const places = route.flatMap(({ parent, key }, place) =>
    place > 0 && parent?.isObject && !isIdentifier(key) ? [place - 1] : [],
  );
  const anchors = FRAGILITY.lastKeys.flatMap((fragility, count): Anchor[] => {
    const place = places.at(-1 - count);
    return place === undefined ? [] : [{ place, steps: [], anywhere: true, fragility }];
  });
  const [nearest] = anchors;
  if (!nearest) return [];
  const captioned = captionsOf(resolve(route[nearest.place] as JsonNode), route[nearest.place + 1] as JsonNode).map(
    ({ key, text }) => ({
      ...nearest,
      steps: [{ where: key, is: text }],
      fragility: nearest.fragility + FRAGILITY.captionAnywhere,
    }),
  );
  return [...anchors, ...captioned];
}
