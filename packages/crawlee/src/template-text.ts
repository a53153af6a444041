// The syntax of templates: an address or a body of JSON, with placeholders such as {cursor}.
import { unescape as decodePercents } from "node:querystring";
import { WrapsmithError } from "@wrapsmith/core";
import { quote } from "@wrapsmith/core/builder";
import { isWeb } from "@wrapsmith/node";

export interface Placeholder {
  /** What stands between the braces, without the ending. */
  readonly name: string;
  /** The ending that asks for a type, as in {id:number}. */
  readonly type: string | undefined;
  /** What it is a part of. */
  readonly place: "path" | "query" | "json" | "string";
}

/** Literal text and placeholders, in order. */
export type Parts = readonly (string | Placeholder)[];

const ADDRESS_START = /^(?:https?:|\.{0,2}\/|\?)/i;
const WHOLE_PLACEHOLDER = /^("?)\{([^{}"\s][^{}"]*)\}\1$/;
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|\{[^{}"\s][^{}"]*\}|\s+|\S/g;
/** Within a string, braces elsewhere are GraphQL's own, as in `jobs{id}`. */
const ARGUMENT = /(?<=[=:] ?|\\")\{([^{}"\s]+)\}/;
const JSON_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i;
const LEAD_IN_LENGTH = 80;

export function isAddress(text: string): boolean {
  return /[{}]/.test(text) || ADDRESS_START.test(text);
}

export function parseAddress(text: string): Parts {
  const pieces = text.split(/\{([^{}"]+)\}/);
  const parts = pieces.map((piece, at) => {
    if (at % 2 === 1) return placeholder(piece, pieces.slice(0, at).join("").includes("?") ? "query" : "path");
    if (!/[{}]/.test(piece)) return piece;
    throw new WrapsmithError("An address has a brace that is no placeholder's. Write such braces as %7B and %7D.");
  });
  const [one, other] = ["a", "b"].map((value) => URL.parse(joined(parts, value), "http://start/"));
  if (!one || !isWeb(one) || one.origin !== other?.origin || one.username || one.password)
    throw new WrapsmithError(
      "An address must be http(s), with no password, and with placeholders only after its host.",
    );
  if (one.hash !== other.hash) throw new WrapsmithError("A placeholder after # would never reach the server.");
  return parts;
}

/** `isPlaceholder` tells the names that count within a longer string. White space between tokens is left out. */
export function parseBody(text: string, isPlaceholder: (name: string) => boolean): Parts {
  const tokens = text.replace(/^\ufeff/, "").match(JSON_TOKEN) ?? [];
  try {
    JSON.parse(tokens.map((token) => (WHOLE_PLACEHOLDER.test(token) ? "null" : token)).join(""));
  } catch {
    // The parser's message would quote the body, which may hold a token.
    throw new WrapsmithError(
      `A request's body must be JSON, as in {"after": {cursor}}. The shell may have taken its quotes.`,
    );
  }
  return tokens.flatMap((token): Parts => {
    const whole = WHOLE_PLACEHOLDER.exec(token)?.[2];
    if (whole !== undefined) return [placeholder(whole, "json")];
    return token
      .trim()
      .split(ARGUMENT)
      .map((piece, at) => (at % 2 === 0 ? piece : isPlaceholder(piece) ? placeholder(piece, "string") : `{${piece}}`));
  });
}

function placeholder(text: string, place: Placeholder["place"]): Placeholder {
  const [, name = text, type] = /^(.*):(text|number)$/.exec(text) ?? [];
  return { name: name.trim(), type, place };
}

export function joined(parts: Parts, filler: string): string {
  return parts.map((part) => (typeof part === "string" ? part : filler)).join("");
}

/** Why a value cannot stand in a placeholder, if it cannot. */
export function faultOf({ type, place }: Placeholder, value: unknown): string | undefined {
  // No spelling keeps these from leading up the path.
  if (place === "path" && /^\.\.?$/.test(`${value}`)) return `${quote(`${value}`)} cannot be a part of a path`;
  return type === "number" && !JSON_NUMBER.test(`${value}`) ? `${quote(`${value}`)} is not a number` : undefined;
}

export function spelled({ type, place }: Placeholder, value: unknown): string {
  // A lone surrogate has no percent-encoding.
  if (place !== "json") return encodeURIComponent(`${value}`.replace(/\p{Cs}/gu, "\ufffd"));
  if (value === null || type === undefined) return JSON.stringify(value);
  // A long id keeps its digits, as it never becomes a JavaScript number.
  return type === "number" ? `${value}` : JSON.stringify(`${value}`);
}

/** The number that `text` has in the placeholder's place: after the same word, such as `page=`, at the same occurrence. */
export function numberAt(parts: Parts, own: Placeholder, text: string): number | undefined {
  const before = decodePercents(
    joined(parts.slice(0, parts.indexOf(own)), "0").replace(/^(?:https?:)?\/\/[^/?]*/i, ""),
  );
  const leadIn = /[\w-]*[a-z][^a-z]*$/i.exec(before.slice(-LEAD_IN_LENGTH))?.[0] ?? before;
  const pattern = `${/^\w/.test(leadIn) ? "(?<![\\w-])" : ""}${leadIn.replace(/[^\w]/g, "\\$&")}`;
  const earlier = [...before.matchAll(new RegExp(pattern, "g"))].length - 1;
  const digits = [...decodePercents(text).matchAll(new RegExp(`${pattern}\\s*"?(\\d*)`, "g"))][earlier]?.[1];
  return digits ? Number(digits) : undefined;
}
