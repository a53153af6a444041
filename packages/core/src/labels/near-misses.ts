/** The word, and the word without each of its letters. Words that are one slip apart share one of these. */
export function shortenings(word: string): string[] {
  return [word, ...Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1))];
}

const SYNONYMS: Readonly<Record<string, RegExp>> = { number: /^(?:int|integer|float|decimal)$/, boolean: /^flag$/ };

/** Whether the key's ending is the name with a slip of one letter, its start, or another word for it. */
export function isNearMiss(key: string, name: string): boolean {
  const ending = /:([^:]{3,24})$/.exec(key)?.[1]?.trim().toLowerCase();
  if (!ending) return false;
  const isSlip = shortenings(ending).some((own) => shortenings(name).includes(own));
  return isSlip || name.startsWith(ending) || (Object.hasOwn(SYNONYMS, name) && !!SYNONYMS[name]?.test(ending));
}
