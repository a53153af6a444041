import { concatMap, firstAtLeast, type Page, splitWords } from "@wrapsmith/core/builder";
import { carriersIn } from "./carriers.ts";
import type { JsonNode } from "./json-node.ts";
import { SECTION_KEY, TOP_KEYS, topEntities, typesOf } from "./vocabulary.ts";

// Teasers have JSON-LD too. Among the entities of one type, the page's own is the one that its heading names.

/** "alias" may be the page's own entity, described once more by another part of the site. */
export type Standing = "own" | "alias" | "other";

const NAME_KEYS = ["name", "headline", "title"];
const IDENTITY_KEYS = ["@id", "url", "sku"];
/** The keys that lead to an entity without making it a part of another. */
const LISTING_KEYS = ["", ...TOP_KEYS, SECTION_KEY, "item"];
const MAX_TYPES = 4;
const MAX_HEADINGS = 8;
/** A name that has no more than half of its words in common with a heading is not what that names. */
const LEAST_LIKENESS = 0.5;
/** What parts a name from the site's name behind it. */
const SEPARATOR = /\s[|–—-]\s/;

type Words = ReadonlySet<string>;

/** The entity that a value is said of: a top entity, or an entry of a list that is one. */
export function entityOf(node: JsonNode): JsonNode {
  const { lineage } = node;
  const inner = lineage.findIndex(({ key, parent }) => parent && !LISTING_KEYS.includes(key));
  return lineage.slice(0, inner < 0 ? undefined : inner).findLast(({ isObject }) => isObject) ?? node;
}

export function isNamedByPage(entity: JsonNode): boolean {
  return likenessesOf(entity).some((likeness) => likeness > 0) && standingOf(entity) === "own";
}

export function standingOf(entity: JsonNode): Standing {
  return entity.carrier.page.cached(standings).get(entity) ?? "own";
}

function standings(page: Page): Map<JsonNode, Standing> {
  const all = concatMap([...entitiesByType(page).values()], (entities) => [...standingsAmong(entities)]);
  // An entity of several types is the page's own only if none of them has a better one.
  return new Map(all.filter(([, standing]) => standing !== "own"));
}

function entitiesByType(page: Page): Map<string, JsonNode[]> {
  const withEntries = (node: JsonNode): JsonNode[] =>
    concatMap(topEntities(node), (entity) => {
      const entries = entity.member(SECTION_KEY) ?? entity.member("item");
      return entries ? [entity, ...withEntries(entries)] : [entity];
    });
  const byType = new Map<string, JsonNode[]>();
  for (const { roots } of carriersIn(page.root, "json-ld")) {
    for (const entity of concatMap(roots, withEntries)) {
      for (const type of new Set(typesOf(entity).slice(0, MAX_TYPES)))
        byType.get(type)?.push(entity) ?? byType.set(type, [entity]);
    }
  }
  return byType;
}

function standingsAmong(entities: readonly JsonNode[]): Map<JsonNode, Standing> {
  // Most pages have one of a kind, and their headings need not be read.
  if (entities.length === 1 && !entities.some(isInAside)) return new Map();
  let best = entities;
  for (const source of [0, 1]) {
    const likenesses = best.map((entity) => likenessesOf(entity)[source] as number);
    const most = likenesses.reduce((a, b) => Math.max(a, b), 0);
    best = best.filter((_, place) => likenesses[place] === most);
  }
  const isAnyNamed = best.some((entity) => likenessesOf(entity).some((likeness) => likeness > 0));
  const inContent = best.filter((entity) => !isInAside(entity));
  const own = new Set(isAnyNamed && inContent.length === 0 ? best : inContent);
  const marks = new Set(concatMap([...own], marksOf));
  const standing = (entity: JsonNode): Standing => {
    if (own.has(entity)) return "own";
    return nameOf(entity) === "" || marksOf(entity).some((mark) => marks.has(mark)) ? "alias" : "other";
  };
  return new Map(entities.map((entity) => [entity, standing(entity)]));
}

/** What two descriptions of one thing may have in common. */
function marksOf(entity: JsonNode): string[] {
  const [name = ""] = nameOf(entity).toLowerCase().split(SEPARATOR);
  return [name, ...IDENTITY_KEYS.map((key) => entity.member(key)?.text ?? "")].filter((mark) => mark !== "");
}

function nameOf(entity: JsonNode): string {
  return NAME_KEYS.map((key) => entity.member(key)?.text).find(Boolean) ?? "";
}

const likenesses = new WeakMap<JsonNode, readonly number[]>();

/** How well the page's headings name an entity, and how well its title does. */
function likenessesOf(entity: JsonNode): readonly number[] {
  let known = likenesses.get(entity);
  if (!known) {
    const name = wordsOf(nameOf(entity));
    const sources = entity.carrier.page.cached(namesOfPage);
    known = sources.map((texts) => Math.max(0, ...texts.map((words) => likeness(name, words))));
    likenesses.set(entity, known);
  }
  return known;
}

/** The share of their words that two texts have in common, plus 1 if one has all the words of the other. */
function likeness(name: Words, heading: Words): number {
  const shared = [...name].filter((word) => heading.has(word)).length;
  if (shared === 0) return 0;
  const share = (2 * shared) / (name.size + heading.size);
  if (shared === Math.min(name.size, heading.size)) return 1 + share;
  return share > LEAST_LIKENESS ? share : 0;
}

function namesOfPage(page: Page): Words[][] {
  const outsideAsides = (name: string): number[] => page.named(name).filter((node) => !isAside(page, node));
  const first = outsideAsides("h1");
  const headings = first.length > 0 ? first.slice(0, MAX_HEADINGS) : outsideAsides("h2").slice(0, 1);
  const titles = page.named("title").slice(0, 1);
  return [headings.map((node) => wordsOf(page.span(node).text)), titles.map((node) => wordsOf(page.rawText(node)))];
}

function wordsOf(text: string): Words {
  const plain = text.replace(/[™®©]/g, " ").normalize("NFKC").toLowerCase();
  return new Set(
    splitWords(plain)
      .map(({ text: word }) => word)
      .filter((word) => /[\p{L}\p{N}]/u.test(word)),
  );
}

function isInAside({ carrier }: JsonNode): boolean {
  return isAside(carrier.page, carrier.node);
}

function isAside(page: Page, node: number): boolean {
  return firstAtLeast(page.cached(asideEdges), node + 1) % 2 === 1;
}

/** The first node of each outermost `aside` and the first after it, by turns. */
function asideEdges(page: Page): number[] {
  const edges: number[] = [];
  for (const node of page.named("aside")) if (node >= (edges.at(-1) ?? 0)) edges.push(node, page.span(node).last + 1);
  return edges;
}
