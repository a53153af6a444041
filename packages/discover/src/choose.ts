// Picks the columns worth proposing, and gives each a name of its own.
import type { Span } from "@wrapsmith/core";
import { scoreOf, type Weights } from "@wrapsmith/core/tools";
import { isPlain } from "./names.ts";
import { countIn, outlineOf, styleOf } from "./outline.ts";
import { isMadeOf, liesWithin, restates, saysTheSame } from "./sameness.ts";
import { isAddress } from "./shapes.ts";
import { DATA_NOUNS, knownName } from "./vocabulary.ts";
import type { Candidate } from "./worth.ts";

/** A column with the key that it has in the examples. */
export interface Named {
  readonly key: string;
  readonly column: Candidate;
}

export interface Limits {
  /** The least score of a column. */
  readonly least: number;
  /** How much more it takes for one that has no name of its own, and so would get a number. */
  readonly numbered: number;
  readonly room: number;
  readonly inRecords?: boolean;
  /** A page gives its title, its author or its summary several times over, and one of each is enough. */
  readonly isOnePerName?: boolean;
}

/** What a column's score loses for each better one: of the same name, in it or around it, and any, unless the page says what it is. */
const COST = { namesake: 1, overlap: 1.5, crowd: 0.08 };
/** The most characters between two items of a list. */
const SEPARATOR = 3;

/** The best columns, none of which says what a better one does. */
export function chooseColumns(candidates: readonly Candidate[], weights: Weights, limits: Limits): Named[] {
  const ranked = candidates
    .filter((column) => !column.isConstant || column.features.constantKnownKey || isSameDay(column, candidates))
    .map((column) => ({ column, score: scoreOf(column.features, weights) }))
    .filter(({ score }) => score >= limits.least)
    .sort((a, b) => b.score - a.score);
  const wellNamed = ranked.flatMap(({ column }) =>
    column.cut || column.many || column.features.unnamed ? [] : column,
  );
  const shownDates = ranked.flatMap(({ column }) => (column.features.shownDate && !column.many ? column : []));
  let chosen: Named[] = [];
  for (const { column: best, score } of ranked) {
    if (chosen.length >= limits.room) break;
    const column = (limits.inRecords && listStartedBy(best, candidates)) || best;
    // A date is proposed as the page shows it, where it does.
    if (column.kind === "date" && column.values[0]?.inset && shownDates.some((own) => restates(column, own))) continue;
    // A whole gives way once all its parts are there.
    const uncut = [...chosen.map((own) => own.column), column].filter(({ cut }) => !cut);
    const isSpent = (whole: Candidate): boolean =>
      !column.cut &&
      liesWithin(column, whole) &&
      isMadeOf(
        whole,
        uncut.filter((other) => !liesWithin(whole, other)),
      ) &&
      !isMadeOf(whole, [column]);
    const rest = chosen.filter((own) => !isSpent(own.column));
    const others = rest.map((own) => own.column);
    const name = ownName(column, rest);
    if (limits.isOnePerName && (isSecondOfItsName(column, others) || (!name && column.features.declared))) continue;
    if (score - costAmong(column, others, limits) - (name ? 0 : limits.numbered) < limits.least) continue;
    if (!addsTo(column, others) || hasNamedParts(column, wellNamed)) continue;
    chosen = [...rest, { key: name ?? numbered(column, rest), column }];
  }
  // People read a title first.
  const rankOf = ({ key }: Named): number => (key === "title" ? 0 : 1);
  return namedAfterTheirWords(chosen).sort((a, b) => rankOf(a) - rankOf(b));
}

function costAmong(column: Candidate, others: readonly Candidate[], { inRecords }: Limits): number {
  // A date or a code is a field of its own, though it stands in a longer text.
  const liesIn = (part: Candidate, whole: Candidate): boolean =>
    !(part.cut === "shape" && part.features.everywhere) && liesWithin(part, whole);
  const namesakes = others.filter(({ names }) => names[0] === column.names[0]);
  const overlapping = others.filter((other) => liesIn(column, other) || liesIn(other, column));
  const { knownKey, linkedData, underHeading, captioned, price } = column.features;
  const [name = ""] = column.names;
  const isClassed =
    inRecords && !column.features.short && DATA_NOUNS.has(name) && column.clues.classes[0]?.includes(name);
  const crowd = knownKey || linkedData || underHeading || captioned || price || isClassed ? 0 : others.length;
  return COST.namesake * namesakes.length + COST.overlap * overlapping.length + COST.crowd * crowd;
}

