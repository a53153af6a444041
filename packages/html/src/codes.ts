/**
 * `text.charCodeAt(at)`. V8 has a dozen kinds of string, and where it has met more than four it looks the method up
 * for each character, which makes parsing a third slower.
 */
export const codeOf = (text: string, at: number): number => String.prototype.charCodeAt.call(text, at);
