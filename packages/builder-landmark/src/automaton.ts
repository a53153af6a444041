import { WrapsmithError } from "@wrapsmith/core/builder";
import type { Tokens } from "./tokens.ts";
import { END, isWildcard, type Wildcards } from "./wildcards.ts";

export type Move = "skipTo" | "skipUntil" | "nextLandmark";

/** A run of terms: tokens as they are spelt, and wildcards in braces. */
export type Landmark = readonly string[];

export interface Step {
  readonly move: Move;
  readonly landmark: Landmark;
}

/** One alternative of a landmark automaton. */
export type Chain = readonly Step[];

/** Goes from one place in a scope's tokens to a later one, or to `NOWHERE`. Place n is just before token n. */
export type Walk = (from: number) => number;

export const NOWHERE = -1;

type Test = (tokens: Tokens, at: number) => boolean;

/** A landmark ready to be looked for. */
export class Matcher {
  readonly length: number;
  readonly #tests: readonly Test[];
  /** The literal term that is looked up in the index, and its place in the landmark. */
  readonly #key: string | undefined;
  readonly #keyPlace: number;

  constructor(landmark: Landmark, wildcards: Wildcards) {
    this.length = landmark.length;
    this.#tests = landmark.map((term) => testFor(term, wildcards));
    for (const term of landmark) if (rarity(term) > rarity(this.#key)) this.#key = term;
    this.#keyPlace = landmark.indexOf(this.#key ?? "");
  }

  isAt(tokens: Tokens, at: number): boolean {
    return this.#tests.every((test, place) => test(tokens, at + place));
  }

  /** Where it first starts at or after `from`. */
  find(tokens: Tokens, from: number): number {
    for (let at = from; at === 0 || tokens.has(at - 1); at++) {
      if (this.#key !== undefined) {
        const found = tokens.indexOf(this.#key, at + this.#keyPlace);
        if (found < 0) break;
        at = found - this.#keyPlace;
      }
      if (this.isAt(tokens, at)) return at;
    }
    return NOWHERE;
  }

  /** `find` for places that mostly rise, which then searches no token twice. */
  finder(tokens: Tokens): Walk {
    let [searchedFrom, found] = [Number.POSITIVE_INFINITY, NOWHERE];
    return (from) => {
      if (from < searchedFrom || (found !== NOWHERE && from > found)) {
        searchedFrom = from;
        found = this.find(tokens, from);
      }
      return found;
    };
  }
}

/** A guess: words are rarer than signs and tags, and long words than short ones. */
function rarity(term: string | undefined): number {
  if (term === undefined || isWildcard(term)) return 0;
  return /^[\p{L}\p{N}]/u.test(term) ? 2 + term.length : term.length === 1 ? 2 : 1;
}

function testFor(term: string, wildcards: Wildcards): Test {
  if (!isWildcard(term)) return (tokens, at) => tokens.text(at) === term;
  if (term === END) return (tokens, at) => !tokens.has(at);
  const wildcard = wildcards.get(term);
  if (!wildcard) {
    const name = term.slice(1, -1);
    throw new WrapsmithError(
      `The rule needs the wildcard "${name}". Put landmark({ wildcards: { ${name}: … } }) in the bias.`,
    );
  }
  return (tokens, at) => {
    const kind = tokens.kind(at);
    return kind !== undefined && wildcard(tokens.text(at) as string, kind);
  };
}

/** Compiles a chain once, to be bound to the tokens of each scope. */
export function compileChain(chain: Chain, wildcards: Wildcards): (tokens: Tokens) => Walk {
  const steps = chain.map(({ move, landmark }) => ({ move, matcher: new Matcher(landmark, wildcards) }));
  return (tokens) => {
    const walks = steps.map(({ move, matcher }): Walk => {
      if (move === "nextLandmark") return (from) => (matcher.isAt(tokens, from) ? from + matcher.length : NOWHERE);
      const find = matcher.finder(tokens);
      if (move === "skipUntil") return find;
      return (from) => (find(from) === NOWHERE ? NOWHERE : find(from) + matcher.length);
    });
    return (from) => walks.reduce((at, walk) => (at === NOWHERE ? at : walk(at)), from);
  };
}

/** Which of an automaton's matching alternatives counts: the first listed, or the one that stops soonest. */
export type Precedence = "first" | "nearest";

export function compileAutomaton(
  alternatives: readonly Chain[],
  precedence: Precedence,
  wildcards: Wildcards,
): (tokens: Tokens) => Walk {
  const chains = alternatives.map((chain) => compileChain(chain, wildcards));
  return (tokens) => {
    const walks = chains.map((bind) => bind(tokens));
    return (from) => {
      let best = NOWHERE;
      for (const walk of walks) {
        const at = walk(from);
        if (at !== NOWHERE && precedence === "first") return at;
        if (at !== NOWHERE && (best === NOWHERE || at < best)) best = at;
      }
      return best;
    };
  };
}
