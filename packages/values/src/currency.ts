// Many currencies share a sign, so "C$12" and "$12 CAD" are not 12 in a field that was learned on "$8".

import { remembered } from "./language.ts";

const BEFORE = /(?<!\p{L})(?:([A-Z]{1,3})( ?))?(\p{Sc})[ \u200e\u200f-]{0,2}$/u;
const AFTER = /^(?:[.,]-)?[ \u200e\u200f]{0,2}([A-Z]{0,3})(\p{Sc})/u;
const CODE_AFTER = /^[\s(]{0,2}([A-Z]{2,3})(?![\p{L}\d])/u;
const SHARED_SIGNS = "$¥";

/** Whether the letters are a currency's code, or its start. */
const startsCode = remembered((letters) => Intl.supportedValuesOf("currency").some((code) => code.startsWith(letters)));
const signOf = remembered((currency) =>
  new Intl.NumberFormat("en", { style: "currency", currency }).format(0).replace(/[\d.\s]/g, ""),
);

/** The sign beside a number, with the letters that say whose it is: "$", "C$" or "CAD$". */
export function currencyBetween(before: string, after: string): string | undefined {
  const [, letters = "", gap, signBefore] = BEFORE.exec(before) ?? [];
  const [taken = "", lettersAfter, signAfter] = signBefore ? [] : (AFTER.exec(after) ?? []);
  const sign = signBefore ?? signAfter;
  if (!sign) return undefined;
  const following = CODE_AFTER.exec(after.slice(taken.length))?.[1];
  // Letters that stand apart may be another word, as in "RRP $5". After the number, they must be a whole code.
  const isCode = following && (following.length === 3 || signAfter) && startsCode(following);
  const owner = ((!gap || startsCode(letters)) && letters) || lettersAfter || (isCode && following) || "";
  const isNeedless = owner.length === 3 && !SHARED_SIGNS.includes(sign) && signOf(owner) === sign;
  return isNeedless ? sign : owner + sign;
}

/** "US$" is "USD$", and "C$" is "CA$". */
export function isSameCurrency(one: string, other: string): boolean {
  const [a = "", b = ""] = [one, other].sort((x, y) => x.length - y.length);
  return a === b || (a.length > 1 && a.at(-1) === b.at(-1) && b.startsWith(a.slice(0, -1)));
}
