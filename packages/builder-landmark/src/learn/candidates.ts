import type { Chain, Move, Step } from "../automaton.ts";
import type { Range } from "../extract.ts";
import type { Tokens } from "../tokens.ts";
import { END, isCustom, isWildcard, type Wildcards } from "../wildcards.ts";
import type { Judge, Standing } from "./trust.ts";

/** Which automaton of a rule is being learned. */
export type Part = "start" | "end" | "next";

/** An example for one automaton: from `from`, it must stop at a place from `earliest` to `latest`. */
export interface Goal {
  readonly tokens: Tokens;
  readonly value: Range;
  readonly from: number;
  readonly earliest: number;
  readonly latest: number;
  /** Whether unlabelled items may lie on the way, so that the automaton may stop several times. */
  readonly isOpen?: boolean;
}

/** A step with the place where its landmark stands in the seed. */
export interface PlacedStep extends Step {
  readonly at: number;
}

export type Candidate = readonly PlacedStep[];

const LIMITS = { landmark: 8, steps: 3, lookBack: 48, nearCaption: 5, unindexed: 300, addedWords: 6, addedMarkup: 5 };

/** The named table of fragilities. A chain starts from what it leans on, and pays for each part. */
const FRAGILITY = {
  anchor: { caption: 0.8, likelyCaption: 1, markup: 1.3, wildcardsOnly: 1.7 },
  end: { markup: 0.2, wildcardsOnly: 0.7 },
  word: { markup: 0, caption: 0, likelyCaption: 0.03, unknown: 0.9, data: 2.5, barred: Number.POSITIVE_INFINITY },
  term: 0.04,
  wildcard: 0.15,
  step: 0.25,
  /** Another tag or sign may turn up on the way: for each doubling of the tokens skipped, and at most. */
  skip: 0.12,
  itemSkip: 0.04,
  longestSkip: 1.2,
  /** A word far from the value is a caption of something else: for each doubling of the distance. */
  remoteCaption: 0.3,
  /** A value that ends at a sign may hold that sign on another page. */
  endSign: 0.3,
};

/** Makes and refines candidate chains from the tokens of one example, the seed. */
export class Seed {
  readonly #goal: Goal;
  readonly #part: Part;
  readonly #wildcards: Wildcards;
  readonly #judge: Judge;
  readonly #standings = new Map<number, Standing>();

  constructor(goal: Goal, part: Part, wildcards: Wildcards, judge: Judge) {
    this.#goal = goal;
    this.#part = part;
    this.#wildcards = wildcards;
    this.#judge = judge;
  }

