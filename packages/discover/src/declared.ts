// What a page says of itself for machines: JSON-LD, microdata, meta tags and data for its scripts, or the JSON that it is made from.
import type { Page, Span } from "@wrapsmith/core";
import { groupBy, type Locator } from "@wrapsmith/core/tools";
import { keyOf, propertyOf } from "./clues.ts";
import { MANY, type Parts } from "./columns.ts";
import { addTo, outlineOf } from "./outline.ts";

/** Meta tags that speak to browsers and crawlers, and not of the page's subject. */
const HOUSEKEEPING =
  /viewport|robots|bot$|generator|verif|token|csrf|nonce|theme|msapp|apple|^fb:|^al:|referrer|format-|locale|width|height|type$|card$|twitter:(?:label|data|creator|site|app)|site_name|secure_url/i;
const LONGEST_VALUE = 1500;
/** What is taken from a page's scripts and attributes, most of which are of no use to a reader. */
const IDENTIFYING = /^(?:price|brand|sku|gtin|mpn|isbn|author)$/;

export function declaredParts(page: Page, locator: Locator): Parts {
  const parts: Parts = new Map();
  const add = (key: string, span: Span): void => {
    if (span.text.length > LONGEST_VALUE) return;
    // Pages often declare one thing twice, so a list ends with its script.
    const [first = span] = parts.get(`=${key}`) ?? [];
    addTo(parts, `=${key}`, span);
    if (span.inset?.kind === "attribute" || span.first === first.first) addTo(parts, `${MANY}=${key}`, span);
  };
  const properties = new Map<string, string>();
  const identifies = (key: string): boolean => {
    if (!properties.has(key)) properties.set(key, propertyOf(key));
    return IDENTIFYING.test(properties.get(key) as string);
  };
  for (const span of new Set(locator.decodedIn(page.root))) {
    const key = keyOf(span);
    if (isLinkedData(span) ? !/@|\.(?:comment|review)\.|\.(?:width|height)$/.test(key) : identifies(key))
      add(key, span);
  }
  for (const meta of page.named("meta")) {
    const span = page.attributeSpan(meta, "content");
    if (span && keyOf(span) && !HOUSEKEEPING.test(keyOf(span))) add(keyOf(span), span);
  }
  for (const node of new Set([...page.cached(outlineOf).elements, ...page.named("input")])) {
    for (const [name] of page.name(node) === "meta" ? [] : page.attributes(node)) {
      const span = /^(?:content$|value$|data-)/.test(name) && page.attributeSpan(node, name);
      if (span && identifies(keyOf(span))) add(keyOf(span), span);
    }
  }
  return parts;
}

export function isLinkedData({ page, first, inset }: Span): boolean {
  return inset !== undefined && /ld\+json/i.test(page.attribute(first, "type") ?? "");
}

/** The records of the array that holds most of the page's JSON text, for a page that shows none. */
export function decodedRecords(page: Page, locator: Locator): Parts[] {
  const pathOf = (span: Span | undefined): readonly number[] => span?.inset?.path ?? [];
  const arrays = new Map<string, { size: number; records: Map<number, Parts> }>();
  for (const [role, spans] of groupBy(
    [...new Set(locator.decodedIn(page.root))],
    (span) => `${span.first} ${span.inset?.role}`,
  )) {
    // The first and last values of a role part ways at the array that holds the records.
    const [first, last] = [pathOf(spans[0]), pathOf(spans.at(-1))];
    const fork = first.findIndex((step, depth) => step !== last[depth]);
    if (fork < 0 || fork === first.length - 1) continue;
    const key = `${spans[0]?.first} ${first.slice(0, fork)}`;
    const array = arrays.get(key) ?? { size: 0, records: new Map<number, Parts>() };
    arrays.set(key, array);
    for (const span of spans) {
      const index = pathOf(span)[fork] as number;
      const record: Parts = array.records.get(index) ?? new Map();
      array.records.set(index, record);
      addTo(record, role, span);
      addTo(record, MANY + role, span);
      array.size += span.text.length;
    }
  }
  const [largest] = [...arrays.values()].sort((a, b) => b.size - a.size);
  return [...(largest?.records ?? [])].sort(([a], [b]) => a - b).map(([, record]) => record);
}
