// Finds the column that says what another does in a better form.
import type { Span } from "@wrapsmith/core";
import { minBy } from "@wrapsmith/core/tools";
import { isPlain } from "./names.ts";
import { countIn, outlineOf, styleOf } from "./outline.ts";
import { isMadeOf, liesWithin, restates, saysTheSame } from "./sameness.ts";
import type { Candidate } from "./worth.ts";

/** The most characters between two items of a list. */
const SEPARATOR = 3;
/** A few like elements may be a company, a town and a salary. More are a list. */
const MOST_PARTS = 5;
/** In characters. */
const CHIP = 12;
const BY = /^by\s+/i;

export function standInFor(column: Candidate, all: readonly Candidate[], inRecords: boolean): Candidate {
  if (column.many || column.features.isTitle) return column;
  const bare = withoutCaption(column, all) ?? withoutBy(column, all);
  const better = bare ?? withCurrency(column, all) ?? purer(column, all) ?? asShown(column, all);
  return better ?? ((inRecords && asList(column, all)) || column);
}

/** "2 kg" for "Weight: 2 kg", or a named part for a line that only adds the same words to it. Prices and dates are converted instead. */
function withoutCaption(column: Candidate, all: readonly Candidate[]): Candidate | undefined {
  const { features, kind, clues } = column;
  if (/price|date/.test(kind) || !(features.holdsCaption || features.unnamed)) return undefined;
  const isCore = (own: Candidate): boolean =>
    features.holdsCaption
      ? Boolean(own.features.fact) && own.clues.fact === clues.fact
      : !own.features.unnamed && !own.cut && !own.many && !own.isConstant && own.values.length === column.values.length;
  return all.find((own) => isCore(own) && liesWithin(own, column) && isMadeOf(column, [own]));
}

/** "Kim" for "by Kim", where an element holds just the name. */
function withoutBy(column: Candidate, all: readonly Candidate[]): Candidate | undefined {
  if (!column.texts.every((text) => BY.test(text))) return undefined;
  const isName = ({ cells }: Candidate): boolean =>
    column.cells.every(
      ([own], at) => !own || (cells[at]?.[0]?.text === own.text.replace(BY, "") && !cells[at][0].inset),
    );
  const name = all.find((own) => !own.many && !own.cut && isName(own) && liesWithin(own, column));
  return name && { ...name, names: column.names };
}

/** The prices, for a column that has a badge in the place of some of them. */
function purer(column: Candidate, all: readonly Candidate[]): Candidate | undefined {
  if (column.purity === 1 || !/price|date/.test(column.kind)) return undefined;
  const isPure = ({ kind, purity, many, values }: Candidate): boolean =>
    kind === column.kind && purity === 1 && !many && values.length >= column.values.length;
  const pure = all.filter((own) => isPure(own) && saysTheSame(column, own));
  return minBy(pure, ({ traits }) => traits.struck);
}

/** "$9.50" for "9.50". */
function withCurrency(column: Candidate, all: readonly Candidate[]): Candidate | undefined {
  if (column.kind !== "number" || column.values[0]?.inset) return undefined;
  const holdsEach = ({ cells }: Candidate): boolean =>
    column.cells.every(([own], at) => !own || cells[at]?.[0]?.contains(own));
  const prices = all.filter((own) => own.kind === "price" && !own.many && holdsEach(own) && restates(column, own));
  return minBy(prices, ({ length }) => length);
}

/** A date as the page shows it, for the one that it declares. */
function asShown(column: Candidate, all: readonly Candidate[]): Candidate | undefined {
  if (column.kind !== "date" || column.features.shownDate) return undefined;
  const isBare = ({ features, many }: Candidate): boolean => Boolean(features.shownDate && features.bareDate) && !many;
  return all.find((own) => isBare(own) && restates(column, own));
}

/** A record's tags, for only the first of them or for all of them run together. */
function asList(column: Candidate, all: readonly Candidate[]): Candidate | undefined {
  if (column.cut || column.kind === "price") return undefined;
  const isOneThing = ({ features, names, cells }: Candidate): boolean =>
    Boolean(column.features.isBlurb && features.paragraphs) ||
    names.some((name) => !isPlain(name) && column.names.includes(name)) ||
    cells.some(({ length }) => length > MOST_PARTS);
  const hasIt = ({ cells }: Candidate): boolean =>
    column.cells.every(([own], at) => !own || cells[at]?.some((item) => item.coincides(own)));
  const isGlued = ({ cells }: Candidate): boolean =>
    cells.every((items, at) => items.map(({ text }) => text).join("") === (column.cells[at]?.[0]?.text ?? ""));
  // Like elements that have a parent to themselves, in changing numbers.
  const areChips = ({ cells, values }: Candidate): boolean =>
    new Set(cells.map(({ length }) => length).filter(Boolean)).size > 1 &&
    values.every(({ page, holder, inset }) => !inset && !page.isBlock(holder)) &&
    cells.every(fillsItsParent);
  const list = all.find(
    (own) =>
      own.many &&
      ((hasIt(own) && isOneThing(own) && (!own.features.fixedList || own.values[0]?.inset)) ||
        (own.kind === "text" && own.purity === 1 && hasIt(own) && areChips(own) && own.length < CHIP) ||
        (own.kind === "text" && isGlued(own) && column.values.every(({ wrappers }) => wrappers.length > 0))) &&
      own.cells.every(isUnbroken),
  );
  const names = column.names.filter((name) => !isPlain(name));
  return (
    list && {
      ...list,
      features: { ...list.features, isWholeList: true },
      names: hasIt(list) ? [...names, ...list.names] : list.names,
    }
  );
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

/** Whether the items are all that one element holds. */
export function fillsItsParent(items: readonly Span[]): boolean {
  const [first] = items;
  if (!first) return true;
  const { page } = first;
  const parent = page.parent(first.holder);
  return page.children(parent).length === items.length && items.every((item) => page.holds(parent, item.first));
}
