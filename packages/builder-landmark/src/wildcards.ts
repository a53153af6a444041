import { WrapsmithError } from "@wrapsmith/core/builder";
import type { TokenKind } from "./tokens.ts";

/** Says whether a token belongs to a class of tokens. */
export type Wildcard = (text: string, kind: TokenKind) => boolean;

export type Wildcards = ReadonlyMap<string, Wildcard>;

/** Stands just past a scope's last token. */
export const END = "{End}";

/** Narrow classes come before the wider ones that hold them. */
const BUILT_IN: Readonly<Record<string, Wildcard>> = {
  Number: (_, kind) => kind === "number",
  AllCaps: (text, kind) => kind === "word" && /^\p{Lu}[\p{Lu}\p{M}]*$/u.test(text),
  Capitalized: (text, kind) => kind === "word" && /^[\p{Lu}\p{Lt}]/u.test(text),
  Word: (_, kind) => kind === "word",
  Sign: (_, kind) => kind === "sign",
  HtmlTag: (_, kind) => kind === "open" || kind === "close",
};

/** Whether a term of a landmark names a wildcard. No token is spelt so, because a brace is a token of its own. */
export function isWildcard(term: string): boolean {
  return term.length > 2 && term.startsWith("{");
}

export function isCustom(term: string): boolean {
  return isWildcard(term) && term !== END && !Object.hasOwn(BUILT_IN, term.slice(1, -1));
}

/** The user's wildcards and ours, by their terms, such as "{Number}". */
export function allWildcards(custom: Readonly<Record<string, Wildcard>>): Wildcards {
  for (const [name, wildcard] of Object.entries(custom)) {
    if (!/^\w+$/.test(name)) {
      throw new WrapsmithError(`The wildcard name "${name}" must be made of ASCII letters, digits and underscores.`);
    }
    if (!isCustom(`{${name}}`)) throw new WrapsmithError(`The wildcard "${name}" is built in. Choose another name.`);
    if (typeof wildcard !== "function") {
      throw new WrapsmithError(`The wildcard "${name}" must be a function of a token's text and kind.`);
    }
  }
  return new Map(Object.entries({ ...custom, ...BUILT_IN }).map(([name, wildcard]) => [`{${name}}`, wildcard]));
}
