const DIVIDER = /[,;] | ?[|·•] ?| \/ /g;
const LIMITS = { characters: 400, itemWords: 5 };

/** The signs that divide a text into items of a few words each, with the spaces around them. */
export function dividersIn(text: string): string[] {
  const signs = text.length > LIMITS.characters ? [] : [...new Set(text.match(DIVIDER))];
  return signs.filter((sign) => text.split(sign).every((item) => item.split(" ").length <= LIMITS.itemWords));
}