/** A subject does have several prices, codes and pictures, and a caption says which this one is. */
function isSecondOfItsName({ names: [name = ""], kind, clues }: Candidate, others: readonly Candidate[]): boolean {
  const meaning = knownName(name);
  if (!meaning || clues.isCaptioned || /price|code|image/.test(kind)) return false;
  return others.some(({ names }) => names[0] === name || names[0] === meaning);
}

function addsTo(column: Candidate, others: readonly Candidate[]): boolean {
  const isSaidBy = (other: Candidate): boolean =>
    saysTheSame(column, other) || restates(column, other) || (liesWithin(column, other) && isMadeOf(other, [column]));
  return (
    !others.some(isSaidBy) &&
    !isMadeOf(
      column,
      others.filter((other) => liesWithin(other, column)),
    )
  );
}

/** The list of which `column` is only the first item, such as a record's tags. To propose that item would lose the rest. */
function listStartedBy(column: Candidate, all: readonly Candidate[]): Candidate | undefined {
  if (column.many || column.cut || column.features.isTitle || column.kind === "price") return undefined;
  const isOneThing = ({ features, names }: Candidate): boolean =>
    Boolean(column.features.isBlurb && features.paragraphs) ||
    names.some((name) => !isPlain(name) && column.names.includes(name));
  const list = all.find(
    (own) =>
      own.many &&
      (!own.features.fixedList || own.values[0]?.inset) &&
      isOneThing(own) &&
      own.cells.every((cell, at) => cell[0]?.trimmed.key === column.cells[at]?.[0]?.trimmed.key && isUnbroken(cell)),
  );
  return list && { ...list, names: column.names };
}

/** Whether the items are an array in JSON, or elements of one class with no words between them. */
function isUnbroken(items: readonly Span[]): boolean {
  return items.slice(1).every(({ page, holder, inset }, at) => {
    if (inset) return inset.kind !== "attribute";
    const before = items[at] as Span;
    const isAlike =
      page.name(holder) === page.name(before.holder) && styleOf(page, holder) === styleOf(page, before.holder);
    const isNear = page.parent(page.parent(holder)) === page.parent(page.parent(before.holder));
    return isAlike && isNear && countIn(page.cached(outlineOf).text, before.last + 1, holder - 1) <= SEPARATOR;
  });
}

/** Where the markup names the parts and not the whole, the parts are the fields. */
function hasNamedParts(column: Candidate, wellNamed: readonly Candidate[]): boolean {
  const { features, clues, values } = column;
  // A line of several elements has no markup of its own, so only a heading or a caption can name it.
  const isLine = !column.many && /text|prose/.test(column.kind) && values.every(isRunOfElements);
  const isUnnamed = features.unnamed || (isLine && !features.isTitle && !clues.heading && !clues.isCaptioned);
  const parts = isUnnamed ? wellNamed.filter((part) => liesWithin(part, column)) : [];
  return parts.length > 1 && isMadeOf(column, parts);
}

/** A date that pages share by chance, as a finer one that differs shows. */
const isSameDay = (column: Candidate, all: readonly Candidate[]): boolean =>
  column.kind === "date" && all.some((other) => other.kind === "date" && !other.isConstant && restates(column, other));

const isFree = (name: string, chosen: readonly Named[]): boolean => chosen.every(({ key }) => key !== name);

function ownName({ names }: Candidate, chosen: readonly Named[]): string | undefined {
  return names.find((name) => !isPlain(name) && isFree(name, chosen));
}

function numbered({ names }: Candidate, chosen: readonly Named[]): string {
  const [name = "detail"] = names;
  return [name, ...names.filter((own) => own === "heading"), ...chosen.map((_, at) => `${name}_${at + 2}`)].find(
    (own) => isFree(own, chosen),
  ) as string;
}

/** A further link is called after the field that is its text, as "author_url" is. */
function namedAfterTheirWords(chosen: readonly Named[]): Named[] {
  const named = [...chosen];
  chosen.forEach(({ key, column }, index) => {
    if (column.kind !== "url" || key === "url") return;
    const at = column.cells.findIndex(({ length }) => length > 0);
    const [address] = column.cells[at] ?? [];
    const words = chosen.find(({ column: other }) => {
      const [value] = other.cells[at] ?? [];
      return value && !isAddress(other.kind) && address?.page.holds(address.first, value.first);
    });
    if (words && !/_\d+$/.test(words.key) && isFree(`${words.key}_url`, named))
      named[index] = { key: `${words.key}_url`, column };
  });
  return named;
}

/** Whether it is only some of an element's children, with no words between them. */
function isRunOfElements({ page, holder, first, last, textNodes }: Span): boolean {
  const { text } = page.cached(outlineOf);
  const isSome = countIn(text, first, last) < countIn(text, holder, page.last(holder));
  return isSome && textNodes.every((node) => page.isBlank(node) || page.parent(node) !== holder);
}
