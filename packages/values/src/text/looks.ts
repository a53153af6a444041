const SIGNS_READ = 80;

/** The kinds of a text's characters. A letter is "a", a digit is "9", and a sign is itself. */
export function characterKinds(text: string): string[] {
  return Array.from(text, (own) => (/[\p{L}\p{M}]/u.test(own) ? "a" : /\p{N}/u.test(own) ? "9" : own));
}

/** The start of a text, with each run of plain letters or digits as one. */
export const signsOf = (text: string): string =>
  text
    .slice(0, SIGNS_READ)
    .replace(/[a-z]+/gi, "a")
    .replace(/\d+/g, "9");
