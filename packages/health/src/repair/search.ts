// Finds a field's values on a page where no rule does, from its profile and the words that marked it.
// A reading counts only if it is good and clearly the best: a field is better lost than guessed.

import type { Field, Page, Span } from "@wrapsmith/core";
import { sampleEvenly, squeeze } from "@wrapsmith/core/builder";
import { isUsual, mean, minBy, oddityOf, resemblance, usualWords, type ValueProfile } from "@wrapsmith/core/tools";
import { type Clues, cluesFor, hintAt } from "./clues.ts";
import { codeCutter, parallelGroups, partsOf } from "./parts.ts";

const SAMPLED = { records: 12, hints: 3 };
const WEIGHT = { hint: 0.3, declared: 0.1, variety: 0.5, doublingOfRecords: 0.04 };
const NEEDED = { score: 0.75, lead: 0.05, hintOnPage: 0.5, resemblanceOnPage: 0.55, presence: 0.6, ofAPart: 0.8 };

/** Where a field's value is in each record of a list. */
export interface Placement {
  readonly score: number;
  /** Whether a clue, or digits or signs in the values, speak for it. */
  readonly isTelling: boolean;
  find(record: Span): Span | undefined;
}

interface Reading {
  readonly texts: readonly string[];
  readonly score: number;
}

/** A field of the page that is text. Shape alone cannot tell one text among hundreds, so it takes a clue. */
export function searchValue(field: Field, page: Page, clues: Clues): string | undefined {
  const values = field.profile?.values;
  if (!values) return undefined;
  const readings: Reading[] = [];
  for (let node = 1; node < page.size; node++) {
    const isText = page.isText(node);
    const value = isText ? page.span(node).trimmed : page.attributeSpan(node, "content");
    if (!isText && page.name(node) !== "head" && page.hides(node)) node = page.last(node);
    if (!value?.text || oddityOf(value.text, values)) continue;
    const hint = hintAt(value, clues);
    const likeness = hint >= NEEDED.hintOnPage ? resemblance([value.text], values) : 0;
    if (likeness >= NEEDED.resemblanceOnPage)
      readings.push({
        texts: [value.text],
        score: likeness + WEIGHT.hint * hint + (page.name(page.parent(node)) === "head" ? WEIGHT.declared : 0),
      });
  }
  return clearBest(readings)?.texts[0];
}

/** A field of the page that is a list of text. It takes a clue too. */
export function searchList(field: Field, page: Page, clues: Clues): readonly string[] | undefined {
  const readings = page.cached(parallelGroups).flatMap((group) => {
    const score = scoreOf(field, sampleEvenly(group, SAMPLED.records), clues, NEEDED.hintOnPage);
    return score > 0 ? { texts: group.map(({ text }) => text), score: score + sizeBonus(group) } : [];
  });
  return clearBest(readings)?.texts;
}

/** Places some of a list's `fields`, each at another part of the records. `taken` has the values of the others. */
export function searchColumns(
  list: Field,
  fields: readonly Field[],
  records: readonly Span[],
  taken: readonly Span[] = [],
): Map<Field, Placement> {
  const sample = sampleEvenly(records, SAMPLED.records).map(partsOf);
  const paths = [...new Set(sample.flatMap((parts) => [...parts.keys()]))];
  const used = new Set(taken.map(({ trimmed }) => trimmed.key));
  const options = fields.flatMap((field) => {
    const values = field.profile?.values;
    if (field.kind !== "text" || !values) return [];
    const [clues, cut] = [cluesOf(field, list), codeCutter(values)];
    const readings = [(part: Span): Span | undefined => part, ...(cut ? [cut] : [])].flatMap((take) =>
      paths.flatMap((path) => {
        const pick = (parts: Map<string, Span>): Span | undefined =>
          parts.has(path) ? take(parts.get(path) as Span) : undefined;
        const spans = sample.flatMap((parts) => pick(parts) ?? []);
        const presence = spans.length / sample.length;
        if (presence < (isUsual(field) ? NEEDED.presence : 0.2) || used.has(spans[0]?.trimmed.key ?? "")) return [];
        const score = scoreOf(field, spans, clues, 0) * (isUsual(field) ? 0.5 + presence / 2 : 1);
        const find = (record: Span): Span | undefined => pick(partsOf(record));
        const isTelling =
          score > 0 &&
          (hasTellingShape(values) || (!spans[0]?.inset && hintAt(spans[0] as Span, clues) >= NEEDED.hintOnPage));
        return {
          field,
          texts: spans.map(({ text }) => text),
          score,
          isTelling,
          find,
          key: spans[0]?.trimmed.key ?? "",
        };
      }),
    );
    return clearBest(readings) ?? [];
  });
  const placed = options.sort((a, b) => b.score - a.score).filter(({ key }) => !used.has(key) && used.add(key));
  return new Map(placed.map((placement) => [placement.field, placement]));
}