  /** The token on either side of the goal and their wildcards, the nearest caption, and the whole way if it is short. */
  initial(): Candidate[] {
    const { tokens, from, earliest, latest } = this.#goal;
    const candidates: Candidate[] = [];
    for (const stop of new Set([latest, earliest])) {
      const single = (move: Move, at: number): Candidate[] =>
        this.#terms(at).map((term) => [{ move, at, landmark: [term] }]);
      if (stop > from) candidates.push(...single("skipTo", stop - 1));
      if (this.#part === "end" || stop === latest) candidates.push(...single("skipUntil", stop));
      if (stop === from) candidates.push([]);
      else if (stop - from <= LIMITS.landmark) candidates.push([this.#run("nextLandmark", from, stop)]);
      let word = stop - 1;
      while (word >= from && word > stop - LIMITS.landmark && tokens.kind(word) !== "word") word--;
      if (word >= from && this.#part !== "end") candidates.push([this.#run("skipTo", word, stop)]);
    }
    return candidates;
  }

  /** The paper's landmark refinements: one more term, on the side away from the goal. */
  lengthen(candidate: Candidate): Candidate[] {
    return candidate.flatMap((step, index) => {
      const { move, landmark, at } = step;
      const previous = candidate[index - 1];
      const setOut = previous ? previous.at + previous.landmark.length : this.#goal.from;
      // A long way is searched through the index, which needs a literal.
      const needsLiteral = at - setOut > LIMITS.unindexed && landmark.every(isWildcard);
      const termsAt = (place: number): string[] =>
        this.#terms(place).filter((term) => !needsLiteral || !isWildcard(term));
      if (move === "nextLandmark" || landmark.length >= LIMITS.landmark || landmark.includes(END)) return [];
      if (move === "skipUntil") {
        const terms = termsAt(at + landmark.length);
        return terms.map((term) => candidate.with(index, { ...step, landmark: [...landmark, term] }));
      }
      if (at <= setOut) return [];
      return termsAt(at - 1).map((term) => candidate.with(index, { move, at: at - 1, landmark: [term, ...landmark] }));
    });
  }

  /** The paper's topology refinements: one more landmark in front, from the nearest words, tags and signs. */
  addLandmark(candidate: Candidate): Candidate[] {
    const [head] = candidate;
    if (!head || head.move === "nextLandmark" || candidate.length >= LIMITS.steps) return [];
    const { tokens, from } = this.#goal;
    const room = { words: LIMITS.addedWords, markup: LIMITS.addedMarkup };
    const added = new Map<string, Candidate>();
    for (let at = head.at - 1; at >= Math.max(from, head.at - LIMITS.lookBack); at--) {
      const sort = tokens.kind(at) === "word" ? "words" : "markup";
      if (room[sort] === 0 || added.has(tokens.text(at) as string)) continue;
      // Most wildcards match all along the way, so only a user's own can mark a place.
      const terms = this.#terms(at).filter((term) => !isWildcard(term) || isCustom(term));
      for (const term of terms) added.set(term, [{ move: "skipTo", at, landmark: [term] }, ...candidate]);
      if (terms.length > 0) room[sort]--;
    }
    return [...added.values()];
  }

  fragility(candidate: Candidate): number {
    const { tokens, from, latest } = this.#goal;
    const standings = new Set<Standing>();
    let captionAt = from;
    let cost = Math.max(0, candidate.length - 1) * FRAGILITY.step;
    for (const { landmark, at } of candidate) {
      for (const [place, term] of landmark.entries()) {
        const isLiteral = !isWildcard(term) || term === END || isCustom(term);
        const standing = isWildcard(term) ? "markup" : this.#standing(at + place);
        cost += FRAGILITY.term + (isLiteral ? FRAGILITY.word[standing] : FRAGILITY.wildcard);
        if (isLiteral) standings.add(standing);
        if (standing === "caption" || standing === "likelyCaption") captionAt = at + place;
      }
    }
    const basis = standings.size > 0 || candidate.length === 0 ? "markup" : "wildcardsOnly";
    const last = candidate.at(-1);
    if (this.#part === "end") {
      const isAtTag = last?.move === "skipUntil" && !tokens.isShown(last.at);
      return cost + FRAGILITY.end[basis] + (isAtTag ? 0 : FRAGILITY.endSign);
    }
    // Where the value's own first token is the landmark, a missing value gives way to a later look-alike.
    if (last?.move === "skipUntil") cost += FRAGILITY.step;
    // An iteration rule has been seen to skip whole items, so the length of its way says less.
    const perDoubling = this.#part === "next" ? FRAGILITY.itemSkip : FRAGILITY.skip;
    const skipped = (last?.at ?? from) - from;
    const uncaptioned = FRAGILITY.anchor[basis] + Math.min(FRAGILITY.longestSkip, perDoubling * Math.log2(1 + skipped));
    if (!standings.has("caption") && !standings.has("likelyCaption")) return cost + uncaptioned;
    const remoteness = FRAGILITY.remoteCaption * Math.log2(Math.max(1, (latest - captionAt) / LIMITS.nearCaption));
    return cost + FRAGILITY.anchor[standings.has("caption") ? "caption" : "likelyCaption"] + remoteness;
  }

  /** A landmark for a run of tokens, with wildcards for those that look like data. */
  #run(move: Move, from: number, to: number): PlacedStep {
    const landmark = Array.from({ length: to - from }, (_, place) => {
      const [first, second] = this.#terms(from + place);
      return (!isWildcard(first as string) && this.#standing(from + place) === "data" ? second : first) as string;
    });
    return { move, landmark, at: from };
  }

  /** The token itself, then the wildcards that match it. */
  #terms(at: number): string[] {
    const { tokens } = this.#goal;
    const [text, kind] = [tokens.text(at), tokens.kind(at)];
    if (text === undefined || kind === undefined) return this.#part === "end" ? [END] : [];
    const wildcards = [...this.#wildcards].filter(([, matches]) => matches(text, kind)).map(([term]) => term);
    return this.#standing(at) === "barred" ? wildcards : [text, ...wildcards];
  }

  #standing(at: number): Standing {
    const standing = this.#standings.get(at) ?? this.#judge(this.#goal.tokens, at, this.#goal.value);
    this.#standings.set(at, standing);
    return standing;
  }
}

export function chainKey(chain: Chain): string {
  return chain.map(({ move, landmark }) => `${move} ${landmark.join(" ")}`).join("  ");
}
