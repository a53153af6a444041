// What a page says of itself for machines: JSON-LD, microdata and meta tags, or the JSON that it is made from.
import type { Page, Span } from "@wrapsmith/core";
import { groupBy, type Locator } from "@wrapsmith/core/tools";
import { MANY, type Parts } from "./columns.ts";
import { addTo } from "./outline.ts";

/** Meta tags that speak to browsers and crawlers, and not of the page's subject. */
const HOUSEKEEPING =
  /viewport|robots|bot$|generator|verif|token|csrf|nonce|theme|msapp|apple|^fb:|^al:|referrer|format-|locale|width|height|type$|card$|twitter:(?:label|data|creator|site|app)|site_name|secure_url/i;
const LONGEST_VALUE = 1500;
const ITEM_LEVELS = 5;

export function declaredParts(page: Page, locator: Locator): Parts {
  const parts: Parts = new Map();
  const add = (key: string, span: Span): void => {
    if (span.text.length > LONGEST_VALUE) return;
    // Pages often declare one thing twice, so a list ends with its script.
    const [first = span] = parts.get(`=${key}`) ?? [];
    addTo(parts, `=${key}`, span);
    if (span.inset?.kind === "attribute" || span.first === first.first) addTo(parts, `${MANY}=${key}`, span);
  };
  for (const script of page.named("script")) {
    if (!/ld\+json/i.test(page.attribute(script, "type") ?? "")) continue;
    for (const span of new Set(locator.decodedIn(page.span(script)))) {
      const role = span.inset?.role ?? "";
      if (!/@|\.(?:comment|review)\.|\.(?:width|height)$/.test(role)) add(role, span);
    }
  }
  for (const meta of page.named("meta")) {
    const [key, span] = [metaKeyOf(page, meta), page.attributeSpan(meta, "content")];
    if (key && span && !HOUSEKEEPING.test(key)) add(key, span);
  }
  return parts;
}

/** A meta tag's name, or an element's `itemprop` after that of the item which it is in, as in "author.name". */
export function metaKeyOf(page: Page, node: number): string {
  const own = page.attribute(node, "itemprop")?.split(" ")[0];
  if (!own) return page.attribute(node, "property") ?? page.attribute(node, "name") ?? "";
  for (let [up, level] = [page.parent(node), 0]; up > 0 && level < ITEM_LEVELS; up = page.parent(up), level++) {
    const outer = page.attribute(up, "itemprop");
    if (outer && !outer.startsWith("mainEntity")) return `${outer}.${own}`;
  }
  return own;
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
