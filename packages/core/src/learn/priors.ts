import { partitionPoint, squeeze } from "@wrapsmith/html";
import { groupBy, mean } from "../collections.ts";
import type { Label, Labelling, RecordLabelling } from "../labels/labelling.ts";
import { type Locator, type Occurrence, occurrencesIn } from "../labels/locate.ts";
import { isNamed, wordsOfName } from "../rank/naming.ts";
import { withFeatures } from "../rank/occurrence-cost.ts";
import { compareSpans, isDecoded, type Span } from "../span/span.ts";

const NEIGHBOURS_TRIED = 3;
const MOST_BEFORE = 4;

/** One field in one labelled record or page. */
export interface FieldInRecord {
  readonly name: string;
  readonly scope: Span;
  readonly record: RecordLabelling | undefined;
}

/** Adds to each occurrence of a label what the field's name and its sibling fields suggest. */
export function withPriors(occurrences: readonly Occurrence[], field: FieldInRecord, locator: Locator): Occurrence[] {
  if (occurrences.length < 2) return [...occurrences];

  const aloofness = aloofnessOf(occurrences, field, locator);
  const words = wordsOfName(field.name);
  const named = new Set(occurrences.filter(({ span }) => isNamed(span, words)));
  const visible = occurrences.filter(({ isVisible }) => isVisible);
  const isSettledByName = visible.some((own) => named.has(own)) && visible.some((own) => !named.has(own));
  const claimed = claimedBySiblings(occurrences, field, isSettledByName ? named : undefined);
  let visibleBefore = 0;
  return occurrences.map((occurrence) =>
    withFeatures(occurrence, {
      [isDecoded(occurrence.span) ? "aloofInset" : "aloofMarkup"]: aloofness.get(occurrence) ?? 0,
      later: isPlain(occurrence) ? Math.min(1, visibleBefore++ / MOST_BEFORE) : 0,
      claimed: Number(claimed.has(occurrence)),
    }),
  );
}

/** Whether it is the whole of an element or a line that a reader sees. */
const isPlain = ({ isVisible, features = {} }: Occurrence): boolean =>
  isVisible && !Object.values(features).some(Boolean);

/** Sibling fields with the same label take the occurrences that bear their names, or else go in the order of their keys. */
function claimedBySiblings(
  occurrences: readonly Occurrence[],
  { name, record }: FieldInRecord,
  named: ReadonlySet<Occurrence> | undefined,
): Set<Occurrence> {
  const own = record?.fields.get(name);
  if (!record || own?.kind !== "text") return new Set();
  const rivals = [...record.fields.values()].filter(
    (other) => other.kind === "text" && squeeze(other.text) === squeeze(own.text),
  );
  const visible = occurrences.filter(({ isVisible }) => isVisible);
  if (named && rivals.length > 1) return new Set(visible.filter((occurrence) => !named.has(occurrence)));
  const plain = visible.filter(isPlain);
  const shared = plain.length >= rivals.length ? plain : visible;
  const [place, spare] = [rivals.indexOf(own), shared.length - rivals.length];
  return new Set(spare < 0 ? [] : [...shared.slice(0, place), ...shared.slice(place + spare + 1)]);
}

/** A page's fields tend to come from one block or one JSON object. Markup and decoded values are compared apart. */
function aloofnessOf(
  occurrences: readonly Occurrence[],
  { name, scope, record }: FieldInRecord,
  locator: Locator,
): Map<Occurrence, number> {
  const labels = [...(record?.fields ?? [])].flatMap(([other, labelling]) =>
    other === name ? [] : (firstLabel(labelling) ?? []),
  );
  const siblings = !scope.isPage ? [] : labels.map((label) => occurrencesIn(locator.find(label, scope.page), scope));
  const aloofness = new Map<Occurrence, number>();
  for (const [decoded, family] of groupBy(occurrences, ({ span }) => isDecoded(span))) {
    const others = siblings.map((all) => all.filter(({ span, cost }) => isDecoded(span) === decoded && cost < 1));
    const cohesion = family.map(({ span }) => mean(others.map((own) => closenessTo(own, span))));
    const best = cohesion.reduce((most, own) => Math.max(most, own));
    for (const [index, occurrence] of family.entries()) aloofness.set(occurrence, best - (cohesion[index] as number));
  }
  return aloofness;
}

function firstLabel(labelling: Labelling): Label | undefined {
  if (labelling.kind === "text") return labelling;
  const parts =
    labelling.kind === "record"
      ? [...labelling.fields.values()]
      : labelling.kind === "list"
        ? labelling.items.slice(0, 1)
        : [];
  return parts.map(firstLabel).find((label) => label !== undefined);
}

/** From 0 to 1, for the closest of the occurrences. */
function closenessTo(occurrences: readonly Occurrence[], span: Span): number {
  const at = partitionPoint(occurrences, (other) => compareSpans(other.span, span) < 0);
  const near = occurrences.slice(Math.max(0, at - NEIGHBOURS_TRIED), at + NEIGHBOURS_TRIED);
  return Math.max(0, ...near.map((other) => closeness(span, other.span)));
}

function closeness(a: Span, b: Span): number {
  const { page } = a;
  if (!isDecoded(a)) {
    const block = page.commonAncestor(a.first, b.first);
    return 1 - Math.log(Math.max(1, (page.last(block) - block) / 20)) / Math.log(Math.max(2, page.size / 20));
  }
  if (!a.inset || !b.inset || a.first !== b.first || a.inset.source !== b.inset.source) return 0;
  const [one, other] = [a.inset.path, b.inset.path];
  const fork = one.findIndex((step, depth) => step !== other[depth]);
  return fork < 0 ? 1 : 2 / Math.max(2, one.length + other.length - 2 * fork);
}
