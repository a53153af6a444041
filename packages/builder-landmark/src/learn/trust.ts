import { type Context, endsInColon, sampleEvenly } from "@wrapsmith/core/builder";
import { Matcher, NOWHERE } from "../automaton.ts";
import type { Range } from "../extract.ts";
import { type Tokens, tokensOf } from "../tokens.ts";

/**
 * What a literal token near a value looks like. Tags, signs and line breaks are "markup". A token is
 * "barred" if it would only memorise the value, or count off the labelled items of a longer list.
 */
export type Standing = "markup" | "caption" | "likelyCaption" | "unknown" | "data" | "barred";

/** Judges the token at `at`, which lies near or in the value at `value`. */
export type Judge = (tokens: Tokens, at: number, value: Range) => Standing;

const SAMPLED = { pages: 3, records: 12 };
const NO_WILDCARDS = new Map();

/** A word is template if other scopes have it too, beside the same neighbour. */
export function judgeByOtherScopes({ labelled, unlabelled }: Context): Judge {
  const room = labelled[0]?.element === 0 ? SAMPLED.pages : SAMPLED.records;
  const sample = [...sampleEvenly(unlabelled, room), ...sampleEvenly(labelled, room)];
  return (tokens, at, value) => {
    if (!isWording(tokens, at)) return "markup";
    const others = sample.filter((scope) => scope !== tokens.scope);
    const isInValue = value[0] <= at && at < value[1];
    if (isInValue) return "barred";
    if (tokens.kind(at) === "number") return "data";
    const hasColon = at < value[0] ? leadsToColon(tokens, at, value[0]) : leadsToColon(tokens, at, at + 4);
    if (others.length === 0) return hasColon ? "likelyCaption" : "unknown";
    const pair = new Matcher(withNeighbour(tokens, at, value), NO_WILDCARDS);
    const share = others.filter((scope) => pair.find(tokensOf(scope), 0) !== NOWHERE).length / others.length;
    if (share > 0.6) return "caption";
    if (share === 0) return hasColon ? "unknown" : "data";
    return hasColon ? "likelyCaption" : "unknown";
  };
}

/** Between the items of a list, a word is template if it comes about once an item. */
export function judgeByRepetition(items: number): Judge {
  return (tokens, at, value) => {
    if (!isWording(tokens, at)) return "markup";
    if ((value[0] <= at && at < value[1]) || tokens.kind(at) === "number") return "barred";
    const pair = new Matcher(withNeighbour(tokens, at, value), NO_WILDCARDS);
    for (let count = 0, from = 0; count < Math.max(2, items - 1); count++) {
      from = pair.find(tokens, from) + 1;
      if (from === 0) return "barred";
    }
    return leadsToColon(tokens, at, value[0]) ? "caption" : "unknown";
  };
}

function isWording(tokens: Tokens, at: number): boolean {
  return tokens.kind(at) === "word" || tokens.kind(at) === "number";
}

function leadsToColon(tokens: Tokens, at: number, limit: number): boolean {
  let after = at + 1;
  while (after < at + 3 && tokens.kind(after) === "word") after++;
  if (tokens.kind(after) === "close") after++;
  return after < limit && endsInColon(tokens.text(after) ?? "");
}

/** The token and the next one towards the value. A common word alone is on every page. */
function withNeighbour(tokens: Tokens, at: number, [from, to]: Range): string[] {
  const pair = at + 1 < from ? [at, at + 1] : at > to ? [at - 1, at] : [at];
  return pair.map((place) => tokens.text(place) as string);
}