/** The records of a list: the parallel elements in which most of its fields can be placed. */
export function searchRecords(
  list: Field,
  page: Page,
): { records: readonly Span[]; placements: Map<Field, Placement> } | undefined {
  const wanted = list.fields.filter(({ profile }) => profile?.values);
  const readings = page.cached(parallelGroups).flatMap((group) => {
    const placements = searchColumns(list, wanted, group);
    // Every menu has links with plain words, so it takes a field that is more than that.
    if (placements.size < Math.max(2, wanted.length / 2)) return [];
    if (![...placements.values()].some(({ isTelling }) => isTelling)) return [];
    const usual = [...placements].filter(([field]) => isUsual(field));
    const records = group.filter((record) => usual.every(([, { find }]) => find(record)));
    const texts = records.flatMap((record) => wanted.map((field) => placements.get(field)?.find(record)?.text ?? ""));
    const score = [...placements.values()].reduce((sum, placement) => sum + placement.score, 0);
    return records.length > 0 ? { records, placements, texts, score: score + sizeBonus(records) } : [];
  });
  const best = clearBest(readings);
  // A part of a list is tidier than the whole, and so may score higher.
  const wholes = readings.filter(
    ({ records, placements, score }) =>
      best &&
      placements.size === best.placements.size &&
      score >= NEEDED.ofAPart * best.score &&
      records.includes(best.records[0] as Span),
  );
  return minBy(wholes, ({ records }) => -records.length);
}

const knownClues = new WeakMap<Field, Clues>();

function cluesOf(field: Field, list: Field): Clues {
  const clues = knownClues.get(field) ?? cluesFor(field, list.fields);
  knownClues.set(field, clues);
  return clues;
}

function hasTellingShape(values: ValueProfile): boolean {
  return [...usualWords(values)].some(([shape, share]) => share >= 0.5 && /[^a-z]/i.test(shape));
}

function sizeBonus({ length }: readonly Span[]): number {
  return WEIGHT.doublingOfRecords * Math.log2(length);
}

function scoreOf({ profile }: Field, spans: readonly Span[], clues: Clues, neededHint: number): number {
  const [values, texts] = [profile?.values, spans.map(({ text }) => text)];
  if (!profile || !values || mean(texts.map((text) => Number(!oddityOf(text, values)))) < NEEDED.presence) return 0;
  const hint = mean(sampleEvenly(spans, SAMPLED.hints).map((span) => hintAt(span, clues)));
  if (hint < neededHint) return 0;
  const usualVariety = Math.min(1, values.distinct / Math.min(profile.present, SAMPLED.records));
  const monotony = Math.max(0, usualVariety - new Set(texts).size / texts.length);
  return resemblance(texts, values) + WEIGHT.hint * hint - WEIGHT.variety * monotony;
}

/** The best reading, unless one about as good has mostly other values. */
function clearBest<R extends Reading>(readings: readonly R[]): R | undefined {
  const [best, ...others] = readings.toSorted((a, b) => b.score - a.score);
  if (!best || best.score < NEEDED.score) return undefined;
  const values = new Set(best.texts.map(squeeze));
  const isRival = ({ texts, score }: Reading): boolean =>
    score > best.score - NEEDED.lead && mean(texts.map((text) => Number(values.has(squeeze(text))))) < 0.6;
  return others.some(isRival) ? undefined : best;
}
