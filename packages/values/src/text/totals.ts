const SUMMARY =
  /^(?:(?:grand |sub-?)?totale?s?|totaal|sum|summe|gesamt|zwischensumme|average|mean|durchschnitt|moyenne|promedio|razem|итого|всего|合計|合计|总计)\s?:?$/i;
const LONGEST = 16;
const COLUMNS_PER_SUM = 8;

const numberIn = (text = ""): number => (/^\P{L}*\d/u.test(text) ? Number(text.replace(/\D/g, "")) : Number.NaN);

/** The row of a table that sums up the others, or -1. Among many columns one may add up by chance, so it takes more. */
export function totalIn(columns: readonly (readonly (string | undefined)[])[]): number {
  const places = columns.map(totalAmong);
  const isSure = (row: number, column: number): boolean =>
    row >= 0 &&
    (!/\d/.test(columns[column]?.[row] ?? "") ||
      COLUMNS_PER_SUM * places.filter((own) => own === row).length >= columns.length);
  return places.find(isSure) ?? -1;
}

/** The place in a column of a cell that sums up the others: a word for that, or their sum at either end. Or -1. */
function totalAmong(column: readonly (string | undefined)[]): number {
  const named = column.findIndex((text) => text !== undefined && text.length <= LONGEST && SUMMARY.test(text));
  if (named >= 0 || column.length < 3) return column.length > 1 ? named : -1;
  const addsUp = (at: number, beside: number): boolean => {
    const total = numberIn(column[at]);
    // 1, 2, 3 is only a numbering.
    if (!(total > numberIn(column[beside]) + 1)) return false;
    let rest = total;
    const isPart = (text: string | undefined, index: number): boolean => {
      if (index !== at) rest -= numberIn(text);
      return index === at || (rest >= 0 && numberIn(text) < total);
    };
    return column.every(isPart) && rest === 0;
  };
  const last = column.length - 1;
  // A falling column often starts with the sum of the two below it.
  return addsUp(last, last - 1) ? last : last > 2 && addsUp(0, 1) ? 0 : -1;
}
