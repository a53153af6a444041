// Reads what other sites' examples ask for.
import type { Bias, LabelledPage, Page, Span } from "@wrapsmith/core";
import {
  type Label,
  type Labelling,
  Locator,
  minBy,
  profileValues,
  readLabelling,
  type SavedExpectation,
  toPage,
} from "@wrapsmith/core/tools";
import { type Clues, cluesAt } from "./clues.ts";
import { commonest } from "./counting.ts";
import type { Wanted } from "./match-options.ts";
import { kindOf } from "./shapes.ts";
import { isTopHeading, traitsOf } from "./traits.ts";

/** The fields of the page, or of one list's records. Each has the names of the records that group it. */
export interface Schema {
  readonly fields: readonly (Wanted & { readonly groups: readonly string[] })[];
  readonly lists: readonly {
    readonly path: readonly string[];
    readonly schema: Schema;
    readonly expect?: SavedExpectation;
  }[];
}

interface Seen {
  readonly labelling: Labelling;
  readonly page: Page;
}

const READ = { labels: 3, occurrences: 12 };

export function schemaOf(examples: readonly LabelledPage[], bias: Bias): Schema {
  const maps = new Set<string>();
  const seen = examples.map((example, index) => ({
    page: toPage(example),
    labelling: readLabelling(example.data, example.name ?? `example ${index + 1}`, maps),
  }));
  return readRecords(seen, [], new Locator(bias));
}

function readRecords(records: readonly Seen[], groups: readonly string[], locator: Locator): Schema {
  // One site may write "price" where another writes "price:number".
  const byName = new Map<string, { key: string; seen: Seen[] }>();
  for (const { labelling, page } of records) {
    for (const [key, inner] of labelling.kind === "record" ? labelling.fields : []) {
      const name = key.replace(/:\w+$/, "");
      const known = byName.get(name) ?? { key, seen: [] };
      known.seen.push({ labelling: inner, page });
      byName.set(name, { ...known, key: key === name ? known.key : key });
    }
  }
  const schemas = [...byName.values()].map(({ key, seen }): Schema => {
    const has = (all: readonly Seen[], kind: string): boolean => all.some(({ labelling }) => labelling.kind === kind);
    if (has(seen, "record")) return readRecords(seen, [...groups, key], locator);
    const items = seen.flatMap((own) =>
      own.labelling.kind === "list" ? own.labelling.items.map((labelling) => ({ labelling, page: own.page })) : own,
    );
    if (has(items, "record"))
      return { fields: [], lists: [{ path: [...groups, key], schema: readRecords(items, [], locator) }] };
    const rarity = 1 - pagesOf(seen).length / pagesOf(records).length;
    return { fields: [{ ...wantedFrom(key, items, locator), many: has(seen, "list"), groups, rarity }], lists: [] };
  });
  return { fields: schemas.flatMap(({ fields }) => fields), lists: schemas.flatMap(({ lists }) => lists) };
}

const pagesOf = (seen: readonly Seen[]): Page[] => [...new Set(seen.map(({ page }) => page))];

function wantedFrom(key: string, seen: readonly Seen[], locator: Locator): Omit<Wanted, "many"> {
  const sites = pagesOf(seen).flatMap((page) => {
    const labels = seen.flatMap((own) => (own.page === page && own.labelling.kind === "text" ? own.labelling : []));
    if (labels.length === 0 || typeof labels[0]?.value === "boolean") return [];
    const places = labels.slice(0, READ.labels).map((label) => placesOf(label, page, locator));
    const best = places.flatMap(([span]) => span ?? []);
    const texts = labels.map((label, at) =>
      label.value === undefined ? label.text : (places[at]?.[0]?.text ?? label.text),
    );
    return { labels, texts, best, clues: places.flat().map((span) => cluesAt(span)) };
  });
  return {
    key: key.includes(":") ? key : key + (sites.map(({ labels, best }) => endingOf(labels, best)).find(Boolean) ?? ""),
    profiles: sites.map(({ texts }) => profileValues(texts)),
    words: sites.flatMap(({ clues }) => clues.flatMap(wordsIn)),
    sightings: sites
      .filter(({ best }) => best.length > 0)
      .map(({ best, clues }) => ({
        keys: clues.map(({ key }) => key).filter(Boolean),
        properties: clues.map(({ property }) => property).filter(Boolean),
        kind: commonest(best.map(kindOf)),
        isShown: best.some(({ inset }) => !inset),
        traits: traitsOf(best),
      })),
  };
}

function wordsIn({ heading, caption, isCaptioned, property, classes }: Clues): string[] {
  return [heading, isCaptioned ? caption : "", property, ...classes.slice(0, 2).flat()];
}

/** The likeliest place of a label, and after it the others where it is a whole value. */
function placesOf(label: Label, page: Page, locator: Locator): Span[] {
  const all = locator.find(label, page);
  const whole = all.filter(({ cost, isVisible }) => cost === 0 && isVisible);
  const best = whole.find(({ span }) => isTopHeading(span)) ?? whole[0] ?? minBy(all, ({ cost }) => cost);
  const others = all.filter((own) => own !== best && own.cost === 0).slice(0, READ.occurrences);
  return best ? [best, ...others].map(({ span }) => span) : [];
}

/** A typed label asks for a conversion without naming it. The new labels are the page's own text, so their key must. */
function endingOf([label]: readonly Label[], found: readonly Span[]): string {
  if (typeof label?.value === "number") return ":number";
  if (!label || found.length > 0) return "";
  if (/^\d{4}-\d\d-\d\d/.test(label.text)) return label.text.includes("T") ? ":datetime" : ":date";
  return /^https?:\/\//.test(label.text) ? ":url" : "";
}
