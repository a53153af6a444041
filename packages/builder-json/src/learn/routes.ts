import type { JsonNode } from "../json-node.ts";
import { referrersOf, resolve } from "../references.ts";
import type { Step } from "../rule.ts";
import { isIdentifier, typesOf } from "../vocabulary.ts";
import { FRAGILITY } from "./weights.ts";

/** The values that lead from a root or a record to a value. Each is in the one before, or in what that refers to. */
export type Route = readonly JsonNode[];

/** Steps that follow a route or a part of it. */
export interface Path {
  readonly steps: readonly Step[];
  readonly fragility: number;
}

const MAX_REFERRERS = 4;
const MAX_CAPTIONS = 2;
const MAX_CAPTION_LENGTH = 40;
/** How many forks, counted from the value, are tried in more than one way. */
const MAX_VARIED_FORKS = 3;
const CAPTION_KEY = /^k$|(?:name|key|label|title|type|kind|code|property(?:id)?|rel|role)$/i;
const VALUE_KEY = /^v$|^(?:values?|val|content)$|^(?:display|text|string)_?value$/i;

/** The direct route to a value, and those by way of a reference. With a record, only those that start there. */
export function routesTo(value: JsonNode, record: JsonNode | undefined): Route[] {
  const { lineage } = value;
  const byRole = new Map<string, Route>();
  for (let place = lineage.length - 1; place >= 0 && byRole.size === 0; place--) {
    for (const referrer of referrersOf(lineage[place] as JsonNode)) {
      if (byRole.size >= MAX_REFERRERS) break;
      const { role = "" } = referrer.span.inset ?? {};
      const route = [...referrer.lineage, ...lineage.slice(place + 1)];
      if (!byRole.has(role) && (!record || route.includes(record))) byRole.set(role, route);
    }
  }
  const routes = [lineage, ...byRole.values()];
  return record
    ? routes.filter((route) => route.includes(record)).map((route) => route.slice(route.indexOf(record)))
    : routes;
}

/** The ways to follow a route from its first value. They differ in how they choose at the forks: arrays and ids. */
export function pathsAlong(route: Route, many: boolean): Path[] {
  const choices = route.slice(1).map((node, place) => choicesAt(node, route[place + 2], many));
  const usual = choices.map((options) => options[0] as Path);
  const forks = choices.flatMap((options, place) => (options.length > 1 ? [place] : []));
  const sturdiestChoosing = choices.map((options, place) =>
    route[place + 1]?.index === 0
      ? options.reduce(sturdier)
      : options.slice(options.length > 1 ? 1 : 0).reduce(sturdier),
  );
  const varied = forks
    .slice(-MAX_VARIED_FORKS)
    .flatMap((place) =>
      (choices[place] as Path[]).flatMap((option) => [
        usual.with(place, option),
        sturdiestChoosing.with(place, option),
      ]),
    );
  return [usual, ...varied].map((parts) => ({
    steps: parts.flatMap(({ steps }) => steps),
    fragility: parts.reduce((sum, { fragility }) => sum + fragility, 0),
  }));
}

const sturdier = (a: Path, b: Path): Path => (b.fragility < a.fragility ? b : a);
const by = (fragility: number, ...steps: Step[]): Path => ({ steps, fragility });

/** The ways to step to `node` from its parent, the most general first. `next` is where the route goes on. */
function choicesAt(node: JsonNode, next: JsonNode | undefined, many: boolean): Path[] {
  const { key, index } = node;
  const parent = node.parent as JsonNode;
  if (!parent.isArray) {
    if (isIdentifier(key)) {
      const each = { each: /^\$?[A-Za-z_]+[:(]/.exec(key)?.[0] ?? "" };
      return [by(FRAGILITY.anyId, each), by(FRAGILITY.oneId, key)];
    }
    return many && hasLikeSiblings(node) ? [by(0, key), by(FRAGILITY.anyKey, { each: "" })] : [by(0, key)];
  }
  const entry = resolve(node);
  const captions = next ? captionsOf(entry, next) : [];
  const isPair =
    !many && next !== undefined && VALUE_KEY.test(next.key) && captions.some(({ key }) => CAPTION_KEY.test(key));
  const position = FRAGILITY.index + (isPair ? FRAGILITY.pairByPosition : 0);
  const isLast = index > 0 && index === parent.children.length - 1;
  const type = typesOf(entry)[0];
  const isMixed = type !== undefined && parent.children.some((other) => !typesOf(resolve(other)).includes(type));
  return [
    // A key looks into every entry by itself, but an index has to be told.
    { steps: entry.isArray ? [{ each: "" }] : [], fragility: isPair ? FRAGILITY.pairByPosition : 0 },
    by(index === 0 && !many ? position - FRAGILITY.index + FRAGILITY.firstIndex : position, { index }),
    ...(isLast ? [by(position - FRAGILITY.lastDiscount, { index: -1 })] : []),
    ...(isMixed ? [by(FRAGILITY.entryType, { type })] : []),
    ...captions.map((caption) => {
      const fragility = isPair && CAPTION_KEY.test(caption.key) ? FRAGILITY.pairCaption : FRAGILITY.siblingValue;
      return by(fragility, { where: caption.key, is: caption.text });
    }),
  ];
}

/** The members of an object that may say what `wanted` is, the likeliest first. */
export function captionsOf(object: JsonNode, wanted: JsonNode): JsonNode[] {
  if (!object.isObject) return [];
  const captions = object.children.filter((member) => {
    if (member === wanted || !member.isLeaf || member.key.startsWith("@") || member.key === "__typename") return false;
    const { text } = member;
    // A flag that is set may single out an entry, but one that is not set seldom does.
    return (
      text.length <= MAX_CAPTION_LENGTH &&
      /\p{L}/u.test(text) &&
      text !== "false" &&
      text !== wanted.text &&
      !isIdentifier(text)
    );
  });
  const rank = ({ key }: JsonNode): number => (CAPTION_KEY.test(key) ? 0 : 1);
  return captions.sort((a, b) => rank(a) - rank(b)).slice(0, MAX_CAPTIONS);
}

/** Whether an object is used as a list: its members are objects that start with the same key. */
function hasLikeSiblings(node: JsonNode): boolean {
  const siblings = node.parent?.children ?? [];
  const [key] = node.children.map((child) => child.key);
  return (
    siblings.length > 1 &&
    key !== undefined &&
    siblings.every((other) => other.isArray === node.isArray && (other.isArray || other.member(key)))
  );
}
