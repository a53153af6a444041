/** The digits that matter of a text that is an amount and no more, so that "$7.50" and "7.5" give the same. */
export function amountDigits(text: string): string | undefined {
  return /^\D{0,4}(\d[\d.,]*)\D{0,4}$/.exec(text)?.[1]?.replace(/[.,]/g, "").replace(/0+$/, "");
}

/** The first three letters of the word after the number that a text starts with, in lower case, or "". */
export function unitIn(text: string): string {
  return /^\D{0,3}\d[\d.,]* ?(\p{L}{3})/u.exec(text)?.[1]?.toLowerCase() ?? "";
}
