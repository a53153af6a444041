const SUMMARY =
  /^(?:(?:grand |sub-?)?totale?s?|totaal|sum|summe|gesamt|zwischensumme|average|mean|durchschnitt|moyenne|promedio|razem|итого|всего|合計|合计|总计)\s?:?$/i;
const LONGEST = 16;

const numberIn = (text = ""): number => (/^\P{L}*\d/u.test(text) ? Number(text.replace(/\D/g, "")) : Number.NaN);

/** The place in a column of a cell that sums up the others: a word for that, or their sum at either end. Or -1. */
export function totalAmong(column: readonly (string | undefined)[]): number {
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
