/** The word, and the word without each of its letters. Words that are one slip apart share one of these. */
export function shortenings(word: string): string[] {
  return [word, ...Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1))];
}
